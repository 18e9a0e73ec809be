// iree-conformance graphs, format 1
// case: found/det_needs_pivoting/zero
func.func @main(%arg0: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linalg_det %arg0 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: found/det_needs_pivoting/small
func.func @main(%arg0: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linalg_det %arg0 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
