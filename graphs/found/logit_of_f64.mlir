// iree-conformance graphs, format 1
// case: found/logit_of_f64
func.func @main(%arg0: !torch.vtensor<[5],f64>) -> !torch.vtensor<[5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.logit %arg0, %float2.000000e-01 : !torch.vtensor<[5],f64>, !torch.float -> !torch.vtensor<[5],f64>
  return %0 : !torch.vtensor<[5],f64>
}
