// iree-conformance graphs, format 1
// case: reported/float64_arithmetic
func.func @main(%arg0: !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
  %int1 = torch.constant.int 1
  %1 = torch.aten.add.Scalar %0, %int1, %int1 : !torch.vtensor<[4],f64>, !torch.int, !torch.int -> !torch.vtensor<[4],f64>
  return %1 : !torch.vtensor<[4],f64>
}
