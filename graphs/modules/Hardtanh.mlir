// iree-conformance graphs, format 1
// case: modules/Hardtanh/f32-0
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>) -> !torch.vtensor<[3,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float-1.000000e00, %float1.000000e00 : !torch.vtensor<[3,2,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[3,2,5],f32>
  return %0 : !torch.vtensor<[3,2,5],f32>
}

// -----
// case: modules/Hardtanh/f32-1
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float-1.000000e00, %float1.000000e00 : !torch.vtensor<[4],f32>, !torch.float, !torch.float -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----
// case: modules/Hardtanh/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float-1.000000e00, %float1.000000e00 : !torch.vtensor<[],f16>, !torch.float, !torch.float -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/Hardtanh/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,2,5],bf16>) -> !torch.vtensor<[3,2,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float-1.000000e00, %float1.000000e00 : !torch.vtensor<[3,2,5],bf16>, !torch.float, !torch.float -> !torch.vtensor<[3,2,5],bf16>
  return %0 : !torch.vtensor<[3,2,5],bf16>
}

// -----
// case: modules/Hardtanh/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>, %arg1: !torch.vtensor<[3,2,5],f32>) -> (!torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,2,5],f32>, !torch.none -> !torch.vtensor<[3,2,5],f32>
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.hardtanh_backward %arg1, %0, %float-1.000000e00, %float1.000000e00 : !torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[3,2,5],f32>
  %2 = torch.aten.hardtanh %arg0, %float-1.000000e00, %float1.000000e00 : !torch.vtensor<[3,2,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[3,2,5],f32>
  return %2, %1 : !torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>
}
