// iree-conformance graphs, format 1
// case: quantized/fake_quantize/tensor
func.func @main(%arg0: !torch.vtensor<[4,33],f32>) -> !torch.vtensor<[4,33],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float6.250000e-02 = torch.constant.float 6.250000e-02
  %int3 = torch.constant.int 3
  %int-128 = torch.constant.int -128
  %int127 = torch.constant.int 127
  %0 = torch.aten.fake_quantize_per_tensor_affine %arg0, %float6.250000e-02, %int3, %int-128, %int127 : !torch.vtensor<[4,33],f32>, !torch.float, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,33],f32>
  return %0 : !torch.vtensor<[4,33],f32>
}

// -----
// case: quantized/fake_quantize/channel
func.func @main(%arg0: !torch.vtensor<[4,33],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[4],si32>) -> !torch.vtensor<[4,33],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-128 = torch.constant.int -128
  %int127 = torch.constant.int 127
  %0 = torch.aten.fake_quantize_per_channel_affine %arg0, %arg1, %arg2, %int0, %int-128, %int127 : !torch.vtensor<[4,33],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],si32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,33],f32>
  return %0 : !torch.vtensor<[4,33],f32>
}
