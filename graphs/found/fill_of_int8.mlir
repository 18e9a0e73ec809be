// iree-conformance graphs, format 1
// case: found/fill_of_int8
func.func @main(%arg0: !torch.vtensor<[3],si8>) -> !torch.vtensor<[3],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.fill.Scalar %arg0, %int1 : !torch.vtensor<[3],si8>, !torch.int -> !torch.vtensor<[3],si8>
  %1 = torch.aten.add.Tensor %0, %arg0, %int1 : !torch.vtensor<[3],si8>, !torch.vtensor<[3],si8>, !torch.int -> !torch.vtensor<[3],si8>
  return %1 : !torch.vtensor<[3],si8>
}
