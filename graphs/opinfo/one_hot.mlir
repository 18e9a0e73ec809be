// iree-conformance graphs, format 1
// case: opinfo/one_hot/i64-3
func.func @main(%arg0: !torch.vtensor<[20,10,5],si64>) -> !torch.vtensor<[20,10,5,10],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.aten.one_hot %arg0, %int10 : !torch.vtensor<[20,10,5],si64>, !torch.int -> !torch.vtensor<[20,10,5,10],si64>
  return %0 : !torch.vtensor<[20,10,5,10],si64>
}
