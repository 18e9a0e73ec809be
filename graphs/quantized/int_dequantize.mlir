// iree-conformance graphs, format 1
// case: quantized/int_dequantize/i8-f32
func.func @main(%arg0: !torch.vtensor<[8,32],si8>, %arg1: !torch.vtensor<[8,1],f32>, %arg2: !torch.vtensor<[8,1],f32>) -> !torch.vtensor<[8,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[8,32],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,32],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %0, %arg1, %int1 : !torch.vtensor<[8,32],f32>, !torch.vtensor<[8,1],f32>, !torch.int -> !torch.vtensor<[8,32],f32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[8,32],f32>, !torch.vtensor<[8,1],f32> -> !torch.vtensor<[8,32],f32>
  return %2 : !torch.vtensor<[8,32],f32>
}

// -----
// case: quantized/int_dequantize/i8-f16
func.func @main(%arg0: !torch.vtensor<[8,32],si8>, %arg1: !torch.vtensor<[8,1],f16>, %arg2: !torch.vtensor<[8,1],f16>) -> !torch.vtensor<[8,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int5, %false, %false, %none : !torch.vtensor<[8,32],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,32],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %0, %arg1, %int1 : !torch.vtensor<[8,32],f16>, !torch.vtensor<[8,1],f16>, !torch.int -> !torch.vtensor<[8,32],f16>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[8,32],f16>, !torch.vtensor<[8,1],f16> -> !torch.vtensor<[8,32],f16>
  return %2 : !torch.vtensor<[8,32],f16>
}

// -----
// case: quantized/int_dequantize/i8-bf16
func.func @main(%arg0: !torch.vtensor<[8,32],si8>, %arg1: !torch.vtensor<[8,1],bf16>, %arg2: !torch.vtensor<[8,1],bf16>) -> !torch.vtensor<[8,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int15, %false, %false, %none : !torch.vtensor<[8,32],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,32],bf16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %0, %arg1, %int1 : !torch.vtensor<[8,32],bf16>, !torch.vtensor<[8,1],bf16>, !torch.int -> !torch.vtensor<[8,32],bf16>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[8,32],bf16>, !torch.vtensor<[8,1],bf16> -> !torch.vtensor<[8,32],bf16>
  return %2 : !torch.vtensor<[8,32],bf16>
}

// -----
// case: quantized/int_dequantize/u8-f32
func.func @main(%arg0: !torch.vtensor<[8,32],ui8>, %arg1: !torch.vtensor<[8,1],f32>, %arg2: !torch.vtensor<[8,1],f32>) -> !torch.vtensor<[8,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[8,32],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,32],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %0, %arg1, %int1 : !torch.vtensor<[8,32],f32>, !torch.vtensor<[8,1],f32>, !torch.int -> !torch.vtensor<[8,32],f32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[8,32],f32>, !torch.vtensor<[8,1],f32> -> !torch.vtensor<[8,32],f32>
  return %2 : !torch.vtensor<[8,32],f32>
}

// -----
// case: quantized/int_dequantize/u8-f16
func.func @main(%arg0: !torch.vtensor<[8,32],ui8>, %arg1: !torch.vtensor<[8,1],f16>, %arg2: !torch.vtensor<[8,1],f16>) -> !torch.vtensor<[8,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int5, %false, %false, %none : !torch.vtensor<[8,32],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,32],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %0, %arg1, %int1 : !torch.vtensor<[8,32],f16>, !torch.vtensor<[8,1],f16>, !torch.int -> !torch.vtensor<[8,32],f16>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[8,32],f16>, !torch.vtensor<[8,1],f16> -> !torch.vtensor<[8,32],f16>
  return %2 : !torch.vtensor<[8,32],f16>
}

// -----
// case: quantized/int_dequantize/u8-bf16
func.func @main(%arg0: !torch.vtensor<[8,32],ui8>, %arg1: !torch.vtensor<[8,1],bf16>, %arg2: !torch.vtensor<[8,1],bf16>) -> !torch.vtensor<[8,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int15, %false, %false, %none : !torch.vtensor<[8,32],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,32],bf16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %0, %arg1, %int1 : !torch.vtensor<[8,32],bf16>, !torch.vtensor<[8,1],bf16>, !torch.int -> !torch.vtensor<[8,32],bf16>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[8,32],bf16>, !torch.vtensor<[8,1],bf16> -> !torch.vtensor<[8,32],bf16>
  return %2 : !torch.vtensor<[8,32],bf16>
}
