// iree-conformance graphs, format 1
// case: opinfo/logaddexp2/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logaddexp2 %arg0, %arg1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/logaddexp2/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logaddexp2 %arg0, %arg1 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16> -> !torch.vtensor<[5,5],f16>
  return %0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/logaddexp2/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logaddexp2 %arg0, %arg1 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/logaddexp2/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %0, %1, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %int2 = torch.constant.int 2
  %3 = torch.aten.pow.Scalar %int2, %2 : !torch.int, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.add.Scalar %3, %int1, %int1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.div.Tensor %arg2, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.sub.Tensor %1, %0, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.pow.Scalar %int2, %6 : !torch.int, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %8 = torch.aten.add.Scalar %7, %int1, %int1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %9 = torch.aten.div.Tensor %arg2, %8 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %10 = torch.aten.logaddexp2 %arg0, %arg1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %10, %9, %5 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
