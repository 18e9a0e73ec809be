// iree-conformance graphs, format 1
// case: quantized/quantize_dequantize/f8e4m3fn-f32
func.func @main(%arg0: !torch.vtensor<[8,33],f32>) -> !torch.vtensor<[8,33],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],f32>, !torch.int -> !torch.vtensor<[8,33],f32>
  %int24 = torch.constant.int 24
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int24, %false, %false, %none : !torch.vtensor<[8,33],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E4M3FN>
  %int6 = torch.constant.int 6
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[8,33],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f32>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],f32>, !torch.int -> !torch.vtensor<[8,33],f32>
  return %3 : !torch.vtensor<[8,33],f32>
}

// -----
// case: quantized/quantize_dequantize/f8e4m3fn-f16
func.func @main(%arg0: !torch.vtensor<[8,33],f16>) -> !torch.vtensor<[8,33],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],f16>, !torch.int -> !torch.vtensor<[8,33],f16>
  %int24 = torch.constant.int 24
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int24, %false, %false, %none : !torch.vtensor<[8,33],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E4M3FN>
  %int5 = torch.constant.int 5
  %2 = torch.aten.to.dtype %1, %int5, %false, %false, %none : !torch.vtensor<[8,33],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f16>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],f16>, !torch.int -> !torch.vtensor<[8,33],f16>
  return %3 : !torch.vtensor<[8,33],f16>
}

// -----
// case: quantized/quantize_dequantize/f8e4m3fn-bf16
func.func @main(%arg0: !torch.vtensor<[8,33],bf16>) -> !torch.vtensor<[8,33],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],bf16>, !torch.int -> !torch.vtensor<[8,33],bf16>
  %int24 = torch.constant.int 24
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int24, %false, %false, %none : !torch.vtensor<[8,33],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E4M3FN>
  %int15 = torch.constant.int 15
  %2 = torch.aten.to.dtype %1, %int15, %false, %false, %none : !torch.vtensor<[8,33],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],bf16>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],bf16>, !torch.int -> !torch.vtensor<[8,33],bf16>
  return %3 : !torch.vtensor<[8,33],bf16>
}

// -----
// case: quantized/quantize_dequantize/f8e5m2-f32
func.func @main(%arg0: !torch.vtensor<[8,33],f32>) -> !torch.vtensor<[8,33],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],f32>, !torch.int -> !torch.vtensor<[8,33],f32>
  %int23 = torch.constant.int 23
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int23, %false, %false, %none : !torch.vtensor<[8,33],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E5M2>
  %int6 = torch.constant.int 6
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[8,33],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f32>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],f32>, !torch.int -> !torch.vtensor<[8,33],f32>
  return %3 : !torch.vtensor<[8,33],f32>
}

// -----
// case: quantized/quantize_dequantize/f8e5m2-f16
func.func @main(%arg0: !torch.vtensor<[8,33],f16>) -> !torch.vtensor<[8,33],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],f16>, !torch.int -> !torch.vtensor<[8,33],f16>
  %int23 = torch.constant.int 23
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int23, %false, %false, %none : !torch.vtensor<[8,33],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E5M2>
  %int5 = torch.constant.int 5
  %2 = torch.aten.to.dtype %1, %int5, %false, %false, %none : !torch.vtensor<[8,33],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f16>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],f16>, !torch.int -> !torch.vtensor<[8,33],f16>
  return %3 : !torch.vtensor<[8,33],f16>
}

// -----
// case: quantized/quantize_dequantize/f8e5m2-bf16
func.func @main(%arg0: !torch.vtensor<[8,33],bf16>) -> !torch.vtensor<[8,33],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],bf16>, !torch.int -> !torch.vtensor<[8,33],bf16>
  %int23 = torch.constant.int 23
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int23, %false, %false, %none : !torch.vtensor<[8,33],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E5M2>
  %int15 = torch.constant.int 15
  %2 = torch.aten.to.dtype %1, %int15, %false, %false, %none : !torch.vtensor<[8,33],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],bf16>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],bf16>, !torch.int -> !torch.vtensor<[8,33],bf16>
  return %3 : !torch.vtensor<[8,33],bf16>
}

// -----
// case: quantized/quantize_dequantize/f8e4m3fnuz-f32
func.func @main(%arg0: !torch.vtensor<[8,33],f32>) -> !torch.vtensor<[8,33],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],f32>, !torch.int -> !torch.vtensor<[8,33],f32>
  %int26 = torch.constant.int 26
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int26, %false, %false, %none : !torch.vtensor<[8,33],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E4M3FNUZ>
  %int6 = torch.constant.int 6
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[8,33],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f32>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],f32>, !torch.int -> !torch.vtensor<[8,33],f32>
  return %3 : !torch.vtensor<[8,33],f32>
}

// -----
// case: quantized/quantize_dequantize/f8e4m3fnuz-f16
func.func @main(%arg0: !torch.vtensor<[8,33],f16>) -> !torch.vtensor<[8,33],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],f16>, !torch.int -> !torch.vtensor<[8,33],f16>
  %int26 = torch.constant.int 26
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int26, %false, %false, %none : !torch.vtensor<[8,33],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E4M3FNUZ>
  %int5 = torch.constant.int 5
  %2 = torch.aten.to.dtype %1, %int5, %false, %false, %none : !torch.vtensor<[8,33],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f16>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],f16>, !torch.int -> !torch.vtensor<[8,33],f16>
  return %3 : !torch.vtensor<[8,33],f16>
}

// -----
// case: quantized/quantize_dequantize/f8e4m3fnuz-bf16
func.func @main(%arg0: !torch.vtensor<[8,33],bf16>) -> !torch.vtensor<[8,33],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],bf16>, !torch.int -> !torch.vtensor<[8,33],bf16>
  %int26 = torch.constant.int 26
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int26, %false, %false, %none : !torch.vtensor<[8,33],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E4M3FNUZ>
  %int15 = torch.constant.int 15
  %2 = torch.aten.to.dtype %1, %int15, %false, %false, %none : !torch.vtensor<[8,33],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],bf16>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],bf16>, !torch.int -> !torch.vtensor<[8,33],bf16>
  return %3 : !torch.vtensor<[8,33],bf16>
}

// -----
// case: quantized/quantize_dequantize/f8e5m2fnuz-f32
func.func @main(%arg0: !torch.vtensor<[8,33],f32>) -> !torch.vtensor<[8,33],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],f32>, !torch.int -> !torch.vtensor<[8,33],f32>
  %int25 = torch.constant.int 25
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int25, %false, %false, %none : !torch.vtensor<[8,33],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E5M2FNUZ>
  %int6 = torch.constant.int 6
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[8,33],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f32>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],f32>, !torch.int -> !torch.vtensor<[8,33],f32>
  return %3 : !torch.vtensor<[8,33],f32>
}

// -----
// case: quantized/quantize_dequantize/f8e5m2fnuz-f16
func.func @main(%arg0: !torch.vtensor<[8,33],f16>) -> !torch.vtensor<[8,33],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],f16>, !torch.int -> !torch.vtensor<[8,33],f16>
  %int25 = torch.constant.int 25
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int25, %false, %false, %none : !torch.vtensor<[8,33],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E5M2FNUZ>
  %int5 = torch.constant.int 5
  %2 = torch.aten.to.dtype %1, %int5, %false, %false, %none : !torch.vtensor<[8,33],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f16>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],f16>, !torch.int -> !torch.vtensor<[8,33],f16>
  return %3 : !torch.vtensor<[8,33],f16>
}

// -----
// case: quantized/quantize_dequantize/f8e5m2fnuz-bf16
func.func @main(%arg0: !torch.vtensor<[8,33],bf16>) -> !torch.vtensor<[8,33],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.aten.mul.Scalar %arg0, %int16 : !torch.vtensor<[8,33],bf16>, !torch.int -> !torch.vtensor<[8,33],bf16>
  %int25 = torch.constant.int 25
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int25, %false, %false, %none : !torch.vtensor<[8,33],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],f8E5M2FNUZ>
  %int15 = torch.constant.int 15
  %2 = torch.aten.to.dtype %1, %int15, %false, %false, %none : !torch.vtensor<[8,33],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,33],bf16>
  %3 = torch.aten.div.Scalar %2, %int16 : !torch.vtensor<[8,33],bf16>, !torch.int -> !torch.vtensor<[8,33],bf16>
  return %3 : !torch.vtensor<[8,33],bf16>
}
