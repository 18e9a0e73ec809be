// iree-conformance graphs, format 1
// case: opinfo/avg_pool1d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,9],f32>) -> !torch.vtensor<[2,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %3 = torch.aten.avg_pool1d %arg0, %0, %1, %2, %false, %true : !torch.vtensor<[2,3,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  return %3 : !torch.vtensor<[2,3,3],f32>
}

// -----
// case: opinfo/avg_pool1d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3,9],f32>) -> !torch.vtensor<[1,3,9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %3 = torch.aten.avg_pool1d %arg0, %0, %1, %2, %true, %false : !torch.vtensor<[1,3,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,3,9],f32>
  return %3 : !torch.vtensor<[1,3,9],f32>
}

// -----
// case: opinfo/avg_pool1d/f16-2
func.func @main(%arg0: !torch.vtensor<[0,3,9],f16>) -> !torch.vtensor<[0,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int6 : (!torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %3 = torch.aten.avg_pool1d %arg0, %0, %1, %2, %false, %true : !torch.vtensor<[0,3,9],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[0,3,3],f16>
  return %3 : !torch.vtensor<[0,3,3],f16>
}

// -----
// case: opinfo/avg_pool1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,9],bf16>) -> !torch.vtensor<[2,3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %3 = torch.aten.avg_pool1d %arg0, %0, %1, %2, %false, %true : !torch.vtensor<[2,3,9],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3,3],bf16>
  return %3 : !torch.vtensor<[2,3,3],bf16>
}

// -----
// case: opinfo/avg_pool1d/i64-3
func.func @main(%arg0: !torch.vtensor<[2,3,9],si64>) -> !torch.vtensor<[2,3,9],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %3 = torch.aten.avg_pool1d %arg0, %0, %1, %2, %false, %true : !torch.vtensor<[2,3,9],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3,9],si64>
  return %3 : !torch.vtensor<[2,3,9],si64>
}

// -----
// case: opinfo/avg_pool1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,9],f32>, %arg1: !torch.vtensor<[2,3,3],f32>) -> (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,9],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,9],f32>, !torch.none -> !torch.vtensor<[2,3,9],f32>
  %int-2 = torch.constant.int -2
  %1 = torch.aten.unsqueeze %0, %int-2 : !torch.vtensor<[2,3,9],f32>, !torch.int -> !torch.vtensor<[2,3,1,9],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.unsqueeze %arg1, %int2 : !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,1,3],f32>
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %6 = torch.aten.avg_pool2d_backward %2, %1, %3, %4, %5, %false, %true, %none : !torch.vtensor<[2,3,1,3],f32>, !torch.vtensor<[2,3,1,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,1,9],f32>
  %7 = torch.aten.squeeze.dim %6, %int-2 : !torch.vtensor<[2,3,1,9],f32>, !torch.int -> !torch.vtensor<[2,3,9],f32>
  %8 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.avg_pool1d %arg0, %8, %9, %10, %false, %true : !torch.vtensor<[2,3,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  return %11, %7 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,9],f32>
}
