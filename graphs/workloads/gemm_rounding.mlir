// iree-conformance graphs, format 1
// case: workloads/gemm_rounding/64x64x2048-f16
func.func @main(%arg0: !torch.vtensor<[64,2048],f16>, %arg1: !torch.vtensor<[64,2048],f16>) -> !torch.vtensor<[64,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[64,2048],f16>, !torch.vtensor<[64,2048],f16>, !torch.none -> !torch.vtensor<[64,64],f16>
  return %0 : !torch.vtensor<[64,64],f16>
}

// -----
// case: workloads/gemm_rounding/64x64x2048-bf16
func.func @main(%arg0: !torch.vtensor<[64,2048],bf16>, %arg1: !torch.vtensor<[64,2048],bf16>) -> !torch.vtensor<[64,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[64,2048],bf16>, !torch.vtensor<[64,2048],bf16>, !torch.none -> !torch.vtensor<[64,64],bf16>
  return %0 : !torch.vtensor<[64,64],bf16>
}

// -----
// case: workloads/gemm_rounding/1x256x4096-f16
func.func @main(%arg0: !torch.vtensor<[1,4096],f16>, %arg1: !torch.vtensor<[256,4096],f16>) -> !torch.vtensor<[1,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[1,4096],f16>, !torch.vtensor<[256,4096],f16>, !torch.none -> !torch.vtensor<[1,256],f16>
  return %0 : !torch.vtensor<[1,256],f16>
}

// -----
// case: workloads/gemm_rounding/1x256x4096-bf16
func.func @main(%arg0: !torch.vtensor<[1,4096],bf16>, %arg1: !torch.vtensor<[256,4096],bf16>) -> !torch.vtensor<[1,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[1,4096],bf16>, !torch.vtensor<[256,4096],bf16>, !torch.none -> !torch.vtensor<[1,256],bf16>
  return %0 : !torch.vtensor<[1,256],bf16>
}
