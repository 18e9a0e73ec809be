// iree-conformance graphs, format 1
// case: opinfo/square/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.square %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/square/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.square %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/square/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.square %arg0 : !torch.vtensor<[1,0,3],f16> -> !torch.vtensor<[1,0,3],f16>
  return %0 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/square/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.square %arg0 : !torch.vtensor<[20],bf16> -> !torch.vtensor<[20],bf16>
  return %0 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/square/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.square %arg0 : !torch.vtensor<[20],si32> -> !torch.vtensor<[20],si32>
  return %0 : !torch.vtensor<[20],si32>
}

// -----
// case: opinfo/square/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.square %arg0 : !torch.vtensor<[20],i1> -> !torch.vtensor<[20],si64>
  return %0 : !torch.vtensor<[20],si64>
}

// -----
// case: opinfo/square/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.pow.Tensor_Scalar %0, %float1.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %2 = torch.aten.mul.Scalar %1, %float2.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %3 = torch.aten.mul.Tensor %arg1, %2 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.square %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %4, %3 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/square/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.square %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/square/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.square %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
