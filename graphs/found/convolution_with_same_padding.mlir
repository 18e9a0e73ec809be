// iree-conformance graphs, format 1
// case: found/convolution_with_same_padding
func.func @main(%arg0: !torch.vtensor<[1,1,3,4,5],f32>, %arg1: !torch.vtensor<[1,1,1,2,1],f32>) -> !torch.vtensor<[1,1,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "same"
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.conv3d.padding %arg0, %arg1, %none, %0, %str, %1, %int1 : !torch.vtensor<[1,1,3,4,5],f32>, !torch.vtensor<[1,1,1,2,1],f32>, !torch.none, !torch.list<int>, !torch.str, !torch.list<int>, !torch.int -> !torch.vtensor<[1,1,3,4,5],f32>
  return %2 : !torch.vtensor<[1,1,3,4,5],f32>
}
