// iree-conformance graphs, format 1
// case: found/log_softmax_of_a_dynamic_sum
func.func @main(%arg0: !torch.vtensor<[1,?,1,?,1],f32>, %arg1: !torch.vtensor<[1,1,1,1,1],f32>) -> (!torch.vtensor<[1,?,1,?,1],f32>, !torch.vtensor<[1,?,1,?,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s43" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (1, s1, 1, s0, 1)> : !torch.vtensor<[1,?,1,?,1],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[1,?,1,?,1],f32>, !torch.vtensor<[1,1,1,1,1],f32>, !torch.int -> !torch.vtensor<[1,?,1,?,1],f32>
  torch.bind_symbolic_shape %2, [%1, %0], affine_map<()[s0, s1] -> (1, s1, 1, s0, 1)> : !torch.vtensor<[1,?,1,?,1],f32>
  %none = torch.constant.none
  %3 = torch.aten.log_softmax.int %2, %int1, %none : !torch.vtensor<[1,?,1,?,1],f32>, !torch.int, !torch.none -> !torch.vtensor<[1,?,1,?,1],f32>
  torch.bind_symbolic_shape %3, [%1, %0], affine_map<()[s0, s1] -> (1, s1, 1, s0, 1)> : !torch.vtensor<[1,?,1,?,1],f32>
  return %2, %3 : !torch.vtensor<[1,?,1,?,1],f32>, !torch.vtensor<[1,?,1,?,1],f32>
}
