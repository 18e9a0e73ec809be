// iree-conformance graphs, format 1
// case: quantized/scaled_mm/f8e4m3fn-f32-tensor
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FN>, %arg1: !torch.vtensor<[16,64],f8E4M3FN>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[32,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E4M3FN> -> !torch.vtensor<[64,16],f8E4M3FN>
  %none = torch.constant.none
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int6, %false : !torch.vtensor<[32,64],f8E4M3FN>, !torch.vtensor<[64,16],f8E4M3FN>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],f32>
  return %1 : !torch.vtensor<[32,16],f32>
}

// -----
// case: quantized/scaled_mm/f8e4m3fn-f32-row
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FN>, %arg1: !torch.vtensor<[16,64],f8E4M3FN>, %arg2: !torch.vtensor<[32,1],f32>, %arg3: !torch.vtensor<[1,16],f32>) -> !torch.vtensor<[32,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E4M3FN> -> !torch.vtensor<[64,16],f8E4M3FN>
  %none = torch.constant.none
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int6, %false : !torch.vtensor<[32,64],f8E4M3FN>, !torch.vtensor<[64,16],f8E4M3FN>, !torch.vtensor<[32,1],f32>, !torch.vtensor<[1,16],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],f32>
  return %1 : !torch.vtensor<[32,16],f32>
}

// -----
// case: quantized/scaled_mm/f8e4m3fn-bf16-tensor
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FN>, %arg1: !torch.vtensor<[16,64],f8E4M3FN>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[32,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E4M3FN> -> !torch.vtensor<[64,16],f8E4M3FN>
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int15, %false : !torch.vtensor<[32,64],f8E4M3FN>, !torch.vtensor<[64,16],f8E4M3FN>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],bf16>
  return %1 : !torch.vtensor<[32,16],bf16>
}

// -----
// case: quantized/scaled_mm/f8e4m3fn-bf16-row
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FN>, %arg1: !torch.vtensor<[16,64],f8E4M3FN>, %arg2: !torch.vtensor<[32,1],f32>, %arg3: !torch.vtensor<[1,16],f32>) -> !torch.vtensor<[32,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E4M3FN> -> !torch.vtensor<[64,16],f8E4M3FN>
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int15, %false : !torch.vtensor<[32,64],f8E4M3FN>, !torch.vtensor<[64,16],f8E4M3FN>, !torch.vtensor<[32,1],f32>, !torch.vtensor<[1,16],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],bf16>
  return %1 : !torch.vtensor<[32,16],bf16>
}

// -----
// case: quantized/scaled_mm/f8e5m2-f32-tensor
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2>, %arg1: !torch.vtensor<[16,64],f8E5M2>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[32,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E5M2> -> !torch.vtensor<[64,16],f8E5M2>
  %none = torch.constant.none
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int6, %false : !torch.vtensor<[32,64],f8E5M2>, !torch.vtensor<[64,16],f8E5M2>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],f32>
  return %1 : !torch.vtensor<[32,16],f32>
}

// -----
// case: quantized/scaled_mm/f8e5m2-f32-row
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2>, %arg1: !torch.vtensor<[16,64],f8E5M2>, %arg2: !torch.vtensor<[32,1],f32>, %arg3: !torch.vtensor<[1,16],f32>) -> !torch.vtensor<[32,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E5M2> -> !torch.vtensor<[64,16],f8E5M2>
  %none = torch.constant.none
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int6, %false : !torch.vtensor<[32,64],f8E5M2>, !torch.vtensor<[64,16],f8E5M2>, !torch.vtensor<[32,1],f32>, !torch.vtensor<[1,16],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],f32>
  return %1 : !torch.vtensor<[32,16],f32>
}

// -----
// case: quantized/scaled_mm/f8e5m2-bf16-tensor
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2>, %arg1: !torch.vtensor<[16,64],f8E5M2>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[32,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E5M2> -> !torch.vtensor<[64,16],f8E5M2>
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int15, %false : !torch.vtensor<[32,64],f8E5M2>, !torch.vtensor<[64,16],f8E5M2>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],bf16>
  return %1 : !torch.vtensor<[32,16],bf16>
}

// -----
// case: quantized/scaled_mm/f8e5m2-bf16-row
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2>, %arg1: !torch.vtensor<[16,64],f8E5M2>, %arg2: !torch.vtensor<[32,1],f32>, %arg3: !torch.vtensor<[1,16],f32>) -> !torch.vtensor<[32,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E5M2> -> !torch.vtensor<[64,16],f8E5M2>
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int15, %false : !torch.vtensor<[32,64],f8E5M2>, !torch.vtensor<[64,16],f8E5M2>, !torch.vtensor<[32,1],f32>, !torch.vtensor<[1,16],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],bf16>
  return %1 : !torch.vtensor<[32,16],bf16>
}

// -----
// case: quantized/scaled_mm/f8e4m3fnuz-f32-tensor
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FNUZ>, %arg1: !torch.vtensor<[16,64],f8E4M3FNUZ>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[32,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E4M3FNUZ> -> !torch.vtensor<[64,16],f8E4M3FNUZ>
  %none = torch.constant.none
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int6, %false : !torch.vtensor<[32,64],f8E4M3FNUZ>, !torch.vtensor<[64,16],f8E4M3FNUZ>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],f32>
  return %1 : !torch.vtensor<[32,16],f32>
}

// -----
// case: quantized/scaled_mm/f8e4m3fnuz-f32-row
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FNUZ>, %arg1: !torch.vtensor<[16,64],f8E4M3FNUZ>, %arg2: !torch.vtensor<[32,1],f32>, %arg3: !torch.vtensor<[1,16],f32>) -> !torch.vtensor<[32,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E4M3FNUZ> -> !torch.vtensor<[64,16],f8E4M3FNUZ>
  %none = torch.constant.none
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int6, %false : !torch.vtensor<[32,64],f8E4M3FNUZ>, !torch.vtensor<[64,16],f8E4M3FNUZ>, !torch.vtensor<[32,1],f32>, !torch.vtensor<[1,16],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],f32>
  return %1 : !torch.vtensor<[32,16],f32>
}

// -----
// case: quantized/scaled_mm/f8e4m3fnuz-bf16-tensor
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FNUZ>, %arg1: !torch.vtensor<[16,64],f8E4M3FNUZ>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[32,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E4M3FNUZ> -> !torch.vtensor<[64,16],f8E4M3FNUZ>
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int15, %false : !torch.vtensor<[32,64],f8E4M3FNUZ>, !torch.vtensor<[64,16],f8E4M3FNUZ>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],bf16>
  return %1 : !torch.vtensor<[32,16],bf16>
}

// -----
// case: quantized/scaled_mm/f8e4m3fnuz-bf16-row
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FNUZ>, %arg1: !torch.vtensor<[16,64],f8E4M3FNUZ>, %arg2: !torch.vtensor<[32,1],f32>, %arg3: !torch.vtensor<[1,16],f32>) -> !torch.vtensor<[32,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E4M3FNUZ> -> !torch.vtensor<[64,16],f8E4M3FNUZ>
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int15, %false : !torch.vtensor<[32,64],f8E4M3FNUZ>, !torch.vtensor<[64,16],f8E4M3FNUZ>, !torch.vtensor<[32,1],f32>, !torch.vtensor<[1,16],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],bf16>
  return %1 : !torch.vtensor<[32,16],bf16>
}

// -----
// case: quantized/scaled_mm/f8e5m2fnuz-f32-tensor
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2FNUZ>, %arg1: !torch.vtensor<[16,64],f8E5M2FNUZ>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[32,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E5M2FNUZ> -> !torch.vtensor<[64,16],f8E5M2FNUZ>
  %none = torch.constant.none
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int6, %false : !torch.vtensor<[32,64],f8E5M2FNUZ>, !torch.vtensor<[64,16],f8E5M2FNUZ>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],f32>
  return %1 : !torch.vtensor<[32,16],f32>
}

// -----
// case: quantized/scaled_mm/f8e5m2fnuz-f32-row
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2FNUZ>, %arg1: !torch.vtensor<[16,64],f8E5M2FNUZ>, %arg2: !torch.vtensor<[32,1],f32>, %arg3: !torch.vtensor<[1,16],f32>) -> !torch.vtensor<[32,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E5M2FNUZ> -> !torch.vtensor<[64,16],f8E5M2FNUZ>
  %none = torch.constant.none
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int6, %false : !torch.vtensor<[32,64],f8E5M2FNUZ>, !torch.vtensor<[64,16],f8E5M2FNUZ>, !torch.vtensor<[32,1],f32>, !torch.vtensor<[1,16],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],f32>
  return %1 : !torch.vtensor<[32,16],f32>
}

// -----
// case: quantized/scaled_mm/f8e5m2fnuz-bf16-tensor
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2FNUZ>, %arg1: !torch.vtensor<[16,64],f8E5M2FNUZ>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[32,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E5M2FNUZ> -> !torch.vtensor<[64,16],f8E5M2FNUZ>
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int15, %false : !torch.vtensor<[32,64],f8E5M2FNUZ>, !torch.vtensor<[64,16],f8E5M2FNUZ>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],bf16>
  return %1 : !torch.vtensor<[32,16],bf16>
}

// -----
// case: quantized/scaled_mm/f8e5m2fnuz-bf16-row
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2FNUZ>, %arg1: !torch.vtensor<[16,64],f8E5M2FNUZ>, %arg2: !torch.vtensor<[32,1],f32>, %arg3: !torch.vtensor<[1,16],f32>) -> !torch.vtensor<[32,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[16,64],f8E5M2FNUZ> -> !torch.vtensor<[64,16],f8E5M2FNUZ>
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %1 = torch.aten._scaled_mm %arg0, %0, %arg2, %arg3, %none, %none, %int15, %false : !torch.vtensor<[32,64],f8E5M2FNUZ>, !torch.vtensor<[64,16],f8E5M2FNUZ>, !torch.vtensor<[32,1],f32>, !torch.vtensor<[1,16],f32>, !torch.none, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[32,16],bf16>
  return %1 : !torch.vtensor<[32,16],bf16>
}
