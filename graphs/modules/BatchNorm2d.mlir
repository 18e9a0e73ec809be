// iree-conformance graphs, format 1
// case: modules/BatchNorm2d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,6,6],f32>) -> !torch.vtensor<[2,3,6,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_fe61f277627745b1> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_8964435643515ac9> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %2 = torch.vtensor.literal(dense_resource<w_8964435643515ac9> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %3 = torch.vtensor.literal(dense_resource<w_fe61f277627745b1> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %4 = torch.aten.batch_norm %arg0, %0, %1, %2, %3, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[2,3,6,6],f32>
  return %4 : !torch.vtensor<[2,3,6,6],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_fe61f277627745b1: "0x040000000000803F0000803F0000803F",
      w_8964435643515ac9: "0x04000000000000000000000000000000"
    }
  }
#-}

// -----
// case: modules/BatchNorm2d/f32-1
func.func @main(%arg0: !torch.vtensor<[0,5,2,2],f32>) -> !torch.vtensor<[0,5,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.vtensor.literal(dense_resource<w_633868aad453c806> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %1 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %false = torch.constant.bool false
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %2 = torch.aten.batch_norm %arg0, %none, %none, %0, %1, %false, %float3.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[0,5,2,2],f32>, !torch.none, !torch.none, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[0,5,2,2],f32>
  return %2 : !torch.vtensor<[0,5,2,2],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_633868aad453c806: "0x040000000000000000000000000000000000000000000000",
      w_ecedd5e222fc3321: "0x040000000000803F0000803F0000803F0000803F0000803F"
    }
  }
#-}

// -----
// case: modules/BatchNorm2d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,6,6],f16>) -> !torch.vtensor<[2,3,6,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_d5337b590dcc9c60> : tensor<3xf16>) : !torch.vtensor<[3],f16>
  %1 = torch.vtensor.literal(dense_resource<w_b4c47fb289093052> : tensor<3xf16>) : !torch.vtensor<[3],f16>
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float8.000000e-01 = torch.constant.float 8.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %2 = torch.aten.batch_norm %arg0, %0, %1, %none, %none, %true, %float8.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[2,3,6,6],f16>, !torch.vtensor<[3],f16>, !torch.vtensor<[3],f16>, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[2,3,6,6],f16>
  return %2 : !torch.vtensor<[2,3,6,6],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_d5337b590dcc9c60: "0x02000000003C003C003C",
      w_b4c47fb289093052: "0x02000000000000000000"
    }
  }
#-}

// -----
// case: modules/BatchNorm2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,6,6],bf16>) -> !torch.vtensor<[2,3,6,6],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_baef988bf304032f> : tensor<3xbf16>) : !torch.vtensor<[3],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_b4c47fb289093052> : tensor<3xbf16>) : !torch.vtensor<[3],bf16>
  %2 = torch.vtensor.literal(dense_resource<w_b4c47fb289093052> : tensor<3xbf16>) : !torch.vtensor<[3],bf16>
  %3 = torch.vtensor.literal(dense_resource<w_baef988bf304032f> : tensor<3xbf16>) : !torch.vtensor<[3],bf16>
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %4 = torch.aten.batch_norm %arg0, %0, %1, %2, %3, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[2,3,6,6],bf16>, !torch.vtensor<[3],bf16>, !torch.vtensor<[3],bf16>, !torch.vtensor<[3],bf16>, !torch.vtensor<[3],bf16>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[2,3,6,6],bf16>
  return %4 : !torch.vtensor<[2,3,6,6],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_baef988bf304032f: "0x02000000803F803F803F",
      w_b4c47fb289093052: "0x02000000000000000000"
    }
  }
#-}

// -----
// case: modules/BatchNorm2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,6,6],f32>, %arg1: !torch.vtensor<[2,3,6,6],f32>) -> (!torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,6,6],f32>, !torch.none -> !torch.vtensor<[2,3,6,6],f32>
  %1 = torch.vtensor.literal(dense_resource<w_fe61f277627745b1> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %2 = torch.vtensor.literal(dense_resource<w_8964435643515ac9> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %3 = torch.vtensor.literal(dense_resource<w_8964435643515ac9> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %4 = torch.vtensor.literal(dense_resource<w_fe61f277627745b1> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %0, %1, %2, %3, %4, %false, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0],f32>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2_2 = torch.aten.native_batch_norm_backward %arg1, %0, %1, %3, %4, %result1, %result2, %false, %float1.000000e-05, %5 : !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0],f32>, !torch.bool, !torch.float, !torch.list<bool> -> !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
  %6 = torch.aten.batch_norm %arg0, %1, %2, %3, %4, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[2,3,6,6],f32>
  return %6, %result0_0, %result1_1, %result2_2 : !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_fe61f277627745b1: "0x040000000000803F0000803F0000803F",
      w_8964435643515ac9: "0x04000000000000000000000000000000"
    }
  }
#-}

// -----
// case: modules/BatchNorm2d/f32-train
func.func @main(%arg0: !torch.vtensor<[2,3,6,6],f32>, %arg1: !torch.tensor<[3],f32>, %arg2: !torch.tensor<[3],f32>, %arg3: !torch.tensor<[],si64>) -> !torch.vtensor<[2,3,6,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[3],f32>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[3],f32>
  %2 = torch.copy.to_vtensor %arg3 : !torch.vtensor<[],si64>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Scalar %2, %int1, %int1 : !torch.vtensor<[],si64>, !torch.int, !torch.int -> !torch.vtensor<[],si64>
  torch.overwrite.tensor.contents %3 overwrites %arg3 : !torch.vtensor<[],si64>, !torch.tensor<[],si64>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %4 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,6,6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,6,6],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %5 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %4, %5, %int0, %true : !torch.vtensor<[2,3,6,6],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,3,1,1],f32>, !torch.vtensor<[1,3,1,1],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %6 = torch.aten.add.Scalar %result0, %float1.000000e-05, %int1 : !torch.vtensor<[1,3,1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,3,1,1],f32>
  %7 = torch.aten.rsqrt %6 : !torch.vtensor<[1,3,1,1],f32> -> !torch.vtensor<[1,3,1,1],f32>
  %8 = torch.aten.sub.Tensor %4, %result1, %int1 : !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[1,3,1,1],f32>, !torch.int -> !torch.vtensor<[2,3,6,6],f32>
  %9 = torch.aten.mul.Tensor %8, %7 : !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[1,3,1,1],f32> -> !torch.vtensor<[2,3,6,6],f32>
  %10 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %result1, %10 : !torch.vtensor<[1,3,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,3,1],f32>
  %12 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %13 = torch.prims.squeeze %11, %12 : !torch.vtensor<[1,3,1],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
  %14 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %15 = torch.prims.squeeze %13, %14 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %16 = torch.aten.mul.Scalar %15, %float1.000000e-01 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %float9.000000e-01 = torch.constant.float 9.000000e-01
  %17 = torch.aten.mul.Scalar %0, %float9.000000e-01 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %18 = torch.aten.add.Tensor %16, %17, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3],f32>
  torch.overwrite.tensor.contents %18 overwrites %arg1 : !torch.vtensor<[3],f32>, !torch.tensor<[3],f32>
  %19 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %20 = torch.prims.squeeze %result0, %19 : !torch.vtensor<[1,3,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,3,1],f32>
  %21 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %22 = torch.prims.squeeze %20, %21 : !torch.vtensor<[1,3,1],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
  %23 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %24 = torch.prims.squeeze %22, %23 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %float1.014080e00 = torch.constant.float 1.0140845070422535
  %25 = torch.aten.mul.Scalar %24, %float1.014080e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %26 = torch.aten.mul.Scalar %25, %float1.000000e-01 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %27 = torch.aten.mul.Scalar %1, %float9.000000e-01 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %28 = torch.aten.add.Tensor %26, %27, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3],f32>
  torch.overwrite.tensor.contents %28 overwrites %arg2 : !torch.vtensor<[3],f32>, !torch.tensor<[3],f32>
  %29 = torch.vtensor.literal(dense_resource<w_fe61f277627745b1> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %int-1 = torch.constant.int -1
  %30 = torch.aten.flatten.using_ints %29, %int0, %int-1 : !torch.vtensor<[3],f32>, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  %31 = torch.aten.unsqueeze %30, %int-1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %32 = torch.aten.unsqueeze %31, %int-1 : !torch.vtensor<[3,1],f32>, !torch.int -> !torch.vtensor<[3,1,1],f32>
  %33 = torch.aten.mul.Tensor %9, %32 : !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[3,1,1],f32> -> !torch.vtensor<[2,3,6,6],f32>
  %34 = torch.vtensor.literal(dense_resource<w_8964435643515ac9> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %35 = torch.aten.flatten.using_ints %34, %int0, %int-1 : !torch.vtensor<[3],f32>, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  %36 = torch.aten.unsqueeze %35, %int-1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %37 = torch.aten.unsqueeze %36, %int-1 : !torch.vtensor<[3,1],f32>, !torch.int -> !torch.vtensor<[3,1,1],f32>
  %38 = torch.aten.add.Tensor %33, %37, %int1 : !torch.vtensor<[2,3,6,6],f32>, !torch.vtensor<[3,1,1],f32>, !torch.int -> !torch.vtensor<[2,3,6,6],f32>
  %39 = torch.aten.to.dtype %38, %int6, %false, %false, %none : !torch.vtensor<[2,3,6,6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,6,6],f32>
  return %39 : !torch.vtensor<[2,3,6,6],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_fe61f277627745b1: "0x040000000000803F0000803F0000803F",
      w_8964435643515ac9: "0x04000000000000000000000000000000"
    }
  }
#-}
