// iree-conformance graphs, format 1
// case: found/reshape_of_two_dynamic_axes
func.func @main(%arg0: !torch.vtensor<[?,1,?],f32>) -> !torch.vtensor<[1,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s95" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (s1, 1, s0)> : !torch.vtensor<[?,1,?],f32>
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %arg0, %2 : !torch.vtensor<[?,1,?],f32>, !torch.list<int> -> !torch.vtensor<[1,?],f32>
  torch.bind_symbolic_shape %3, [%1, %0], affine_map<()[s0, s1] -> (1, s0 * s1)> : !torch.vtensor<[1,?],f32>
  return %3 : !torch.vtensor<[1,?],f32>
}
