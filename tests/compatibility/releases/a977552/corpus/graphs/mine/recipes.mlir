// iree-conformance graphs, format 1
// case: mine/recipes/f32
func.func @main(%arg0: !torch.vtensor<[4,8],f32>, %arg1: !torch.vtensor<[4,8],f32>) -> !torch.vtensor<[4,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[4,8],f32>, !torch.vtensor<[4,8],f32> -> !torch.vtensor<[4,8],f32>
  return %0 : !torch.vtensor<[4,8],f32>
}

// -----
// case: mine/recipes/bf16
func.func @main(%arg0: !torch.vtensor<[4,8],bf16>, %arg1: !torch.vtensor<[4,8],bf16>) -> !torch.vtensor<[4,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[4,8],bf16>, !torch.vtensor<[4,8],bf16> -> !torch.vtensor<[4,8],bf16>
  return %0 : !torch.vtensor<[4,8],bf16>
}
