// iree-conformance graphs, format 1
// case: found/strided_convolution_of_one_pixel
func.func @main(%arg0: !torch.vtensor<[1,1,1,1],f32>, %arg1: !torch.vtensor<[1,1,2,1],f32>) -> !torch.vtensor<[1,1,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.conv2d %arg0, %arg1, %none, %0, %1, %2, %int1 : !torch.vtensor<[1,1,1,1],f32>, !torch.vtensor<[1,1,2,1],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,1,1,2],f32>
  return %3 : !torch.vtensor<[1,1,1,2],f32>
}
