// iree-conformance graphs, format 1
// case: opinfo/atanh/f32-0
func.func @main(%arg0: !torch.vtensor<[20,20],f32>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atanh %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/atanh/f16-2
func.func @main(%arg0: !torch.vtensor<[20,20],f16>) -> !torch.vtensor<[20,20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atanh %arg0 : !torch.vtensor<[20,20],f16> -> !torch.vtensor<[20,20],f16>
  return %0 : !torch.vtensor<[20,20],f16>
}

// -----
// case: opinfo/atanh/bf16-0
func.func @main(%arg0: !torch.vtensor<[20,20],bf16>) -> !torch.vtensor<[20,20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atanh %arg0 : !torch.vtensor<[20,20],bf16> -> !torch.vtensor<[20,20],bf16>
  return %0 : !torch.vtensor<[20,20],bf16>
}

// -----
// case: opinfo/atanh/i32-3
func.func @main(%arg0: !torch.vtensor<[20,20],si32>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atanh %arg0 : !torch.vtensor<[20,20],si32> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/atanh/bool-0
func.func @main(%arg0: !torch.vtensor<[20,20],i1>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atanh %arg0 : !torch.vtensor<[20,20],i1> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/atanh/f32-grad
func.func @main(%arg0: !torch.vtensor<[20,20],f32>, %arg1: !torch.vtensor<[20,20],f32>) -> (!torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20,20],f32>, !torch.none -> !torch.vtensor<[20,20],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.pow.Tensor_Scalar %0, %int2 : !torch.vtensor<[20,20],f32>, !torch.int -> !torch.vtensor<[20,20],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.empty_like %1, %none, %none, %none, %none, %int1 : !torch.vtensor<[20,20],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[20,20],f32>
  %3 = torch.aten.fill.Scalar %2, %int1 : !torch.vtensor<[20,20],f32>, !torch.int -> !torch.vtensor<[20,20],f32>
  %4 = torch.aten.sub.Tensor %3, %1, %int1 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>, !torch.int -> !torch.vtensor<[20,20],f32>
  %5 = torch.aten.mul.Scalar %arg1, %int1 : !torch.vtensor<[20,20],f32>, !torch.int -> !torch.vtensor<[20,20],f32>
  %6 = torch.aten.div.Tensor %5, %4 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  %7 = torch.aten.atanh %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %7, %6 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/atanh/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atanh %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/atanh/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atanh %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
