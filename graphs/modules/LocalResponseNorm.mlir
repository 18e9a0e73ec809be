// iree-conformance graphs, format 1
// case: modules/LocalResponseNorm/f32-0
func.func @main(%arg0: !torch.vtensor<[1,5,7,7,7],f32>) -> !torch.vtensor<[1,5,7,7,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %int1 = torch.constant.int 1
  %int5 = torch.constant.int 5
  %int7 = torch.constant.int 7
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int1, %int1, %int5, %int7, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.list<int> -> !torch.vtensor<[1,1,5,7,49],f32>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %4 = torch.aten.pad %2, %3, %str, %none : !torch.vtensor<[1,1,5,7,49],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,5,7,49],f32>
  %5 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %8 = torch.aten.avg_pool3d %4, %5, %6, %7, %false, %true, %none : !torch.vtensor<[1,1,5,7,49],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,5,7,49],f32>
  %9 = torch.aten.squeeze.dim %8, %int1 : !torch.vtensor<[1,1,5,7,49],f32>, !torch.int -> !torch.vtensor<[1,5,7,49],f32>
  %10 = torch.prim.ListConstruct %int1, %int5, %int7, %int7, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[1,5,7,49],f32>, !torch.list<int> -> !torch.vtensor<[1,5,7,7,7],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %12 = torch.aten.mul.Scalar %11, %float1.000000e00 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7,7],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %13 = torch.aten.add.Scalar %12, %float2.000000e00, %int1 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,7,7,7],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %14 = torch.aten.pow.Tensor_Scalar %13, %float5.000000e-01 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7,7],f32>
  %15 = torch.aten.div.Tensor %arg0, %14 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  return %15 : !torch.vtensor<[1,5,7,7,7],f32>
}

// -----
// case: modules/LocalResponseNorm/f32-1
func.func @main(%arg0: !torch.vtensor<[1,5,7,7],f32>) -> !torch.vtensor<[1,5,7,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[1,5,7,7],f32>, !torch.vtensor<[1,5,7,7],f32> -> !torch.vtensor<[1,5,7,7],f32>
  %int1 = torch.constant.int 1
  %int5 = torch.constant.int 5
  %int7 = torch.constant.int 7
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int1, %int1, %int5, %int7, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[1,5,7,7],f32>, !torch.list<int> -> !torch.vtensor<[1,1,5,7,7],f32>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0, %int0, %int0, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %4 = torch.aten.pad %2, %3, %str, %none : !torch.vtensor<[1,1,5,7,7],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,6,7,7],f32>
  %int2 = torch.constant.int 2
  %5 = torch.prim.ListConstruct %int2, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %8 = torch.aten.avg_pool3d %4, %5, %6, %7, %false, %true, %none : !torch.vtensor<[1,1,6,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,5,7,7],f32>
  %9 = torch.aten.squeeze.dim %8, %int1 : !torch.vtensor<[1,1,5,7,7],f32>, !torch.int -> !torch.vtensor<[1,5,7,7],f32>
  %10 = torch.prim.ListConstruct %int1, %int5, %int7, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[1,5,7,7],f32>, !torch.list<int> -> !torch.vtensor<[1,5,7,7],f32>
  %float1.000000e-04 = torch.constant.float 1.000000e-04
  %12 = torch.aten.mul.Scalar %11, %float1.000000e-04 : !torch.vtensor<[1,5,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %13 = torch.aten.add.Scalar %12, %float1.000000e00, %int1 : !torch.vtensor<[1,5,7,7],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,7,7],f32>
  %float7.500000e-01 = torch.constant.float 7.500000e-01
  %14 = torch.aten.pow.Tensor_Scalar %13, %float7.500000e-01 : !torch.vtensor<[1,5,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7],f32>
  %15 = torch.aten.div.Tensor %arg0, %14 : !torch.vtensor<[1,5,7,7],f32>, !torch.vtensor<[1,5,7,7],f32> -> !torch.vtensor<[1,5,7,7],f32>
  return %15 : !torch.vtensor<[1,5,7,7],f32>
}

// -----
// case: modules/LocalResponseNorm/f16-2
func.func @main(%arg0: !torch.vtensor<[1,5,7],f16>) -> !torch.vtensor<[1,5,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[1,5,7],f16>, !torch.vtensor<[1,5,7],f16> -> !torch.vtensor<[1,5,7],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[1,5,7],f16>, !torch.int -> !torch.vtensor<[1,1,5,7],f16>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %3 = torch.aten.pad %1, %2, %str, %none : !torch.vtensor<[1,1,5,7],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,7,7],f16>
  %int3 = torch.constant.int 3
  %4 = torch.prim.ListConstruct %int3, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %7 = torch.aten.avg_pool2d %3, %4, %5, %6, %false, %true, %none : !torch.vtensor<[1,1,7,7],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,5,7],f16>
  %8 = torch.aten.squeeze.dim %7, %int1 : !torch.vtensor<[1,1,5,7],f16>, !torch.int -> !torch.vtensor<[1,5,7],f16>
  %float1.000000e-04 = torch.constant.float 1.000000e-04
  %9 = torch.aten.mul.Scalar %8, %float1.000000e-04 : !torch.vtensor<[1,5,7],f16>, !torch.float -> !torch.vtensor<[1,5,7],f16>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %10 = torch.aten.add.Scalar %9, %float1.000000e00, %int1 : !torch.vtensor<[1,5,7],f16>, !torch.float, !torch.int -> !torch.vtensor<[1,5,7],f16>
  %float7.500000e-01 = torch.constant.float 7.500000e-01
  %11 = torch.aten.pow.Tensor_Scalar %10, %float7.500000e-01 : !torch.vtensor<[1,5,7],f16>, !torch.float -> !torch.vtensor<[1,5,7],f16>
  %12 = torch.aten.div.Tensor %arg0, %11 : !torch.vtensor<[1,5,7],f16>, !torch.vtensor<[1,5,7],f16> -> !torch.vtensor<[1,5,7],f16>
  return %12 : !torch.vtensor<[1,5,7],f16>
}

// -----
// case: modules/LocalResponseNorm/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,5,7,7,7],f32>, %arg1: !torch.vtensor<[1,5,7,7,7],f32>) -> (!torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,5,7,7,7],f32>, !torch.none -> !torch.vtensor<[1,5,7,7,7],f32>
  %1 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %int1 = torch.constant.int 1
  %int5 = torch.constant.int 5
  %int7 = torch.constant.int 7
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int1, %int1, %int5, %int7, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %1, %2 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.list<int> -> !torch.vtensor<[1,1,5,7,49],f32>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %5 = torch.aten.constant_pad_nd %3, %4, %float0.000000e00 : !torch.vtensor<[1,1,5,7,49],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,1,5,7,49],f32>
  %6 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %9 = torch.aten.avg_pool3d %5, %6, %7, %8, %false, %true, %none : !torch.vtensor<[1,1,5,7,49],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,5,7,49],f32>
  %10 = torch.aten.squeeze.dim %9, %int1 : !torch.vtensor<[1,1,5,7,49],f32>, !torch.int -> !torch.vtensor<[1,5,7,49],f32>
  %11 = torch.prim.ListConstruct %int1, %int5, %int7, %int7, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %10, %11 : !torch.vtensor<[1,5,7,49],f32>, !torch.list<int> -> !torch.vtensor<[1,5,7,7,7],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %13 = torch.aten.mul.Scalar %12, %float1.000000e00 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7,7],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %14 = torch.aten.add.Scalar %13, %float2.000000e00, %int1 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,7,7,7],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %15 = torch.aten.pow.Tensor_Scalar %14, %float5.000000e-01 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7,7],f32>
  %16 = torch.aten.div.Tensor %0, %15 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %17 = torch.aten.div.Tensor %16, %15 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %18 = torch.aten.neg %arg1 : !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %19 = torch.aten.mul.Tensor %18, %17 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %20 = torch.aten.div.Tensor %arg1, %15 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %21 = torch.aten.pow.Tensor_Scalar %14, %float-5.000000e-01 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7,7],f32>
  %22 = torch.aten.mul.Scalar %21, %float5.000000e-01 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7,7],f32>
  %23 = torch.aten.mul.Tensor %19, %22 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %24 = torch.aten.mul.Scalar %23, %float1.000000e00 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7,7],f32>
  %int49 = torch.constant.int 49
  %25 = torch.prim.ListConstruct %int1, %int5, %int7, %int49 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %24, %25 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.list<int> -> !torch.vtensor<[1,5,7,49],f32>
  %27 = torch.aten.unsqueeze %26, %int1 : !torch.vtensor<[1,5,7,49],f32>, !torch.int -> !torch.vtensor<[1,1,5,7,49],f32>
  %28 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.avg_pool3d_backward %27, %5, %28, %29, %30, %false, %true, %none : !torch.vtensor<[1,1,5,7,49],f32>, !torch.vtensor<[1,1,5,7,49],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,5,7,49],f32>
  %32 = torch.prim.ListConstruct %int0, %int0, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.constant_pad_nd %31, %32, %int0 : !torch.vtensor<[1,1,5,7,49],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,1,5,7,49],f32>
  %34 = torch.prim.ListConstruct %int1, %int5, %int7, %int7, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.view %33, %34 : !torch.vtensor<[1,1,5,7,49],f32>, !torch.list<int> -> !torch.vtensor<[1,5,7,7,7],f32>
  %36 = torch.aten.mul.Tensor %35, %0 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %37 = torch.aten.mul.Tensor %35, %0 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %38 = torch.aten.add.Tensor %20, %37, %int1 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32>, !torch.int -> !torch.vtensor<[1,5,7,7,7],f32>
  %39 = torch.aten.add.Tensor %38, %36, %int1 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32>, !torch.int -> !torch.vtensor<[1,5,7,7,7],f32>
  %40 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  %41 = torch.prim.ListConstruct %int1, %int1, %int5, %int7, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten.view %40, %41 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.list<int> -> !torch.vtensor<[1,1,5,7,49],f32>
  %43 = torch.prim.ListConstruct %int0, %int0, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %44 = torch.aten.pad %42, %43, %str, %none : !torch.vtensor<[1,1,5,7,49],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,5,7,49],f32>
  %45 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %48 = torch.aten.avg_pool3d %44, %45, %46, %47, %false, %true, %none : !torch.vtensor<[1,1,5,7,49],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,5,7,49],f32>
  %49 = torch.aten.squeeze.dim %48, %int1 : !torch.vtensor<[1,1,5,7,49],f32>, !torch.int -> !torch.vtensor<[1,5,7,49],f32>
  %50 = torch.prim.ListConstruct %int1, %int5, %int7, %int7, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %51 = torch.aten.view %49, %50 : !torch.vtensor<[1,5,7,49],f32>, !torch.list<int> -> !torch.vtensor<[1,5,7,7,7],f32>
  %52 = torch.aten.mul.Scalar %51, %float1.000000e00 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7,7],f32>
  %53 = torch.aten.add.Scalar %52, %float2.000000e00, %int1 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,7,7,7],f32>
  %54 = torch.aten.pow.Tensor_Scalar %53, %float5.000000e-01 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,5,7,7,7],f32>
  %55 = torch.aten.div.Tensor %arg0, %54 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32> -> !torch.vtensor<[1,5,7,7,7],f32>
  return %55, %39 : !torch.vtensor<[1,5,7,7,7],f32>, !torch.vtensor<[1,5,7,7,7],f32>
}
