// iree-conformance graphs, format 1
// case: opinfo/sign/f32-0
func.func @main(%arg0: !torch.vtensor<[20,20],f32>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sign %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/sign/f16-2
func.func @main(%arg0: !torch.vtensor<[20,20],f16>) -> !torch.vtensor<[20,20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sign %arg0 : !torch.vtensor<[20,20],f16> -> !torch.vtensor<[20,20],f16>
  return %0 : !torch.vtensor<[20,20],f16>
}

// -----
// case: opinfo/sign/bf16-0
func.func @main(%arg0: !torch.vtensor<[20,20],bf16>) -> !torch.vtensor<[20,20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sign %arg0 : !torch.vtensor<[20,20],bf16> -> !torch.vtensor<[20,20],bf16>
  return %0 : !torch.vtensor<[20,20],bf16>
}

// -----
// case: opinfo/sign/i32-3
func.func @main(%arg0: !torch.vtensor<[20,20],si32>) -> !torch.vtensor<[20,20],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sign %arg0 : !torch.vtensor<[20,20],si32> -> !torch.vtensor<[20,20],si32>
  return %0 : !torch.vtensor<[20,20],si32>
}

// -----
// case: opinfo/sign/bool-0
func.func @main(%arg0: !torch.vtensor<[20,20],i1>) -> !torch.vtensor<[20,20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sign %arg0 : !torch.vtensor<[20,20],i1> -> !torch.vtensor<[20,20],i1>
  return %0 : !torch.vtensor<[20,20],i1>
}

// -----
// case: opinfo/sign/f32-grad
func.func @main(%arg0: !torch.vtensor<[20,20],f32>, %arg1: !torch.vtensor<[20,20],f32>) -> (!torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.zeros_like %arg1, %none, %none, %none, %none, %none : !torch.vtensor<[20,20],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[20,20],f32>
  %1 = torch.aten.sign %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %1, %0 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/sign/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sign %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/sign/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sign %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
