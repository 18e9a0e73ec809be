// iree-conformance graphs, format 1
// case: found/argsort_of_a_dynamic_axis
func.func @main(%arg0: !torch.vtensor<[5,?,64],f32>) -> !torch.vtensor<[5,?,64],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (5, s0, 64)> : !torch.vtensor<[5,?,64],f32>
  %int-2 = torch.constant.int -2
  %false = torch.constant.bool false
  %1 = torch.aten.argsort %arg0, %int-2, %false : !torch.vtensor<[5,?,64],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,?,64],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (5, s0, 64)> : !torch.vtensor<[5,?,64],si64>
  return %1 : !torch.vtensor<[5,?,64],si64>
}
