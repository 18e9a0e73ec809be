// iree-conformance graphs, format 1
// case: found/negation_of_large_integers
func.func @main(%arg0: !torch.vtensor<[3],si32>) -> !torch.vtensor<[3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[3],si32> -> !torch.vtensor<[3],si32>
  return %0 : !torch.vtensor<[3],si32>
}
