// iree-conformance graphs, format 1
// case: opinfo/linalg.cholesky_ex/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_cholesky_ex"(%arg0, %true, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>
}

// -----
// case: opinfo/linalg.cholesky_ex/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_cholesky_ex"(%arg0, %false, %false) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],si32>
}

// -----
// case: opinfo/linalg.cholesky_ex/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_cholesky_ex"(%arg0, %true, %false) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],si32>
}

// -----
// case: opinfo/linalg.cholesky_ex/f32-4
func.func @main(%arg0: !torch.vtensor<[0,5,5],f32>) -> (!torch.vtensor<[0,5,5],f32>, !torch.vtensor<[0],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_cholesky_ex"(%arg0, %true, %false) : (!torch.vtensor<[0,5,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[0,5,5],f32>, !torch.vtensor<[0],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[0,5,5],f32>, !torch.vtensor<[0],si32>
}

// -----
// case: opinfo/linalg.cholesky_ex/f32-5
func.func @main(%arg0: !torch.vtensor<[0,0,0],f32>) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_cholesky_ex"(%arg0, %true, %false) : (!torch.vtensor<[0,0,0],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0],si32>
}

// -----
// case: opinfo/linalg.cholesky_ex/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1:2 = torch.operator "torch.aten.linalg_cholesky_ex"(%0, %true, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.aten.transpose.int %1#0, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %3 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %4 = torch.aten.transpose.int %2, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %5 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.expand %4, %5, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %7 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %9 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %3, %9, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %11 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %10, %11 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %13 = torch.aten.bmm %8, %12 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %14 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten._unsafe_view %13, %14 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %int0 = torch.constant.int 0
  %16 = torch.aten.tril %15, %int0 : !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %17 = torch.aten.tril %16, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %18 = torch.aten.transpose.int %17, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int1 = torch.constant.int 1
  %19 = torch.aten.add.Tensor %16, %18, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %20 = torch.aten.mul.Scalar %19, %float5.000000e-01 : !torch.vtensor<[2,5,5],f32>, !torch.float -> !torch.vtensor<[2,5,5],f32>
  %21 = torch.aten.transpose.int %2, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %22 = torch.operator "torch.aten.linalg_solve_triangular"(%21, %20, %true, %true, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  %23 = torch.operator "torch.aten.linalg_solve_triangular"(%2, %22, %false, %false, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  %24:2 = torch.operator "torch.aten.linalg_cholesky_ex"(%arg0, %true, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>) 
  return %24#0, %24#1, %23 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>, !torch.vtensor<[2,5,5],f32>
}
