// iree-conformance graphs, format 1
// case: mine/dynamic
func.func @main(%arg0: !torch.vtensor<[?],si64>) -> !torch.vtensor<[?],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s95" {min_val = 0, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  %1 = torch.aten.relu %arg0 : !torch.vtensor<[?],si64> -> !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  return %1 : !torch.vtensor<[?],si64>
}
