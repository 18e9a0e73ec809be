// iree-conformance graphs, format 1
// case: quantized/int_quantize/i8-f32
func.func @main(%arg0: !torch.vtensor<[900],f32>) -> !torch.vtensor<[900],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.aten.mul.Scalar %arg0, %int4 : !torch.vtensor<[900],f32>, !torch.int -> !torch.vtensor<[900],f32>
  %1 = torch.aten.round %0 : !torch.vtensor<[900],f32> -> !torch.vtensor<[900],f32>
  %int-128 = torch.constant.int -128
  %int127 = torch.constant.int 127
  %2 = torch.aten.clamp %1, %int-128, %int127 : !torch.vtensor<[900],f32>, !torch.int, !torch.int -> !torch.vtensor<[900],f32>
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int1, %false, %false, %none : !torch.vtensor<[900],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[900],si8>
  return %3 : !torch.vtensor<[900],si8>
}

// -----
// case: quantized/int_quantize/i8-f16
func.func @main(%arg0: !torch.vtensor<[900],f16>) -> !torch.vtensor<[900],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.aten.mul.Scalar %arg0, %int4 : !torch.vtensor<[900],f16>, !torch.int -> !torch.vtensor<[900],f16>
  %1 = torch.aten.round %0 : !torch.vtensor<[900],f16> -> !torch.vtensor<[900],f16>
  %int-128 = torch.constant.int -128
  %int127 = torch.constant.int 127
  %2 = torch.aten.clamp %1, %int-128, %int127 : !torch.vtensor<[900],f16>, !torch.int, !torch.int -> !torch.vtensor<[900],f16>
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int1, %false, %false, %none : !torch.vtensor<[900],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[900],si8>
  return %3 : !torch.vtensor<[900],si8>
}

// -----
// case: quantized/int_quantize/i8-bf16
func.func @main(%arg0: !torch.vtensor<[900],bf16>) -> !torch.vtensor<[900],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.aten.mul.Scalar %arg0, %int4 : !torch.vtensor<[900],bf16>, !torch.int -> !torch.vtensor<[900],bf16>
  %1 = torch.aten.round %0 : !torch.vtensor<[900],bf16> -> !torch.vtensor<[900],bf16>
  %int-128 = torch.constant.int -128
  %int127 = torch.constant.int 127
  %2 = torch.aten.clamp %1, %int-128, %int127 : !torch.vtensor<[900],bf16>, !torch.int, !torch.int -> !torch.vtensor<[900],bf16>
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int1, %false, %false, %none : !torch.vtensor<[900],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[900],si8>
  return %3 : !torch.vtensor<[900],si8>
}

// -----
// case: quantized/int_quantize/u8-f32
func.func @main(%arg0: !torch.vtensor<[900],f32>) -> !torch.vtensor<[900],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.aten.mul.Scalar %arg0, %int4 : !torch.vtensor<[900],f32>, !torch.int -> !torch.vtensor<[900],f32>
  %1 = torch.aten.round %0 : !torch.vtensor<[900],f32> -> !torch.vtensor<[900],f32>
  %int0 = torch.constant.int 0
  %int255 = torch.constant.int 255
  %2 = torch.aten.clamp %1, %int0, %int255 : !torch.vtensor<[900],f32>, !torch.int, !torch.int -> !torch.vtensor<[900],f32>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int0, %false, %false, %none : !torch.vtensor<[900],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[900],ui8>
  return %3 : !torch.vtensor<[900],ui8>
}

// -----
// case: quantized/int_quantize/u8-f16
func.func @main(%arg0: !torch.vtensor<[900],f16>) -> !torch.vtensor<[900],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.aten.mul.Scalar %arg0, %int4 : !torch.vtensor<[900],f16>, !torch.int -> !torch.vtensor<[900],f16>
  %1 = torch.aten.round %0 : !torch.vtensor<[900],f16> -> !torch.vtensor<[900],f16>
  %int0 = torch.constant.int 0
  %int255 = torch.constant.int 255
  %2 = torch.aten.clamp %1, %int0, %int255 : !torch.vtensor<[900],f16>, !torch.int, !torch.int -> !torch.vtensor<[900],f16>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int0, %false, %false, %none : !torch.vtensor<[900],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[900],ui8>
  return %3 : !torch.vtensor<[900],ui8>
}

// -----
// case: quantized/int_quantize/u8-bf16
func.func @main(%arg0: !torch.vtensor<[900],bf16>) -> !torch.vtensor<[900],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.aten.mul.Scalar %arg0, %int4 : !torch.vtensor<[900],bf16>, !torch.int -> !torch.vtensor<[900],bf16>
  %1 = torch.aten.round %0 : !torch.vtensor<[900],bf16> -> !torch.vtensor<[900],bf16>
  %int0 = torch.constant.int 0
  %int255 = torch.constant.int 255
  %2 = torch.aten.clamp %1, %int0, %int255 : !torch.vtensor<[900],bf16>, !torch.int, !torch.int -> !torch.vtensor<[900],bf16>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int0, %false, %false, %none : !torch.vtensor<[900],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[900],ui8>
  return %3 : !torch.vtensor<[900],ui8>
}
