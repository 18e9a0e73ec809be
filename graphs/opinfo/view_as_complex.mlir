// iree-conformance graphs, format 1
// case: opinfo/view_as_complex/f32-0
func.func @main(%arg0: !torch.vtensor<[5,2],f32>) -> !torch.vtensor<[5],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.view_as_complex %arg0 : !torch.vtensor<[5,2],f32> -> !torch.vtensor<[5],complex<f32>>
  return %0 : !torch.vtensor<[5],complex<f32>>
}

// -----
// case: opinfo/view_as_complex/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,2],f32>, %arg1: !torch.vtensor<[5],complex<f32>>) -> (!torch.vtensor<[5],complex<f32>>, !torch.vtensor<[5,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.view_as_real %arg1 : !torch.vtensor<[5],complex<f32>> -> !torch.vtensor<[5,2],f32>
  %1 = torch.aten.view_as_complex %arg0 : !torch.vtensor<[5,2],f32> -> !torch.vtensor<[5],complex<f32>>
  return %1, %0 : !torch.vtensor<[5],complex<f32>>, !torch.vtensor<[5,2],f32>
}
