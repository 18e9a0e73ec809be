// iree-conformance graphs, format 1
// case: opinfo/mul/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/mul/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,10,5],f32>
  return %0 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/mul/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[10,5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[10,5],f16>
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/mul/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/mul/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[5,1],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/mul/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  return %0 : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/mul/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.mul.Tensor %arg2, %0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.mul.Tensor %arg2, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %4, %3, %2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/mul/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  return %0 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/mul/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  return %0 : !torch.vtensor<[256],f32>
}

// -----
// case: opinfo/mul/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],ui8>, !torch.vtensor<[5,10,5],ui8> -> !torch.vtensor<[5,10,5],ui8>
  return %0 : !torch.vtensor<[5,10,5],ui8>
}

// -----
// case: opinfo/mul/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[64],si32>, !torch.vtensor<[64],si32> -> !torch.vtensor<[64],si32>
  return %0 : !torch.vtensor<[64],si32>
}
