// iree-conformance graphs, format 1
// case: modules/LayerNorm/f32-0
func.func @main(%arg0: !torch.vtensor<[4,5,5],f32>) -> !torch.vtensor<[4,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %2 = torch.vtensor.literal(dense_resource<w_633868aad453c806> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %3 = torch.aten.layer_norm %arg0, %0, %1, %2, %float1.000000e-03, %false : !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.float, !torch.bool -> !torch.vtensor<[4,5,5],f32>
  return %3 : !torch.vtensor<[4,5,5],f32>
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
// case: modules/LayerNorm/f32-1
func.func @main(%arg0: !torch.vtensor<[4,2,2,5],f32>) -> !torch.vtensor<[4,2,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int2, %int2, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.vtensor.literal(dense_resource<w_13054327d9366fb2> : tensor<2x2x5xf32>) : !torch.vtensor<[2,2,5],f32>
  %none = torch.constant.none
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %2 = torch.aten.layer_norm %arg0, %0, %1, %none, %float1.000000e-03, %false : !torch.vtensor<[4,2,2,5],f32>, !torch.list<int>, !torch.vtensor<[2,2,5],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[4,2,2,5],f32>
  return %2 : !torch.vtensor<[4,2,2,5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_13054327d9366fb2: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F"
    }
  }
#-}

// -----
// case: modules/LayerNorm/f16-2
func.func @main(%arg0: !torch.vtensor<[4,5,5],f16>) -> !torch.vtensor<[4,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %1 = torch.aten.layer_norm %arg0, %0, %none, %none, %float1.000000e-03, %false : !torch.vtensor<[4,5,5],f16>, !torch.list<int>, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[4,5,5],f16>
  return %1 : !torch.vtensor<[4,5,5],f16>
}

// -----
// case: modules/LayerNorm/bf16-0
func.func @main(%arg0: !torch.vtensor<[4,5,5],bf16>) -> !torch.vtensor<[4,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.vtensor.literal(dense_resource<w_0c81958741ab6b37> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %2 = torch.vtensor.literal(dense_resource<w_27e304e7d5b14915> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %3 = torch.aten.layer_norm %arg0, %0, %1, %2, %float1.000000e-03, %false : !torch.vtensor<[4,5,5],bf16>, !torch.list<int>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.float, !torch.bool -> !torch.vtensor<[4,5,5],bf16>
  return %3 : !torch.vtensor<[4,5,5],bf16>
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
// case: modules/LayerNorm/f32-grad
func.func @main(%arg0: !torch.vtensor<[4,5,5],f32>, %arg1: !torch.vtensor<[4,5,5],f32>) -> (!torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[4,5,5],f32>, !torch.none -> !torch.vtensor<[4,5,5],f32>
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %2 = torch.vtensor.literal(dense_resource<w_ecedd5e222fc3321> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %3 = torch.vtensor.literal(dense_resource<w_633868aad453c806> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %result0, %result1, %result2 = torch.aten.native_layer_norm %0, %1, %2, %3, %float1.000000e-03 : !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,1],f32>, !torch.vtensor<[4,5,1],f32>
  %4 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2_2 = torch.aten.native_layer_norm_backward %arg1, %0, %4, %result1, %result2, %2, %3, %5 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.vtensor<[4,5,1],f32>, !torch.vtensor<[4,5,1],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.list<bool> -> !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
  %6 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.aten.layer_norm %arg0, %6, %2, %3, %float1.000000e-03, %false : !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.float, !torch.bool -> !torch.vtensor<[4,5,5],f32>
  return %7, %result0_0, %result1_1, %result2_2 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_ecedd5e222fc3321: "0x040000000000803F0000803F0000803F0000803F0000803F",
      w_633868aad453c806: "0x040000000000000000000000000000000000000000000000"
    }
  }
#-}
