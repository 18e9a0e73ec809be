// iree-conformance graphs, format 1
// case: found/cumprod_in_16_bits/f16
func.func @main(%arg0: !torch.vtensor<[512],f16>) -> !torch.vtensor<[512],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumprod %arg0, %int0, %none : !torch.vtensor<[512],f16>, !torch.int, !torch.none -> !torch.vtensor<[512],f16>
  return %0 : !torch.vtensor<[512],f16>
}

// -----
// case: found/cumprod_in_16_bits/bf16
func.func @main(%arg0: !torch.vtensor<[512],bf16>) -> !torch.vtensor<[512],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumprod %arg0, %int0, %none : !torch.vtensor<[512],bf16>, !torch.int, !torch.none -> !torch.vtensor<[512],bf16>
  return %0 : !torch.vtensor<[512],bf16>
}
