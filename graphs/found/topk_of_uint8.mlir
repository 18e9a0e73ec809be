// iree-conformance graphs, format 1
// case: found/topk_of_uint8
func.func @main(%arg0: !torch.vtensor<[1,4],ui8>) -> !torch.vtensor<[1,2],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int2, %int-1, %true, %true : !torch.vtensor<[1,4],ui8>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[1,2],ui8>, !torch.vtensor<[1,2],si64>
  return %values : !torch.vtensor<[1,2],ui8>
}
