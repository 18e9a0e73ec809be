// iree-conformance graphs, format 1
// case: found/grouped_convolution_with_a_sliced_filter
func.func @main(%arg0: !torch.vtensor<[1,16,7,9,17],f16>, %arg1: !torch.vtensor<[16,8,13,1,5],f16>) -> !torch.vtensor<[1,16,4,9,9],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg1, %int2, %int0, %int5, %int1 : !torch.vtensor<[16,8,13,1,5],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[16,8,5,1,5],f16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int0, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv3d %arg0, %0, %none, %1, %2, %3, %int2 : !torch.vtensor<[1,16,7,9,17],f16>, !torch.vtensor<[16,8,5,1,5],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,16,4,9,9],f16>
  return %4 : !torch.vtensor<[1,16,4,9,9],f16>
}
