// iree-conformance graphs, format 1
// case: opinfo/linalg.matrix_power/f32-0
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.clone %arg0, %int0 : !torch.vtensor<[2,2,2],f32>, !torch.int -> !torch.vtensor<[2,2,2],f32>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.eye %int2, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[2,2],f32>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %0, %1, %false : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.bool -> !torch.vtensor<[2,2,2],f32>
  return %2 : !torch.vtensor<[2,2,2],f32>
}

// -----
// case: opinfo/linalg.matrix_power/f32-1
func.func @main(%arg0: !torch.vtensor<[1,1],f32>) -> !torch.vtensor<[1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg0 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32> -> !torch.vtensor<[1,1],f32>
  %1 = torch.aten.mm %0, %arg0 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32> -> !torch.vtensor<[1,1],f32>
  return %1 : !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/linalg.matrix_power/f32-4
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_inv_ex"(%arg0, %false) : (!torch.vtensor<[2,2,2],f32>, !torch.bool) -> (!torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2],si32>) 
  %str = torch.constant.str "linalg.inv"
  torch.operator "torch.aten._linalg_check_errors"(%0#1, %str, %false) : (!torch.vtensor<[2],si32>, !torch.str, !torch.bool) -> () 
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.expand %0#0, %1, %false : !torch.vtensor<[2,2,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,2],f32>
  %3 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %2, %3 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %5 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.expand %0#0, %5, %false : !torch.vtensor<[2,2,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,2],f32>
  %7 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %9 = torch.aten.bmm %4, %8 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32> -> !torch.vtensor<[2,2,2],f32>
  %10 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  return %11 : !torch.vtensor<[2,2,2],f32>
}

// -----
// case: opinfo/linalg.matrix_power/f32-5
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_inv_ex"(%arg0, %false) : (!torch.vtensor<[2,2,2],f32>, !torch.bool) -> (!torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2],si32>) 
  %str = torch.constant.str "linalg.inv"
  torch.operator "torch.aten._linalg_check_errors"(%0#1, %str, %false) : (!torch.vtensor<[2],si32>, !torch.str, !torch.bool) -> () 
  return %0#0 : !torch.vtensor<[2,2,2],f32>
}

// -----
// case: opinfo/linalg.matrix_power/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>, %arg1: !torch.vtensor<[2,2,2],f32>) -> (!torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %0 = torch.aten.zeros_like %arg1, %none, %none, %none, %none, %int0 : !torch.vtensor<[2,2,2],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[2,2,2],f32>
  %1 = torch.aten.clone %arg0, %int0 : !torch.vtensor<[2,2,2],f32>, !torch.int -> !torch.vtensor<[2,2,2],f32>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %2 = torch.aten.eye %int2, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[2,2],f32>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %1, %2, %false : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.bool -> !torch.vtensor<[2,2,2],f32>
  return %3, %0 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32>
}
