// iree-conformance graphs, format 1
// case: modules/GroupNorm/f32-0
func.func @main(%arg0: !torch.vtensor<[150,6],f32>) -> !torch.vtensor<[150,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.vtensor.literal(dense_resource<w_25ca1ff5bff903f3> : tensor<6xf32>) : !torch.vtensor<[6],f32>
  %1 = torch.vtensor.literal(dense_resource<w_92a93110c3f0832b> : tensor<6xf32>) : !torch.vtensor<[6],f32>
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %2 = torch.aten.group_norm %arg0, %int1, %0, %1, %float1.000000e-03, %false : !torch.vtensor<[150,6],f32>, !torch.int, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.float, !torch.bool -> !torch.vtensor<[150,6],f32>
  return %2 : !torch.vtensor<[150,6],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_25ca1ff5bff903f3: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F",
      w_92a93110c3f0832b: "0x04000000000000000000000000000000000000000000000000000000"
    }
  }
#-}

// -----
// case: modules/GroupNorm/f32-1
func.func @main(%arg0: !torch.vtensor<[4,9,2,3],f32>) -> !torch.vtensor<[4,9,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.vtensor.literal(dense_resource<w_096a82560008ad5d> : tensor<9xf32>) : !torch.vtensor<[9],f32>
  %none = torch.constant.none
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %1 = torch.aten.group_norm %arg0, %int3, %0, %none, %float1.000000e-03, %false : !torch.vtensor<[4,9,2,3],f32>, !torch.int, !torch.vtensor<[9],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[4,9,2,3],f32>
  return %1 : !torch.vtensor<[4,9,2,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_096a82560008ad5d: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F"
    }
  }
#-}

// -----
// case: modules/GroupNorm/f16-2
func.func @main(%arg0: !torch.vtensor<[4,5,5],f16>) -> !torch.vtensor<[4,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %0 = torch.aten.group_norm %arg0, %int5, %none, %none, %float1.000000e-03, %false : !torch.vtensor<[4,5,5],f16>, !torch.int, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[4,5,5],f16>
  return %0 : !torch.vtensor<[4,5,5],f16>
}

// -----
// case: modules/GroupNorm/bf16-0
func.func @main(%arg0: !torch.vtensor<[150,6],bf16>) -> !torch.vtensor<[150,6],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.vtensor.literal(dense_resource<w_57b83608ee85e5b8> : tensor<6xbf16>) : !torch.vtensor<[6],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_10f0190ca5d2cf30> : tensor<6xbf16>) : !torch.vtensor<[6],bf16>
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %2 = torch.aten.group_norm %arg0, %int1, %0, %1, %float1.000000e-03, %false : !torch.vtensor<[150,6],bf16>, !torch.int, !torch.vtensor<[6],bf16>, !torch.vtensor<[6],bf16>, !torch.float, !torch.bool -> !torch.vtensor<[150,6],bf16>
  return %2 : !torch.vtensor<[150,6],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_57b83608ee85e5b8: "0x02000000803F803F803F803F803F803F",
      w_10f0190ca5d2cf30: "0x02000000000000000000000000000000"
    }
  }
#-}

// -----
// case: modules/GroupNorm/f32-grad
func.func @main(%arg0: !torch.vtensor<[150,6],f32>, %arg1: !torch.vtensor<[150,6],f32>) -> (!torch.vtensor<[150,6],f32>, !torch.vtensor<[150,6],f32>, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[150,6],f32>, !torch.none -> !torch.vtensor<[150,6],f32>
  %1 = torch.vtensor.literal(dense_resource<w_25ca1ff5bff903f3> : tensor<6xf32>) : !torch.vtensor<[6],f32>
  %2 = torch.vtensor.literal(dense_resource<w_92a93110c3f0832b> : tensor<6xf32>) : !torch.vtensor<[6],f32>
  %int150 = torch.constant.int 150
  %int6 = torch.constant.int 6
  %int1 = torch.constant.int 1
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %result0, %result1, %result2 = torch.aten.native_group_norm %0, %1, %2, %int150, %int6, %int1, %int1, %float1.000000e-03 : !torch.vtensor<[150,6],f32>, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.int, !torch.int, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[150,6],f32>, !torch.vtensor<[150,1],f32>, !torch.vtensor<[150,1],f32>
  %true = torch.constant.bool true
  %3 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2_2 = torch.aten.native_group_norm_backward %arg1, %0, %result1, %result2, %1, %int150, %int6, %int1, %int1, %3 : !torch.vtensor<[150,6],f32>, !torch.vtensor<[150,6],f32>, !torch.vtensor<[150,1],f32>, !torch.vtensor<[150,1],f32>, !torch.vtensor<[6],f32>, !torch.int, !torch.int, !torch.int, !torch.int, !torch.list<bool> -> !torch.vtensor<[150,6],f32>, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
  %false = torch.constant.bool false
  %4 = torch.aten.group_norm %arg0, %int1, %1, %2, %float1.000000e-03, %false : !torch.vtensor<[150,6],f32>, !torch.int, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.float, !torch.bool -> !torch.vtensor<[150,6],f32>
  return %4, %result0_0, %result1_1, %result2_2 : !torch.vtensor<[150,6],f32>, !torch.vtensor<[150,6],f32>, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_25ca1ff5bff903f3: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F",
      w_92a93110c3f0832b: "0x04000000000000000000000000000000000000000000000000000000"
    }
  }
#-}
