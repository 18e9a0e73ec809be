// iree-conformance graphs, format 1
// case: opinfo/linalg.tensorinv/f32-0
func.func @main(%arg0: !torch.vtensor<[2,2,3,12,1],f32>) -> !torch.vtensor<[12,1,2,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int12 = torch.constant.int 12
  %0 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2,2,3,12,1],f32>, !torch.list<int> -> !torch.vtensor<[12,12],f32>
  %false = torch.constant.bool false
  %2:2 = torch.operator "torch.aten.linalg_inv_ex"(%1, %false) : (!torch.vtensor<[12,12],f32>, !torch.bool) -> (!torch.vtensor<[12,12],f32>, !torch.vtensor<[],si32>) 
  %str = torch.constant.str "inv"
  %true = torch.constant.bool true
  torch.operator "torch.aten._linalg_check_errors"(%2#1, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> () 
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int12, %int1, %int2, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %2#0, %3 : !torch.vtensor<[12,12],f32>, !torch.list<int> -> !torch.vtensor<[12,1,2,2,3],f32>
  return %4 : !torch.vtensor<[12,1,2,2,3],f32>
}

// -----
// case: opinfo/linalg.tensorinv/f32-1
func.func @main(%arg0: !torch.vtensor<[4,3,6,1,2],f32>) -> !torch.vtensor<[6,1,2,4,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int12 = torch.constant.int 12
  %0 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[4,3,6,1,2],f32>, !torch.list<int> -> !torch.vtensor<[12,12],f32>
  %false = torch.constant.bool false
  %2:2 = torch.operator "torch.aten.linalg_inv_ex"(%1, %false) : (!torch.vtensor<[12,12],f32>, !torch.bool) -> (!torch.vtensor<[12,12],f32>, !torch.vtensor<[],si32>) 
  %str = torch.constant.str "inv"
  %true = torch.constant.bool true
  torch.operator "torch.aten._linalg_check_errors"(%2#1, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> () 
  %int6 = torch.constant.int 6
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int6, %int1, %int2, %int4, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %2#0, %3 : !torch.vtensor<[12,12],f32>, !torch.list<int> -> !torch.vtensor<[6,1,2,4,3],f32>
  return %4 : !torch.vtensor<[6,1,2,4,3],f32>
}

// -----
// case: opinfo/linalg.tensorinv/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,2,3,12,1],f32>, %arg1: !torch.vtensor<[12,1,2,2,3],f32>) -> (!torch.vtensor<[12,1,2,2,3],f32>, !torch.vtensor<[2,2,3,12,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,2,3,12,1],f32>, !torch.none -> !torch.vtensor<[2,2,3,12,1],f32>
  %int12 = torch.constant.int 12
  %1 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[2,2,3,12,1],f32>, !torch.list<int> -> !torch.vtensor<[12,12],f32>
  %false = torch.constant.bool false
  %3:2 = torch.operator "torch.aten.linalg_inv_ex"(%2, %false) : (!torch.vtensor<[12,12],f32>, !torch.bool) -> (!torch.vtensor<[12,12],f32>, !torch.vtensor<[],si32>) 
  %str = torch.constant.str "inv"
  %true = torch.constant.bool true
  torch.operator "torch.aten._linalg_check_errors"(%3#1, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> () 
  %4 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %arg1, %4 : !torch.vtensor<[12,1,2,2,3],f32>, !torch.list<int> -> !torch.vtensor<[12,12],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %6 = torch.aten.transpose.int %3#0, %int-2, %int-1 : !torch.vtensor<[12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[12,12],f32>
  %7 = torch.aten.mm %5, %6 : !torch.vtensor<[12,12],f32>, !torch.vtensor<[12,12],f32> -> !torch.vtensor<[12,12],f32>
  %8 = torch.aten.transpose.int %3#0, %int-2, %int-1 : !torch.vtensor<[12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[12,12],f32>
  %9 = torch.aten.mm %8, %7 : !torch.vtensor<[12,12],f32>, !torch.vtensor<[12,12],f32> -> !torch.vtensor<[12,12],f32>
  %10 = torch.aten.neg %9 : !torch.vtensor<[12,12],f32> -> !torch.vtensor<[12,12],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %11 = torch.prim.ListConstruct %int2, %int2, %int3, %int12, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %10, %11 : !torch.vtensor<[12,12],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,12,1],f32>
  %13 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.view %arg0, %13 : !torch.vtensor<[2,2,3,12,1],f32>, !torch.list<int> -> !torch.vtensor<[12,12],f32>
  %15:2 = torch.operator "torch.aten.linalg_inv_ex"(%14, %false) : (!torch.vtensor<[12,12],f32>, !torch.bool) -> (!torch.vtensor<[12,12],f32>, !torch.vtensor<[],si32>) 
  torch.operator "torch.aten._linalg_check_errors"(%15#1, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> () 
  %16 = torch.prim.ListConstruct %int12, %int1, %int2, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.view %15#0, %16 : !torch.vtensor<[12,12],f32>, !torch.list<int> -> !torch.vtensor<[12,1,2,2,3],f32>
  return %17, %12 : !torch.vtensor<[12,1,2,2,3],f32>, !torch.vtensor<[2,2,3,12,1],f32>
}
