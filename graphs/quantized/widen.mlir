// iree-conformance graphs, format 1
// case: quantized/widen/f8e4m3fn-f32
func.func @main(%arg0: !torch.vtensor<[256],f8E4M3FN>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],f32>
  return %0 : !torch.vtensor<[256],f32>
}

// -----
// case: quantized/widen/f8e4m3fn-f16
func.func @main(%arg0: !torch.vtensor<[256],f8E4M3FN>) -> !torch.vtensor<[256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int5, %false, %false, %none : !torch.vtensor<[256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],f16>
  return %0 : !torch.vtensor<[256],f16>
}

// -----
// case: quantized/widen/f8e4m3fn-bf16
func.func @main(%arg0: !torch.vtensor<[256],f8E4M3FN>) -> !torch.vtensor<[256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int15, %false, %false, %none : !torch.vtensor<[256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],bf16>
  return %0 : !torch.vtensor<[256],bf16>
}

// -----
// case: quantized/widen/f8e5m2-f32
func.func @main(%arg0: !torch.vtensor<[256],f8E5M2>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[256],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],f32>
  return %0 : !torch.vtensor<[256],f32>
}

// -----
// case: quantized/widen/f8e5m2-f16
func.func @main(%arg0: !torch.vtensor<[256],f8E5M2>) -> !torch.vtensor<[256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int5, %false, %false, %none : !torch.vtensor<[256],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],f16>
  return %0 : !torch.vtensor<[256],f16>
}

// -----
// case: quantized/widen/f8e5m2-bf16
func.func @main(%arg0: !torch.vtensor<[256],f8E5M2>) -> !torch.vtensor<[256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int15, %false, %false, %none : !torch.vtensor<[256],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],bf16>
  return %0 : !torch.vtensor<[256],bf16>
}

// -----
// case: quantized/widen/f8e4m3fnuz-f32
func.func @main(%arg0: !torch.vtensor<[256],f8E4M3FNUZ>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],f32>
  return %0 : !torch.vtensor<[256],f32>
}

// -----
// case: quantized/widen/f8e4m3fnuz-f16
func.func @main(%arg0: !torch.vtensor<[256],f8E4M3FNUZ>) -> !torch.vtensor<[256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int5, %false, %false, %none : !torch.vtensor<[256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],f16>
  return %0 : !torch.vtensor<[256],f16>
}

// -----
// case: quantized/widen/f8e4m3fnuz-bf16
func.func @main(%arg0: !torch.vtensor<[256],f8E4M3FNUZ>) -> !torch.vtensor<[256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int15, %false, %false, %none : !torch.vtensor<[256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],bf16>
  return %0 : !torch.vtensor<[256],bf16>
}

// -----
// case: quantized/widen/f8e5m2fnuz-f32
func.func @main(%arg0: !torch.vtensor<[256],f8E5M2FNUZ>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[256],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],f32>
  return %0 : !torch.vtensor<[256],f32>
}

// -----
// case: quantized/widen/f8e5m2fnuz-f16
func.func @main(%arg0: !torch.vtensor<[256],f8E5M2FNUZ>) -> !torch.vtensor<[256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int5, %false, %false, %none : !torch.vtensor<[256],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],f16>
  return %0 : !torch.vtensor<[256],f16>
}

// -----
// case: quantized/widen/f8e5m2fnuz-bf16
func.func @main(%arg0: !torch.vtensor<[256],f8E5M2FNUZ>) -> !torch.vtensor<[256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int15, %false, %false, %none : !torch.vtensor<[256],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256],bf16>
  return %0 : !torch.vtensor<[256],bf16>
}
