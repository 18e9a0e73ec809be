// iree-conformance graphs, format 1
// case: opinfo/interpolate.area/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,4,4],f32>) -> !torch.vtensor<[2,3,3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[2,3,4,4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,3,3],f32>
  return %1 : !torch.vtensor<[2,3,3,3,3],f32>
}

// -----
// case: opinfo/interpolate.area/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,4,4],f32>) -> !torch.vtensor<[2,3,6,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int6, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool2d %arg0, %0 : !torch.vtensor<[2,3,4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,6,6],f32>
  return %1 : !torch.vtensor<[2,3,6,6],f32>
}

// -----
// case: opinfo/interpolate.area/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,4,4,4],f16>) -> !torch.vtensor<[2,3,5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[2,3,4,4,4],f16>, !torch.list<int> -> !torch.vtensor<[2,3,5,5,5],f16>
  return %1 : !torch.vtensor<[2,3,5,5,5],f16>
}

// -----
// case: opinfo/interpolate.area/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,4,4],bf16>) -> !torch.vtensor<[2,3,3,3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[2,3,4,4,4],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,3,3,3],bf16>
  return %1 : !torch.vtensor<[2,3,3,3,3],bf16>
}

// -----
// case: opinfo/interpolate.area/f32-plain
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool1d %arg0, %0 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  return %1 : !torch.vtensor<[2,3,3],f32>
}

// -----
// case: opinfo/interpolate.area/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,4,3,5],f32>) -> !torch.vtensor<[2,3,3,2,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int3, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[2,3,4,3,5],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,2,4],f32>
  return %1 : !torch.vtensor<[2,3,3,2,4],f32>
}

// -----
// case: opinfo/interpolate.area/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3,4,3,5],f32>) -> !torch.vtensor<[2,3,5,4,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int5, %int4, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[2,3,4,3,5],f32>, !torch.list<int> -> !torch.vtensor<[2,3,5,4,6],f32>
  return %1 : !torch.vtensor<[2,3,5,4,6],f32>
}

// -----
// case: opinfo/interpolate.area/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,4,4],f32>, %arg1: !torch.vtensor<[2,3,3,3,3],f32>) -> (!torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,4,4,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4,4,4],f32>, !torch.none -> !torch.vtensor<[2,3,4,4,4],f32>
  %1 = torch.aten._adaptive_avg_pool3d_backward %arg1, %0 : !torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,4,4,4],f32> -> !torch.vtensor<[2,3,4,4,4],f32>
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.adaptive_avg_pool3d %arg0, %2 : !torch.vtensor<[2,3,4,4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,3,3],f32>
  return %3, %1 : !torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,4,4,4],f32>
}
