// iree-conformance graphs, format 1
// case: found/grouped_convolution_of_int16
func.func @main(%arg0: !torch.vtensor<[1,4,2,2,2],si16>, %arg1: !torch.vtensor<[2,2,1,1,1],si16>) -> !torch.vtensor<[1,2,2,2,2],si16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %3 = torch.aten.conv3d %arg0, %arg1, %none, %0, %1, %2, %int2 : !torch.vtensor<[1,4,2,2,2],si16>, !torch.vtensor<[2,2,1,1,1],si16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,2,2,2],si16>
  return %3 : !torch.vtensor<[1,2,2,2,2],si16>
}
