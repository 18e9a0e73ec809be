// iree-conformance graphs, format 1
// case: found/gemm_with_a_long_sum
func.func @main(%arg0: !torch.vtensor<[64,2048],bf16>, %arg1: !torch.vtensor<[128,2048],bf16>) -> !torch.vtensor<[64,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg1 : !torch.vtensor<[128,2048],bf16> -> !torch.vtensor<[2048,128],bf16>
  %1 = torch.aten.matmul %arg0, %0 : !torch.vtensor<[64,2048],bf16>, !torch.vtensor<[2048,128],bf16> -> !torch.vtensor<[64,128],bf16>
  return %1 : !torch.vtensor<[64,128],bf16>
}
