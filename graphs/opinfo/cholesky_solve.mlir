// iree-conformance graphs, format 1
// case: opinfo/cholesky_solve/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.cholesky_solve"(%arg0, %arg1, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  return %0 : !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/cholesky_solve/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.cholesky_solve"(%arg0, %arg1, %false) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.bool) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/cholesky_solve/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.cholesky_solve"(%arg0, %arg1, %false) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.bool) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/cholesky_solve/f32-4
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.cholesky_solve"(%arg0, %arg1, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  return %0 : !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/cholesky_solve/f32-5
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.cholesky_solve"(%arg0, %arg1, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  return %0 : !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/cholesky_solve/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>, %arg2: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %false = torch.constant.bool false
  %2 = torch.operator "torch.aten.cholesky_solve"(%0, %1, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  %3 = torch.operator "torch.aten.cholesky_solve"(%arg2, %1, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %4 = torch.aten.transpose.int %2, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %5 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.expand %3, %5, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %7 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %9 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %4, %9, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %11 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %10, %11 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %13 = torch.aten.bmm %8, %12 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %14 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten._unsafe_view %13, %14 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %16 = torch.aten.transpose.int %15, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int1 = torch.constant.int 1
  %17 = torch.aten.add.Tensor %15, %16, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %18 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.expand %17, %18, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %20 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %19, %20 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %22 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.expand %1, %22, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %24 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.view %23, %24 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %26 = torch.aten.bmm %21, %25 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %27 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten._unsafe_view %26, %27 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %29 = torch.aten.neg %28 : !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %30 = torch.operator "torch.aten.cholesky_solve"(%arg0, %arg1, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  return %30, %3, %29 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>
}
