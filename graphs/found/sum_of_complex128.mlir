// iree-conformance graphs, format 1
// case: found/sum_of_complex128
func.func @main(%arg0: !torch.vtensor<[4],complex<f64>>) -> !torch.vtensor<[],complex<f64>> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %false, %none : !torch.vtensor<[4],complex<f64>>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],complex<f64>>
  return %1 : !torch.vtensor<[],complex<f64>>
}
