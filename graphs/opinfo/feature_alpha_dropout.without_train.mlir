// iree-conformance graphs, format 1
// case: opinfo/feature_alpha_dropout.without_train/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/feature_alpha_dropout.without_train/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/feature_alpha_dropout.without_train/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/feature_alpha_dropout.without_train/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/feature_alpha_dropout.without_train/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/feature_alpha_dropout.without_train/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/feature_alpha_dropout.without_train/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/feature_alpha_dropout.without_train/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/feature_alpha_dropout.without_train/f32-5
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/feature_alpha_dropout.without_train/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0, %arg1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
