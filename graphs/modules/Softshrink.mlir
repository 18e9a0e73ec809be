// iree-conformance graphs, format 1
// case: modules/Softshrink/f32-0
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>) -> !torch.vtensor<[3,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.softshrink %arg0, %float5.000000e-01 : !torch.vtensor<[3,2,5],f32>, !torch.float -> !torch.vtensor<[3,2,5],f32>
  return %0 : !torch.vtensor<[3,2,5],f32>
}

// -----
// case: modules/Softshrink/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.softshrink %arg0, %int1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: modules/Softshrink/f16-2
func.func @main(%arg0: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.softshrink %arg0, %float5.000000e-01 : !torch.vtensor<[4],f16>, !torch.float -> !torch.vtensor<[4],f16>
  return %0 : !torch.vtensor<[4],f16>
}

// -----
// case: modules/Softshrink/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,2,5],bf16>) -> !torch.vtensor<[3,2,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.softshrink %arg0, %float5.000000e-01 : !torch.vtensor<[3,2,5],bf16>, !torch.float -> !torch.vtensor<[3,2,5],bf16>
  return %0 : !torch.vtensor<[3,2,5],bf16>
}

// -----
// case: modules/Softshrink/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>, %arg1: !torch.vtensor<[3,2,5],f32>) -> (!torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,2,5],f32>, !torch.none -> !torch.vtensor<[3,2,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %1 = torch.operator "torch.aten.softshrink_backward"(%arg1, %0, %float5.000000e-01) : (!torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>, !torch.float) -> !torch.vtensor<[3,2,5],f32> 
  %2 = torch.aten.softshrink %arg0, %float5.000000e-01 : !torch.vtensor<[3,2,5],f32>, !torch.float -> !torch.vtensor<[3,2,5],f32>
  return %2, %1 : !torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>
}
