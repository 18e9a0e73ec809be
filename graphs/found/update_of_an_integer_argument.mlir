// iree-conformance graphs, format 1
// case: found/update_of_an_integer_argument
func.func @main(%arg0: !torch.tensor<[8],si16>, %arg1: !torch.vtensor<[2],si16>) -> !torch.vtensor<[8],si16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[8],si16>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int0, %int2, %int4, %int1 : !torch.vtensor<[8],si16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2],si16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[2],si16>, !torch.vtensor<[2],si16>, !torch.bool -> !torch.vtensor<[2],si16>
  %3 = torch.aten.slice_scatter %0, %2, %int0, %int2, %int4, %int1 : !torch.vtensor<[8],si16>, !torch.vtensor<[2],si16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8],si16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[8],si16>, !torch.tensor<[8],si16>
  %4 = torch.aten.add.Scalar %3, %int1, %int1 : !torch.vtensor<[8],si16>, !torch.int, !torch.int -> !torch.vtensor<[8],si16>
  return %4 : !torch.vtensor<[8],si16>
}
