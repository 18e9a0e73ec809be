// iree-conformance graphs, format 1
// case: found/argmax_of_a_dynamic_vector
func.func @main(%arg0: !torch.vtensor<[?],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s95" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.argmax %arg0, %none, %false : !torch.vtensor<[?],f32>, !torch.none, !torch.bool -> !torch.vtensor<[],si64>
  return %1 : !torch.vtensor<[],si64>
}
