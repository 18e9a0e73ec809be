// iree-conformance graphs, format 1
// case: modules/Threshold/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.threshold %arg0, %float2.000000e00, %float1.000000e00 : !torch.vtensor<[2,3,4,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[2,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: modules/Threshold/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %float1.000000e01 = torch.constant.float 1.000000e+01
  %0 = torch.aten.threshold %arg0, %float2.000000e00, %float1.000000e01 : !torch.vtensor<[2,3,4,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[2,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: modules/Threshold/f16-2
func.func @main(%arg0: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.threshold %arg0, %float2.000000e00, %float1.000000e00 : !torch.vtensor<[4],f16>, !torch.float, !torch.float -> !torch.vtensor<[4],f16>
  return %0 : !torch.vtensor<[4],f16>
}

// -----
// case: modules/Threshold/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],bf16>) -> !torch.vtensor<[2,3,4,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.threshold %arg0, %float2.000000e00, %float1.000000e00 : !torch.vtensor<[2,3,4,5],bf16>, !torch.float, !torch.float -> !torch.vtensor<[2,3,4,5],bf16>
  return %0 : !torch.vtensor<[2,3,4,5],bf16>
}

// -----
// case: modules/Threshold/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,4,5],f32>) -> (!torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %1 = torch.aten.threshold_backward %arg1, %0, %float2.000000e00 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.float -> !torch.vtensor<[2,3,4,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %2 = torch.aten.threshold %arg0, %float2.000000e00, %float1.000000e00 : !torch.vtensor<[2,3,4,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[2,3,4,5],f32>
  return %2, %1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>
}
