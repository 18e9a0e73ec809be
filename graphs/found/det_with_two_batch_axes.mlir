// iree-conformance graphs, format 1
// case: found/det_with_two_batch_axes
func.func @main(%arg0: !torch.vtensor<[2,2,3,3],f32>) -> !torch.vtensor<[2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linalg_det %arg0 : !torch.vtensor<[2,2,3,3],f32> -> !torch.vtensor<[2,2],f32>
  return %0 : !torch.vtensor<[2,2],f32>
}
