// iree-conformance graphs, format 1
// case: opinfo/linalg.lu/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3,7,5],f32>) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0:3 = torch.operator "torch.aten.linalg_lu"(%arg0, %true) : (!torch.vtensor<[3,3,7,5],f32>, !torch.bool) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>
}

// -----
// case: opinfo/linalg.lu/f32-1
func.func @main(%arg0: !torch.vtensor<[3,7,5],f32>) -> (!torch.vtensor<[3,7,7],f32>, !torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0:3 = torch.operator "torch.aten.linalg_lu"(%arg0, %true) : (!torch.vtensor<[3,7,5],f32>, !torch.bool) -> (!torch.vtensor<[3,7,7],f32>, !torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5,5],f32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[3,7,7],f32>, !torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5,5],f32>
}

// -----
// case: opinfo/linalg.lu/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3,7,5],f32>, %arg1: !torch.vtensor<[3,3,7,7],f32>, %arg2: !torch.vtensor<[3,3,7,5],f32>, %arg3: !torch.vtensor<[3,3,5,5],f32>) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,7,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,3,7,5],f32>, !torch.none -> !torch.vtensor<[3,3,7,5],f32>
  %true = torch.constant.bool true
  %1:3 = torch.operator "torch.aten.linalg_lu"(%0, %true) : (!torch.vtensor<[3,3,7,5],f32>, !torch.bool) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.aten.transpose.int %1#2, %int-2, %int-1 : !torch.vtensor<[3,3,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %arg3, %3, %false : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,5,5],f32>
  %int9 = torch.constant.int 9
  %5 = torch.prim.ListConstruct %int9, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.view %4, %5 : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int> -> !torch.vtensor<[9,5,5],f32>
  %7 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %2, %7, %false : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,5,5],f32>
  %9 = torch.prim.ListConstruct %int9, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int> -> !torch.vtensor<[9,5,5],f32>
  %11 = torch.aten.bmm %6, %10 : !torch.vtensor<[9,5,5],f32>, !torch.vtensor<[9,5,5],f32> -> !torch.vtensor<[9,5,5],f32>
  %12 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten._unsafe_view %11, %12 : !torch.vtensor<[9,5,5],f32>, !torch.list<int> -> !torch.vtensor<[3,3,5,5],f32>
  %14 = torch.aten.transpose.int %1#1, %int-2, %int-1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,7],f32>
  %15 = torch.aten.tril %arg2, %int-1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int -> !torch.vtensor<[3,3,7,5],f32>
  %int7 = torch.constant.int 7
  %16 = torch.prim.ListConstruct %int3, %int3, %int5, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.expand %14, %16, %false : !torch.vtensor<[3,3,5,7],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,5,7],f32>
  %18 = torch.prim.ListConstruct %int9, %int5, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.view %17, %18 : !torch.vtensor<[3,3,5,7],f32>, !torch.list<int> -> !torch.vtensor<[9,5,7],f32>
  %20 = torch.prim.ListConstruct %int3, %int3, %int7, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.expand %15, %20, %false : !torch.vtensor<[3,3,7,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,7,5],f32>
  %22 = torch.prim.ListConstruct %int9, %int7, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.view %21, %22 : !torch.vtensor<[3,3,7,5],f32>, !torch.list<int> -> !torch.vtensor<[9,7,5],f32>
  %24 = torch.aten.bmm %19, %23 : !torch.vtensor<[9,5,7],f32>, !torch.vtensor<[9,7,5],f32> -> !torch.vtensor<[9,5,5],f32>
  %25 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten._unsafe_view %24, %25 : !torch.vtensor<[9,5,5],f32>, !torch.list<int> -> !torch.vtensor<[3,3,5,5],f32>
  %int1 = torch.constant.int 1
  %27 = torch.aten.sub.Tensor %13, %26, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %int0 = torch.constant.int 0
  %28 = torch.aten.triu %27, %int0 : !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %29 = torch.aten.slice.Tensor %1#1, %int-2, %int0, %int5, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %30 = torch.aten.transpose.int %29, %int-2, %int-1 : !torch.vtensor<[3,3,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %31 = torch.operator "torch.aten.linalg_solve_triangular"(%30, %28, %true, %true, %true) : (!torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[3,3,5,5],f32> 
  %32 = torch.aten.slice.Tensor %arg2, %int-2, %int0, %int5, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %33 = torch.aten.tril %32, %int-1 : !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %34 = torch.aten.add.Tensor %31, %33, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %35 = torch.aten.slice.Tensor %arg2, %int-2, %int5, %int7, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,2,5],f32>
  %36 = torch.prim.ListConstruct %34, %35 : (!torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,2,5],f32>) -> !torch.list<vtensor>
  %37 = torch.aten.cat %36, %int-2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,3,7,5],f32>
  %38 = torch.aten.transpose.int %1#2, %int-2, %int-1 : !torch.vtensor<[3,3,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %39 = torch.operator "torch.aten.linalg_solve_triangular"(%38, %37, %false, %false, %false) : (!torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[3,3,7,5],f32> 
  %40 = torch.prim.ListConstruct %int3, %int3, %int7, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %41 = torch.aten.expand %1#0, %40, %false : !torch.vtensor<[3,3,7,7],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,7,7],f32>
  %42 = torch.prim.ListConstruct %int9, %int7, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %43 = torch.aten.view %41, %42 : !torch.vtensor<[3,3,7,7],f32>, !torch.list<int> -> !torch.vtensor<[9,7,7],f32>
  %44 = torch.prim.ListConstruct %int3, %int3, %int7, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.expand %39, %44, %false : !torch.vtensor<[3,3,7,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,3,7,5],f32>
  %46 = torch.prim.ListConstruct %int9, %int7, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.aten.view %45, %46 : !torch.vtensor<[3,3,7,5],f32>, !torch.list<int> -> !torch.vtensor<[9,7,5],f32>
  %48 = torch.aten.bmm %43, %47 : !torch.vtensor<[9,7,7],f32>, !torch.vtensor<[9,7,5],f32> -> !torch.vtensor<[9,7,5],f32>
  %49 = torch.prim.ListConstruct %int3, %int3, %int7, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten._unsafe_view %48, %49 : !torch.vtensor<[9,7,5],f32>, !torch.list<int> -> !torch.vtensor<[3,3,7,5],f32>
  %51:3 = torch.operator "torch.aten.linalg_lu"(%arg0, %true) : (!torch.vtensor<[3,3,7,5],f32>, !torch.bool) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>) 
  return %51#0, %51#1, %51#2, %50 : !torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,7,5],f32>
}
