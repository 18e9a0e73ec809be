// iree-conformance graphs, format 1
// case: opinfo/dot/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.dot %arg0, %arg1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/dot/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.dot %arg0, %arg1 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16> -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/dot/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>, %arg1: !torch.vtensor<[5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.dot %arg0, %arg1 : !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16> -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/dot/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.dot %arg0, %arg1 : !torch.vtensor<[5],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[],si32>
  return %0 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/dot/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %2 = torch.aten.mul.Tensor %arg2, %1 : !torch.vtensor<[],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %3 = torch.aten.mul.Tensor %arg2, %0 : !torch.vtensor<[],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %4 = torch.aten.dot %arg0, %arg1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[],f32>
  return %4, %2, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/dot/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.dot %arg0, %arg1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
