// iree-conformance graphs, format 1
// case: opinfo/bitwise_xor/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bitwise_xor.Tensor %arg0, %arg1 : !torch.vtensor<[5,1],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/bitwise_xor/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bitwise_xor.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  return %0 : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/bitwise_xor/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bitwise_xor.Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],ui8>, !torch.vtensor<[5,10,5],ui8> -> !torch.vtensor<[5,10,5],ui8>
  return %0 : !torch.vtensor<[5,10,5],ui8>
}

// -----
// case: opinfo/bitwise_xor/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bitwise_xor.Tensor %arg0, %arg1 : !torch.vtensor<[64],si32>, !torch.vtensor<[64],si32> -> !torch.vtensor<[64],si32>
  return %0 : !torch.vtensor<[64],si32>
}
