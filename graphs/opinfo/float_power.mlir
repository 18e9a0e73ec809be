// iree-conformance graphs, format 1
// case: opinfo/float_power/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f64>
  return %0 : !torch.vtensor<[5,10,5],f64>
}

// -----
// case: opinfo/float_power/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,10,5],f64>
  return %0 : !torch.vtensor<[10,10,5],f64>
}

// -----
// case: opinfo/float_power/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[10,5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[10,5],f64>
  return %0 : !torch.vtensor<[10,5],f64>
}

// -----
// case: opinfo/float_power/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],f64>
  return %0 : !torch.vtensor<[5,10,5],f64>
}

// -----
// case: opinfo/float_power/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[5,1],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[5,5],f64>
  return %0 : !torch.vtensor<[5,5],f64>
}

// -----
// case: opinfo/float_power/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],f64>
  return %0 : !torch.vtensor<[5,10,5],f64>
}

// -----
// case: opinfo/float_power/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f64>) -> (!torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %2 = torch.aten._to_copy %1, %int7, %none, %none, %none, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f64>
  %3 = torch.aten._to_copy %0, %int7, %none, %none, %none, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f64>
  %4 = torch.aten.pow.Tensor_Tensor %3, %2 : !torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f64> -> !torch.vtensor<[5,10,5],f64>
  %int0 = torch.constant.int 0
  %5 = torch.aten.ge.Scalar %2, %int0 : !torch.vtensor<[5,10,5],f64>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %6 = torch.aten.eq.Scalar %3, %int0 : !torch.vtensor<[5,10,5],f64>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %7 = torch.aten.logical_and %6, %5 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  %8 = torch.aten.log %3 : !torch.vtensor<[5,10,5],f64> -> !torch.vtensor<[5,10,5],f64>
  %9 = torch.aten.mul.Tensor %4, %8 : !torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f64> -> !torch.vtensor<[5,10,5],f64>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %cpu = torch.constant.device "cpu"
  %10 = torch.aten.scalar_tensor %float0.000000e00, %int7, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %11 = torch.aten.where.self %7, %10, %9 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[5,10,5],f64> -> !torch.vtensor<[5,10,5],f64>
  %12 = torch.aten.mul.Tensor %arg2, %11 : !torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f64> -> !torch.vtensor<[5,10,5],f64>
  %int1 = torch.constant.int 1
  %13 = torch.aten.sub.Scalar %2, %int1, %int1 : !torch.vtensor<[5,10,5],f64>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f64>
  %14 = torch.aten.pow.Tensor_Tensor %3, %13 : !torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f64> -> !torch.vtensor<[5,10,5],f64>
  %15 = torch.aten.mul.Tensor %2, %14 : !torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f64> -> !torch.vtensor<[5,10,5],f64>
  %16 = torch.aten.mul.Tensor %arg2, %15 : !torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f64> -> !torch.vtensor<[5,10,5],f64>
  %17 = torch.aten.scalar_tensor %float0.000000e00, %int7, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %18 = torch.aten.eq.Scalar %2, %float0.000000e00 : !torch.vtensor<[5,10,5],f64>, !torch.float -> !torch.vtensor<[5,10,5],i1>
  %19 = torch.aten.where.self %18, %17, %16 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[],f64>, !torch.vtensor<[5,10,5],f64> -> !torch.vtensor<[5,10,5],f64>
  %int6 = torch.constant.int 6
  %20 = torch.aten._to_copy %19, %int6, %int0, %cpu, %none, %false, %none : !torch.vtensor<[5,10,5],f64>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %21 = torch.aten._to_copy %12, %int6, %int0, %cpu, %none, %false, %none : !torch.vtensor<[5,10,5],f64>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %22 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f64>
  return %22, %20, %21 : !torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/float_power/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f64>
  return %0 : !torch.vtensor<[81],f64>
}

// -----
// case: opinfo/float_power/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f64>
  return %0 : !torch.vtensor<[256],f64>
}

// -----
// case: opinfo/float_power/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[5,10,5],ui8>, !torch.vtensor<[5,10,5],ui8> -> !torch.vtensor<[5,10,5],f64>
  return %0 : !torch.vtensor<[5,10,5],f64>
}

// -----
// case: opinfo/float_power/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.float_power.Tensor_Tensor %arg0, %arg1 : !torch.vtensor<[64],si32>, !torch.vtensor<[64],si32> -> !torch.vtensor<[64],f64>
  return %0 : !torch.vtensor<[64],f64>
}
