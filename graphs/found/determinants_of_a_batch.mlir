// iree-conformance graphs, format 1
// case: found/determinants_of_a_batch
func.func @main(%arg0: !torch.vtensor<[3,4,4],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linalg_det %arg0 : !torch.vtensor<[3,4,4],f32> -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}
