// iree-conformance graphs, format 1
// case: opinfo/poisson_nll_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %int0 = torch.constant.int 0
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %true, %float1.000000e-08, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/poisson_nll_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %float1.705080e-04 = torch.constant.float 1.7050824105798246E-4
  %int1 = torch.constant.int 1
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %false, %false, %float1.705080e-04, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/poisson_nll_loss/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %float8.379410e-04 = torch.constant.float 8.3794087513559368E-4
  %int2 = torch.constant.int 2
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %true, %float8.379410e-04, %int2 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/poisson_nll_loss/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %int0 = torch.constant.int 0
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %true, %float1.000000e-08, %int0 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/poisson_nll_loss/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>, %arg1: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %float1.863100e-04 = torch.constant.float 1.8631049995618683E-4
  %int0 = torch.constant.int 0
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %true, %float1.863100e-04, %int0 : !torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5,5],si32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/poisson_nll_loss/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %int0 = torch.constant.int 0
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %true, %float1.000000e-08, %int0 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/poisson_nll_loss/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %float4.721520e-04 = torch.constant.float 4.7215247367835754E-4
  %int0 = torch.constant.int 0
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %false, %float4.721520e-04, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/poisson_nll_loss/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %float8.463310e-04 = torch.constant.float 8.4633114270370223E-4
  %int0 = torch.constant.int 0
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %false, %true, %float8.463310e-04, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/poisson_nll_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.exp %0 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float6.283190e00 = torch.constant.float 6.2831853071795862
  %3 = torch.aten.mul.Scalar %1, %float6.283190e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.log %1 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.le.Scalar %1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %int0 = torch.constant.int 0
  %6 = torch.aten.masked_fill.Scalar %arg2, %5, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],i1>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.neg %6 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.mul.Tensor %6, %1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.mul.Tensor %6, %4 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.add.Tensor %7, %9, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.div.Tensor %8, %1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.add.Tensor %10, %11, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %13 = torch.aten.mul.Scalar %6, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %14 = torch.aten.div.Tensor %13, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.mul.Scalar %14, %float6.283190e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %16 = torch.aten.add.Tensor %12, %15, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %17 = torch.aten.neg %arg2 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %18 = torch.aten.mul.Tensor %arg2, %2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.aten.mul.Tensor %17, %1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %20 = torch.aten.mul.Tensor %17, %0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %21 = torch.aten.add.Tensor %16, %20, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %22 = torch.aten.add.Tensor %18, %19, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %true = torch.constant.bool true
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %23 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %true, %float1.000000e-08, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %23, %22, %21 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
