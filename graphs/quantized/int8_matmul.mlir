// iree-conformance graphs, format 1
// case: quantized/int8_matmul/int_mm-5x7x3
func.func @main(%arg0: !torch.vtensor<[5,7],si8>, %arg1: !torch.vtensor<[7,3],si8>, %arg2: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[5,3],si32>, !torch.vtensor<[5,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten._int_mm %arg0, %arg1 : !torch.vtensor<[5,7],si8>, !torch.vtensor<[7,3],si8> -> !torch.vtensor<[5,3],si32>
  %1 = torch.aten.mul.Tensor %0, %arg2 : !torch.vtensor<[5,3],si32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[5,3],f32>
  return %0, %1 : !torch.vtensor<[5,3],si32>, !torch.vtensor<[5,3],f32>
}

// -----
// case: quantized/int8_matmul/int_mm-32x64x32
func.func @main(%arg0: !torch.vtensor<[32,64],si8>, %arg1: !torch.vtensor<[64,32],si8>, %arg2: !torch.vtensor<[32],f32>) -> (!torch.vtensor<[32,32],si32>, !torch.vtensor<[32,32],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten._int_mm %arg0, %arg1 : !torch.vtensor<[32,64],si8>, !torch.vtensor<[64,32],si8> -> !torch.vtensor<[32,32],si32>
  %1 = torch.aten.mul.Tensor %0, %arg2 : !torch.vtensor<[32,32],si32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32,32],f32>
  return %0, %1 : !torch.vtensor<[32,32],si32>, !torch.vtensor<[32,32],f32>
}

// -----
// case: quantized/int8_matmul/int_mm-64x512x64
func.func @main(%arg0: !torch.vtensor<[64,512],si8>, %arg1: !torch.vtensor<[512,64],si8>, %arg2: !torch.vtensor<[64],f32>) -> (!torch.vtensor<[64,64],si32>, !torch.vtensor<[64,64],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten._int_mm %arg0, %arg1 : !torch.vtensor<[64,512],si8>, !torch.vtensor<[512,64],si8> -> !torch.vtensor<[64,64],si32>
  %1 = torch.aten.mul.Tensor %0, %arg2 : !torch.vtensor<[64,64],si32>, !torch.vtensor<[64],f32> -> !torch.vtensor<[64,64],f32>
  return %0, %1 : !torch.vtensor<[64,64],si32>, !torch.vtensor<[64,64],f32>
}

// -----
// case: quantized/int8_matmul/widened-5x7x3
func.func @main(%arg0: !torch.vtensor<[5,7],si8>, %arg1: !torch.vtensor<[7,3],si8>, %arg2: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[5,3],si32>, !torch.vtensor<[5,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %none : !torch.vtensor<[5,7],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,7],si32>
  %1 = torch.aten.to.dtype %arg1, %int3, %false, %false, %none : !torch.vtensor<[7,3],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[7,3],si32>
  %2 = torch.aten.matmul %0, %1 : !torch.vtensor<[5,7],si32>, !torch.vtensor<[7,3],si32> -> !torch.vtensor<[5,3],si32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[5,3],si32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[5,3],f32>
  return %2, %3 : !torch.vtensor<[5,3],si32>, !torch.vtensor<[5,3],f32>
}

// -----
// case: quantized/int8_matmul/widened-32x64x32
func.func @main(%arg0: !torch.vtensor<[32,64],si8>, %arg1: !torch.vtensor<[64,32],si8>, %arg2: !torch.vtensor<[32],f32>) -> (!torch.vtensor<[32,32],si32>, !torch.vtensor<[32,32],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %none : !torch.vtensor<[32,64],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64],si32>
  %1 = torch.aten.to.dtype %arg1, %int3, %false, %false, %none : !torch.vtensor<[64,32],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,32],si32>
  %2 = torch.aten.matmul %0, %1 : !torch.vtensor<[32,64],si32>, !torch.vtensor<[64,32],si32> -> !torch.vtensor<[32,32],si32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[32,32],si32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32,32],f32>
  return %2, %3 : !torch.vtensor<[32,32],si32>, !torch.vtensor<[32,32],f32>
}

// -----
// case: quantized/int8_matmul/widened-64x512x64
func.func @main(%arg0: !torch.vtensor<[64,512],si8>, %arg1: !torch.vtensor<[512,64],si8>, %arg2: !torch.vtensor<[64],f32>) -> (!torch.vtensor<[64,64],si32>, !torch.vtensor<[64,64],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %none : !torch.vtensor<[64,512],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,512],si32>
  %1 = torch.aten.to.dtype %arg1, %int3, %false, %false, %none : !torch.vtensor<[512,64],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512,64],si32>
  %2 = torch.aten.matmul %0, %1 : !torch.vtensor<[64,512],si32>, !torch.vtensor<[512,64],si32> -> !torch.vtensor<[64,64],si32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[64,64],si32>, !torch.vtensor<[64],f32> -> !torch.vtensor<[64,64],f32>
  return %2, %3 : !torch.vtensor<[64,64],si32>, !torch.vtensor<[64,64],f32>
}
