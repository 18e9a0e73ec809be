// iree-conformance graphs, format 1
// case: opinfo/isneginf/f32-0
func.func @main(%arg0: !torch.vtensor<[20,20],f32>) -> !torch.vtensor<[20,20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isneginf %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],i1>
  return %0 : !torch.vtensor<[20,20],i1>
}

// -----
// case: opinfo/isneginf/f16-2
func.func @main(%arg0: !torch.vtensor<[20,20],f16>) -> !torch.vtensor<[20,20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isneginf %arg0 : !torch.vtensor<[20,20],f16> -> !torch.vtensor<[20,20],i1>
  return %0 : !torch.vtensor<[20,20],i1>
}

// -----
// case: opinfo/isneginf/bf16-0
func.func @main(%arg0: !torch.vtensor<[20,20],bf16>) -> !torch.vtensor<[20,20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isneginf %arg0 : !torch.vtensor<[20,20],bf16> -> !torch.vtensor<[20,20],i1>
  return %0 : !torch.vtensor<[20,20],i1>
}

// -----
// case: opinfo/isneginf/i32-3
func.func @main(%arg0: !torch.vtensor<[20,20],si32>) -> !torch.vtensor<[20,20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isneginf %arg0 : !torch.vtensor<[20,20],si32> -> !torch.vtensor<[20,20],i1>
  return %0 : !torch.vtensor<[20,20],i1>
}

// -----
// case: opinfo/isneginf/bool-0
func.func @main(%arg0: !torch.vtensor<[20,20],i1>) -> !torch.vtensor<[20,20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isneginf %arg0 : !torch.vtensor<[20,20],i1> -> !torch.vtensor<[20,20],i1>
  return %0 : !torch.vtensor<[20,20],i1>
}

// -----
// case: opinfo/isneginf/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isneginf %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],i1>
  return %0 : !torch.vtensor<[9],i1>
}

// -----
// case: opinfo/isneginf/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isneginf %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],i1>
  return %0 : !torch.vtensor<[16],i1>
}
