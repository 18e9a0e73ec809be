// iree-conformance graphs, format 1
// case: opinfo/avg_pool3d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,3,4,4],f32>) -> !torch.vtensor<[2,3,1,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.avg_pool3d %arg0, %0, %1, %2, %false, %true, %none : !torch.vtensor<[2,3,3,4,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,1,2,2],f32>
  return %3 : !torch.vtensor<[2,3,1,2,2],f32>
}

// -----
// case: opinfo/avg_pool3d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,1,7,5,7],f32>) -> !torch.vtensor<[1,1,4,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int6, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int3, %int1, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.avg_pool3d %arg0, %0, %1, %2, %false, %false, %int2 : !torch.vtensor<[1,1,7,5,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[1,1,4,2,2],f32>
  return %3 : !torch.vtensor<[1,1,4,2,2],f32>
}

// -----
// case: opinfo/avg_pool3d/i64-3
func.func @main(%arg0: !torch.vtensor<[1,1,6,5,6],si64>) -> !torch.vtensor<[1,1,4,3,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int5 = torch.constant.int 5
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int4, %int5, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.avg_pool3d %arg0, %0, %1, %2, %true, %true, %none : !torch.vtensor<[1,1,6,5,6],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,4,3,3],si64>
  return %3 : !torch.vtensor<[1,1,4,3,3],si64>
}

// -----
// case: opinfo/avg_pool3d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,3,4,4],f32>, %arg1: !torch.vtensor<[2,3,1,2,2],f32>) -> (!torch.vtensor<[2,3,1,2,2],f32>, !torch.vtensor<[2,3,3,4,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,3,4,4],f32>, !torch.none -> !torch.vtensor<[2,3,3,4,4],f32>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %4 = torch.aten.avg_pool3d_backward %arg1, %0, %1, %2, %3, %false, %true, %none : !torch.vtensor<[2,3,1,2,2],f32>, !torch.vtensor<[2,3,3,4,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,4,4],f32>
  %5 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.avg_pool3d %arg0, %5, %6, %7, %false, %true, %none : !torch.vtensor<[2,3,3,4,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,1,2,2],f32>
  return %8, %4 : !torch.vtensor<[2,3,1,2,2],f32>, !torch.vtensor<[2,3,3,4,4],f32>
}
