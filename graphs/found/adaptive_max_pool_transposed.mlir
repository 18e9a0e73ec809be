// iree-conformance graphs, format 1
// case: found/adaptive_max_pool_transposed
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool1d %arg0, %0 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],si64>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %result0, %1 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  return %2, %result1 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],si64>
}
