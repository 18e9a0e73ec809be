// iree-conformance graphs, format 1
// case: opinfo/linalg.tensorsolve/f32-0
func.func @main(%arg0: !torch.vtensor<[3,4,4,3],f32>, %arg1: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[4,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int12 = torch.constant.int 12
  %0 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[3,4,4,3],f32>, !torch.list<int> -> !torch.vtensor<[12,12],f32>
  %2 = torch.prim.ListConstruct %int12 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.view %arg1, %2 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[12],f32>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %4:4 = torch.operator "torch.aten._linalg_solve_ex"(%1, %3, %true, %false) : (!torch.vtensor<[12,12],f32>, !torch.vtensor<[12],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[12],f32>, !torch.vtensor<[12,12],f32>, !torch.vtensor<[12],si32>, !torch.vtensor<[],si32>) 
  %str = torch.constant.str "torch.linalg.solve"
  torch.operator "torch.aten._linalg_check_errors"(%4#3, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> () 
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %5 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.view %4#0, %5 : !torch.vtensor<[12],f32>, !torch.list<int> -> !torch.vtensor<[4,3],f32>
  return %6 : !torch.vtensor<[4,3],f32>
}

// -----
// case: opinfo/linalg.tensorsolve/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,6],f32>, %arg1: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int0, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,3,6],f32>, !torch.list<int> -> !torch.vtensor<[3,2,6],f32>
  %2 = torch.aten.clone %1, %int0 : !torch.vtensor<[3,2,6],f32>, !torch.int -> !torch.vtensor<[3,2,6],f32>
  %int6 = torch.constant.int 6
  %3 = torch.prim.ListConstruct %int6, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten._unsafe_view %2, %3 : !torch.vtensor<[3,2,6],f32>, !torch.list<int> -> !torch.vtensor<[6,6],f32>
  %5 = torch.prim.ListConstruct %int6 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.view %arg1, %5 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %7:4 = torch.operator "torch.aten._linalg_solve_ex"(%4, %6, %true, %false) : (!torch.vtensor<[6,6],f32>, !torch.vtensor<[6],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6,6],f32>, !torch.vtensor<[6],si32>, !torch.vtensor<[],si32>) 
  %str = torch.constant.str "torch.linalg.solve"
  torch.operator "torch.aten._linalg_check_errors"(%7#3, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> () 
  %8 = torch.prim.ListConstruct %int6 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7#0, %8 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  return %9 : !torch.vtensor<[6],f32>
}

// -----
// case: opinfo/linalg.tensorsolve/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,4,4,3],f32>, %arg1: !torch.vtensor<[3,4],f32>, %arg2: !torch.vtensor<[4,3],f32>) -> (!torch.vtensor<[4,3],f32>, !torch.vtensor<[3,4,4,3],f32>, !torch.vtensor<[3,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,4,4,3],f32>, !torch.none -> !torch.vtensor<[3,4,4,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %int12 = torch.constant.int 12
  %2 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %0, %2 : !torch.vtensor<[3,4,4,3],f32>, !torch.list<int> -> !torch.vtensor<[12,12],f32>
  %4 = torch.prim.ListConstruct %int12 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.view %1, %4 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[12],f32>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %6:4 = torch.operator "torch.aten._linalg_solve_ex"(%3, %5, %true, %false) : (!torch.vtensor<[12,12],f32>, !torch.vtensor<[12],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[12],f32>, !torch.vtensor<[12,12],f32>, !torch.vtensor<[12],si32>, !torch.vtensor<[],si32>) 
  %str = torch.constant.str "torch.linalg.solve"
  torch.operator "torch.aten._linalg_check_errors"(%6#3, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> () 
  %7 = torch.prim.ListConstruct %int12 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.view %arg2, %7 : !torch.vtensor<[4,3],f32>, !torch.list<int> -> !torch.vtensor<[12],f32>
  %int-1 = torch.constant.int -1
  %9 = torch.aten.unsqueeze %8, %int-1 : !torch.vtensor<[12],f32>, !torch.int -> !torch.vtensor<[12,1],f32>
  %10 = torch.operator "torch.aten.linalg_lu_solve"(%6#1, %6#2, %9, %true, %true) : (!torch.vtensor<[12,12],f32>, !torch.vtensor<[12],si32>, !torch.vtensor<[12,1],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[12,1],f32> 
  %11 = torch.aten.unsqueeze %6#0, %int-1 : !torch.vtensor<[12],f32>, !torch.int -> !torch.vtensor<[12,1],f32>
  %int-2 = torch.constant.int -2
  %12 = torch.aten.transpose.int %11, %int-2, %int-1 : !torch.vtensor<[12,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,12],f32>
  %13 = torch.aten.mm %10, %12 : !torch.vtensor<[12,1],f32>, !torch.vtensor<[1,12],f32> -> !torch.vtensor<[12,12],f32>
  %14 = torch.aten.neg %13 : !torch.vtensor<[12,12],f32> -> !torch.vtensor<[12,12],f32>
  %15 = torch.aten.squeeze.dim %10, %int-1 : !torch.vtensor<[12,1],f32>, !torch.int -> !torch.vtensor<[12],f32>
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %16 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.view %15, %16 : !torch.vtensor<[12],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f32>
  %18 = torch.prim.ListConstruct %int3, %int4, %int4, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.view %14, %18 : !torch.vtensor<[12,12],f32>, !torch.list<int> -> !torch.vtensor<[3,4,4,3],f32>
  %20 = torch.prim.ListConstruct %int12, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %arg0, %20 : !torch.vtensor<[3,4,4,3],f32>, !torch.list<int> -> !torch.vtensor<[12,12],f32>
  %22 = torch.prim.ListConstruct %int12 : (!torch.int) -> !torch.list<int>
  %23 = torch.aten.view %arg1, %22 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[12],f32>
  %24:4 = torch.operator "torch.aten._linalg_solve_ex"(%21, %23, %true, %false) : (!torch.vtensor<[12,12],f32>, !torch.vtensor<[12],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[12],f32>, !torch.vtensor<[12,12],f32>, !torch.vtensor<[12],si32>, !torch.vtensor<[],si32>) 
  torch.operator "torch.aten._linalg_check_errors"(%24#3, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> () 
  %25 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %24#0, %25 : !torch.vtensor<[12],f32>, !torch.list<int> -> !torch.vtensor<[4,3],f32>
  return %26, %19, %17 : !torch.vtensor<[4,3],f32>, !torch.vtensor<[3,4,4,3],f32>, !torch.vtensor<[3,4],f32>
}
