// iree-conformance graphs, format 1
// case: found/uint8_times_a_number
func.func @main(%arg0: !torch.vtensor<[3],ui8>) -> !torch.vtensor<[3],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.aten.mul.Scalar %arg0, %int2 : !torch.vtensor<[3],ui8>, !torch.int -> !torch.vtensor<[3],ui8>
  return %0 : !torch.vtensor<[3],ui8>
}
