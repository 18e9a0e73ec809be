// iree-conformance graphs, format 1
// case: opinfo/std.unbiased/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.std %arg0, %true : !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/std.unbiased/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.std %arg0, %false : !torch.vtensor<[5],f32>, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/std.unbiased/f16-2
func.func @main(%arg0: !torch.vtensor<[0],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.std %arg0, %false : !torch.vtensor<[0],f16>, !torch.bool -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/std.unbiased/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.std %arg0, %true : !torch.vtensor<[5,5],bf16>, !torch.bool -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/std.unbiased/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %1 = torch.aten.std.correction %0, %none, %int1, %false : !torch.vtensor<[5,5],f32>, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.mul.Scalar %1, %int2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %3 = torch.aten.div.Tensor %arg1, %2 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.eq.Scalar %1, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %5 = torch.aten.masked_fill.Scalar %3, %4, %int0 : !torch.vtensor<[],f32>, !torch.vtensor<[],i1>, !torch.int -> !torch.vtensor<[],f32>
  %6 = torch.aten.mean %0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.sub.Tensor %0, %6, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %float8.333330e-02 = torch.constant.float 0.083333333333333329
  %8 = torch.aten.mul.Scalar %5, %float8.333330e-02 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %9 = torch.aten.mul.Tensor %8, %7 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %true = torch.constant.bool true
  %10 = torch.aten.std %arg0, %true : !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[],f32>
  return %10, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/std.unbiased/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.std %arg0, %true : !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
