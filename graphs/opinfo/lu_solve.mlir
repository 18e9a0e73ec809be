// iree-conformance graphs, format 1
// case: opinfo/lu_solve/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[2,3,3],f32>, %arg2: !torch.vtensor<[2,3],si32>) -> !torch.vtensor<[2,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_lu_solve"(%arg1, %arg2, %arg0, %true, %false) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.vtensor<[2,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,4],f32> 
  return %0 : !torch.vtensor<[2,3,4],f32>
}

// -----
// case: opinfo/lu_solve/f32-1
func.func @main(%arg0: !torch.vtensor<[3,4],f32>, %arg1: !torch.vtensor<[3,3],f32>, %arg2: !torch.vtensor<[3],si32>) -> !torch.vtensor<[3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_lu_solve"(%arg1, %arg2, %arg0, %true, %false) : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],si32>, !torch.vtensor<[3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[3,4],f32> 
  return %0 : !torch.vtensor<[3,4],f32>
}

// -----
// case: opinfo/lu_solve/f32-4
func.func @main(%arg0: !torch.vtensor<[0,3,4],f32>, %arg1: !torch.vtensor<[0,3,3],f32>, %arg2: !torch.vtensor<[0,3],si32>) -> !torch.vtensor<[0,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_lu_solve"(%arg1, %arg2, %arg0, %true, %false) : (!torch.vtensor<[0,3,3],f32>, !torch.vtensor<[0,3],si32>, !torch.vtensor<[0,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[0,3,4],f32> 
  return %0 : !torch.vtensor<[0,3,4],f32>
}

// -----
// case: opinfo/lu_solve/f32-5
func.func @main(%arg0: !torch.vtensor<[0,1,4],f32>, %arg1: !torch.vtensor<[0,1,1],f32>, %arg2: !torch.vtensor<[0,1],si32>) -> !torch.vtensor<[0,1,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_lu_solve"(%arg1, %arg2, %arg0, %true, %false) : (!torch.vtensor<[0,1,1],f32>, !torch.vtensor<[0,1],si32>, !torch.vtensor<[0,1,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[0,1,4],f32> 
  return %0 : !torch.vtensor<[0,1,4],f32>
}

// -----
// case: opinfo/lu_solve/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[2,3,3],f32>, %arg2: !torch.vtensor<[2,3],si32>, %arg3: !torch.vtensor<[2,3,4],f32>) -> (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4],f32>, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,3,3],f32>, !torch.none -> !torch.vtensor<[2,3,3],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[2,3],si32>, !torch.none -> !torch.vtensor<[2,3],si32>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %3 = torch.operator "torch.aten.linalg_lu_solve"(%1, %2, %0, %true, %false) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.vtensor<[2,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,4],f32> 
  %4 = torch.operator "torch.aten.linalg_lu_solve"(%1, %2, %arg3, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.vtensor<[2,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,4],f32> 
  %5:3 = torch.operator "torch.aten.lu_unpack"(%1, %2, %true, %false) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[0],f32>, !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %6 = torch.aten.transpose.int %3, %int-2, %int-1 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,4,3],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %7 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %arg3, %7, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %9 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %11 = torch.prim.ListConstruct %int2, %int4, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.expand %6, %11, %false : !torch.vtensor<[2,4,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4,3],f32>
  %13 = torch.prim.ListConstruct %int2, %int4, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.view %12, %13 : !torch.vtensor<[2,4,3],f32>, !torch.list<int> -> !torch.vtensor<[2,4,3],f32>
  %15 = torch.aten.bmm %10, %14 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,4,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %16 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten._unsafe_view %15, %16 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %18 = torch.aten.neg %17 : !torch.vtensor<[2,3,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %19 = torch.aten.transpose.int %5#2, %int-2, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %20 = torch.operator "torch.aten.linalg_solve_triangular"(%19, %18, %false, %true, %false) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,3],f32> 
  %21 = torch.aten.transpose.int %5#2, %int-2, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %22 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.expand %20, %22, %false : !torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  %24 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.view %23, %24 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %26 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.expand %21, %26, %false : !torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  %28 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.view %27, %28 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %30 = torch.aten.bmm %25, %29 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %31 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten._unsafe_view %30, %31 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %33 = torch.aten.transpose.int %5#1, %int-2, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %34 = torch.operator "torch.aten.linalg_solve_triangular"(%33, %32, %true, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,3],f32> 
  %35 = torch.aten.tril %34, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %int0 = torch.constant.int 0
  %36 = torch.aten.triu %20, %int0 : !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %int1 = torch.constant.int 1
  %37 = torch.aten.add.Tensor %35, %36, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %38 = torch.operator "torch.aten.linalg_lu_solve"(%arg1, %arg2, %arg0, %true, %false) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.vtensor<[2,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,4],f32> 
  return %38, %4, %37 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,3],f32>
}
