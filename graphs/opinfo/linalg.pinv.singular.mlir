// iree-conformance graphs, format 1
// case: opinfo/linalg.pinv.singular/f32-0
func.func @main(%arg0: !torch.vtensor<[2,50,2],f32>, %arg1: !torch.vtensor<[2,50,2],f32>) -> !torch.vtensor<[2,50,50],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2,50,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,50],f32>
  %1 = torch.aten.matmul %arg0, %0 : !torch.vtensor<[2,50,2],f32>, !torch.vtensor<[2,2,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%1, %none, %none, %false) : (!torch.vtensor<[2,50,50],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[2,50,50],f32> 
  return %2 : !torch.vtensor<[2,50,50],f32>
}

// -----
// case: opinfo/linalg.pinv.singular/f32-1
func.func @main(%arg0: !torch.vtensor<[50,2],f32>, %arg1: !torch.vtensor<[50,2],f32>) -> !torch.vtensor<[50,50],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[50,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,50],f32>
  %1 = torch.aten.matmul %arg0, %0 : !torch.vtensor<[50,2],f32>, !torch.vtensor<[2,50],f32> -> !torch.vtensor<[50,50],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%1, %none, %none, %false) : (!torch.vtensor<[50,50],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[50,50],f32> 
  return %2 : !torch.vtensor<[50,50],f32>
}

// -----
// case: opinfo/linalg.pinv.singular/f32-plain
func.func @main(%arg0: !torch.vtensor<[3,1],f32>, %arg1: !torch.vtensor<[3,1],f32>) -> !torch.vtensor<[3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %1 = torch.aten.matmul %arg0, %0 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%1, %none, %none, %false) : (!torch.vtensor<[3,3],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[3,3],f32> 
  return %2 : !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/linalg.pinv.singular/f32-4
func.func @main(%arg0: !torch.vtensor<[50,1],f32>, %arg1: !torch.vtensor<[50,1],f32>) -> !torch.vtensor<[50,50],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[50,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,50],f32>
  %1 = torch.aten.matmul %arg0, %0 : !torch.vtensor<[50,1],f32>, !torch.vtensor<[1,50],f32> -> !torch.vtensor<[50,50],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%1, %none, %none, %false) : (!torch.vtensor<[50,50],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[50,50],f32> 
  return %2 : !torch.vtensor<[50,50],f32>
}

// -----
// case: opinfo/linalg.pinv.singular/f32-5
func.func @main(%arg0: !torch.vtensor<[1,1,50,1],f32>, %arg1: !torch.vtensor<[1,1,50,1],f32>) -> !torch.vtensor<[1,1,50,50],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[1,1,50,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,50],f32>
  %1 = torch.aten.matmul %arg0, %0 : !torch.vtensor<[1,1,50,1],f32>, !torch.vtensor<[1,1,1,50],f32> -> !torch.vtensor<[1,1,50,50],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%1, %none, %none, %false) : (!torch.vtensor<[1,1,50,50],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[1,1,50,50],f32> 
  return %2 : !torch.vtensor<[1,1,50,50],f32>
}

// -----
// case: opinfo/linalg.pinv.singular/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,50,2],f32>, %arg1: !torch.vtensor<[2,50,2],f32>, %arg2: !torch.vtensor<[2,50,50],f32>) -> (!torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,2],f32>, !torch.vtensor<[2,50,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,50,2],f32>, !torch.none -> !torch.vtensor<[2,50,2],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,50,2],f32>, !torch.none -> !torch.vtensor<[2,50,2],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.aten.transpose.int %1, %int-2, %int-1 : !torch.vtensor<[2,50,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,50],f32>
  %int2 = torch.constant.int 2
  %int50 = torch.constant.int 50
  %3 = torch.prim.ListConstruct %int2, %int50, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %0, %3, %false : !torch.vtensor<[2,50,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,2],f32>
  %5 = torch.prim.ListConstruct %int2, %int50, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.view %4, %5 : !torch.vtensor<[2,50,2],f32>, !torch.list<int> -> !torch.vtensor<[2,50,2],f32>
  %7 = torch.prim.ListConstruct %int2, %int2, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %2, %7, %false : !torch.vtensor<[2,2,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,50],f32>
  %9 = torch.prim.ListConstruct %int2, %int2, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[2,2,50],f32>, !torch.list<int> -> !torch.vtensor<[2,2,50],f32>
  %11 = torch.aten.bmm %6, %10 : !torch.vtensor<[2,50,2],f32>, !torch.vtensor<[2,2,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %12 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten._unsafe_view %11, %12 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %14 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%13, %none, %none, %false) : (!torch.vtensor<[2,50,50],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[2,50,50],f32> 
  %15 = torch.aten.transpose.int %14, %int-2, %int-1 : !torch.vtensor<[2,50,50],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,50,50],f32>
  %16 = torch.aten.transpose.int %arg2, %int-2, %int-1 : !torch.vtensor<[2,50,50],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,50,50],f32>
  %17 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.expand %16, %17, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %19 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.view %18, %19 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %21 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.expand %14, %21, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %23 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten.view %22, %23 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %25 = torch.aten.bmm %20, %24 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %26 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten._unsafe_view %25, %26 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %28 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.expand %27, %28, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %30 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.view %29, %30 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %32 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.expand %15, %32, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %34 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.view %33, %34 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %36 = torch.aten.bmm %31, %35 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %37 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %38 = torch.aten._unsafe_view %36, %37 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %39 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten.expand %15, %39, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %41 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten.view %40, %41 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %43 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %44 = torch.aten.expand %14, %43, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %45 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.aten.view %44, %45 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %47 = torch.aten.bmm %42, %46 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %48 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %49 = torch.aten._unsafe_view %47, %48 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %50 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %51 = torch.aten.expand %27, %50, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %52 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.view %51, %52 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %54 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %55 = torch.aten.expand %13, %54, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %56 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %57 = torch.aten.view %55, %56 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %58 = torch.aten.bmm %53, %57 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %59 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %60 = torch.aten._unsafe_view %58, %59 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %int1 = torch.constant.int 1
  %61 = torch.aten.sub.Tensor %16, %60, %int1 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32>, !torch.int -> !torch.vtensor<[2,50,50],f32>
  %62 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %63 = torch.aten.expand %49, %62, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %64 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %65 = torch.aten.view %63, %64 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %66 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %67 = torch.aten.expand %61, %66, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %68 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %69 = torch.aten.view %67, %68 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %70 = torch.aten.bmm %65, %69 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %71 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %72 = torch.aten._unsafe_view %70, %71 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %73 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %74 = torch.aten.expand %13, %73, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %75 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %76 = torch.aten.view %74, %75 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %77 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %78 = torch.aten.expand %14, %77, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %79 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %80 = torch.aten.view %78, %79 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %81 = torch.aten.bmm %76, %80 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %82 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %83 = torch.aten._unsafe_view %81, %82 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %84 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %85 = torch.aten.expand %83, %84, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %86 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %87 = torch.aten.view %85, %86 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %88 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %89 = torch.aten.expand %38, %88, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %90 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %91 = torch.aten.view %89, %90 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %92 = torch.aten.bmm %87, %91 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %93 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %94 = torch.aten._unsafe_view %92, %93 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %95 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %96 = torch.aten.expand %14, %95, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %97 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %98 = torch.aten.view %96, %97 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %99 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %100 = torch.aten.expand %27, %99, %false : !torch.vtensor<[2,50,50],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,50,50],f32>
  %101 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %102 = torch.aten.view %100, %101 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %103 = torch.aten.bmm %98, %102 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %104 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %105 = torch.aten._unsafe_view %103, %104 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %106 = torch.aten.transpose.int %105, %int-2, %int-1 : !torch.vtensor<[2,50,50],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,50,50],f32>
  %107 = torch.aten.neg %106 : !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %108 = torch.aten.add.Tensor %107, %38, %int1 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32>, !torch.int -> !torch.vtensor<[2,50,50],f32>
  %109 = torch.aten.sub.Tensor %108, %94, %int1 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32>, !torch.int -> !torch.vtensor<[2,50,50],f32>
  %110 = torch.aten.add.Tensor %109, %72, %int1 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,50],f32>, !torch.int -> !torch.vtensor<[2,50,50],f32>
  %111 = torch.prim.ListConstruct %int2, %int50, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %112 = torch.aten.view %110, %111 : !torch.vtensor<[2,50,50],f32>, !torch.list<int> -> !torch.vtensor<[2,50,50],f32>
  %113 = torch.aten.transpose.int %6, %int1, %int2 : !torch.vtensor<[2,50,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,50],f32>
  %114 = torch.aten.bmm %113, %112 : !torch.vtensor<[2,2,50],f32>, !torch.vtensor<[2,50,50],f32> -> !torch.vtensor<[2,2,50],f32>
  %115 = torch.aten.transpose.int %10, %int1, %int2 : !torch.vtensor<[2,2,50],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,50,2],f32>
  %116 = torch.aten.bmm %112, %115 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,2],f32> -> !torch.vtensor<[2,50,2],f32>
  %117 = torch.prim.ListConstruct %int2, %int2, %int50 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %118 = torch.aten.view %114, %117 : !torch.vtensor<[2,2,50],f32>, !torch.list<int> -> !torch.vtensor<[2,2,50],f32>
  %119 = torch.prim.ListConstruct %int2, %int50, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %120 = torch.aten.view %116, %119 : !torch.vtensor<[2,50,2],f32>, !torch.list<int> -> !torch.vtensor<[2,50,2],f32>
  %121 = torch.aten.transpose.int %118, %int-2, %int-1 : !torch.vtensor<[2,2,50],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,50,2],f32>
  %122 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2,50,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,50],f32>
  %123 = torch.aten.matmul %arg0, %122 : !torch.vtensor<[2,50,2],f32>, !torch.vtensor<[2,2,50],f32> -> !torch.vtensor<[2,50,50],f32>
  %124 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%123, %none, %none, %false) : (!torch.vtensor<[2,50,50],f32>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[2,50,50],f32> 
  return %124, %120, %121 : !torch.vtensor<[2,50,50],f32>, !torch.vtensor<[2,50,2],f32>, !torch.vtensor<[2,50,2],f32>
}
