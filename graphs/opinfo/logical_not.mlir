// iree-conformance graphs, format 1
// case: opinfo/logical_not/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/logical_not/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/logical_not/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[1,0,3],f16> -> !torch.vtensor<[1,0,3],i1>
  return %0 : !torch.vtensor<[1,0,3],i1>
}

// -----
// case: opinfo/logical_not/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[20],bf16> -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/logical_not/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[20],si32> -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/logical_not/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[20],i1> -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/logical_not/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],i1>
  return %0 : !torch.vtensor<[9],i1>
}

// -----
// case: opinfo/logical_not/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],i1>
  return %0 : !torch.vtensor<[16],i1>
}
