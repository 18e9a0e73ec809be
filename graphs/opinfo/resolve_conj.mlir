// iree-conformance graphs, format 1
// case: opinfo/resolve_conj/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/resolve_conj/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/resolve_conj/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/resolve_conj/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/resolve_conj/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/resolve_conj/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/resolve_conj/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0, %arg1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
