// iree-conformance graphs, format 1
// case: opinfo/silu.complex/c128-0
func.func @main(%arg0: !torch.vtensor<[20],complex<f64>>) -> !torch.vtensor<[20],complex<f64>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.silu %arg0 : !torch.vtensor<[20],complex<f64>> -> !torch.vtensor<[20],complex<f64>>
  return %0 : !torch.vtensor<[20],complex<f64>>
}
