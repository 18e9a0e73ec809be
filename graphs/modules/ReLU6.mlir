// iree-conformance graphs, format 1
// case: modules/ReLU6/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,3,4,5],f32>) -> !torch.vtensor<[2,3,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %float6.000000e00 = torch.constant.float 6.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float0.000000e00, %float6.000000e00 : !torch.vtensor<[2,3,3,4,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[2,3,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,3,4,5],f32>
}

// -----
// case: modules/ReLU6/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %float6.000000e00 = torch.constant.float 6.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float0.000000e00, %float6.000000e00 : !torch.vtensor<[2,3,4,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[2,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: modules/ReLU6/f16-2
func.func @main(%arg0: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %float6.000000e00 = torch.constant.float 6.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float0.000000e00, %float6.000000e00 : !torch.vtensor<[4],f16>, !torch.float, !torch.float -> !torch.vtensor<[4],f16>
  return %0 : !torch.vtensor<[4],f16>
}

// -----
// case: modules/ReLU6/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,3,4,5],bf16>) -> !torch.vtensor<[2,3,3,4,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %float6.000000e00 = torch.constant.float 6.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float0.000000e00, %float6.000000e00 : !torch.vtensor<[2,3,3,4,5],bf16>, !torch.float, !torch.float -> !torch.vtensor<[2,3,3,4,5],bf16>
  return %0 : !torch.vtensor<[2,3,3,4,5],bf16>
}

// -----
// case: modules/ReLU6/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,3,4,5],f32>) -> (!torch.vtensor<[2,3,3,4,5],f32>, !torch.vtensor<[2,3,3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,3,4,5],f32>, !torch.none -> !torch.vtensor<[2,3,3,4,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %float6.000000e00 = torch.constant.float 6.000000e+00
  %1 = torch.aten.hardtanh_backward %arg1, %0, %float0.000000e00, %float6.000000e00 : !torch.vtensor<[2,3,3,4,5],f32>, !torch.vtensor<[2,3,3,4,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[2,3,3,4,5],f32>
  %2 = torch.aten.hardtanh %arg0, %float0.000000e00, %float6.000000e00 : !torch.vtensor<[2,3,3,4,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[2,3,3,4,5],f32>
  return %2, %1 : !torch.vtensor<[2,3,3,4,5],f32>, !torch.vtensor<[2,3,3,4,5],f32>
}
