// iree-conformance graphs, format 1
// case: found/matmul_of_complex_numbers
func.func @main(%arg0: !torch.vtensor<[7,10,2],complex<f32>>, %arg1: !torch.vtensor<[2,2],complex<f32>>) -> !torch.vtensor<[7,10,2],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[7,10,2],complex<f32>>, !torch.vtensor<[2,2],complex<f32>> -> !torch.vtensor<[7,10,2],complex<f32>>
  return %0 : !torch.vtensor<[7,10,2],complex<f32>>
}
