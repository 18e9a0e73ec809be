// iree-conformance graphs, format 1
// case: opinfo/__rdiv__/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %1 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/__rdiv__/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[10,1,5],f32> -> !torch.vtensor<[10,1,5],f32>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,10,5],f32>
  return %1 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/__rdiv__/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[10,5],f16> -> !torch.vtensor<[10,5],f16>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[10,5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[10,5],f16>
  return %1 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/__rdiv__/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  return %1 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/__rdiv__/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[5,1],si32> -> !torch.vtensor<[5,1],f32>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/__rdiv__/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],f32>
  return %1 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/__rdiv__/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.reciprocal %0 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.mul.Tensor %arg2, %2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.mul.Tensor %arg2, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.mul.Tensor %2, %2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %6 = torch.aten.neg %4 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %7 = torch.aten.mul.Tensor %6, %5 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %8 = torch.aten.reciprocal %arg0 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.aten.mul.Tensor %8, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %9, %7, %3 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/__rdiv__/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  return %1 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/__rdiv__/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  return %1 : !torch.vtensor<[256],f32>
}

// -----
// case: opinfo/__rdiv__/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[5,10,5],ui8> -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],ui8> -> !torch.vtensor<[5,10,5],f32>
  return %1 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/__rdiv__/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reciprocal %arg0 : !torch.vtensor<[64],si32> -> !torch.vtensor<[64],f32>
  %1 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[64],f32>, !torch.vtensor<[64],si32> -> !torch.vtensor<[64],f32>
  return %1 : !torch.vtensor<[64],f32>
}
