// iree-conformance graphs, format 1
// case: modules/CELU/f32-0
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>) -> !torch.vtensor<[3,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.celu %arg0, %float2.000000e00 : !torch.vtensor<[3,2,5],f32>, !torch.float -> !torch.vtensor<[3,2,5],f32>
  return %0 : !torch.vtensor<[3,2,5],f32>
}

// -----
// case: modules/CELU/f32-1
func.func @main(%arg0: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.celu %arg0, %float2.000000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}

// -----
// case: modules/CELU/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.celu %arg0, %float2.000000e00 : !torch.vtensor<[],f16>, !torch.float -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/CELU/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,2,5],bf16>) -> !torch.vtensor<[3,2,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.celu %arg0, %float2.000000e00 : !torch.vtensor<[3,2,5],bf16>, !torch.float -> !torch.vtensor<[3,2,5],bf16>
  return %0 : !torch.vtensor<[3,2,5],bf16>
}

// -----
// case: modules/CELU/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>, %arg1: !torch.vtensor<[3,2,5],f32>) -> (!torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,2,5],f32>, !torch.none -> !torch.vtensor<[3,2,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %false = torch.constant.bool false
  %1 = torch.aten.elu_backward %arg1, %float2.000000e00, %int1, %float5.000000e-01, %false, %0 : !torch.vtensor<[3,2,5],f32>, !torch.float, !torch.int, !torch.float, !torch.bool, !torch.vtensor<[3,2,5],f32> -> !torch.vtensor<[3,2,5],f32>
  %2 = torch.aten.celu %arg0, %float2.000000e00 : !torch.vtensor<[3,2,5],f32>, !torch.float -> !torch.vtensor<[3,2,5],f32>
  return %2, %1 : !torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>
}
