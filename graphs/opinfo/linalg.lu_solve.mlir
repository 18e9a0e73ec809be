// iree-conformance graphs, format 1
// case: opinfo/linalg.lu_solve/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[2,3],si32>, %arg2: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.linalg_lu_solve"(%arg0, %arg1, %arg2, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.vtensor<[2,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,4],f32> 
  return %0 : !torch.vtensor<[2,3,4],f32>
}

// -----
// case: opinfo/linalg.lu_solve/f32-1
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3],si32>, %arg2: !torch.vtensor<[4,3],f32>) -> !torch.vtensor<[4,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_lu_solve"(%arg0, %arg1, %arg2, %false, %false) : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],si32>, !torch.vtensor<[4,3],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[4,3],f32> 
  return %0 : !torch.vtensor<[4,3],f32>
}

// -----
// case: opinfo/linalg.lu_solve/f32-plain
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3],si32>, %arg2: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.linalg_lu_solve"(%arg0, %arg1, %arg2, %true, %true) : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],si32>, !torch.vtensor<[3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[3,4],f32> 
  return %0 : !torch.vtensor<[3,4],f32>
}

// -----
// case: opinfo/linalg.lu_solve/f32-4
func.func @main(%arg0: !torch.vtensor<[0,3,3],f32>, %arg1: !torch.vtensor<[0,3],si32>, %arg2: !torch.vtensor<[0,3,4],f32>) -> !torch.vtensor<[0,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.linalg_lu_solve"(%arg0, %arg1, %arg2, %true, %true) : (!torch.vtensor<[0,3,3],f32>, !torch.vtensor<[0,3],si32>, !torch.vtensor<[0,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[0,3,4],f32> 
  return %0 : !torch.vtensor<[0,3,4],f32>
}

// -----
// case: opinfo/linalg.lu_solve/f32-5
func.func @main(%arg0: !torch.vtensor<[0,1,1],f32>, %arg1: !torch.vtensor<[0,1],si32>, %arg2: !torch.vtensor<[0,1,4],f32>) -> !torch.vtensor<[0,1,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.linalg_lu_solve"(%arg0, %arg1, %arg2, %true, %true) : (!torch.vtensor<[0,1,1],f32>, !torch.vtensor<[0,1],si32>, !torch.vtensor<[0,1,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[0,1,4],f32> 
  return %0 : !torch.vtensor<[0,1,4],f32>
}

// -----
// case: opinfo/linalg.lu_solve/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[2,3],si32>, %arg2: !torch.vtensor<[2,3,4],f32>, %arg3: !torch.vtensor<[2,3,4],f32>) -> (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,3],f32>, !torch.none -> !torch.vtensor<[2,3,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,3],si32>, !torch.none -> !torch.vtensor<[2,3],si32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[2,3,4],f32>, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %true = torch.constant.bool true
  %3 = torch.operator "torch.aten.linalg_lu_solve"(%0, %1, %2, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.vtensor<[2,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,4],f32> 
  %false = torch.constant.bool false
  %4 = torch.operator "torch.aten.linalg_lu_solve"(%0, %1, %arg3, %true, %false) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.vtensor<[2,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,4],f32> 
  %5:3 = torch.operator "torch.aten.lu_unpack"(%0, %1, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %6 = torch.aten.transpose.int %5#0, %int-2, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %7 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %6, %7, %false : !torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  %9 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %int4 = torch.constant.int 4
  %11 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.expand %3, %11, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %13 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.view %12, %13 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %15 = torch.aten.bmm %10, %14 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  %16 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten._unsafe_view %15, %16 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %18 = torch.aten.transpose.int %arg3, %int-2, %int-1 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,4,3],f32>
  %19 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.expand %17, %19, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %21 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %20, %21 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %23 = torch.prim.ListConstruct %int2, %int4, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten.expand %18, %23, %false : !torch.vtensor<[2,4,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4,3],f32>
  %25 = torch.prim.ListConstruct %int2, %int4, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %24, %25 : !torch.vtensor<[2,4,3],f32>, !torch.list<int> -> !torch.vtensor<[2,4,3],f32>
  %27 = torch.aten.bmm %22, %26 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,4,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %28 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten._unsafe_view %27, %28 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %30 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.expand %29, %30, %false : !torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  %32 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.view %31, %32 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %34 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.expand %5#0, %34, %false : !torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  %36 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %37 = torch.aten.view %35, %36 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %38 = torch.aten.bmm %33, %37 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %39 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten._unsafe_view %38, %39 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %41 = torch.aten.neg %40 : !torch.vtensor<[2,3,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %42 = torch.aten.transpose.int %5#1, %int-2, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %43 = torch.operator "torch.aten.linalg_solve_triangular"(%42, %41, %true, %false, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,3],f32> 
  %44 = torch.aten.transpose.int %5#1, %int-2, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %45 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.aten.expand %44, %45, %false : !torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  %47 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %48 = torch.aten.view %46, %47 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %49 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.expand %43, %49, %false : !torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  %51 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %52 = torch.aten.view %50, %51 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %53 = torch.aten.bmm %48, %52 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %54 = torch.prim.ListConstruct %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %55 = torch.aten._unsafe_view %53, %54 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %56 = torch.aten.transpose.int %5#2, %int-2, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %57 = torch.operator "torch.aten.linalg_solve_triangular"(%56, %55, %false, %false, %false) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,3],f32> 
  %int0 = torch.constant.int 0
  %58 = torch.aten.triu %57, %int0 : !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %59 = torch.aten.tril %43, %int-1 : !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %int1 = torch.constant.int 1
  %60 = torch.aten.add.Tensor %59, %58, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %61 = torch.operator "torch.aten.linalg_lu_solve"(%arg0, %arg1, %arg2, %true, %true) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si32>, !torch.vtensor<[2,3,4],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[2,3,4],f32> 
  return %61, %60, %4 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,4],f32>
}
