// iree-conformance graphs, format 1
// case: found/slogdet_of_a_large_determinant
func.func @main(%arg0: !torch.vtensor<[6,6],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %sign, %logabsdet = torch.aten.linalg_slogdet %arg0 : !torch.vtensor<[6,6],f32> -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %logabsdet : !torch.vtensor<[],f32>
}
