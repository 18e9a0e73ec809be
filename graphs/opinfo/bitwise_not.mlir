// iree-conformance graphs, format 1
// case: opinfo/bitwise_not/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bitwise_not %arg0 : !torch.vtensor<[20],si32> -> !torch.vtensor<[20],si32>
  return %0 : !torch.vtensor<[20],si32>
}

// -----
// case: opinfo/bitwise_not/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bitwise_not %arg0 : !torch.vtensor<[20],i1> -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}
