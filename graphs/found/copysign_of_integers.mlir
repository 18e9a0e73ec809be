// iree-conformance graphs, format 1
// case: found/copysign_of_integers
func.func @main(%arg0: !torch.vtensor<[3],si32>, %arg1: !torch.vtensor<[3],si32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.copysign.Tensor %arg0, %arg1 : !torch.vtensor<[3],si32>, !torch.vtensor<[3],si32> -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}
