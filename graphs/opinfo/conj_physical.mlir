// iree-conformance graphs, format 1
// case: opinfo/conj_physical/f32-0
func.func @main(%arg0: !torch.vtensor<[20,20],f32>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/conj_physical/f16-2
func.func @main(%arg0: !torch.vtensor<[20,20],f16>) -> !torch.vtensor<[20,20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[20,20],f16>
}

// -----
// case: opinfo/conj_physical/bf16-0
func.func @main(%arg0: !torch.vtensor<[20,20],bf16>) -> !torch.vtensor<[20,20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[20,20],bf16>
}

// -----
// case: opinfo/conj_physical/i32-3
func.func @main(%arg0: !torch.vtensor<[20,20],si32>) -> !torch.vtensor<[20,20],si32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[20,20],si32>
}

// -----
// case: opinfo/conj_physical/bool-0
func.func @main(%arg0: !torch.vtensor<[20,20],i1>) -> !torch.vtensor<[20,20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[20,20],i1>
}

// -----
// case: opinfo/conj_physical/f32-grad
func.func @main(%arg0: !torch.vtensor<[20,20],f32>, %arg1: !torch.vtensor<[20,20],f32>) -> (!torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0, %arg1 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/conj_physical/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/conj_physical/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[16],f32>
}
