// iree-conformance graphs, format 1
// case: found/transposed_convolution_with_a_large_kernel
func.func @main(%arg0: !torch.vtensor<[2,4,3,4,5],bf16>, %arg1: !torch.vtensor<[4,5,3,16,48],bf16>) -> !torch.vtensor<[2,5,7,34,52],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int2, %int2, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose3d.input %arg0, %arg1, %none, %0, %1, %2, %int1, %3 : !torch.vtensor<[2,4,3,4,5],bf16>, !torch.vtensor<[4,5,3,16,48],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,5,7,34,52],bf16>
  return %4 : !torch.vtensor<[2,5,7,34,52],bf16>
}
