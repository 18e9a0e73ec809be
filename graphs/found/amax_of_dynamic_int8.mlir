// iree-conformance graphs, format 1
// case: found/amax_of_dynamic_int8
func.func @main(%arg0: !torch.vtensor<[?,1,?],si8>) -> !torch.vtensor<[?,1],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s95" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (s1, 1, s0)> : !torch.vtensor<[?,1,?],si8>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.amax %arg0, %2, %false : !torch.vtensor<[?,1,?],si8>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,1],si8>
  torch.bind_symbolic_shape %3, [%0], affine_map<()[s0] -> (s0, 1)> : !torch.vtensor<[?,1],si8>
  return %3 : !torch.vtensor<[?,1],si8>
}
