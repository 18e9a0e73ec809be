// iree-conformance graphs, format 1
// case: found/min_of_int8
func.func @main(%arg0: !torch.vtensor<[5],si8>) -> !torch.vtensor<[],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.min %arg0 : !torch.vtensor<[5],si8> -> !torch.vtensor<[],si8>
  return %0 : !torch.vtensor<[],si8>
}
