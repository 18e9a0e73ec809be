// iree-conformance graphs, format 1
// case: opinfo/erf/f32-0
func.func @main(%arg0: !torch.vtensor<[20,20],f32>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.erf %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/erf/f16-2
func.func @main(%arg0: !torch.vtensor<[20,20],f16>) -> !torch.vtensor<[20,20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.erf %arg0 : !torch.vtensor<[20,20],f16> -> !torch.vtensor<[20,20],f16>
  return %0 : !torch.vtensor<[20,20],f16>
}

// -----
// case: opinfo/erf/bf16-0
func.func @main(%arg0: !torch.vtensor<[20,20],bf16>) -> !torch.vtensor<[20,20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.erf %arg0 : !torch.vtensor<[20,20],bf16> -> !torch.vtensor<[20,20],bf16>
  return %0 : !torch.vtensor<[20,20],bf16>
}

// -----
// case: opinfo/erf/i32-3
func.func @main(%arg0: !torch.vtensor<[20,20],si32>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.erf %arg0 : !torch.vtensor<[20,20],si32> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/erf/bool-0
func.func @main(%arg0: !torch.vtensor<[20,20],i1>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.erf %arg0 : !torch.vtensor<[20,20],i1> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/erf/f32-grad
func.func @main(%arg0: !torch.vtensor<[20,20],f32>, %arg1: !torch.vtensor<[20,20],f32>) -> (!torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20,20],f32>, !torch.none -> !torch.vtensor<[20,20],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.pow.Tensor_Scalar %0, %int2 : !torch.vtensor<[20,20],f32>, !torch.int -> !torch.vtensor<[20,20],f32>
  %2 = torch.aten.neg %1 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  %3 = torch.aten.exp %2 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  %float1.128380e00 = torch.constant.float 1.1283791670955126
  %4 = torch.aten.mul.Scalar %3, %float1.128380e00 : !torch.vtensor<[20,20],f32>, !torch.float -> !torch.vtensor<[20,20],f32>
  %5 = torch.aten.mul.Tensor %4, %arg1 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  %6 = torch.aten.erf %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %6, %5 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/erf/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.erf %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/erf/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.erf %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
