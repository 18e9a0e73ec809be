// iree-conformance graphs, format 1
// case: modules/RMSNorm/f32-0
func.func @main(%arg0: !torch.vtensor<[4,5,5],f32>) -> !torch.vtensor<[4,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %2 = torch.aten.rms_norm %arg0, %0, %1, %float1.000000e-03 : !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[4,5,5],f32>
  return %2 : !torch.vtensor<[4,5,5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_ecedd5e222fc3321: "0x040000000000803F0000803F0000803F0000803F0000803F"
    }
  }
#-}

// -----
// case: modules/RMSNorm/f32-1
func.func @main(%arg0: !torch.vtensor<[4,2,2,5],f32>) -> !torch.vtensor<[4,2,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int2, %int2, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %1 = torch.aten.rms_norm %arg0, %0, %none, %float1.000000e-03 : !torch.vtensor<[4,2,2,5],f32>, !torch.list<int>, !torch.none, !torch.float -> !torch.vtensor<[4,2,2,5],f32>
  return %1 : !torch.vtensor<[4,2,2,5],f32>
}

// -----
// case: modules/RMSNorm/f16-2
func.func @main(%arg0: !torch.vtensor<[0,5],f16>) -> !torch.vtensor<[0,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.vtensor.literal(dense_resource<w_30475c347b9eab49> : tensor<5xf16>) : !torch.vtensor<[5],f16>
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %2 = torch.aten.rms_norm %arg0, %0, %1, %float1.000000e-03 : !torch.vtensor<[0,5],f16>, !torch.list<int>, !torch.vtensor<[5],f16>, !torch.float -> !torch.vtensor<[0,5],f16>
  return %2 : !torch.vtensor<[0,5],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_30475c347b9eab49: "0x02000000003C003C003C003C003C"
    }
  }
#-}

// -----
// case: modules/RMSNorm/bf16-0
func.func @main(%arg0: !torch.vtensor<[4,5,5],bf16>) -> !torch.vtensor<[4,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.vtensor.literal(dense_resource<w_0c81958741ab6b37> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %2 = torch.aten.rms_norm %arg0, %0, %1, %float1.000000e-03 : !torch.vtensor<[4,5,5],bf16>, !torch.list<int>, !torch.vtensor<[5],bf16>, !torch.float -> !torch.vtensor<[4,5,5],bf16>
  return %2 : !torch.vtensor<[4,5,5],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_0c81958741ab6b37: "0x02000000803F803F803F803F803F"
    }
  }
#-}

// -----
// case: modules/RMSNorm/f32-grad
func.func @main(%arg0: !torch.vtensor<[4,5,5],f32>, %arg1: !torch.vtensor<[4,5,5],f32>) -> (!torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[4,5,5],f32>, !torch.none -> !torch.vtensor<[4,5,5],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.pow.Tensor_Scalar %0, %int2 : !torch.vtensor<[4,5,5],f32>, !torch.int -> !torch.vtensor<[4,5,5],f32>
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %3 = torch.aten.mean.dim %1, %2, %true, %none : !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,5,1],f32>
  %float1.000000e-03 = torch.constant.float 0.0010000000474974513
  %int1 = torch.constant.int 1
  %4 = torch.aten.add.Scalar %3, %float1.000000e-03, %int1 : !torch.vtensor<[4,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[4,5,1],f32>
  %5 = torch.aten.rsqrt %4 : !torch.vtensor<[4,5,1],f32> -> !torch.vtensor<[4,5,1],f32>
  %6 = torch.aten.mul.Tensor %0, %5 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,1],f32> -> !torch.vtensor<[4,5,5],f32>
  %7 = torch.aten.mul.Tensor %arg1, %6 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,5],f32> -> !torch.vtensor<[4,5,5],f32>
  %8 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %9 = torch.aten.mul.Tensor %arg1, %8 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[4,5,5],f32>
  %int0 = torch.constant.int 0
  %10 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.sum.dim_IntList %7, %10, %true, %none : !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,5],f32>
  %int5 = torch.constant.int 5
  %12 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.view %11, %12 : !torch.vtensor<[1,1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %14 = torch.aten.mul.Tensor %9, %0 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,5],f32> -> !torch.vtensor<[4,5,5],f32>
  %15 = torch.aten.mul.Tensor %9, %5 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,1],f32> -> !torch.vtensor<[4,5,5],f32>
  %16 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %17 = torch.aten.sum.dim_IntList %14, %16, %true, %none : !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,5,1],f32>
  %int3 = torch.constant.int 3
  %18 = torch.aten.pow.Tensor_Scalar %5, %int3 : !torch.vtensor<[4,5,1],f32>, !torch.int -> !torch.vtensor<[4,5,1],f32>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %19 = torch.aten.mul.Scalar %17, %float-5.000000e-01 : !torch.vtensor<[4,5,1],f32>, !torch.float -> !torch.vtensor<[4,5,1],f32>
  %20 = torch.aten.mul.Tensor %19, %18 : !torch.vtensor<[4,5,1],f32>, !torch.vtensor<[4,5,1],f32> -> !torch.vtensor<[4,5,1],f32>
  %int4 = torch.constant.int 4
  %21 = torch.prim.ListConstruct %int4, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %22 = torch.aten.expand %20, %21, %false : !torch.vtensor<[4,5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,5,5],f32>
  %23 = torch.aten.div.Scalar %22, %int5 : !torch.vtensor<[4,5,5],f32>, !torch.int -> !torch.vtensor<[4,5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %24 = torch.aten.pow.Tensor_Scalar %0, %float1.000000e00 : !torch.vtensor<[4,5,5],f32>, !torch.float -> !torch.vtensor<[4,5,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %25 = torch.aten.mul.Scalar %24, %float2.000000e00 : !torch.vtensor<[4,5,5],f32>, !torch.float -> !torch.vtensor<[4,5,5],f32>
  %26 = torch.aten.mul.Tensor %23, %25 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,5],f32> -> !torch.vtensor<[4,5,5],f32>
  %27 = torch.aten.add.Tensor %15, %26, %int1 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,5],f32>, !torch.int -> !torch.vtensor<[4,5,5],f32>
  %28 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %float1.000000e-03_0 = torch.constant.float 1.000000e-03
  %29 = torch.aten.rms_norm %arg0, %28, %8, %float1.000000e-03_0 : !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[4,5,5],f32>
  return %29, %27, %13 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_ecedd5e222fc3321: "0x040000000000803F0000803F0000803F0000803F0000803F"
    }
  }
#-}
