// iree-conformance graphs, format 1
// case: opinfo/nan_to_num/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.nan_to_num %arg0, %none, %none, %none : !torch.vtensor<[20],f32>, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[20],f32>
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/nan_to_num/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.nan_to_num %arg0, %none, %none, %none : !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nan_to_num/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.nan_to_num %arg0, %none, %none, %none : !torch.vtensor<[1,0,3],f16>, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1,0,3],f16>
  return %0 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/nan_to_num/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.nan_to_num %arg0, %none, %none, %none : !torch.vtensor<[20],bf16>, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[20],bf16>
  return %0 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/nan_to_num/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.nan_to_num %arg0, %none, %none, %none : !torch.vtensor<[20],si32>, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[20],si32>
  return %0 : !torch.vtensor<[20],si32>
}

// -----
// case: opinfo/nan_to_num/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.nan_to_num %arg0, %none, %none, %none : !torch.vtensor<[20],i1>, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/nan_to_num/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %1 = torch.aten.abs %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %floatInf = torch.constant.float 0x7FF0000000000000
  %2 = torch.aten.ne.Scalar %1, %floatInf : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],i1>
  %3 = torch.aten.eq.Tensor %0, %0 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],i1>
  %4 = torch.aten.mul.Tensor %3, %2 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],i1> -> !torch.vtensor<[20],i1>
  %5 = torch.aten.mul.Tensor %arg1, %4 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],i1> -> !torch.vtensor<[20],f32>
  %6 = torch.aten.nan_to_num %arg0, %none, %none, %none : !torch.vtensor<[20],f32>, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[20],f32>
  return %6, %5 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/nan_to_num/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.nan_to_num %arg0, %none, %none, %none : !torch.vtensor<[9],f32>, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/nan_to_num/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.nan_to_num %arg0, %none, %none, %none : !torch.vtensor<[16],f32>, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
