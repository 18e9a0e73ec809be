// iree-conformance graphs, format 1
// case: opinfo/linalg.solve_triangular/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[2,3,3],f32>) -> !torch.vtensor<[2,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.linalg_solve_triangular"(%arg0, %arg1, %true, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,3],f32> 
  return %0 : !torch.vtensor<[2,3,3],f32>
}

// -----
// case: opinfo/linalg.solve_triangular/f32-1
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_solve_triangular"(%arg0, %arg1, %false, %false, %false) : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[3,3],f32> 
  return %0 : !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/linalg.solve_triangular/f32-plain
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3,1],f32>) -> !torch.vtensor<[3,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.linalg_solve_triangular"(%arg0, %arg1, %true, %true, %true) : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3,1],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[3,1],f32> 
  return %0 : !torch.vtensor<[3,1],f32>
}

// -----
// case: opinfo/linalg.solve_triangular/f32-4
func.func @main(%arg0: !torch.vtensor<[0,0],f32>, %arg1: !torch.vtensor<[3,0],f32>) -> !torch.vtensor<[3,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_solve_triangular"(%arg0, %arg1, %true, %false, %true) : (!torch.vtensor<[0,0],f32>, !torch.vtensor<[3,0],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[3,0],f32> 
  return %0 : !torch.vtensor<[3,0],f32>
}

// -----
// case: opinfo/linalg.solve_triangular/f32-5
func.func @main(%arg0: !torch.vtensor<[2,0,0],f32>, %arg1: !torch.vtensor<[2,3,0],f32>) -> !torch.vtensor<[2,3,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_solve_triangular"(%arg0, %arg1, %true, %false, %true) : (!torch.vtensor<[2,0,0],f32>, !torch.vtensor<[2,3,0],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,0],f32> 
  return %0 : !torch.vtensor<[2,3,0],f32>
}

// -----
// case: opinfo/linalg.solve_triangular/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[2,3,3],f32>, %arg2: !torch.vtensor<[2,3,3],f32>) -> (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,3],f32>, !torch.none -> !torch.vtensor<[2,3,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,3,3],f32>, !torch.none -> !torch.vtensor<[2,3,3],f32>
  %true = torch.constant.bool true
  %2 = torch.operator "torch.aten.linalg_solve_triangular"(%0, %1, %true, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,3],f32> 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %3 = torch.aten.transpose.int %0, %int-2, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %false = torch.constant.bool false
  %4 = torch.operator "torch.aten.linalg_solve_triangular"(%3, %arg2, %false, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,3],f32> 
  %5 = torch.aten.transpose.int %2, %int-2, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %6 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %4, %6, %false : !torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  %8 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %10 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.expand %5, %10, %false : !torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  %12 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %11, %12 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %14 = torch.aten.bmm %9, %13 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %15 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten._unsafe_view %14, %15 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %17 = torch.aten.neg %16 : !torch.vtensor<[2,3,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %int1 = torch.constant.int 1
  %18 = torch.aten.triu %17, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %19 = torch.operator "torch.aten.linalg_solve_triangular"(%arg0, %arg1, %true, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,3],f32> 
  return %19, %18, %4 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>
}
