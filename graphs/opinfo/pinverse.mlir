// iree-conformance graphs, format 1
// case: opinfo/pinverse/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int7 = torch.constant.int 7
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.full %0, %float0.000000e00, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float1.000000e-15 = torch.constant.float 1.000000e-15
  %3 = torch.aten.full %2, %float1.000000e-15, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %false = torch.constant.bool false
  %4 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%arg0, %1, %3, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  return %4 : !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/pinverse/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int7 = torch.constant.int 7
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.full %0, %float0.000000e00, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float1.000000e-15 = torch.constant.float 1.000000e-15
  %3 = torch.aten.full %2, %float1.000000e-15, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %false = torch.constant.bool false
  %4 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%arg0, %1, %3, %false) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.bool) -> !torch.vtensor<[5,5],f32> 
  return %4 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/pinverse/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int7 = torch.constant.int 7
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %2 = torch.aten.full %1, %float0.000000e00, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %3 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float1.000000e-15 = torch.constant.float 1.000000e-15
  %4 = torch.aten.full %3, %float1.000000e-15, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %false = torch.constant.bool false
  %5 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%0, %2, %4, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %6 = torch.aten.transpose.int %5, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %7 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %8 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.expand %7, %8, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %10 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %12 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.expand %5, %12, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %14 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.view %13, %14 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %16 = torch.aten.bmm %11, %15 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %17 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten._unsafe_view %16, %17 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %19 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.expand %18, %19, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %21 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %20, %21 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %23 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten.expand %6, %23, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %25 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %24, %25 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %27 = torch.aten.bmm %22, %26 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %28 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten._unsafe_view %27, %28 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %30 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.expand %6, %30, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %32 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.view %31, %32 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %34 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.expand %5, %34, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %36 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %37 = torch.aten.view %35, %36 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %38 = torch.aten.bmm %33, %37 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %39 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten._unsafe_view %38, %39 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %41 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten.expand %18, %41, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %43 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %44 = torch.aten.view %42, %43 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %45 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.aten.expand %0, %45, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %47 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %48 = torch.aten.view %46, %47 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %49 = torch.aten.bmm %44, %48 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %50 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %51 = torch.aten._unsafe_view %49, %50 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %int1 = torch.constant.int 1
  %52 = torch.aten.sub.Tensor %7, %51, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %53 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %54 = torch.aten.expand %40, %53, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %55 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %56 = torch.aten.view %54, %55 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %57 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %58 = torch.aten.expand %52, %57, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %59 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %60 = torch.aten.view %58, %59 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %61 = torch.aten.bmm %56, %60 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %62 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %63 = torch.aten._unsafe_view %61, %62 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %64 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %65 = torch.aten.expand %0, %64, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %66 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %67 = torch.aten.view %65, %66 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %68 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %69 = torch.aten.expand %5, %68, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %70 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %71 = torch.aten.view %69, %70 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %72 = torch.aten.bmm %67, %71 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %73 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %74 = torch.aten._unsafe_view %72, %73 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %75 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %76 = torch.aten.expand %74, %75, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %77 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %78 = torch.aten.view %76, %77 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %79 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %80 = torch.aten.expand %29, %79, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %81 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %82 = torch.aten.view %80, %81 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %83 = torch.aten.bmm %78, %82 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %84 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %85 = torch.aten._unsafe_view %83, %84 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %86 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %87 = torch.aten.expand %5, %86, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %88 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %89 = torch.aten.view %87, %88 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %90 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %91 = torch.aten.expand %18, %90, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %92 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %93 = torch.aten.view %91, %92 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %94 = torch.aten.bmm %89, %93 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %95 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %96 = torch.aten._unsafe_view %94, %95 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %97 = torch.aten.transpose.int %96, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %98 = torch.aten.neg %97 : !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %99 = torch.aten.add.Tensor %98, %29, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %100 = torch.aten.sub.Tensor %99, %85, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %101 = torch.aten.add.Tensor %100, %63, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %102 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %103 = torch.aten.full %102, %float0.000000e00, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %104 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %105 = torch.aten.full %104, %float1.000000e-15, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %106 = torch.operator "torch.aten.linalg_pinv.atol_rtol_tensor"(%arg0, %103, %105, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  return %106, %101 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>
}
