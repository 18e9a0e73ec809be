// iree-conformance graphs, format 1
// case: opinfo/sub/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/sub/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/sub/f16-2
func.func @main(%arg0: !torch.vtensor<[10,1,5],f16>, %arg1: !torch.vtensor<[1,10,5],f16>) -> !torch.vtensor<[10,10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[10,1,5],f16>, !torch.vtensor<[1,10,5],f16>, !torch.int -> !torch.vtensor<[10,10,5],f16>
  return %0 : !torch.vtensor<[10,10,5],f16>
}

// -----
// case: opinfo/sub/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16>, !torch.int -> !torch.vtensor<[5,10,5],bf16>
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/sub/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,1],si32>, !torch.vtensor<[5],si32>, !torch.int -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/sub/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg2 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  return %1, %arg2, %0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/sub/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32>, !torch.int -> !torch.vtensor<[81],f32>
  return %0 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/sub/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32>, !torch.int -> !torch.vtensor<[256],f32>
  return %0 : !torch.vtensor<[256],f32>
}

// -----
// case: opinfo/sub/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10,5],ui8>, !torch.vtensor<[5,10,5],ui8>, !torch.int -> !torch.vtensor<[5,10,5],ui8>
  return %0 : !torch.vtensor<[5,10,5],ui8>
}

// -----
// case: opinfo/sub/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[64],si32>, !torch.vtensor<[64],si32>, !torch.int -> !torch.vtensor<[64],si32>
  return %0 : !torch.vtensor<[64],si32>
}
