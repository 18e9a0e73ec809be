// iree-conformance graphs, format 1
// case: opinfo/max_pool2d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],f32>) -> (!torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool2d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>
}

// -----
// case: opinfo/max_pool2d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],f32>) -> !torch.vtensor<[1,2,2,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.max_pool2d %arg0, %0, %1, %2, %3, %false : !torch.vtensor<[1,2,3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,2,4],f32>
  return %4 : !torch.vtensor<[1,2,2,4],f32>
}

// -----
// case: opinfo/max_pool2d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],f16>) -> (!torch.vtensor<[1,2,2,4],f16>, !torch.vtensor<[1,2,2,4],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool2d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3,6],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,2,4],f16>, !torch.vtensor<[1,2,2,4],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,2,4],f16>, !torch.vtensor<[1,2,2,4],si64>
}

// -----
// case: opinfo/max_pool2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],bf16>) -> (!torch.vtensor<[1,2,1,3],bf16>, !torch.vtensor<[1,2,1,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool2d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3,6],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],bf16>, !torch.vtensor<[1,2,1,3],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1,3],bf16>, !torch.vtensor<[1,2,1,3],si64>
}

// -----
// case: opinfo/max_pool2d/i32-3
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],si32>) -> (!torch.vtensor<[1,2,1,2],si32>, !torch.vtensor<[1,2,1,2],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool2d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3,6],si32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,2],si32>, !torch.vtensor<[1,2,1,2],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1,2],si32>, !torch.vtensor<[1,2,1,2],si64>
}

// -----
// case: opinfo/max_pool2d/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],f32>) -> (!torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool2d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>
}

// -----
// case: opinfo/max_pool2d/f32-4
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],f32>) -> !torch.vtensor<[1,2,1,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.aten.max_pool2d %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],f32>
  return %4 : !torch.vtensor<[1,2,1,3],f32>
}

// -----
// case: opinfo/max_pool2d/f32-5
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],f32>) -> (!torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool2d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>
}

// -----
// case: opinfo/max_pool2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],f32>, %arg1: !torch.vtensor<[1,2,1,3],f32>) -> (!torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>, !torch.vtensor<[1,2,3,6],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,2,3,6],f32>, !torch.none -> !torch.vtensor<[1,2,3,6],f32>
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool2d_with_indices %0, %1, %2, %3, %4, %true : !torch.vtensor<[1,2,3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>
  %5 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.max_pool2d_with_indices_backward %arg1, %0, %5, %6, %7, %8, %true, %result1 : !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.vtensor<[1,2,1,3],si64> -> !torch.vtensor<[1,2,3,6],f32>
  %10 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0_0, %result1_1 = torch.aten.max_pool2d_with_indices %arg0, %10, %11, %12, %13, %true : !torch.vtensor<[1,2,3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>
  return %result0_0, %result1_1, %9 : !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>, !torch.vtensor<[1,2,3,6],f32>
}

// -----
// case: opinfo/max_pool2d/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[1,2,3,6],f32>) -> (!torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool2d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1,3],f32>, !torch.vtensor<[1,2,1,3],si64>
}
