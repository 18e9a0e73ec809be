// iree-conformance graphs, format 1
// case: opinfo/interpolate.bilinear/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.upsample_bilinear2d.vec %arg0, %0, %true, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,4],f32>
  return %1 : !torch.vtensor<[2,3,3,4],f32>
}

// -----
// case: opinfo/interpolate.bilinear/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,4,4],f32>) -> !torch.vtensor<[2,3,6,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %float1.700000e00 = torch.constant.float 1.700000e+00
  %0 = torch.prim.ListConstruct %float1.700000e00, %float1.700000e00 : (!torch.float, !torch.float) -> !torch.list<float>
  %1 = torch.aten.upsample_bilinear2d.vec %arg0, %none, %false, %0 : !torch.vtensor<[2,3,4,4],f32>, !torch.none, !torch.bool, !torch.list<float> -> !torch.vtensor<[2,3,6,6],f32>
  return %1 : !torch.vtensor<[2,3,6,6],f32>
}

// -----
// case: opinfo/interpolate.bilinear/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f16>) -> !torch.vtensor<[2,3,5,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int5, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.upsample_bilinear2d.vec %arg0, %0, %false, %none : !torch.vtensor<[2,3,4,5],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,5,6],f16>
  return %1 : !torch.vtensor<[2,3,5,6],f16>
}

// -----
// case: opinfo/interpolate.bilinear/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],bf16>) -> !torch.vtensor<[2,3,3,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.upsample_bilinear2d.vec %arg0, %0, %true, %none : !torch.vtensor<[2,3,4,5],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,4],bf16>
  return %1 : !torch.vtensor<[2,3,3,4],bf16>
}

// -----
// case: opinfo/interpolate.bilinear/f32-plain
func.func @main(%arg0: !torch.vtensor<[2,3,4,4],f32>) -> !torch.vtensor<[2,3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.upsample_bilinear2d.vec %arg0, %0, %false, %none : !torch.vtensor<[2,3,4,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,3],f32>
  return %1 : !torch.vtensor<[2,3,3,3],f32>
}

// -----
// case: opinfo/interpolate.bilinear/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,4,4],f32>) -> !torch.vtensor<[2,3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.upsample_bilinear2d.vec %arg0, %0, %true, %none : !torch.vtensor<[2,3,4,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,3],f32>
  return %1 : !torch.vtensor<[2,3,3,3],f32>
}

// -----
// case: opinfo/interpolate.bilinear/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3,4,4],f32>) -> !torch.vtensor<[2,3,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.upsample_bilinear2d.vec %arg0, %0, %true, %none : !torch.vtensor<[2,3,4,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,5,5],f32>
  return %1 : !torch.vtensor<[2,3,5,5],f32>
}

// -----
// case: opinfo/interpolate.bilinear/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,3,4],f32>) -> (!torch.vtensor<[2,3,3,4],f32>, !torch.vtensor<[2,3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int2, %int3, %int4, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %2 = torch.operator "torch.aten.upsample_bilinear2d_backward"(%arg1, %0, %1, %true, %none, %none) : (!torch.vtensor<[2,3,3,4],f32>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.none, !torch.none) -> !torch.vtensor<[2,3,4,5],f32> 
  %3 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.upsample_bilinear2d.vec %arg0, %3, %true, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,4],f32>
  return %4, %2 : !torch.vtensor<[2,3,3,4],f32>, !torch.vtensor<[2,3,4,5],f32>
}
