// iree-conformance graphs, format 1
// case: found/view_of_an_empty_vector
func.func @main(%arg0: !torch.vtensor<[0],f32>) -> !torch.vtensor<[0,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[0],f32>, !torch.list<int> -> !torch.vtensor<[0,1],f32>
  return %1 : !torch.vtensor<[0,1],f32>
}
