// iree-conformance graphs, format 1
// case: found/fmax_of_a_dynamic_broadcast
func.func @main(%arg0: !torch.vtensor<[?,1,?,1,1],f32>, %arg1: !torch.vtensor<[?,1,1,1,1],f32>) -> !torch.vtensor<[?,1,?,1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s87" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (s1, 1, s0, 1, 1)> : !torch.vtensor<[?,1,?,1,1],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 1, 1, 1, 1)> : !torch.vtensor<[?,1,1,1,1],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.aten.max_pool3d %arg0, %2, %3, %4, %5, %false : !torch.vtensor<[?,1,?,1,1],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,1,?,1,1],f32>
  torch.bind_symbolic_shape %6, [%1, %0], affine_map<()[s0, s1] -> (s1, 1, s0, 1, 1)> : !torch.vtensor<[?,1,?,1,1],f32>
  %7 = torch.aten.fmax %6, %arg1 : !torch.vtensor<[?,1,?,1,1],f32>, !torch.vtensor<[?,1,1,1,1],f32> -> !torch.vtensor<[?,1,?,1,1],f32>
  torch.bind_symbolic_shape %7, [%1, %0], affine_map<()[s0, s1] -> (s1, 1, s0, 1, 1)> : !torch.vtensor<[?,1,?,1,1],f32>
  return %7 : !torch.vtensor<[?,1,?,1,1],f32>
}
