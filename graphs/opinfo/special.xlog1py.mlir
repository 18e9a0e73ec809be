// iree-conformance graphs, format 1
// case: opinfo/special.xlog1py/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %1 = torch.aten.log1p %arg1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.mul.Tensor %arg0, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.where.ScalarSelf %0, %int0, %2 : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.isnan %arg1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %5 = torch.aten.where.ScalarSelf %4, %floatNaN, %3 : !torch.vtensor<[5,10,5],i1>, !torch.float, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %5 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/special.xlog1py/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[10,1,5],f32>, !torch.int -> !torch.vtensor<[10,1,5],i1>
  %1 = torch.aten.log1p %arg1 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %2 = torch.aten.mul.Tensor %arg0, %1 : !torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,10,5],f32>
  %3 = torch.aten.where.ScalarSelf %0, %int0, %2 : !torch.vtensor<[10,1,5],i1>, !torch.int, !torch.vtensor<[10,10,5],f32> -> !torch.vtensor<[10,10,5],f32>
  %4 = torch.aten.isnan %arg1 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %5 = torch.aten.where.ScalarSelf %4, %floatNaN, %3 : !torch.vtensor<[10,5],i1>, !torch.float, !torch.vtensor<[10,10,5],f32> -> !torch.vtensor<[10,10,5],f32>
  return %5 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/special.xlog1py/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[10,5],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10,5],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],i1>
  %3 = torch.aten.log1p %1 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[10,5],f32>
  %5 = torch.aten.where.ScalarSelf %2, %int0, %4 : !torch.vtensor<[10,5],i1>, !torch.int, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %6 = torch.aten.isnan %1 : !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %7 = torch.aten.where.ScalarSelf %6, %floatNaN, %5 : !torch.vtensor<[],i1>, !torch.float, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %int5 = torch.constant.int 5
  %8 = torch.aten.to.dtype %7, %int5, %false, %false, %none : !torch.vtensor<[10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10,5],f16>
  return %8 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/special.xlog1py/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %3 = torch.aten.log1p %1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.where.ScalarSelf %2, %int0, %4 : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %6 = torch.aten.isnan %1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %7 = torch.aten.where.ScalarSelf %6, %floatNaN, %5 : !torch.vtensor<[5,10,5],i1>, !torch.float, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int15 = torch.constant.int 15
  %8 = torch.aten.to.dtype %7, %int15, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],bf16>
  return %8 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/special.xlog1py/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,1],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,1],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,1],i1>
  %3 = torch.aten.log1p %1 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.where.ScalarSelf %2, %int0, %4 : !torch.vtensor<[5,1],i1>, !torch.int, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.isnan %1 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %7 = torch.aten.where.ScalarSelf %6, %floatNaN, %5 : !torch.vtensor<[5],i1>, !torch.float, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %7 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/special.xlog1py/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %3 = torch.aten.log1p %1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.where.ScalarSelf %2, %int0, %4 : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %6 = torch.aten.isnan %1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %7 = torch.aten.where.ScalarSelf %6, %floatNaN, %5 : !torch.vtensor<[5,10,5],i1>, !torch.float, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %7 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/special.xlog1py/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %int1, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.mul.Tensor %arg2, %0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.div.Tensor %3, %2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.eq.Scalar %arg2, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %6 = torch.aten.log1p %1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %7 = torch.aten.mul.Tensor %arg2, %6 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %8 = torch.aten.where.ScalarSelf %5, %int0, %7 : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.aten.isnan %1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %10 = torch.aten.where.ScalarSelf %9, %floatNaN, %8 : !torch.vtensor<[5,10,5],i1>, !torch.float, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %11 = torch.aten.le.Scalar %1, %float-1.000000e00 : !torch.vtensor<[5,10,5],f32>, !torch.float -> !torch.vtensor<[5,10,5],i1>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %12 = torch.aten.eq.Scalar %0, %float0.000000e00 : !torch.vtensor<[5,10,5],f32>, !torch.float -> !torch.vtensor<[5,10,5],i1>
  %13 = torch.aten.bitwise_and.Tensor %12, %11 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  %14 = torch.aten.masked_fill.Scalar %10, %13, %float0.000000e00 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1>, !torch.float -> !torch.vtensor<[5,10,5],f32>
  %15 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %16 = torch.aten.log1p %arg1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %17 = torch.aten.mul.Tensor %arg0, %16 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %18 = torch.aten.where.ScalarSelf %15, %int0, %17 : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %19 = torch.aten.isnan %arg1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %20 = torch.aten.where.ScalarSelf %19, %floatNaN, %18 : !torch.vtensor<[5,10,5],i1>, !torch.float, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %20, %14, %4 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/special.xlog1py/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[81],f32>, !torch.int -> !torch.vtensor<[81],i1>
  %1 = torch.aten.log1p %arg1 : !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  %2 = torch.aten.mul.Tensor %arg0, %1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  %3 = torch.aten.where.ScalarSelf %0, %int0, %2 : !torch.vtensor<[81],i1>, !torch.int, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  %4 = torch.aten.isnan %arg1 : !torch.vtensor<[81],f32> -> !torch.vtensor<[81],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %5 = torch.aten.where.ScalarSelf %4, %floatNaN, %3 : !torch.vtensor<[81],i1>, !torch.float, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],f32>
  return %5 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/special.xlog1py/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[256],f32>, !torch.int -> !torch.vtensor<[256],i1>
  %1 = torch.aten.log1p %arg1 : !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  %2 = torch.aten.mul.Tensor %arg0, %1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  %3 = torch.aten.where.ScalarSelf %0, %int0, %2 : !torch.vtensor<[256],i1>, !torch.int, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  %4 = torch.aten.isnan %arg1 : !torch.vtensor<[256],f32> -> !torch.vtensor<[256],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %5 = torch.aten.where.ScalarSelf %4, %floatNaN, %3 : !torch.vtensor<[256],i1>, !torch.float, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],f32>
  return %5 : !torch.vtensor<[256],f32>
}

// -----
// case: opinfo/special.xlog1py/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %3 = torch.aten.log1p %1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.where.ScalarSelf %2, %int0, %4 : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %6 = torch.aten.isnan %1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %7 = torch.aten.where.ScalarSelf %6, %floatNaN, %5 : !torch.vtensor<[5,10,5],i1>, !torch.float, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %7 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/special.xlog1py/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[64],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[64],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[64],f32>, !torch.int -> !torch.vtensor<[64],i1>
  %3 = torch.aten.log1p %1 : !torch.vtensor<[64],f32> -> !torch.vtensor<[64],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[64],f32>, !torch.vtensor<[64],f32> -> !torch.vtensor<[64],f32>
  %5 = torch.aten.where.ScalarSelf %2, %int0, %4 : !torch.vtensor<[64],i1>, !torch.int, !torch.vtensor<[64],f32> -> !torch.vtensor<[64],f32>
  %6 = torch.aten.isnan %1 : !torch.vtensor<[64],f32> -> !torch.vtensor<[64],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %7 = torch.aten.where.ScalarSelf %6, %floatNaN, %5 : !torch.vtensor<[64],i1>, !torch.float, !torch.vtensor<[64],f32> -> !torch.vtensor<[64],f32>
  return %7 : !torch.vtensor<[64],f32>
}
