// iree-conformance graphs, format 1
// case: opinfo/linalg.pinv.hermitian/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%arg0, %none, %none, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  return %0 : !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/linalg.pinv.hermitian/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%arg0, %none, %none, %true) : (!torch.vtensor<[5,5],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/linalg.pinv.hermitian/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%0, %none, %none, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.aten.transpose.int %1, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %3 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %4 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.aten.expand %3, %4, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %6 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %5, %6 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %8 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.expand %1, %8, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %10 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %12 = torch.aten.bmm %7, %11 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %13 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten._unsafe_view %12, %13 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %15 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.expand %14, %15, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %17 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.view %16, %17 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %19 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.expand %2, %19, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %21 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %20, %21 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %23 = torch.aten.bmm %18, %22 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %24 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten._unsafe_view %23, %24 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %26 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.expand %2, %26, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %28 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.view %27, %28 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %30 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.expand %1, %30, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %32 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.view %31, %32 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %34 = torch.aten.bmm %29, %33 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %35 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %36 = torch.aten._unsafe_view %34, %35 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %37 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %38 = torch.aten.expand %14, %37, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %39 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten.view %38, %39 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %41 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten.expand %0, %41, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %43 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %44 = torch.aten.view %42, %43 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %45 = torch.aten.bmm %40, %44 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %46 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.aten._unsafe_view %45, %46 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %int1 = torch.constant.int 1
  %48 = torch.aten.sub.Tensor %3, %47, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %49 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.expand %36, %49, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %51 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %52 = torch.aten.view %50, %51 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %53 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %54 = torch.aten.expand %48, %53, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %55 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %56 = torch.aten.view %54, %55 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %57 = torch.aten.bmm %52, %56 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %58 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %59 = torch.aten._unsafe_view %57, %58 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %60 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %61 = torch.aten.expand %0, %60, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %62 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %63 = torch.aten.view %61, %62 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %64 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %65 = torch.aten.expand %1, %64, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %66 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %67 = torch.aten.view %65, %66 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %68 = torch.aten.bmm %63, %67 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %69 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %70 = torch.aten._unsafe_view %68, %69 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %71 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %72 = torch.aten.expand %70, %71, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %73 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %74 = torch.aten.view %72, %73 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %75 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %76 = torch.aten.expand %25, %75, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %77 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %78 = torch.aten.view %76, %77 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %79 = torch.aten.bmm %74, %78 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %80 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %81 = torch.aten._unsafe_view %79, %80 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %82 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %83 = torch.aten.expand %1, %82, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %84 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %85 = torch.aten.view %83, %84 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %86 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %87 = torch.aten.expand %14, %86, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %88 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %89 = torch.aten.view %87, %88 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %90 = torch.aten.bmm %85, %89 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %91 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %92 = torch.aten._unsafe_view %90, %91 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %93 = torch.aten.transpose.int %92, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %94 = torch.aten.neg %93 : !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %95 = torch.aten.add.Tensor %94, %25, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %96 = torch.aten.sub.Tensor %95, %81, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %97 = torch.aten.add.Tensor %96, %59, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %98 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%arg0, %none, %none, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  return %98, %97 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>
}
