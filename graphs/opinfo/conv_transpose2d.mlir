// iree-conformance graphs, format 1
// case: opinfo/conv_transpose2d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,4,4],f32>, %arg1: !torch.vtensor<[4,1,3,3],f32>) -> !torch.vtensor<[2,4,6,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose2d.input %arg0, %arg1, %none, %0, %1, %2, %int4, %3 : !torch.vtensor<[2,4,4,4],f32>, !torch.vtensor<[4,1,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,4,6,6],f32>
  return %4 : !torch.vtensor<[2,4,6,6],f32>
}

// -----
// case: opinfo/conv_transpose2d/f32-1
func.func @main(%arg0: !torch.vtensor<[2,4,4],f32>, %arg1: !torch.vtensor<[2,2,4,5],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4,22,22],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose2d.input %arg0, %arg1, %arg2, %0, %1, %2, %int2, %3 : !torch.vtensor<[2,4,4],f32>, !torch.vtensor<[2,2,4,5],f32>, !torch.vtensor<[4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[4,22,22],f32>
  return %4 : !torch.vtensor<[4,22,22],f32>
}

// -----
// case: opinfo/conv_transpose2d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,1,4,5],f16>, %arg1: !torch.vtensor<[1,1,4,3],f16>, %arg2: !torch.vtensor<[1],f16>) -> !torch.vtensor<[1,1,12,14],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose2d.input %arg0, %arg1, %arg2, %0, %1, %2, %int1, %3 : !torch.vtensor<[1,1,4,5],f16>, !torch.vtensor<[1,1,4,3],f16>, !torch.vtensor<[1],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,1,12,14],f16>
  return %4 : !torch.vtensor<[1,1,12,14],f16>
}

// -----
// case: opinfo/conv_transpose2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,4,4],bf16>, %arg1: !torch.vtensor<[4,1,3,3],bf16>) -> !torch.vtensor<[2,4,6,6],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose2d.input %arg0, %arg1, %none, %0, %1, %2, %int4, %3 : !torch.vtensor<[2,4,4,4],bf16>, !torch.vtensor<[4,1,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,4,6,6],bf16>
  return %4 : !torch.vtensor<[2,4,6,6],bf16>
}

// -----
// case: opinfo/conv_transpose2d/i64-3
func.func @main(%arg0: !torch.vtensor<[1,3,4,4],si64>, %arg1: !torch.vtensor<[3,3,3,3],si64>, %arg2: !torch.vtensor<[3],si64>) -> !torch.vtensor<[1,3,6,6],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose2d.input %arg0, %arg1, %arg2, %0, %1, %2, %int1, %3 : !torch.vtensor<[1,3,4,4],si64>, !torch.vtensor<[3,3,3,3],si64>, !torch.vtensor<[3],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,3,6,6],si64>
  return %4 : !torch.vtensor<[1,3,6,6],si64>
}

// -----
// case: opinfo/conv_transpose2d/f32-plain
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,4,3,3],f32>) -> !torch.vtensor<[4,7,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose2d.input %arg0, %arg1, %none, %0, %1, %2, %int1, %3 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,4,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[4,7,7],f32>
  return %4 : !torch.vtensor<[4,7,7],f32>
}

// -----
// case: opinfo/conv_transpose2d/f32-4
func.func @main(%arg0: !torch.vtensor<[1,4,3],f32>, %arg1: !torch.vtensor<[1,2,3,4],f32>) -> !torch.vtensor<[2,8,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose2d.input %arg0, %arg1, %none, %0, %1, %2, %int1, %3 : !torch.vtensor<[1,4,3],f32>, !torch.vtensor<[1,2,3,4],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,8,7],f32>
  return %4 : !torch.vtensor<[2,8,7],f32>
}

// -----
// case: opinfo/conv_transpose2d/f32-5
func.func @main(%arg0: !torch.vtensor<[2,2,4,4],f32>, %arg1: !torch.vtensor<[2,2,4,5],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4,22,22],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose2d.input %arg0, %arg1, %arg2, %0, %1, %2, %int2, %3 : !torch.vtensor<[2,2,4,4],f32>, !torch.vtensor<[2,2,4,5],f32>, !torch.vtensor<[4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,4,22,22],f32>
  return %4 : !torch.vtensor<[2,4,22,22],f32>
}

// -----
// case: opinfo/conv_transpose2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,4,4],f32>, %arg1: !torch.vtensor<[4,1,3,3],f32>, %arg2: !torch.vtensor<[2,4,6,6],f32>) -> (!torch.vtensor<[2,4,6,6],f32>, !torch.vtensor<[2,4,4,4],f32>, !torch.vtensor<[4,1,3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,4,4],f32>, !torch.none -> !torch.vtensor<[2,4,4,4],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[4,1,3,3],f32>, !torch.none -> !torch.vtensor<[4,1,3,3],f32>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %true, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg2, %0, %1, %2, %3, %4, %5, %true, %6, %int4, %7 : !torch.vtensor<[2,4,6,6],f32>, !torch.vtensor<[2,4,4,4],f32>, !torch.vtensor<[4,1,3,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,4,4,4],f32>, !torch.vtensor<[4,1,3,3],f32>, !torch.none
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.conv_transpose2d.input %arg0, %arg1, %none, %8, %9, %10, %int4, %11 : !torch.vtensor<[2,4,4,4],f32>, !torch.vtensor<[4,1,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,4,6,6],f32>
  return %12, %result0, %result1 : !torch.vtensor<[2,4,6,6],f32>, !torch.vtensor<[2,4,4,4],f32>, !torch.vtensor<[4,1,3,3],f32>
}
