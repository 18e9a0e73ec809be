// iree-conformance graphs, format 1
// case: workloads/attention_cross/f16
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],f16>, %arg1: !torch.vtensor<[1,2,77,64],f16>, %arg2: !torch.vtensor<[1,2,77,64],f16>) -> !torch.vtensor<[1,2,128,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,128,64],f16>, !torch.vtensor<[1,2,77,64],f16>, !torch.vtensor<[1,2,77,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],f16>
  return %0 : !torch.vtensor<[1,2,128,64],f16>
}

// -----
// case: workloads/attention_cross/bf16
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],bf16>, %arg1: !torch.vtensor<[1,2,77,64],bf16>, %arg2: !torch.vtensor<[1,2,77,64],bf16>) -> !torch.vtensor<[1,2,128,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,128,64],bf16>, !torch.vtensor<[1,2,77,64],bf16>, !torch.vtensor<[1,2,77,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],bf16>
  return %0 : !torch.vtensor<[1,2,128,64],bf16>
}
