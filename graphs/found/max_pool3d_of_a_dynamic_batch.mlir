// iree-conformance graphs, format 1
// case: found/max_pool3d_of_a_dynamic_batch
func.func @main(%arg0: !torch.vtensor<[1,?,1,1,1],f64>) -> (!torch.vtensor<[1,?,2,2,2],f64>, !torch.vtensor<[1,?,2,2,2],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (1, s0, 1, 1, 1)> : !torch.vtensor<[1,?,1,1,1],f64>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.max_pool3d_with_indices %arg0, %1, %2, %3, %4, %false : !torch.vtensor<[1,?,1,1,1],f64>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,?,2,2,2],f64>, !torch.vtensor<[1,?,2,2,2],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (1, s0, 2, 2, 2)> : !torch.vtensor<[1,?,2,2,2],f64>
  torch.bind_symbolic_shape %result1, [%0], affine_map<()[s0] -> (1, s0, 2, 2, 2)> : !torch.vtensor<[1,?,2,2,2],si64>
  return %result0, %result1 : !torch.vtensor<[1,?,2,2,2],f64>, !torch.vtensor<[1,?,2,2,2],si64>
}
