// iree-conformance graphs, format 1
// case: found/squeeze_of_a_dynamic_axis
func.func @main(%arg0: !torch.vtensor<[2,?],f32>, %arg1: !torch.vtensor<[?],f32>) -> !torch.vtensor<[2,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.squeeze.dim %arg0, %int1 : !torch.vtensor<[2,?],f32>, !torch.int -> !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  %2 = torch.aten.add.Tensor %1, %arg1, %int1 : !torch.vtensor<[2,?],f32>, !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %2, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  return %2 : !torch.vtensor<[2,?],f32>
}
