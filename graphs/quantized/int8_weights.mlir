// iree-conformance graphs, format 1
// case: quantized/int8_weights/f32
func.func @main(%arg0: !torch.vtensor<[4,64],f32>, %arg1: !torch.vtensor<[24,4,16],si8>, %arg2: !torch.vtensor<[24,4,1],f32>) -> !torch.vtensor<[4,24],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[24,4,16],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[24,4,16],f32>
  %1 = torch.aten.mul.Tensor %0, %arg2 : !torch.vtensor<[24,4,16],f32>, !torch.vtensor<[24,4,1],f32> -> !torch.vtensor<[24,4,16],f32>
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %2 = torch.aten.flatten.using_ints %1, %int1, %int-1 : !torch.vtensor<[24,4,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[24,64],f32>
  %3 = torch.aten.linear %arg0, %2, %none : !torch.vtensor<[4,64],f32>, !torch.vtensor<[24,64],f32>, !torch.none -> !torch.vtensor<[4,24],f32>
  return %3 : !torch.vtensor<[4,24],f32>
}

// -----
// case: quantized/int8_weights/f16
func.func @main(%arg0: !torch.vtensor<[4,64],f16>, %arg1: !torch.vtensor<[24,4,16],si8>, %arg2: !torch.vtensor<[24,4,1],f16>) -> !torch.vtensor<[4,24],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg1, %int5, %false, %false, %none : !torch.vtensor<[24,4,16],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[24,4,16],f16>
  %1 = torch.aten.mul.Tensor %0, %arg2 : !torch.vtensor<[24,4,16],f16>, !torch.vtensor<[24,4,1],f16> -> !torch.vtensor<[24,4,16],f16>
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %2 = torch.aten.flatten.using_ints %1, %int1, %int-1 : !torch.vtensor<[24,4,16],f16>, !torch.int, !torch.int -> !torch.vtensor<[24,64],f16>
  %3 = torch.aten.linear %arg0, %2, %none : !torch.vtensor<[4,64],f16>, !torch.vtensor<[24,64],f16>, !torch.none -> !torch.vtensor<[4,24],f16>
  return %3 : !torch.vtensor<[4,24],f16>
}

// -----
// case: quantized/int8_weights/bf16
func.func @main(%arg0: !torch.vtensor<[4,64],bf16>, %arg1: !torch.vtensor<[24,4,16],si8>, %arg2: !torch.vtensor<[24,4,1],bf16>) -> !torch.vtensor<[4,24],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg1, %int15, %false, %false, %none : !torch.vtensor<[24,4,16],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[24,4,16],bf16>
  %1 = torch.aten.mul.Tensor %0, %arg2 : !torch.vtensor<[24,4,16],bf16>, !torch.vtensor<[24,4,1],bf16> -> !torch.vtensor<[24,4,16],bf16>
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %2 = torch.aten.flatten.using_ints %1, %int1, %int-1 : !torch.vtensor<[24,4,16],bf16>, !torch.int, !torch.int -> !torch.vtensor<[24,64],bf16>
  %3 = torch.aten.linear %arg0, %2, %none : !torch.vtensor<[4,64],bf16>, !torch.vtensor<[24,64],bf16>, !torch.none -> !torch.vtensor<[4,24],bf16>
  return %3 : !torch.vtensor<[4,24],bf16>
}
