// iree-conformance graphs, format 1
// case: modules/Mish/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mish %arg0 : !torch.vtensor<[5,6,7],f32> -> !torch.vtensor<[5,6,7],f32>
  return %0 : !torch.vtensor<[5,6,7],f32>
}

// -----
// case: modules/Mish/f32-1
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mish %arg0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----
// case: modules/Mish/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mish %arg0 : !torch.vtensor<[],f16> -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/Mish/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],bf16>) -> !torch.vtensor<[5,6,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mish %arg0 : !torch.vtensor<[5,6,7],bf16> -> !torch.vtensor<[5,6,7],bf16>
  return %0 : !torch.vtensor<[5,6,7],bf16>
}

// -----
// case: modules/Mish/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,6,7],f32>) -> (!torch.vtensor<[5,6,7],f32>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,6,7],f32>, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %2 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %int1 = torch.constant.int 1
  %int20 = torch.constant.int 20
  %3 = torch.aten.softplus %2, %int1, %int20 : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %4 = torch.aten.tanh %3 : !torch.vtensor<[5,6,7],f32> -> !torch.vtensor<[5,6,7],f32>
  %5 = torch.aten.sigmoid %2 : !torch.vtensor<[5,6,7],f32> -> !torch.vtensor<[5,6,7],f32>
  %6 = torch.aten.mul.Tensor %2, %5 : !torch.vtensor<[5,6,7],f32>, !torch.vtensor<[5,6,7],f32> -> !torch.vtensor<[5,6,7],f32>
  %7 = torch.aten.mul.Tensor %4, %4 : !torch.vtensor<[5,6,7],f32>, !torch.vtensor<[5,6,7],f32> -> !torch.vtensor<[5,6,7],f32>
  %8 = torch.aten.rsub.Scalar %7, %int1, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %9 = torch.aten.mul.Tensor %6, %8 : !torch.vtensor<[5,6,7],f32>, !torch.vtensor<[5,6,7],f32> -> !torch.vtensor<[5,6,7],f32>
  %10 = torch.aten.add.Tensor %4, %9, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.vtensor<[5,6,7],f32>, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %11 = torch.aten.mul.Tensor %1, %10 : !torch.vtensor<[5,6,7],f32>, !torch.vtensor<[5,6,7],f32> -> !torch.vtensor<[5,6,7],f32>
  %12 = torch.aten.to.dtype %11, %int6, %false, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %13 = torch.aten.mish %arg0 : !torch.vtensor<[5,6,7],f32> -> !torch.vtensor<[5,6,7],f32>
  return %13, %12 : !torch.vtensor<[5,6,7],f32>, !torch.vtensor<[5,6,7],f32>
}
