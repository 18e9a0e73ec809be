// iree-conformance graphs, format 1
// case: opinfo/round.decimals_neg_3/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %0 = torch.aten.round.decimals %arg0, %int-3 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/round.decimals_neg_3/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %0 = torch.aten.round.decimals %arg0, %int-3 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/round.decimals_neg_3/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %0 = torch.aten.round.decimals %arg0, %int-3 : !torch.vtensor<[20],bf16>, !torch.int -> !torch.vtensor<[20],bf16>
  return %0 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/round.decimals_neg_3/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.zeros_like %arg1, %none, %none, %none, %none, %none : !torch.vtensor<[20],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[20],f32>
  %int-3 = torch.constant.int -3
  %1 = torch.aten.round.decimals %arg0, %int-3 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  return %1, %0 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/round.decimals_neg_3/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %0 = torch.aten.round.decimals %arg0, %int-3 : !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/round.decimals_neg_3/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %0 = torch.aten.round.decimals %arg0, %int-3 : !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
