// iree-conformance graphs, format 1
// case: modules/LPPool3d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,3,7,7,7],f32>) -> !torch.vtensor<[1,3,3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.pow.Tensor_Scalar %arg0, %float2.000000e00 : !torch.vtensor<[1,3,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,3,7,7,7],f32>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %4 = torch.aten.avg_pool3d %0, %1, %2, %3, %false, %true, %none : !torch.vtensor<[1,3,7,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,3,3,3],f32>
  %5 = torch.aten.sign %4 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %6 = torch.aten.abs %4 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %7 = torch.aten.relu %6 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %8 = torch.aten.mul.Tensor %5, %7 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %int8 = torch.constant.int 8
  %9 = torch.aten.mul.Scalar %8, %int8 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3,3,3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %10 = torch.aten.pow.Tensor_Scalar %9, %float5.000000e-01 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.float -> !torch.vtensor<[1,3,3,3,3],f32>
  return %10 : !torch.vtensor<[1,3,3,3,3],f32>
}

// -----
// case: modules/LPPool3d/f32-1
func.func @main(%arg0: !torch.vtensor<[3,7,7,7],f32>) -> !torch.vtensor<[3,3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.pow.Tensor_Scalar %arg0, %float2.000000e00 : !torch.vtensor<[3,7,7,7],f32>, !torch.float -> !torch.vtensor<[3,7,7,7],f32>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %4 = torch.aten.avg_pool3d %0, %1, %2, %3, %false, %true, %none : !torch.vtensor<[3,7,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,3,3,3],f32>
  %5 = torch.aten.sign %4 : !torch.vtensor<[3,3,3,3],f32> -> !torch.vtensor<[3,3,3,3],f32>
  %6 = torch.aten.abs %4 : !torch.vtensor<[3,3,3,3],f32> -> !torch.vtensor<[3,3,3,3],f32>
  %7 = torch.aten.relu %6 : !torch.vtensor<[3,3,3,3],f32> -> !torch.vtensor<[3,3,3,3],f32>
  %8 = torch.aten.mul.Tensor %5, %7 : !torch.vtensor<[3,3,3,3],f32>, !torch.vtensor<[3,3,3,3],f32> -> !torch.vtensor<[3,3,3,3],f32>
  %int8 = torch.constant.int 8
  %9 = torch.aten.mul.Scalar %8, %int8 : !torch.vtensor<[3,3,3,3],f32>, !torch.int -> !torch.vtensor<[3,3,3,3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %10 = torch.aten.pow.Tensor_Scalar %9, %float5.000000e-01 : !torch.vtensor<[3,3,3,3],f32>, !torch.float -> !torch.vtensor<[3,3,3,3],f32>
  return %10 : !torch.vtensor<[3,3,3,3],f32>
}

// -----
// case: modules/LPPool3d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,3,7,7,7],f32>, %arg1: !torch.vtensor<[1,3,3,3,3],f32>) -> (!torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,7,7,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,3,7,7,7],f32>, !torch.none -> !torch.vtensor<[1,3,7,7,7],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %1 = torch.aten.pow.Tensor_Scalar %0, %float2.000000e00 : !torch.vtensor<[1,3,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,3,7,7,7],f32>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %5 = torch.aten.avg_pool3d %1, %2, %3, %4, %false, %true, %none : !torch.vtensor<[1,3,7,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,3,3,3],f32>
  %6 = torch.aten.sign %5 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %7 = torch.aten.abs %5 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %8 = torch.aten.relu %7 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %9 = torch.aten.mul.Tensor %6, %8 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %int8 = torch.constant.int 8
  %10 = torch.aten.mul.Scalar %9, %int8 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3,3,3],f32>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %11 = torch.aten.pow.Tensor_Scalar %10, %float-5.000000e-01 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.float -> !torch.vtensor<[1,3,3,3,3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %12 = torch.aten.mul.Scalar %11, %float5.000000e-01 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.float -> !torch.vtensor<[1,3,3,3,3],f32>
  %13 = torch.aten.mul.Tensor %arg1, %12 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %14 = torch.aten.mul.Scalar %13, %int8 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3,3,3],f32>
  %15 = torch.aten.mul.Tensor %14, %6 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %16 = torch.aten.mul.Tensor %14, %8 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %17 = torch.aten.threshold_backward %15, %8, %int0 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,3,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3,3,3],f32>
  %18 = torch.aten.sgn %5 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %19 = torch.aten.mul.Tensor %17, %18 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %20 = torch.aten.zeros_like %16, %none, %none, %none, %none, %none : !torch.vtensor<[1,3,3,3,3],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1,3,3,3,3],f32>
  %int1 = torch.constant.int 1
  %21 = torch.aten.add.Tensor %19, %20, %int1 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,3,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3,3,3],f32>
  %22 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.avg_pool3d_backward %21, %1, %22, %23, %24, %false, %true, %none : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,7,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,7,7,7],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %26 = torch.aten.pow.Tensor_Scalar %0, %float1.000000e00 : !torch.vtensor<[1,3,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,3,7,7,7],f32>
  %27 = torch.aten.mul.Scalar %26, %float2.000000e00 : !torch.vtensor<[1,3,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,3,7,7,7],f32>
  %28 = torch.aten.mul.Tensor %25, %27 : !torch.vtensor<[1,3,7,7,7],f32>, !torch.vtensor<[1,3,7,7,7],f32> -> !torch.vtensor<[1,3,7,7,7],f32>
  %29 = torch.aten.pow.Tensor_Scalar %arg0, %float2.000000e00 : !torch.vtensor<[1,3,7,7,7],f32>, !torch.float -> !torch.vtensor<[1,3,7,7,7],f32>
  %30 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.avg_pool3d %29, %30, %31, %32, %false, %true, %none : !torch.vtensor<[1,3,7,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,3,3,3],f32>
  %34 = torch.aten.sign %33 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %35 = torch.aten.abs %33 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %36 = torch.aten.relu %35 : !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %37 = torch.aten.mul.Tensor %34, %36 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,3,3,3],f32> -> !torch.vtensor<[1,3,3,3,3],f32>
  %38 = torch.aten.mul.Scalar %37, %int8 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3,3,3],f32>
  %39 = torch.aten.pow.Tensor_Scalar %38, %float5.000000e-01 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.float -> !torch.vtensor<[1,3,3,3,3],f32>
  return %39, %28 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.vtensor<[1,3,7,7,7],f32>
}
