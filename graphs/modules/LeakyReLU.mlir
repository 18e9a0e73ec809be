// iree-conformance graphs, format 1
// case: modules/LeakyReLU/f32-0
func.func @main(%arg0: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.leaky_relu %arg0, %float0.000000e00 : !torch.vtensor<[10,10],f32>, !torch.float -> !torch.vtensor<[10,10],f32>
  return %0 : !torch.vtensor<[10,10],f32>
}

// -----
// case: modules/LeakyReLU/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>) -> !torch.vtensor<[3,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.leaky_relu %arg0, %float5.000000e-01 : !torch.vtensor<[3,2,5],f32>, !torch.float -> !torch.vtensor<[3,2,5],f32>
  return %0 : !torch.vtensor<[3,2,5],f32>
}

// -----
// case: modules/LeakyReLU/f16-2
func.func @main(%arg0: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-02 = torch.constant.float 1.000000e-02
  %0 = torch.aten.leaky_relu %arg0, %float1.000000e-02 : !torch.vtensor<[4],f16>, !torch.float -> !torch.vtensor<[4],f16>
  return %0 : !torch.vtensor<[4],f16>
}

// -----
// case: modules/LeakyReLU/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,10],bf16>) -> !torch.vtensor<[10,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.leaky_relu %arg0, %float0.000000e00 : !torch.vtensor<[10,10],bf16>, !torch.float -> !torch.vtensor<[10,10],bf16>
  return %0 : !torch.vtensor<[10,10],bf16>
}

// -----
// case: modules/LeakyReLU/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10,10],f32>) -> (!torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[10,10],f32>, !torch.none -> !torch.vtensor<[10,10],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.leaky_relu_backward %arg1, %0, %float0.000000e00, %false : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>, !torch.float, !torch.bool -> !torch.vtensor<[10,10],f32>
  %2 = torch.aten.leaky_relu %arg0, %float0.000000e00 : !torch.vtensor<[10,10],f32>, !torch.float -> !torch.vtensor<[10,10],f32>
  return %2, %1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>
}
