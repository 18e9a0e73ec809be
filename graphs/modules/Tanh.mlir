// iree-conformance graphs, format 1
// case: modules/Tanh/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.tanh %arg0 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: modules/Tanh/f32-1
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.tanh %arg0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----
// case: modules/Tanh/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.tanh %arg0 : !torch.vtensor<[],f16> -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/Tanh/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],bf16>) -> !torch.vtensor<[2,3,4,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.tanh %arg0 : !torch.vtensor<[2,3,4,5],bf16> -> !torch.vtensor<[2,3,4,5],bf16>
  return %0 : !torch.vtensor<[2,3,4,5],bf16>
}

// -----
// case: modules/Tanh/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,4,5],f32>) -> (!torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  %1 = torch.aten.tanh %0 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %2 = torch.aten.tanh_backward %arg1, %1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %3 = torch.aten.tanh %arg0 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  return %3, %2 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>
}
