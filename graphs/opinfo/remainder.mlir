// iree-conformance graphs, format 1
// case: opinfo/remainder/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/remainder/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,10,5],f32>
  return %0 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/remainder/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[10,5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[10,5],f16>
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/remainder/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/remainder/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[5,1],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/remainder/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %str = torch.constant.str "floor"
  %2 = torch.aten.div.Tensor_mode %0, %1, %str : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.str -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.neg %arg2 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.mul.Tensor %3, %2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %5, %arg2, %4 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/remainder/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  return %0 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/remainder/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  return %0 : !torch.vtensor<[256],f32>
}

// -----
// case: opinfo/remainder/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],ui8>, !torch.vtensor<[5,10,5],ui8> -> !torch.vtensor<[5,10,5],ui8>
  return %0 : !torch.vtensor<[5,10,5],ui8>
}

// -----
// case: opinfo/remainder/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.remainder.Tensor %arg0, %arg1 : !torch.vtensor<[64],si32>, !torch.vtensor<[64],si32> -> !torch.vtensor<[64],si32>
  return %0 : !torch.vtensor<[64],si32>
}
