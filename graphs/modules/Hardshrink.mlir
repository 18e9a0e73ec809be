// iree-conformance graphs, format 1
// case: modules/Hardshrink/f32-0
func.func @main(%arg0: !torch.vtensor<[4,3,2,4],f32>) -> !torch.vtensor<[4,3,2,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.hardshrink %arg0, %float2.000000e00 : !torch.vtensor<[4,3,2,4],f32>, !torch.float -> !torch.vtensor<[4,3,2,4],f32>
  return %0 : !torch.vtensor<[4,3,2,4],f32>
}

// -----
// case: modules/Hardshrink/f32-1
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.hardshrink %arg0, %float5.000000e-01 : !torch.vtensor<[4],f32>, !torch.float -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----
// case: modules/Hardshrink/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.hardshrink %arg0, %float2.000000e00 : !torch.vtensor<[],f16>, !torch.float -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/Hardshrink/bf16-0
func.func @main(%arg0: !torch.vtensor<[4,3,2,4],bf16>) -> !torch.vtensor<[4,3,2,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.hardshrink %arg0, %float2.000000e00 : !torch.vtensor<[4,3,2,4],bf16>, !torch.float -> !torch.vtensor<[4,3,2,4],bf16>
  return %0 : !torch.vtensor<[4,3,2,4],bf16>
}

// -----
// case: modules/Hardshrink/f32-grad
func.func @main(%arg0: !torch.vtensor<[4,3,2,4],f32>, %arg1: !torch.vtensor<[4,3,2,4],f32>) -> (!torch.vtensor<[4,3,2,4],f32>, !torch.vtensor<[4,3,2,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[4,3,2,4],f32>, !torch.none -> !torch.vtensor<[4,3,2,4],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %1 = torch.operator "torch.aten.hardshrink_backward"(%arg1, %0, %float2.000000e00) : (!torch.vtensor<[4,3,2,4],f32>, !torch.vtensor<[4,3,2,4],f32>, !torch.float) -> !torch.vtensor<[4,3,2,4],f32> 
  %2 = torch.aten.hardshrink %arg0, %float2.000000e00 : !torch.vtensor<[4,3,2,4],f32>, !torch.float -> !torch.vtensor<[4,3,2,4],f32>
  return %2, %1 : !torch.vtensor<[4,3,2,4],f32>, !torch.vtensor<[4,3,2,4],f32>
}
