// iree-conformance graphs, format 1
// case: opinfo/gelu/f32-0
func.func @main(%arg0: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "none"
  %0 = torch.aten.gelu %arg0, %str : !torch.vtensor<[10,10],f32>, !torch.str -> !torch.vtensor<[10,10],f32>
  return %0 : !torch.vtensor<[10,10],f32>
}

// -----
// case: opinfo/gelu/f32-1
func.func @main(%arg0: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "tanh"
  %0 = torch.aten.gelu %arg0, %str : !torch.vtensor<[10,10],f32>, !torch.str -> !torch.vtensor<[10,10],f32>
  return %0 : !torch.vtensor<[10,10],f32>
}

// -----
// case: opinfo/gelu/f16-2
func.func @main(%arg0: !torch.vtensor<[10,10],f16>) -> !torch.vtensor<[10,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "none"
  %0 = torch.aten.gelu %arg0, %str : !torch.vtensor<[10,10],f16>, !torch.str -> !torch.vtensor<[10,10],f16>
  return %0 : !torch.vtensor<[10,10],f16>
}

// -----
// case: opinfo/gelu/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,10],bf16>) -> !torch.vtensor<[10,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "none"
  %0 = torch.aten.gelu %arg0, %str : !torch.vtensor<[10,10],bf16>, !torch.str -> !torch.vtensor<[10,10],bf16>
  return %0 : !torch.vtensor<[10,10],bf16>
}

// -----
// case: opinfo/gelu/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10,10],f32>) -> (!torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[10,10],f32>, !torch.none -> !torch.vtensor<[10,10],f32>
  %str = torch.constant.str "none"
  %1 = torch.aten.gelu_backward %arg1, %0, %str : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>, !torch.str -> !torch.vtensor<[10,10],f32>
  %2 = torch.aten.gelu %arg0, %str : !torch.vtensor<[10,10],f32>, !torch.str -> !torch.vtensor<[10,10],f32>
  return %2, %1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>
}
