// iree-conformance graphs, format 1
// case: opinfo/lu/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3,7,5],f32>) -> (!torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.vtensor<[3,3],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:3 = torch.operator "torch.aten.linalg_lu_factor_ex"(%arg0, %true, %false) : (!torch.vtensor<[3,3,7,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.vtensor<[3,3],si32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.vtensor<[3,3],si32>
}

// -----
// case: opinfo/lu/f32-1
func.func @main(%arg0: !torch.vtensor<[3,7,5],f32>) -> (!torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:3 = torch.operator "torch.aten.linalg_lu_factor_ex"(%arg0, %true, %false) : (!torch.vtensor<[3,7,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5],si32>, !torch.vtensor<[3],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5],si32>
}

// -----
// case: opinfo/lu/f32-plain
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> (!torch.vtensor<[3,5],f32>, !torch.vtensor<[3],si32>, !torch.vtensor<[],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:3 = torch.operator "torch.aten.linalg_lu_factor_ex"(%arg0, %true, %false) : (!torch.vtensor<[3,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,5],f32>, !torch.vtensor<[3],si32>, !torch.vtensor<[],si32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[3],si32>, !torch.vtensor<[],si32>
}

// -----
// case: opinfo/lu/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3,7,5],f32>, %arg1: !torch.vtensor<[3,3,7,5],f32>) -> (!torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.vtensor<[3,3],si32>, !torch.vtensor<[3,3,7,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,3,7,5],f32>, !torch.none -> !torch.vtensor<[3,3,7,5],f32>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1:3 = torch.operator "torch.aten.linalg_lu_factor_ex"(%0, %true, %false) : (!torch.vtensor<[3,3,7,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.vtensor<[3,3],si32>) 
  %2:3 = torch.operator "torch.aten.lu_unpack"(%1#0, %1#1, %true, %true) : (!torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>) 
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %3 = torch.aten.slice.Tensor %arg1, %int-1, %int0, %int5, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,7,5],f32>
  %int-2 = torch.constant.int -2
  %4 = torch.aten.slice.Tensor %arg1, %int-2, %int0, %int5, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %5 = torch.aten.transpose.int %2#2, %int-2, %int-1 : !torch.vtensor<[3,3,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %int3 = torch.constant.int 3
  %6 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %4, %6, %false : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,5,5],f32>
  %int9 = torch.constant.int 9
  %8 = torch.prim.ListConstruct %int9, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int> -> !torch.vtensor<[9,5,5],f32>
  %10 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.expand %5, %10, %false : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,5,5],f32>
  %12 = torch.prim.ListConstruct %int9, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %11, %12 : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int> -> !torch.vtensor<[9,5,5],f32>
  %14 = torch.aten.bmm %9, %13 : !torch.vtensor<[9,5,5],f32>, !torch.vtensor<[9,5,5],f32> -> !torch.vtensor<[9,5,5],f32>
  %15 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten._unsafe_view %14, %15 : !torch.vtensor<[9,5,5],f32>, !torch.list<int> -> !torch.vtensor<[3,3,5,5],f32>
  %17 = torch.aten.transpose.int %2#1, %int-2, %int-1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,7],f32>
  %18 = torch.aten.tril %3, %int-1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int -> !torch.vtensor<[3,3,7,5],f32>
  %int7 = torch.constant.int 7
  %19 = torch.prim.ListConstruct %int3, %int3, %int5, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.expand %17, %19, %false : !torch.vtensor<[3,3,5,7],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,5,7],f32>
  %21 = torch.prim.ListConstruct %int9, %int5, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %20, %21 : !torch.vtensor<[3,3,5,7],f32>, !torch.list<int> -> !torch.vtensor<[9,5,7],f32>
  %23 = torch.prim.ListConstruct %int3, %int3, %int7, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten.expand %18, %23, %false : !torch.vtensor<[3,3,7,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,7,5],f32>
  %25 = torch.prim.ListConstruct %int9, %int7, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %24, %25 : !torch.vtensor<[3,3,7,5],f32>, !torch.list<int> -> !torch.vtensor<[9,7,5],f32>
  %27 = torch.aten.bmm %22, %26 : !torch.vtensor<[9,5,7],f32>, !torch.vtensor<[9,7,5],f32> -> !torch.vtensor<[9,5,5],f32>
  %28 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten._unsafe_view %27, %28 : !torch.vtensor<[9,5,5],f32>, !torch.list<int> -> !torch.vtensor<[3,3,5,5],f32>
  %30 = torch.aten.sub.Tensor %16, %29, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %31 = torch.aten.triu %30, %int0 : !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %32 = torch.aten.slice.Tensor %2#1, %int-2, %int0, %int5, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %33 = torch.aten.transpose.int %32, %int-2, %int-1 : !torch.vtensor<[3,3,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %34 = torch.operator "torch.aten.linalg_solve_triangular"(%33, %31, %true, %true, %true) : (!torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[3,3,5,5],f32> 
  %35 = torch.aten.slice.Tensor %3, %int-2, %int0, %int5, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %36 = torch.aten.tril %35, %int-1 : !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %37 = torch.aten.add.Tensor %34, %36, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %38 = torch.aten.slice.Tensor %3, %int-2, %int5, %int7, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,2,5],f32>
  %39 = torch.prim.ListConstruct %37, %38 : (!torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,2,5],f32>) -> !torch.list<vtensor>
  %40 = torch.aten.cat %39, %int-2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,3,7,5],f32>
  %41 = torch.aten.transpose.int %2#2, %int-2, %int-1 : !torch.vtensor<[3,3,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %42 = torch.operator "torch.aten.linalg_solve_triangular"(%41, %40, %false, %false, %false) : (!torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[3,3,7,5],f32> 
  %43 = torch.prim.ListConstruct %int3, %int3, %int7, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %44 = torch.aten.expand %2#0, %43, %false : !torch.vtensor<[3,3,7,7],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,7,7],f32>
  %45 = torch.prim.ListConstruct %int9, %int7, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.aten.view %44, %45 : !torch.vtensor<[3,3,7,7],f32>, !torch.list<int> -> !torch.vtensor<[9,7,7],f32>
  %47 = torch.prim.ListConstruct %int3, %int3, %int7, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %48 = torch.aten.expand %42, %47, %false : !torch.vtensor<[3,3,7,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,7,5],f32>
  %49 = torch.prim.ListConstruct %int9, %int7, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.view %48, %49 : !torch.vtensor<[3,3,7,5],f32>, !torch.list<int> -> !torch.vtensor<[9,7,5],f32>
  %51 = torch.aten.bmm %46, %50 : !torch.vtensor<[9,7,7],f32>, !torch.vtensor<[9,7,5],f32> -> !torch.vtensor<[9,7,5],f32>
  %52 = torch.prim.ListConstruct %int3, %int3, %int7, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten._unsafe_view %51, %52 : !torch.vtensor<[9,7,5],f32>, !torch.list<int> -> !torch.vtensor<[3,3,7,5],f32>
  %54:3 = torch.operator "torch.aten.linalg_lu_factor_ex"(%arg0, %true, %false) : (!torch.vtensor<[3,3,7,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.vtensor<[3,3],si32>) 
  return %54#0, %54#1, %54#2, %53 : !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.vtensor<[3,3],si32>, !torch.vtensor<[3,3,7,5],f32>
}
