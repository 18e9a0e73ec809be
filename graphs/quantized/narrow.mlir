// iree-conformance graphs, format 1
// case: quantized/narrow/f8e4m3fn-f32
func.func @main(%arg0: !torch.vtensor<[1013],f32>) -> !torch.vtensor<[1013],f8E4M3FN> attributes {torch.assume_strict_symbolic_shapes} {
  %int24 = torch.constant.int 24
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int24, %false, %false, %none : !torch.vtensor<[1013],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1013],f8E4M3FN>
  return %0 : !torch.vtensor<[1013],f8E4M3FN>
}

// -----
// case: quantized/narrow/f8e4m3fn-f16
func.func @main(%arg0: !torch.vtensor<[1013],f16>) -> !torch.vtensor<[1013],f8E4M3FN> attributes {torch.assume_strict_symbolic_shapes} {
  %int24 = torch.constant.int 24
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int24, %false, %false, %none : !torch.vtensor<[1013],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1013],f8E4M3FN>
  return %0 : !torch.vtensor<[1013],f8E4M3FN>
}

// -----
// case: quantized/narrow/f8e4m3fn-bf16
func.func @main(%arg0: !torch.vtensor<[1013],bf16>) -> !torch.vtensor<[1013],f8E4M3FN> attributes {torch.assume_strict_symbolic_shapes} {
  %int24 = torch.constant.int 24
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int24, %false, %false, %none : !torch.vtensor<[1013],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1013],f8E4M3FN>
  return %0 : !torch.vtensor<[1013],f8E4M3FN>
}

// -----
// case: quantized/narrow/f8e5m2-f32
func.func @main(%arg0: !torch.vtensor<[989],f32>) -> !torch.vtensor<[989],f8E5M2> attributes {torch.assume_strict_symbolic_shapes} {
  %int23 = torch.constant.int 23
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int23, %false, %false, %none : !torch.vtensor<[989],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[989],f8E5M2>
  return %0 : !torch.vtensor<[989],f8E5M2>
}

// -----
// case: quantized/narrow/f8e5m2-f16
func.func @main(%arg0: !torch.vtensor<[989],f16>) -> !torch.vtensor<[989],f8E5M2> attributes {torch.assume_strict_symbolic_shapes} {
  %int23 = torch.constant.int 23
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int23, %false, %false, %none : !torch.vtensor<[989],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[989],f8E5M2>
  return %0 : !torch.vtensor<[989],f8E5M2>
}

// -----
// case: quantized/narrow/f8e5m2-bf16
func.func @main(%arg0: !torch.vtensor<[989],bf16>) -> !torch.vtensor<[989],f8E5M2> attributes {torch.assume_strict_symbolic_shapes} {
  %int23 = torch.constant.int 23
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int23, %false, %false, %none : !torch.vtensor<[989],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[989],f8E5M2>
  return %0 : !torch.vtensor<[989],f8E5M2>
}

// -----
// case: quantized/narrow/f8e4m3fnuz-f32
func.func @main(%arg0: !torch.vtensor<[1017],f32>) -> !torch.vtensor<[1017],f8E4M3FNUZ> attributes {torch.assume_strict_symbolic_shapes} {
  %int26 = torch.constant.int 26
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int26, %false, %false, %none : !torch.vtensor<[1017],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1017],f8E4M3FNUZ>
  return %0 : !torch.vtensor<[1017],f8E4M3FNUZ>
}

// -----
// case: quantized/narrow/f8e4m3fnuz-f16
func.func @main(%arg0: !torch.vtensor<[1017],f16>) -> !torch.vtensor<[1017],f8E4M3FNUZ> attributes {torch.assume_strict_symbolic_shapes} {
  %int26 = torch.constant.int 26
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int26, %false, %false, %none : !torch.vtensor<[1017],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1017],f8E4M3FNUZ>
  return %0 : !torch.vtensor<[1017],f8E4M3FNUZ>
}

// -----
// case: quantized/narrow/f8e4m3fnuz-bf16
func.func @main(%arg0: !torch.vtensor<[1017],bf16>) -> !torch.vtensor<[1017],f8E4M3FNUZ> attributes {torch.assume_strict_symbolic_shapes} {
  %int26 = torch.constant.int 26
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int26, %false, %false, %none : !torch.vtensor<[1017],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1017],f8E4M3FNUZ>
  return %0 : !torch.vtensor<[1017],f8E4M3FNUZ>
}

// -----
// case: quantized/narrow/f8e5m2fnuz-f32
func.func @main(%arg0: !torch.vtensor<[1017],f32>) -> !torch.vtensor<[1017],f8E5M2FNUZ> attributes {torch.assume_strict_symbolic_shapes} {
  %int25 = torch.constant.int 25
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int25, %false, %false, %none : !torch.vtensor<[1017],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1017],f8E5M2FNUZ>
  return %0 : !torch.vtensor<[1017],f8E5M2FNUZ>
}

// -----
// case: quantized/narrow/f8e5m2fnuz-f16
func.func @main(%arg0: !torch.vtensor<[1017],f16>) -> !torch.vtensor<[1017],f8E5M2FNUZ> attributes {torch.assume_strict_symbolic_shapes} {
  %int25 = torch.constant.int 25
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int25, %false, %false, %none : !torch.vtensor<[1017],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1017],f8E5M2FNUZ>
  return %0 : !torch.vtensor<[1017],f8E5M2FNUZ>
}

// -----
// case: quantized/narrow/f8e5m2fnuz-bf16
func.func @main(%arg0: !torch.vtensor<[1017],bf16>) -> !torch.vtensor<[1017],f8E5M2FNUZ> attributes {torch.assume_strict_symbolic_shapes} {
  %int25 = torch.constant.int 25
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int25, %false, %false, %none : !torch.vtensor<[1017],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1017],f8E5M2FNUZ>
  return %0 : !torch.vtensor<[1017],f8E5M2FNUZ>
}
