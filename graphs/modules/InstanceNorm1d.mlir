// iree-conformance graphs, format 1
// case: modules/InstanceNorm1d/f32-0
func.func @main(%arg0: !torch.vtensor<[4,3,15],f32>) -> !torch.vtensor<[4,3,15],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float3.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[4,3,15],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,3,15],f32>
  return %0 : !torch.vtensor<[4,3,15],f32>
}

// -----
// case: modules/InstanceNorm1d/f32-1
func.func @main(%arg0: !torch.vtensor<[3,15],f32>) -> !torch.vtensor<[3,15],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[3,15],f32>, !torch.int -> !torch.vtensor<[1,3,15],f32>
  %none = torch.constant.none
  %1 = torch.vtensor.literal(dense_resource<w_8964435643515ac9> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %2 = torch.vtensor.literal(dense_resource<w_fe61f277627745b1> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %false = torch.constant.bool false
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %3 = torch.aten.instance_norm %0, %none, %none, %1, %2, %false, %float3.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[1,3,15],f32>, !torch.none, !torch.none, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,3,15],f32>
  %4 = torch.aten.squeeze.dim %3, %int0 : !torch.vtensor<[1,3,15],f32>, !torch.int -> !torch.vtensor<[3,15],f32>
  return %4 : !torch.vtensor<[3,15],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_8964435643515ac9: "0x04000000000000000000000000000000",
      w_fe61f277627745b1: "0x040000000000803F0000803F0000803F"
    }
  }
#-}

// -----
// case: modules/InstanceNorm1d/f16-2
func.func @main(%arg0: !torch.vtensor<[4,3,15],f16>) -> !torch.vtensor<[4,3,15],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_d5337b590dcc9c60> : tensor<3xf16>) : !torch.vtensor<[3],f16>
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %1 = torch.aten.instance_norm %arg0, %0, %none, %none, %none, %true, %float3.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[4,3,15],f16>, !torch.vtensor<[3],f16>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,3,15],f16>
  return %1 : !torch.vtensor<[4,3,15],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_d5337b590dcc9c60: "0x02000000003C003C003C"
    }
  }
#-}

// -----
// case: modules/InstanceNorm1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[4,3,15],bf16>) -> !torch.vtensor<[4,3,15],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float3.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[4,3,15],bf16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,3,15],bf16>
  return %0 : !torch.vtensor<[4,3,15],bf16>
}

// -----
// case: modules/InstanceNorm1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[4,3,15],f32>, %arg1: !torch.vtensor<[4,3,15],f32>) -> (!torch.vtensor<[4,3,15],f32>, !torch.vtensor<[4,3,15],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[4,3,15],f32>, !torch.none -> !torch.vtensor<[4,3,15],f32>
  %int1 = torch.constant.int 1
  %int12 = torch.constant.int 12
  %int15 = torch.constant.int 15
  %1 = torch.prim.ListConstruct %int1, %int12, %int15 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[4,3,15],f32>, !torch.list<int> -> !torch.vtensor<[1,12,15],f32>
  %true = torch.constant.bool true
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %result0, %result1, %result2 = torch.aten.native_batch_norm %2, %none, %none, %none, %none, %true, %float3.000000e-01, %float1.000000e-03 : !torch.vtensor<[1,12,15],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[1,12,15],f32>, !torch.vtensor<[12],f32>, !torch.vtensor<[12],f32>
  %3 = torch.prim.ListConstruct %int1, %int12, %int15 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %arg1, %3 : !torch.vtensor<[4,3,15],f32>, !torch.list<int> -> !torch.vtensor<[1,12,15],f32>
  %false = torch.constant.bool false
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2_2 = torch.aten.native_batch_norm_backward %4, %2, %none, %none, %none, %result1, %result2, %true, %float1.000000e-03, %5 : !torch.vtensor<[1,12,15],f32>, !torch.vtensor<[1,12,15],f32>, !torch.none, !torch.none, !torch.none, !torch.vtensor<[12],f32>, !torch.vtensor<[12],f32>, !torch.bool, !torch.float, !torch.list<bool> -> !torch.vtensor<[1,12,15],f32>, !torch.none, !torch.none
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %6 = torch.prim.ListConstruct %int4, %int3, %int15 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %result0_0, %6 : !torch.vtensor<[1,12,15],f32>, !torch.list<int> -> !torch.vtensor<[4,3,15],f32>
  %8 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float3.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[4,3,15],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,3,15],f32>
  return %8, %7 : !torch.vtensor<[4,3,15],f32>, !torch.vtensor<[4,3,15],f32>
}

// -----
// case: modules/InstanceNorm1d/f32-train
func.func @main(%arg0: !torch.vtensor<[4,3,15],f32>) -> !torch.vtensor<[4,3,15],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %float1.000000e-03 = torch.constant.float 1.000000e-03
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float3.000000e-01, %float1.000000e-03, %false : !torch.vtensor<[4,3,15],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,3,15],f32>
  return %0 : !torch.vtensor<[4,3,15],f32>
}
