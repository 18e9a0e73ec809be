// iree-conformance graphs, format 1
// case: modules/Softplus/f32-0
func.func @main(%arg0: !torch.vtensor<[10,20],f32>) -> !torch.vtensor<[10,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %float2.000000e01 = torch.constant.float 2.000000e+01
  %0 = torch.aten.softplus %arg0, %float1.000000e00, %float2.000000e01 : !torch.vtensor<[10,20],f32>, !torch.float, !torch.float -> !torch.vtensor<[10,20],f32>
  return %0 : !torch.vtensor<[10,20],f32>
}

// -----
// case: modules/Softplus/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-100 = torch.constant.int -100
  %0 = torch.aten.softplus %arg0, %int2, %int-100 : !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: modules/Softplus/f16-2
func.func @main(%arg0: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %float2.000000e01 = torch.constant.float 2.000000e+01
  %0 = torch.aten.softplus %arg0, %float1.000000e00, %float2.000000e01 : !torch.vtensor<[4],f16>, !torch.float, !torch.float -> !torch.vtensor<[4],f16>
  return %0 : !torch.vtensor<[4],f16>
}

// -----
// case: modules/Softplus/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,20],bf16>) -> !torch.vtensor<[10,20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %float2.000000e01 = torch.constant.float 2.000000e+01
  %0 = torch.aten.softplus %arg0, %float1.000000e00, %float2.000000e01 : !torch.vtensor<[10,20],bf16>, !torch.float, !torch.float -> !torch.vtensor<[10,20],bf16>
  return %0 : !torch.vtensor<[10,20],bf16>
}

// -----
// case: modules/Softplus/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,20],f32>, %arg1: !torch.vtensor<[10,20],f32>) -> (!torch.vtensor<[10,20],f32>, !torch.vtensor<[10,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[10,20],f32>, !torch.none -> !torch.vtensor<[10,20],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %float2.000000e01 = torch.constant.float 2.000000e+01
  %1 = torch.aten.softplus_backward %arg1, %0, %float1.000000e00, %float2.000000e01 : !torch.vtensor<[10,20],f32>, !torch.vtensor<[10,20],f32>, !torch.float, !torch.float -> !torch.vtensor<[10,20],f32>
  %2 = torch.aten.softplus %arg0, %float1.000000e00, %float2.000000e01 : !torch.vtensor<[10,20],f32>, !torch.float, !torch.float -> !torch.vtensor<[10,20],f32>
  return %2, %1 : !torch.vtensor<[10,20],f32>, !torch.vtensor<[10,20],f32>
}
