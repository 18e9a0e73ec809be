// iree-conformance graphs, format 1
// case: found/adaptive_max_pool_upwards
func.func @main(%arg0: !torch.vtensor<[1,2,1,1],f32>) -> !torch.vtensor<[1,2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[1,2,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[1,2,2,2],si64>
  return %result0 : !torch.vtensor<[1,2,2,2],f32>
}
