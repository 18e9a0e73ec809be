// iree-conformance graphs, format 1
// case: reported/matmul_f32_long
func.func @main(%arg0: !torch.vtensor<[24,2048],f32>, %arg1: !torch.vtensor<[2048,24],f32>) -> !torch.vtensor<[24,24],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[24,2048],f32>, !torch.vtensor<[2048,24],f32> -> !torch.vtensor<[24,24],f32>
  return %0 : !torch.vtensor<[24,24],f32>
}
