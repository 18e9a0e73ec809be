// iree-conformance graphs, format 1
// case: opinfo/hardtanh/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.hardtanh %arg0, %float-5.000000e-01, %float5.000000e-01 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/hardtanh/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float0.000000e00, %float0.000000e00 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/hardtanh/f16-2
func.func @main(%arg0: !torch.vtensor<[20],f16>) -> !torch.vtensor<[20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float-1.000000e00, %float1.000000e00 : !torch.vtensor<[20],f16>, !torch.float, !torch.float -> !torch.vtensor<[20],f16>
  return %0 : !torch.vtensor<[20],f16>
}

// -----
// case: opinfo/hardtanh/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.hardtanh %arg0, %float-5.000000e-01, %float5.000000e-01 : !torch.vtensor<[5,5],bf16>, !torch.float, !torch.float -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/hardtanh/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.hardtanh %arg0, %float-1.000000e00, %float1.000000e00 : !torch.vtensor<[],si32>, !torch.float, !torch.float -> !torch.vtensor<[],si32>
  return %0 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/hardtanh/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %1 = torch.aten.hardtanh_backward %arg1, %0, %float-5.000000e-01, %float5.000000e-01 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,5],f32>
  %2 = torch.aten.hardtanh %arg0, %float-5.000000e-01, %float5.000000e-01 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,5],f32>
  return %2, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/hardtanh/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.hardtanh %arg0, %float-5.000000e-01, %float5.000000e-01 : !torch.vtensor<[9],f32>, !torch.float, !torch.float -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/hardtanh/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.hardtanh %arg0, %float-5.000000e-01, %float5.000000e-01 : !torch.vtensor<[16],f32>, !torch.float, !torch.float -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
