// iree-conformance graphs, format 1
// case: opinfo/avg_pool2d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,9,9],f32>) -> !torch.vtensor<[2,3,9,9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %3 = torch.aten.avg_pool2d %arg0, %0, %1, %2, %true, %false, %int2 : !torch.vtensor<[2,3,9,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,9,9],f32>
  return %3 : !torch.vtensor<[2,3,9,9],f32>
}

// -----
// case: opinfo/avg_pool2d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3,9,9],f32>) -> !torch.vtensor<[1,3,4,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int6, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %3 = torch.aten.avg_pool2d %arg0, %0, %1, %2, %true, %true, %int2 : !torch.vtensor<[1,3,9,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[1,3,4,4],f32>
  return %3 : !torch.vtensor<[1,3,4,4],f32>
}

// -----
// case: opinfo/avg_pool2d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,1,4,4],f16>) -> !torch.vtensor<[1,1,2,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %int-2 = torch.constant.int -2
  %3 = torch.aten.avg_pool2d %arg0, %0, %1, %2, %false, %true, %int-2 : !torch.vtensor<[1,1,4,4],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[1,1,2,2],f16>
  return %3 : !torch.vtensor<[1,1,2,2],f16>
}

// -----
// case: opinfo/avg_pool2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,9,9],bf16>) -> !torch.vtensor<[2,3,9,9],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %3 = torch.aten.avg_pool2d %arg0, %0, %1, %2, %true, %false, %int2 : !torch.vtensor<[2,3,9,9],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,9,9],bf16>
  return %3 : !torch.vtensor<[2,3,9,9],bf16>
}

// -----
// case: opinfo/avg_pool2d/i64-3
func.func @main(%arg0: !torch.vtensor<[1,2,6,6],si64>) -> !torch.vtensor<[1,2,4,4],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.avg_pool2d %arg0, %0, %1, %2, %true, %true, %none : !torch.vtensor<[1,2,6,6],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,4],si64>
  return %3 : !torch.vtensor<[1,2,4,4],si64>
}

// -----
// case: opinfo/avg_pool2d/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,3,9,9],f32>) -> !torch.vtensor<[1,3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.avg_pool2d %arg0, %0, %1, %2, %false, %true, %none : !torch.vtensor<[1,3,9,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,3,3],f32>
  return %3 : !torch.vtensor<[1,3,3,3],f32>
}

// -----
// case: opinfo/avg_pool2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,9,9],f32>, %arg1: !torch.vtensor<[2,3,9,9],f32>) -> (!torch.vtensor<[2,3,9,9],f32>, !torch.vtensor<[2,3,9,9],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,9,9],f32>, !torch.none -> !torch.vtensor<[2,3,9,9],f32>
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %4 = torch.aten.avg_pool2d_backward %arg1, %0, %1, %2, %3, %true, %false, %int2 : !torch.vtensor<[2,3,9,9],f32>, !torch.vtensor<[2,3,9,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,9,9],f32>
  %5 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.avg_pool2d %arg0, %5, %6, %7, %true, %false, %int2 : !torch.vtensor<[2,3,9,9],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,9,9],f32>
  return %8, %4 : !torch.vtensor<[2,3,9,9],f32>, !torch.vtensor<[2,3,9,9],f32>
}
