// iree-conformance graphs, format 1
// case: reported/conv_transpose_depthwise
func.func @main(%arg0: !torch.vtensor<[1,3,4,4],f32>, %arg1: !torch.vtensor<[3,1,3,3],f32>) -> !torch.vtensor<[1,3,9,9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose2d.input %arg0, %arg1, %none, %0, %1, %2, %int3, %3 : !torch.vtensor<[1,3,4,4],f32>, !torch.vtensor<[3,1,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,3,9,9],f32>
  return %4 : !torch.vtensor<[1,3,9,9],f32>
}
