// iree-conformance graphs, format 1
// case: found/attention_f64
func.func @main(%arg0: !torch.vtensor<[1,2,4,8],f64>, %arg1: !torch.vtensor<[1,2,4,8],f64>, %arg2: !torch.vtensor<[1,2,4,8],f64>) -> !torch.vtensor<[1,2,4,8],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,4,8],f64>, !torch.vtensor<[1,2,4,8],f64>, !torch.vtensor<[1,2,4,8],f64>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,4,8],f64>
  return %0 : !torch.vtensor<[1,2,4,8],f64>
}
