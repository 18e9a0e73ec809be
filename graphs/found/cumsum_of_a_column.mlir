// iree-conformance graphs, format 1
// case: found/cumsum_of_a_column
func.func @main(%arg0: !torch.vtensor<[64,1],si64>) -> !torch.vtensor<[64,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumsum %arg0, %int0, %none : !torch.vtensor<[64,1],si64>, !torch.int, !torch.none -> !torch.vtensor<[64,1],si64>
  return %0 : !torch.vtensor<[64,1],si64>
}
