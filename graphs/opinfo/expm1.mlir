// iree-conformance graphs, format 1
// case: opinfo/expm1/f32-0
func.func @main(%arg0: !torch.vtensor<[20,20],f32>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expm1 %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/expm1/f16-2
func.func @main(%arg0: !torch.vtensor<[20,20],f16>) -> !torch.vtensor<[20,20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expm1 %arg0 : !torch.vtensor<[20,20],f16> -> !torch.vtensor<[20,20],f16>
  return %0 : !torch.vtensor<[20,20],f16>
}

// -----
// case: opinfo/expm1/bf16-0
func.func @main(%arg0: !torch.vtensor<[20,20],bf16>) -> !torch.vtensor<[20,20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expm1 %arg0 : !torch.vtensor<[20,20],bf16> -> !torch.vtensor<[20,20],bf16>
  return %0 : !torch.vtensor<[20,20],bf16>
}

// -----
// case: opinfo/expm1/i32-3
func.func @main(%arg0: !torch.vtensor<[20,20],si32>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expm1 %arg0 : !torch.vtensor<[20,20],si32> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/expm1/bool-0
func.func @main(%arg0: !torch.vtensor<[20,20],i1>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expm1 %arg0 : !torch.vtensor<[20,20],i1> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/expm1/f32-grad
func.func @main(%arg0: !torch.vtensor<[20,20],f32>, %arg1: !torch.vtensor<[20,20],f32>) -> (!torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20,20],f32>, !torch.none -> !torch.vtensor<[20,20],f32>
  %1 = torch.aten.expm1 %0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %int1, %int1 : !torch.vtensor<[20,20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20,20],f32>
  %3 = torch.aten.mul.Tensor %arg1, %2 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  %4 = torch.aten.expm1 %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %4, %3 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/expm1/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expm1 %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/expm1/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expm1 %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
