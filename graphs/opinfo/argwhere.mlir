// iree-conformance graphs, format 1
// case: opinfo/argwhere/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[?,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.nonzero %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[?,2],si64>
  return %0 : !torch.vtensor<[?,2],si64>
}

// -----
// case: opinfo/argwhere/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[?,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.nonzero %arg0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[?,1],si64>
  return %0 : !torch.vtensor<[?,1],si64>
}

// -----
// case: opinfo/argwhere/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[?,0],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.nonzero %arg0 : !torch.vtensor<[],f16> -> !torch.vtensor<[?,0],si64>
  return %0 : !torch.vtensor<[?,0],si64>
}

// -----
// case: opinfo/argwhere/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[?,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.nonzero %arg0 : !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[?,2],si64>
  return %0 : !torch.vtensor<[?,2],si64>
}

// -----
// case: opinfo/argwhere/i32-3
func.func @main(%arg0: !torch.vtensor<[5,0],si32>) -> !torch.vtensor<[0,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.nonzero %arg0 : !torch.vtensor<[5,0],si32> -> !torch.vtensor<[0,2],si64>
  return %0 : !torch.vtensor<[0,2],si64>
}

// -----
// case: opinfo/argwhere/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[?,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.nonzero %arg0 : !torch.vtensor<[5,5],i1> -> !torch.vtensor<[?,2],si64>
  return %0 : !torch.vtensor<[?,2],si64>
}
