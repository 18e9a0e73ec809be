// iree-conformance graphs, format 1
// case: opinfo/min.reduction_no_dim/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.min %arg0 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/min.reduction_no_dim/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.min %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/min.reduction_no_dim/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.min %arg0 : !torch.vtensor<[5,5,5],f16> -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/min.reduction_no_dim/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.min %arg0 : !torch.vtensor<[5,5,5],bf16> -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/min.reduction_no_dim/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.min %arg0 : !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
  return %0 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/min.reduction_no_dim/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.min %arg0 : !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/min.reduction_no_dim/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.min %0 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[],f32>
  %2 = torch.aten.isnan %0 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],i1>
  %3 = torch.aten.isnan %1 : !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %4 = torch.aten.logical_and %2, %3 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[5,5,5],i1>
  %5 = torch.aten.eq.Tensor %0, %1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],i1>
  %6 = torch.aten.logical_or %5, %4 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],i1>
  %7 = torch.aten.sum %6, %none : !torch.vtensor<[5,5,5],i1>, !torch.none -> !torch.vtensor<[],si64>
  %8 = torch.aten.div.Tensor %arg1, %7 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  %9 = torch.aten.mul.Tensor %6, %8 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.min %arg0 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[],f32>
  return %10, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/min.reduction_no_dim/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.min %arg0 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
