// iree-conformance graphs, format 1
// case: found/dynamic_matvec_of_flipped_rows
func.func @main(%arg0: !torch.vtensor<[3,1,?],f16>, %arg1: !torch.vtensor<[1,?],f16>) -> !torch.vtensor<[3,1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (3, 1, s0)> : !torch.vtensor<[3,1,?],f16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (1, s0)> : !torch.vtensor<[1,?],f16>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.flip %arg0, %1 : !torch.vtensor<[3,1,?],f16>, !torch.list<int> -> !torch.vtensor<[3,1,?],f16>
  torch.bind_symbolic_shape %2, [%0], affine_map<()[s0] -> (3, 1, s0)> : !torch.vtensor<[3,1,?],f16>
  %none = torch.constant.none
  %3 = torch.aten.linear %2, %arg1, %none : !torch.vtensor<[3,1,?],f16>, !torch.vtensor<[1,?],f16>, !torch.none -> !torch.vtensor<[3,1,1],f16>
  return %3 : !torch.vtensor<[3,1,1],f16>
}
