// iree-conformance graphs, format 1
// case: modules/BatchNorm1d/f32-0
func.func @main(%arg0: !torch.vtensor<[4,5,3],f32>) -> !torch.vtensor<[4,5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %1 = torch.vtensor.literal(dense_resource<w_633868aad453c806> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %2 = torch.vtensor.literal(dense_resource<w_633868aad453c806> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %3 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %4 = torch.aten.batch_norm %arg0, %0, %1, %2, %3, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,5,3],f32>
  return %4 : !torch.vtensor<[4,5,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_ecedd5e222fc3321: "0x040000000000803F0000803F0000803F0000803F0000803F",
      w_633868aad453c806: "0x040000000000000000000000000000000000000000000000"
    }
  }
#-}

// -----
// case: modules/BatchNorm1d/f32-1
func.func @main(%arg0: !torch.vtensor<[4,10],f32>) -> !torch.vtensor<[4,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_e545659780017395> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %1 = torch.vtensor.literal(dense_resource<w_9971679ac0f513ac> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %2 = torch.aten.batch_norm %arg0, %0, %1, %none, %none, %true, %float3.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[4,10],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,10],f32>
  return %2 : !torch.vtensor<[4,10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_e545659780017395: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      w_9971679ac0f513ac: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
    }
  }
#-}

// -----
// case: modules/BatchNorm1d/f16-2
func.func @main(%arg0: !torch.vtensor<[0,5,9],f16>) -> !torch.vtensor<[0,5,9],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.vtensor.literal(dense_resource<w_27e304e7d5b14915> : tensor<5xf16>) : !torch.vtensor<[5],f16>
  %1 = torch.vtensor.literal(dense_resource<w_30475c347b9eab49> : tensor<5xf16>) : !torch.vtensor<[5],f16>
  %false = torch.constant.bool false
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %2 = torch.aten.batch_norm %arg0, %none, %none, %0, %1, %false, %float3.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[0,5,9],f16>, !torch.none, !torch.none, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[0,5,9],f16>
  return %2 : !torch.vtensor<[0,5,9],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_27e304e7d5b14915: "0x0200000000000000000000000000",
      w_30475c347b9eab49: "0x02000000003C003C003C003C003C"
    }
  }
#-}

// -----
// case: modules/BatchNorm1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[4,5,3],bf16>) -> !torch.vtensor<[4,5,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_0c81958741ab6b37> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_27e304e7d5b14915> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %2 = torch.vtensor.literal(dense_resource<w_27e304e7d5b14915> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %3 = torch.vtensor.literal(dense_resource<w_0c81958741ab6b37> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %4 = torch.aten.batch_norm %arg0, %0, %1, %2, %3, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[4,5,3],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,5,3],bf16>
  return %4 : !torch.vtensor<[4,5,3],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_0c81958741ab6b37: "0x02000000803F803F803F803F803F",
      w_27e304e7d5b14915: "0x0200000000000000000000000000"
    }
  }
#-}

// -----
// case: modules/BatchNorm1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[4,5,3],f32>, %arg1: !torch.vtensor<[4,5,3],f32>) -> (!torch.vtensor<[4,5,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[4,5,3],f32>, !torch.none -> !torch.vtensor<[4,5,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %2 = torch.vtensor.literal(dense_resource<w_633868aad453c806> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %3 = torch.vtensor.literal(dense_resource<w_633868aad453c806> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %4 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %0, %1, %2, %3, %4, %false, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0],f32>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2_2 = torch.aten.native_batch_norm_backward %arg1, %0, %1, %3, %4, %result1, %result2, %false, %float1.000000e-05, %5 : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0],f32>, !torch.bool, !torch.float, !torch.list<bool> -> !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
  %6 = torch.aten.batch_norm %arg0, %1, %2, %3, %4, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,5,3],f32>
  return %6, %result0_0, %result1_1, %result2_2 : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_ecedd5e222fc3321: "0x040000000000803F0000803F0000803F0000803F0000803F",
      w_633868aad453c806: "0x040000000000000000000000000000000000000000000000"
    }
  }
#-}

// -----
// case: modules/BatchNorm1d/f32-train
func.func @main(%arg0: !torch.vtensor<[4,5,3],f32>, %arg1: !torch.tensor<[5],f32>, %arg2: !torch.tensor<[5],f32>, %arg3: !torch.tensor<[],si64>) -> !torch.vtensor<[4,5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[5],f32>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[5],f32>
  %2 = torch.copy.to_vtensor %arg3 : !torch.vtensor<[],si64>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Scalar %2, %int1, %int1 : !torch.vtensor<[],si64>, !torch.int, !torch.int -> !torch.vtensor<[],si64>
  torch.overwrite.tensor.contents %3 overwrites %arg3 : !torch.vtensor<[],si64>, !torch.tensor<[],si64>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %4 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[4,5,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,5,3],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %5 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %4, %5, %int0, %true : !torch.vtensor<[4,5,3],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,5,1],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %6 = torch.aten.add.Scalar %result0, %float1.000000e-05, %int1 : !torch.vtensor<[1,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %7 = torch.aten.rsqrt %6 : !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[1,5,1],f32>
  %8 = torch.aten.sub.Tensor %4, %result1, %int1 : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[1,5,1],f32>, !torch.int -> !torch.vtensor<[4,5,3],f32>
  %9 = torch.aten.mul.Tensor %8, %7 : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[4,5,3],f32>
  %10 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %result1, %10 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.prims.squeeze %11, %12 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %14 = torch.aten.mul.Scalar %13, %float1.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %float9.000000e-01 = torch.constant.float 9.000000e-01
  %15 = torch.aten.mul.Scalar %0, %float9.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %16 = torch.aten.add.Tensor %14, %15, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %16 overwrites %arg1 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %17 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %18 = torch.prims.squeeze %result0, %17 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %19 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %20 = torch.prims.squeeze %18, %19 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float1.090910e00 = torch.constant.float 1.0909090909090908
  %21 = torch.aten.mul.Scalar %20, %float1.090910e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %22 = torch.aten.mul.Scalar %21, %float1.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %23 = torch.aten.mul.Scalar %1, %float9.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %24 = torch.aten.add.Tensor %22, %23, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %24 overwrites %arg2 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %25 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %int-1 = torch.constant.int -1
  %26 = torch.aten.flatten.using_ints %25, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %27 = torch.aten.unsqueeze %26, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %28 = torch.aten.mul.Tensor %9, %27 : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[4,5,3],f32>
  %29 = torch.vtensor.literal(dense_resource<w_633868aad453c806> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %30 = torch.aten.flatten.using_ints %29, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %31 = torch.aten.unsqueeze %30, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %32 = torch.aten.add.Tensor %28, %31, %int1 : !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[4,5,3],f32>
  %33 = torch.aten.to.dtype %32, %int6, %false, %false, %none : !torch.vtensor<[4,5,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,5,3],f32>
  return %33 : !torch.vtensor<[4,5,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_ecedd5e222fc3321: "0x040000000000803F0000803F0000803F0000803F0000803F",
      w_633868aad453c806: "0x040000000000000000000000000000000000000000000000"
    }
  }
#-}
