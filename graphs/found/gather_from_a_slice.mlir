// iree-conformance graphs, format 1
// case: found/gather_from_a_slice
func.func @main(%arg0: !torch.vtensor<[9,2,16,88],f16>, %arg1: !torch.vtensor<[6],si64>) -> !torch.vtensor<[6,2,16,80],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %int80 = torch.constant.int 80
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int3, %int0, %int80, %int1 : !torch.vtensor<[9,2,16,88],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[9,2,16,80],f16>
  %1 = torch.aten.index_select %0, %int0, %arg1 : !torch.vtensor<[9,2,16,80],f16>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[6,2,16,80],f16>
  return %1 : !torch.vtensor<[6,2,16,80],f16>
}
