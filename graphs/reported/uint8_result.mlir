// iree-conformance graphs, format 1
// case: reported/uint8_result
func.func @main(%arg0: !torch.vtensor<[3],ui8>) -> !torch.vtensor<[3],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.add.Scalar %arg0, %int1, %int1 : !torch.vtensor<[3],ui8>, !torch.int, !torch.int -> !torch.vtensor<[3],ui8>
  return %0 : !torch.vtensor<[3],ui8>
}
