// iree-conformance graphs, format 1
// case: reported/argmax_nan
func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0 = torch.aten.argmax %arg0, %int1, %false : !torch.vtensor<[3,4],f32>, !torch.int, !torch.bool -> !torch.vtensor<[3],si64>
  return %0 : !torch.vtensor<[3],si64>
}
