// iree-conformance graphs, format 1
// case: found/argmax_of_long_rows/64
func.func @main(%arg0: !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0 = torch.aten.argmax %arg0, %int1, %false : !torch.vtensor<[4,64],f32>, !torch.int, !torch.bool -> !torch.vtensor<[4],si64>
  return %0 : !torch.vtensor<[4],si64>
}

// -----
// case: found/argmax_of_long_rows/512
func.func @main(%arg0: !torch.vtensor<[4,512],f32>) -> !torch.vtensor<[4],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0 = torch.aten.argmax %arg0, %int1, %false : !torch.vtensor<[4,512],f32>, !torch.int, !torch.bool -> !torch.vtensor<[4],si64>
  return %0 : !torch.vtensor<[4],si64>
}
