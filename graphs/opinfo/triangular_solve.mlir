// iree-conformance graphs, format 1
// case: opinfo/triangular_solve/f32-0
func.func @main(%arg0: !torch.vtensor<[2,2,5,3],f32>, %arg1: !torch.vtensor<[2,2,5,5],f32>) -> (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.triangular_solve"(%arg0, %arg1, %true, %false, %false) : (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>
}

// -----
// case: opinfo/triangular_solve/f32-1
func.func @main(%arg0: !torch.vtensor<[2,5,3],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,3],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.triangular_solve"(%arg0, %arg1, %true, %false, %false) : (!torch.vtensor<[2,5,3],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,5,3],f32>, !torch.vtensor<[2,5,5],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[2,5,3],f32>, !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/triangular_solve/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,1],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.triangular_solve"(%arg0, %arg1, %true, %false, %false) : (!torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/triangular_solve/f32-4
func.func @main(%arg0: !torch.vtensor<[0,1],f32>, %arg1: !torch.vtensor<[0,0],f32>) -> (!torch.vtensor<[0,1],f32>, !torch.vtensor<[0,0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.triangular_solve"(%arg0, %arg1, %true, %false, %false) : (!torch.vtensor<[0,1],f32>, !torch.vtensor<[0,0],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[0,1],f32>, !torch.vtensor<[0,0],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[0,1],f32>, !torch.vtensor<[0,0],f32>
}

// -----
// case: opinfo/triangular_solve/f32-5
func.func @main(%arg0: !torch.vtensor<[0,0,1],f32>, %arg1: !torch.vtensor<[0,0,0],f32>) -> (!torch.vtensor<[0,0,1],f32>, !torch.vtensor<[0,0,0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.triangular_solve"(%arg0, %arg1, %true, %false, %false) : (!torch.vtensor<[0,0,1],f32>, !torch.vtensor<[0,0,0],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[0,0,1],f32>, !torch.vtensor<[0,0,0],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[0,0,1],f32>, !torch.vtensor<[0,0,0],f32>
}

// -----
// case: opinfo/triangular_solve/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,2,5,3],f32>, %arg1: !torch.vtensor<[2,2,5,5],f32>, %arg2: !torch.vtensor<[2,2,5,3],f32>, %arg3: !torch.vtensor<[2,2,5,5],f32>) -> (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>, !torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,2,5,3],f32>, !torch.none -> !torch.vtensor<[2,2,5,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,2,5,5],f32>, !torch.none -> !torch.vtensor<[2,2,5,5],f32>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %2:2 = torch.operator "torch.aten.triangular_solve"(%0, %1, %true, %false, %false) : (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>) 
  %3:2 = torch.operator "torch.aten.triangular_solve"(%arg2, %1, %true, %true, %false) : (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %4 = torch.aten.transpose.int %2#0, %int-2, %int-1 : !torch.vtensor<[2,2,5,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,3,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %int3 = torch.constant.int 3
  %5 = torch.prim.ListConstruct %int2, %int2, %int5, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.expand %3#0, %5, %false : !torch.vtensor<[2,2,5,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,5,3],f32>
  %int4 = torch.constant.int 4
  %7 = torch.prim.ListConstruct %int4, %int5, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[2,2,5,3],f32>, !torch.list<int> -> !torch.vtensor<[4,5,3],f32>
  %9 = torch.prim.ListConstruct %int2, %int2, %int3, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %4, %9, %false : !torch.vtensor<[2,2,3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,3,5],f32>
  %11 = torch.prim.ListConstruct %int4, %int3, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %10, %11 : !torch.vtensor<[2,2,3,5],f32>, !torch.list<int> -> !torch.vtensor<[4,3,5],f32>
  %13 = torch.aten.bmm %8, %12 : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[4,3,5],f32> -> !torch.vtensor<[4,5,5],f32>
  %14 = torch.prim.ListConstruct %int2, %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten._unsafe_view %13, %14 : !torch.vtensor<[4,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,2,5,5],f32>
  %16 = torch.aten.neg %15 : !torch.vtensor<[2,2,5,5],f32> -> !torch.vtensor<[2,2,5,5],f32>
  %int0 = torch.constant.int 0
  %17 = torch.aten.triu %16, %int0 : !torch.vtensor<[2,2,5,5],f32>, !torch.int -> !torch.vtensor<[2,2,5,5],f32>
  %int1 = torch.constant.int 1
  %18 = torch.aten.add.Tensor %17, %arg3, %int1 : !torch.vtensor<[2,2,5,5],f32>, !torch.vtensor<[2,2,5,5],f32>, !torch.int -> !torch.vtensor<[2,2,5,5],f32>
  %19:2 = torch.operator "torch.aten.triangular_solve"(%arg0, %arg1, %true, %false, %false) : (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>) 
  return %19#0, %19#1, %3#0, %18 : !torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>, !torch.vtensor<[2,2,5,3],f32>, !torch.vtensor<[2,2,5,5],f32>
}
