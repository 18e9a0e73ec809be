// iree-conformance graphs, format 1
// case: found/adaptive_max_pool_of_uneven_windows
func.func @main(%arg0: !torch.vtensor<[1,1,16,1],f32>) -> !torch.vtensor<[1,1,7,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int7, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[1,1,16,1],f32>, !torch.list<int> -> !torch.vtensor<[1,1,7,1],f32>, !torch.vtensor<[1,1,7,1],si64>
  return %result0 : !torch.vtensor<[1,1,7,1],f32>
}
