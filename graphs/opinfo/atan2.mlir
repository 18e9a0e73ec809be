// iree-conformance graphs, format 1
// case: opinfo/atan2/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/atan2/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,10,5],f32>
  return %0 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/atan2/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[10,5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[10,5],f16>
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/atan2/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/atan2/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[5,1],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/atan2/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/atan2/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.mul.Tensor %1, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.add.Tensor %3, %2, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.reciprocal %4 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.eq.Scalar %4, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %7 = torch.aten.masked_fill.Scalar %5, %6, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %8 = torch.aten.mul.Tensor %arg2, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.aten.mul.Tensor %8, %7 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %10 = torch.aten.neg %0 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %11 = torch.aten.mul.Tensor %arg2, %10 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %12 = torch.aten.mul.Tensor %11, %7 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %13 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %13, %9, %12 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/atan2/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  return %0 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/atan2/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  return %0 : !torch.vtensor<[256],f32>
}

// -----
// case: opinfo/atan2/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[5,10,5],ui8>, !torch.vtensor<[5,10,5],ui8> -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/atan2/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atan2 %arg0, %arg1 : !torch.vtensor<[64],si32>, !torch.vtensor<[64],si32> -> !torch.vtensor<[64],f32>
  return %0 : !torch.vtensor<[64],f32>
}
