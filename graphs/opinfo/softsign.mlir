// iree-conformance graphs, format 1
// case: opinfo/softsign/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.abs %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.add.Scalar %0, %int1, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>
  %2 = torch.aten.div.Tensor %arg0, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %2 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/softsign/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.abs %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.add.Scalar %0, %int1, %int1 : !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  %2 = torch.aten.div.Tensor %arg0, %1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/softsign/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.abs %arg0 : !torch.vtensor<[1,0,3],f16> -> !torch.vtensor<[1,0,3],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.add.Scalar %0, %int1, %int1 : !torch.vtensor<[1,0,3],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,0,3],f16>
  %2 = torch.aten.div.Tensor %arg0, %1 : !torch.vtensor<[1,0,3],f16>, !torch.vtensor<[1,0,3],f16> -> !torch.vtensor<[1,0,3],f16>
  return %2 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/softsign/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.abs %arg0 : !torch.vtensor<[20],bf16> -> !torch.vtensor<[20],bf16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.add.Scalar %0, %int1, %int1 : !torch.vtensor<[20],bf16>, !torch.int, !torch.int -> !torch.vtensor<[20],bf16>
  %2 = torch.aten.div.Tensor %arg0, %1 : !torch.vtensor<[20],bf16>, !torch.vtensor<[20],bf16> -> !torch.vtensor<[20],bf16>
  return %2 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/softsign/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.abs %arg0 : !torch.vtensor<[20],si32> -> !torch.vtensor<[20],si32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.add.Scalar %0, %int1, %int1 : !torch.vtensor<[20],si32>, !torch.int, !torch.int -> !torch.vtensor<[20],si32>
  %2 = torch.aten.div.Tensor %arg0, %1 : !torch.vtensor<[20],si32>, !torch.vtensor<[20],si32> -> !torch.vtensor<[20],f32>
  return %2 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/softsign/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %1 = torch.aten.abs %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %int1, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>
  %3 = torch.aten.div.Tensor %0, %2 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.div.Tensor %3, %2 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %5 = torch.aten.neg %arg1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %6 = torch.aten.mul.Tensor %5, %4 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %7 = torch.aten.div.Tensor %arg1, %2 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %8 = torch.aten.sgn %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %9 = torch.aten.mul.Tensor %6, %8 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %10 = torch.aten.add.Tensor %7, %9, %int1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %11 = torch.aten.abs %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %12 = torch.aten.add.Scalar %11, %int1, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>
  %13 = torch.aten.div.Tensor %arg0, %12 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %13, %10 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/softsign/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.abs %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.add.Scalar %0, %int1, %int1 : !torch.vtensor<[9],f32>, !torch.int, !torch.int -> !torch.vtensor<[9],f32>
  %2 = torch.aten.div.Tensor %arg0, %1 : !torch.vtensor<[9],f32>, !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %2 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/softsign/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.abs %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.add.Scalar %0, %int1, %int1 : !torch.vtensor<[16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16],f32>
  %2 = torch.aten.div.Tensor %arg0, %1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %2 : !torch.vtensor<[16],f32>
}
