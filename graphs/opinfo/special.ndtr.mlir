// iree-conformance graphs, format 1
// case: opinfo/special.ndtr/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %0 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %1 = torch.aten.erf %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %int1, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %2, %float5.000000e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  return %3 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.ndtr/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %0 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %1 = torch.aten.erf %0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %int1, %int1 : !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %2, %float5.000000e-01 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/special.ndtr/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[1,0,3],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,0,3],f32>
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %1 = torch.aten.mul.Scalar %0, %float7.071070e-01 : !torch.vtensor<[1,0,3],f32>, !torch.float -> !torch.vtensor<[1,0,3],f32>
  %2 = torch.aten.erf %1 : !torch.vtensor<[1,0,3],f32> -> !torch.vtensor<[1,0,3],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Scalar %2, %int1, %int1 : !torch.vtensor<[1,0,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,0,3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %4 = torch.aten.mul.Scalar %3, %float5.000000e-01 : !torch.vtensor<[1,0,3],f32>, !torch.float -> !torch.vtensor<[1,0,3],f32>
  %int5 = torch.constant.int 5
  %5 = torch.aten.to.dtype %4, %int5, %false, %false, %none : !torch.vtensor<[1,0,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,0,3],f16>
  return %5 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/special.ndtr/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %1 = torch.aten.mul.Scalar %0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %2 = torch.aten.erf %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Scalar %2, %int1, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %4 = torch.aten.mul.Scalar %3, %float5.000000e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %int15 = torch.constant.int 15
  %5 = torch.aten.to.dtype %4, %int15, %false, %false, %none : !torch.vtensor<[20],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],bf16>
  return %5 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/special.ndtr/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %1 = torch.aten.mul.Scalar %0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %2 = torch.aten.erf %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Scalar %2, %int1, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %4 = torch.aten.mul.Scalar %3, %float5.000000e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  return %4 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.ndtr/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %1 = torch.aten.mul.Scalar %0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %2 = torch.aten.erf %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Scalar %2, %int1, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %4 = torch.aten.mul.Scalar %3, %float5.000000e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  return %4 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.ndtr/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %1 = torch.aten.mul.Scalar %0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %2 = torch.aten.mul.Scalar %arg1, %float5.000000e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %int2 = torch.constant.int 2
  %3 = torch.aten.pow.Tensor_Scalar %1, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %4 = torch.aten.neg %3 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %5 = torch.aten.exp %4 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %float1.128380e00 = torch.constant.float 1.1283791670955126
  %6 = torch.aten.mul.Scalar %5, %float1.128380e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %7 = torch.aten.mul.Tensor %6, %2 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %8 = torch.aten.mul.Scalar %7, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %9 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %10 = torch.aten.erf %9 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %11 = torch.aten.add.Scalar %10, %int1, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>
  %12 = torch.aten.mul.Scalar %11, %float5.000000e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  return %12, %8 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.ndtr/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %0 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[9],f32>, !torch.float -> !torch.vtensor<[9],f32>
  %1 = torch.aten.erf %0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %int1, %int1 : !torch.vtensor<[9],f32>, !torch.int, !torch.int -> !torch.vtensor<[9],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %2, %float5.000000e-01 : !torch.vtensor<[9],f32>, !torch.float -> !torch.vtensor<[9],f32>
  return %3 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/special.ndtr/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %0 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[16],f32>, !torch.float -> !torch.vtensor<[16],f32>
  %1 = torch.aten.erf %0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %int1, %int1 : !torch.vtensor<[16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %2, %float5.000000e-01 : !torch.vtensor<[16],f32>, !torch.float -> !torch.vtensor<[16],f32>
  return %3 : !torch.vtensor<[16],f32>
}
