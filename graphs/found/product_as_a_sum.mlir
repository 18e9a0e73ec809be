// iree-conformance graphs, format 1
// case: found/product_as_a_sum
func.func @main(%arg0: !torch.vtensor<[64,1,64],f16>, %arg1: !torch.vtensor<[64,64],f16>) -> !torch.vtensor<[64,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[64,1,64],f16>, !torch.vtensor<[64,64],f16> -> !torch.vtensor<[64,64,64],f16>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.sum.dim_IntList %0, %1, %false, %none : !torch.vtensor<[64,64,64],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[64,64],f16>
  return %2 : !torch.vtensor<[64,64],f16>
}
