// iree-conformance graphs, format 1
// case: found/minimum_after_a_dynamic_maximum
func.func @main(%arg0: !torch.vtensor<[1,?,77,16],f32>, %arg1: !torch.vtensor<[1,?,77,16],f32>) -> !torch.vtensor<[77,16,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (1, s0, 77, 16)> : !torch.vtensor<[1,?,77,16],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (1, s0, 77, 16)> : !torch.vtensor<[1,?,77,16],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.add.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[1,?,77,16],f32>, !torch.vtensor<[1,?,77,16],f32>, !torch.int -> !torch.vtensor<[1,?,77,16],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (1, s0, 77, 16)> : !torch.vtensor<[1,?,77,16],f32>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %3 = torch.aten.amax %1, %2, %true : !torch.vtensor<[1,?,77,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1,77,16],f32>
  %4 = torch.aten.sub.Tensor %1, %3, %int1 : !torch.vtensor<[1,?,77,16],f32>, !torch.vtensor<[1,1,77,16],f32>, !torch.int -> !torch.vtensor<[1,?,77,16],f32>
  torch.bind_symbolic_shape %4, [%0], affine_map<()[s0] -> (1, s0, 77, 16)> : !torch.vtensor<[1,?,77,16],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %5 = torch.prim.ListConstruct %int2, %int3, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %4, %5 : !torch.vtensor<[1,?,77,16],f32>, !torch.list<int> -> !torch.vtensor<[77,16,?,1],f32>
  torch.bind_symbolic_shape %6, [%0], affine_map<()[s0] -> (77, 16, s0, 1)> : !torch.vtensor<[77,16,?,1],f32>
  %7 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.aten.amin %6, %7, %false : !torch.vtensor<[77,16,?,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[77,16,1],f32>
  return %8 : !torch.vtensor<[77,16,1],f32>
}
