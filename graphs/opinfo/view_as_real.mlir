// iree-conformance graphs, format 1
// case: opinfo/view_as_real/c128-0
func.func @main(%arg0: !torch.vtensor<[5,5],complex<f64>>) -> !torch.vtensor<[5,5,2],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.view_as_real %arg0 : !torch.vtensor<[5,5],complex<f64>> -> !torch.vtensor<[5,5,2],f64>
  return %0 : !torch.vtensor<[5,5,2],f64>
}
