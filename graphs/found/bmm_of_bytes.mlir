// iree-conformance graphs, format 1
// case: found/bmm_of_bytes/i8
func.func @main(%arg0: !torch.vtensor<[2,3,4],si8>, %arg1: !torch.vtensor<[2,4,3],si8>) -> !torch.vtensor<[2,3,3],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bmm %arg0, %arg1 : !torch.vtensor<[2,3,4],si8>, !torch.vtensor<[2,4,3],si8> -> !torch.vtensor<[2,3,3],si8>
  return %0 : !torch.vtensor<[2,3,3],si8>
}

// -----
// case: found/bmm_of_bytes/u8
func.func @main(%arg0: !torch.vtensor<[2,3,4],ui8>, %arg1: !torch.vtensor<[2,4,3],ui8>) -> !torch.vtensor<[2,3,3],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bmm %arg0, %arg1 : !torch.vtensor<[2,3,4],ui8>, !torch.vtensor<[2,4,3],ui8> -> !torch.vtensor<[2,3,3],ui8>
  return %0 : !torch.vtensor<[2,3,3],ui8>
}
