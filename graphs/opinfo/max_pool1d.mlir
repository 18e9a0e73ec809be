// iree-conformance graphs, format 1
// case: opinfo/max_pool1d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool1d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>
}

// -----
// case: opinfo/max_pool1d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.max_pool1d %arg0, %0, %1, %2, %3, %false : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1],f32>
  return %4 : !torch.vtensor<[1,2,1],f32>
}

// -----
// case: opinfo/max_pool1d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,3],f16>) -> (!torch.vtensor<[1,2,2],f16>, !torch.vtensor<[1,2,2],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool1d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,2],f16>, !torch.vtensor<[1,2,2],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,2],f16>, !torch.vtensor<[1,2,2],si64>
}

// -----
// case: opinfo/max_pool1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,2,3],bf16>) -> (!torch.vtensor<[1,2,1],bf16>, !torch.vtensor<[1,2,1],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool1d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1],bf16>, !torch.vtensor<[1,2,1],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1],bf16>, !torch.vtensor<[1,2,1],si64>
}

// -----
// case: opinfo/max_pool1d/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool1d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>
}

// -----
// case: opinfo/max_pool1d/f32-4
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.aten.max_pool1d %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1],f32>
  return %4 : !torch.vtensor<[1,2,1],f32>
}

// -----
// case: opinfo/max_pool1d/f32-5
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool1d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>
}

// -----
// case: opinfo/max_pool1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>, %arg1: !torch.vtensor<[1,2,1],f32>) -> (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>, !torch.vtensor<[1,2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,2,3],f32>, !torch.none -> !torch.vtensor<[1,2,3],f32>
  %int-2 = torch.constant.int -2
  %1 = torch.aten.unsqueeze %0, %int-2 : !torch.vtensor<[1,2,3],f32>, !torch.int -> !torch.vtensor<[1,2,1,3],f32>
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool2d_with_indices %1, %2, %3, %4, %5, %true : !torch.vtensor<[1,2,1,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,1],f32>, !torch.vtensor<[1,2,1,1],si64>
  %6 = torch.aten.unsqueeze %arg1, %int2 : !torch.vtensor<[1,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,1,1],f32>
  %7 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.max_pool2d_with_indices_backward %6, %1, %7, %8, %9, %10, %true, %result1 : !torch.vtensor<[1,2,1,1],f32>, !torch.vtensor<[1,2,1,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.vtensor<[1,2,1,1],si64> -> !torch.vtensor<[1,2,1,3],f32>
  %12 = torch.aten.squeeze.dim %11, %int-2 : !torch.vtensor<[1,2,1,3],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
  %13 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %14 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %15 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %16 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %result0_0, %result1_1 = torch.aten.max_pool1d_with_indices %arg0, %13, %14, %15, %16, %true : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>
  return %result0_0, %result1_1, %12 : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>, !torch.vtensor<[1,2,3],f32>
}

// -----
// case: opinfo/max_pool1d/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> (!torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.max_pool1d_with_indices %arg0, %0, %1, %2, %3, %true : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>
  return %result0, %result1 : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],si64>
}
