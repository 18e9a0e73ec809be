// iree-conformance graphs, format 1
// case: opinfo/maximum/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/maximum/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,10,5],f32>
  return %0 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/maximum/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[10,5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[10,5],f16>
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/maximum/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/maximum/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[5,1],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/maximum/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  return %0 : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/maximum/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.div.Scalar %arg2, %int2 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.eq.Tensor %0, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %4 = torch.aten.where.self %3, %2, %arg2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.gt.Tensor %0, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %int0 = torch.constant.int 0
  %6 = torch.aten.masked_fill.Scalar %4, %5, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %7 = torch.aten.div.Scalar %arg2, %int2 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %8 = torch.aten.eq.Tensor %0, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %9 = torch.aten.where.self %8, %7, %arg2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %10 = torch.aten.lt.Tensor %0, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %11 = torch.aten.masked_fill.Scalar %9, %10, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %12 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %12, %11, %6 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/maximum/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  return %0 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/maximum/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  return %0 : !torch.vtensor<[256],f32>
}

// -----
// case: opinfo/maximum/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[5,10,5],ui8>, !torch.vtensor<[5,10,5],ui8> -> !torch.vtensor<[5,10,5],ui8>
  return %0 : !torch.vtensor<[5,10,5],ui8>
}

// -----
// case: opinfo/maximum/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.maximum %arg0, %arg1 : !torch.vtensor<[64],si32>, !torch.vtensor<[64],si32> -> !torch.vtensor<[64],si32>
  return %0 : !torch.vtensor<[64],si32>
}
