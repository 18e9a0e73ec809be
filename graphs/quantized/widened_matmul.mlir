// iree-conformance graphs, format 1
// case: quantized/widened_matmul/f8e4m3fn-5x7x3
func.func @main(%arg0: !torch.vtensor<[5,7],f8E4M3FN>, %arg1: !torch.vtensor<[3,7],f8E4M3FN>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,7],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,7],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[3,7],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,7],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[3,7],f32> -> !torch.vtensor<[7,3],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[5,7],f32>, !torch.vtensor<[7,3],f32> -> !torch.vtensor<[5,3],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[5,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[5,3],f32>
  return %4 : !torch.vtensor<[5,3],f32>
}

// -----
// case: quantized/widened_matmul/f8e4m3fn-32x64x32
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FN>, %arg1: !torch.vtensor<[32,64],f8E4M3FN>, %arg2: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[32,64],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[32,64],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[32,64],f32> -> !torch.vtensor<[64,32],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[32,64],f32>, !torch.vtensor<[64,32],f32> -> !torch.vtensor<[32,32],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[32,32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32,32],f32>
  return %4 : !torch.vtensor<[32,32],f32>
}

// -----
// case: quantized/widened_matmul/f8e4m3fn-64x128x64
func.func @main(%arg0: !torch.vtensor<[64,128],f8E4M3FN>, %arg1: !torch.vtensor<[64,128],f8E4M3FN>, %arg2: !torch.vtensor<[64],f32>) -> !torch.vtensor<[64,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[64,128],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,128],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[64,128],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,128],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[64,128],f32> -> !torch.vtensor<[128,64],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[64,128],f32>, !torch.vtensor<[128,64],f32> -> !torch.vtensor<[64,64],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[64,64],f32>, !torch.vtensor<[64],f32> -> !torch.vtensor<[64,64],f32>
  return %4 : !torch.vtensor<[64,64],f32>
}

// -----
// case: quantized/widened_matmul/f8e5m2-5x7x3
func.func @main(%arg0: !torch.vtensor<[5,7],f8E5M2>, %arg1: !torch.vtensor<[3,7],f8E5M2>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,7],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,7],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[3,7],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,7],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[3,7],f32> -> !torch.vtensor<[7,3],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[5,7],f32>, !torch.vtensor<[7,3],f32> -> !torch.vtensor<[5,3],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[5,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[5,3],f32>
  return %4 : !torch.vtensor<[5,3],f32>
}

// -----
// case: quantized/widened_matmul/f8e5m2-32x64x32
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2>, %arg1: !torch.vtensor<[32,64],f8E5M2>, %arg2: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[32,64],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[32,64],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[32,64],f32> -> !torch.vtensor<[64,32],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[32,64],f32>, !torch.vtensor<[64,32],f32> -> !torch.vtensor<[32,32],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[32,32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32,32],f32>
  return %4 : !torch.vtensor<[32,32],f32>
}

// -----
// case: quantized/widened_matmul/f8e5m2-64x128x64
func.func @main(%arg0: !torch.vtensor<[64,128],f8E5M2>, %arg1: !torch.vtensor<[64,128],f8E5M2>, %arg2: !torch.vtensor<[64],f32>) -> !torch.vtensor<[64,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[64,128],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,128],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[64,128],f8E5M2>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,128],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[64,128],f32> -> !torch.vtensor<[128,64],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[64,128],f32>, !torch.vtensor<[128,64],f32> -> !torch.vtensor<[64,64],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[64,64],f32>, !torch.vtensor<[64],f32> -> !torch.vtensor<[64,64],f32>
  return %4 : !torch.vtensor<[64,64],f32>
}

// -----
// case: quantized/widened_matmul/f8e4m3fnuz-5x7x3
func.func @main(%arg0: !torch.vtensor<[5,7],f8E4M3FNUZ>, %arg1: !torch.vtensor<[3,7],f8E4M3FNUZ>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,7],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,7],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[3,7],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,7],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[3,7],f32> -> !torch.vtensor<[7,3],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[5,7],f32>, !torch.vtensor<[7,3],f32> -> !torch.vtensor<[5,3],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[5,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[5,3],f32>
  return %4 : !torch.vtensor<[5,3],f32>
}

// -----
// case: quantized/widened_matmul/f8e4m3fnuz-32x64x32
func.func @main(%arg0: !torch.vtensor<[32,64],f8E4M3FNUZ>, %arg1: !torch.vtensor<[32,64],f8E4M3FNUZ>, %arg2: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[32,64],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[32,64],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[32,64],f32> -> !torch.vtensor<[64,32],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[32,64],f32>, !torch.vtensor<[64,32],f32> -> !torch.vtensor<[32,32],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[32,32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32,32],f32>
  return %4 : !torch.vtensor<[32,32],f32>
}

// -----
// case: quantized/widened_matmul/f8e4m3fnuz-64x128x64
func.func @main(%arg0: !torch.vtensor<[64,128],f8E4M3FNUZ>, %arg1: !torch.vtensor<[64,128],f8E4M3FNUZ>, %arg2: !torch.vtensor<[64],f32>) -> !torch.vtensor<[64,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[64,128],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,128],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[64,128],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,128],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[64,128],f32> -> !torch.vtensor<[128,64],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[64,128],f32>, !torch.vtensor<[128,64],f32> -> !torch.vtensor<[64,64],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[64,64],f32>, !torch.vtensor<[64],f32> -> !torch.vtensor<[64,64],f32>
  return %4 : !torch.vtensor<[64,64],f32>
}

// -----
// case: quantized/widened_matmul/f8e5m2fnuz-5x7x3
func.func @main(%arg0: !torch.vtensor<[5,7],f8E5M2FNUZ>, %arg1: !torch.vtensor<[3,7],f8E5M2FNUZ>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,7],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,7],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[3,7],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,7],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[3,7],f32> -> !torch.vtensor<[7,3],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[5,7],f32>, !torch.vtensor<[7,3],f32> -> !torch.vtensor<[5,3],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[5,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[5,3],f32>
  return %4 : !torch.vtensor<[5,3],f32>
}

// -----
// case: quantized/widened_matmul/f8e5m2fnuz-32x64x32
func.func @main(%arg0: !torch.vtensor<[32,64],f8E5M2FNUZ>, %arg1: !torch.vtensor<[32,64],f8E5M2FNUZ>, %arg2: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[32,64],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[32,64],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[32,64],f32> -> !torch.vtensor<[64,32],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[32,64],f32>, !torch.vtensor<[64,32],f32> -> !torch.vtensor<[32,32],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[32,32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32,32],f32>
  return %4 : !torch.vtensor<[32,32],f32>
}

// -----
// case: quantized/widened_matmul/f8e5m2fnuz-64x128x64
func.func @main(%arg0: !torch.vtensor<[64,128],f8E5M2FNUZ>, %arg1: !torch.vtensor<[64,128],f8E5M2FNUZ>, %arg2: !torch.vtensor<[64],f32>) -> !torch.vtensor<[64,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[64,128],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,128],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[64,128],f8E5M2FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,128],f32>
  %2 = torch.aten.numpy_T %1 : !torch.vtensor<[64,128],f32> -> !torch.vtensor<[128,64],f32>
  %3 = torch.aten.matmul %0, %2 : !torch.vtensor<[64,128],f32>, !torch.vtensor<[128,64],f32> -> !torch.vtensor<[64,64],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[64,64],f32>, !torch.vtensor<[64],f32> -> !torch.vtensor<[64,64],f32>
  return %4 : !torch.vtensor<[64,64],f32>
}
