// iree-conformance graphs, format 1
// case: modules/LPPool1d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,3,7],f32>) -> !torch.vtensor<[1,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %0 = torch.aten.pow.Tensor_Scalar %arg0, %float1.500000e00 : !torch.vtensor<[1,3,7],f32>, !torch.float -> !torch.vtensor<[1,3,7],f32>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %4 = torch.aten.avg_pool1d %0, %1, %2, %3, %false, %true : !torch.vtensor<[1,3,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,3,3],f32>
  %5 = torch.aten.sign %4 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %6 = torch.aten.abs %4 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %7 = torch.aten.relu %6 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %8 = torch.aten.mul.Tensor %5, %7 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %9 = torch.aten.mul.Scalar %8, %int2 : !torch.vtensor<[1,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3],f32>
  %float6.666670e-01 = torch.constant.float 0.66666666666666663
  %10 = torch.aten.pow.Tensor_Scalar %9, %float6.666670e-01 : !torch.vtensor<[1,3,3],f32>, !torch.float -> !torch.vtensor<[1,3,3],f32>
  return %10 : !torch.vtensor<[1,3,3],f32>
}

// -----
// case: modules/LPPool1d/f32-1
func.func @main(%arg0: !torch.vtensor<[3,7],f32>) -> !torch.vtensor<[3,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.pow.Tensor_Scalar %arg0, %float2.000000e00 : !torch.vtensor<[3,7],f32>, !torch.float -> !torch.vtensor<[3,7],f32>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %4 = torch.aten.avg_pool1d %0, %1, %2, %3, %false, %true : !torch.vtensor<[3,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[3,2],f32>
  %5 = torch.aten.sign %4 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %6 = torch.aten.abs %4 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %7 = torch.aten.relu %6 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %8 = torch.aten.mul.Tensor %5, %7 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %9 = torch.aten.mul.Scalar %8, %int2 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %10 = torch.aten.pow.Tensor_Scalar %9, %float5.000000e-01 : !torch.vtensor<[3,2],f32>, !torch.float -> !torch.vtensor<[3,2],f32>
  return %10 : !torch.vtensor<[3,2],f32>
}

// -----
// case: modules/LPPool1d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,3,7],f16>) -> !torch.vtensor<[1,3,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.pow.Tensor_Scalar %arg0, %float2.000000e00 : !torch.vtensor<[1,3,7],f16>, !torch.float -> !torch.vtensor<[1,3,7],f16>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %4 = torch.aten.avg_pool1d %0, %1, %2, %3, %false, %true : !torch.vtensor<[1,3,7],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,3,2],f16>
  %5 = torch.aten.sign %4 : !torch.vtensor<[1,3,2],f16> -> !torch.vtensor<[1,3,2],f16>
  %6 = torch.aten.abs %4 : !torch.vtensor<[1,3,2],f16> -> !torch.vtensor<[1,3,2],f16>
  %7 = torch.aten.relu %6 : !torch.vtensor<[1,3,2],f16> -> !torch.vtensor<[1,3,2],f16>
  %8 = torch.aten.mul.Tensor %5, %7 : !torch.vtensor<[1,3,2],f16>, !torch.vtensor<[1,3,2],f16> -> !torch.vtensor<[1,3,2],f16>
  %9 = torch.aten.mul.Scalar %8, %int2 : !torch.vtensor<[1,3,2],f16>, !torch.int -> !torch.vtensor<[1,3,2],f16>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %10 = torch.aten.pow.Tensor_Scalar %9, %float5.000000e-01 : !torch.vtensor<[1,3,2],f16>, !torch.float -> !torch.vtensor<[1,3,2],f16>
  return %10 : !torch.vtensor<[1,3,2],f16>
}

// -----
// case: modules/LPPool1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,3,7],bf16>) -> !torch.vtensor<[1,3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %0 = torch.aten.pow.Tensor_Scalar %arg0, %float1.500000e00 : !torch.vtensor<[1,3,7],bf16>, !torch.float -> !torch.vtensor<[1,3,7],bf16>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %4 = torch.aten.avg_pool1d %0, %1, %2, %3, %false, %true : !torch.vtensor<[1,3,7],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,3,3],bf16>
  %5 = torch.aten.sign %4 : !torch.vtensor<[1,3,3],bf16> -> !torch.vtensor<[1,3,3],bf16>
  %6 = torch.aten.abs %4 : !torch.vtensor<[1,3,3],bf16> -> !torch.vtensor<[1,3,3],bf16>
  %7 = torch.aten.relu %6 : !torch.vtensor<[1,3,3],bf16> -> !torch.vtensor<[1,3,3],bf16>
  %8 = torch.aten.mul.Tensor %5, %7 : !torch.vtensor<[1,3,3],bf16>, !torch.vtensor<[1,3,3],bf16> -> !torch.vtensor<[1,3,3],bf16>
  %9 = torch.aten.mul.Scalar %8, %int2 : !torch.vtensor<[1,3,3],bf16>, !torch.int -> !torch.vtensor<[1,3,3],bf16>
  %float6.666670e-01 = torch.constant.float 0.66666666666666663
  %10 = torch.aten.pow.Tensor_Scalar %9, %float6.666670e-01 : !torch.vtensor<[1,3,3],bf16>, !torch.float -> !torch.vtensor<[1,3,3],bf16>
  return %10 : !torch.vtensor<[1,3,3],bf16>
}

// -----
// case: modules/LPPool1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,3,7],f32>, %arg1: !torch.vtensor<[1,3,3],f32>) -> (!torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,3,7],f32>, !torch.none -> !torch.vtensor<[1,3,7],f32>
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %1 = torch.aten.pow.Tensor_Scalar %0, %float1.500000e00 : !torch.vtensor<[1,3,7],f32>, !torch.float -> !torch.vtensor<[1,3,7],f32>
  %int-2 = torch.constant.int -2
  %2 = torch.aten.unsqueeze %1, %int-2 : !torch.vtensor<[1,3,7],f32>, !torch.int -> !torch.vtensor<[1,3,1,7],f32>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %6 = torch.aten.avg_pool2d %2, %3, %4, %5, %false, %true, %none : !torch.vtensor<[1,3,1,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,1,3],f32>
  %7 = torch.aten.squeeze.dim %6, %int-2 : !torch.vtensor<[1,3,1,3],f32>, !torch.int -> !torch.vtensor<[1,3,3],f32>
  %8 = torch.aten.sign %7 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %9 = torch.aten.abs %7 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %10 = torch.aten.relu %9 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %11 = torch.aten.mul.Tensor %8, %10 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %12 = torch.aten.mul.Scalar %11, %int2 : !torch.vtensor<[1,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3],f32>
  %float-3.333330e-01 = torch.constant.float -0.33333333333333337
  %13 = torch.aten.pow.Tensor_Scalar %12, %float-3.333330e-01 : !torch.vtensor<[1,3,3],f32>, !torch.float -> !torch.vtensor<[1,3,3],f32>
  %float6.666670e-01 = torch.constant.float 0.66666666666666663
  %14 = torch.aten.mul.Scalar %13, %float6.666670e-01 : !torch.vtensor<[1,3,3],f32>, !torch.float -> !torch.vtensor<[1,3,3],f32>
  %15 = torch.aten.mul.Tensor %arg1, %14 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %16 = torch.aten.mul.Scalar %15, %int2 : !torch.vtensor<[1,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3],f32>
  %17 = torch.aten.mul.Tensor %16, %8 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %18 = torch.aten.mul.Tensor %16, %10 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %19 = torch.aten.threshold_backward %17, %10, %int0 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3],f32>
  %20 = torch.aten.sgn %7 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %21 = torch.aten.mul.Tensor %19, %20 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %22 = torch.aten.zeros_like %18, %none, %none, %none, %none, %none : !torch.vtensor<[1,3,3],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1,3,3],f32>
  %23 = torch.aten.add.Tensor %21, %22, %int1 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3],f32>
  %24 = torch.aten.unsqueeze %23, %int2 : !torch.vtensor<[1,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,1,3],f32>
  %25 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.avg_pool2d_backward %24, %2, %25, %26, %27, %false, %true, %none : !torch.vtensor<[1,3,1,3],f32>, !torch.vtensor<[1,3,1,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,1,7],f32>
  %29 = torch.aten.squeeze.dim %28, %int-2 : !torch.vtensor<[1,3,1,7],f32>, !torch.int -> !torch.vtensor<[1,3,7],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %30 = torch.aten.pow.Tensor_Scalar %0, %float5.000000e-01 : !torch.vtensor<[1,3,7],f32>, !torch.float -> !torch.vtensor<[1,3,7],f32>
  %31 = torch.aten.mul.Scalar %30, %float1.500000e00 : !torch.vtensor<[1,3,7],f32>, !torch.float -> !torch.vtensor<[1,3,7],f32>
  %32 = torch.aten.mul.Tensor %29, %31 : !torch.vtensor<[1,3,7],f32>, !torch.vtensor<[1,3,7],f32> -> !torch.vtensor<[1,3,7],f32>
  %33 = torch.aten.pow.Tensor_Scalar %arg0, %float1.500000e00 : !torch.vtensor<[1,3,7],f32>, !torch.float -> !torch.vtensor<[1,3,7],f32>
  %34 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %35 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %36 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %37 = torch.aten.avg_pool1d %33, %34, %35, %36, %false, %true : !torch.vtensor<[1,3,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1,3,3],f32>
  %38 = torch.aten.sign %37 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %39 = torch.aten.abs %37 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %40 = torch.aten.relu %39 : !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %41 = torch.aten.mul.Tensor %38, %40 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32> -> !torch.vtensor<[1,3,3],f32>
  %42 = torch.aten.mul.Scalar %41, %int2 : !torch.vtensor<[1,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3],f32>
  %43 = torch.aten.pow.Tensor_Scalar %42, %float6.666670e-01 : !torch.vtensor<[1,3,3],f32>, !torch.float -> !torch.vtensor<[1,3,3],f32>
  return %43, %32 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,7],f32>
}
