// iree-conformance graphs, format 1
// case: reported/gqa_f16
func.func @main(%arg0: !torch.vtensor<[2,8,64,32],f16>, %arg1: !torch.vtensor<[2,2,64,32],f16>, %arg2: !torch.vtensor<[2,2,64,32],f16>) -> !torch.vtensor<[2,8,64,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,64,32],f16>, !torch.vtensor<[2,2,64,32],f16>, !torch.vtensor<[2,2,64,32],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,64,32],f16>
  return %0 : !torch.vtensor<[2,8,64,32],f16>
}
