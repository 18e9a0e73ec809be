// iree-conformance graphs, format 1
// case: opinfo/special.log_ndtr/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %0 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.lt.Scalar %arg0, %float1.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],i1>
  %2 = torch.aten.neg %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %3 = torch.operator "torch.aten.special_erfcx"(%2) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %int2 = torch.constant.int 2
  %4 = torch.aten.div.Scalar %3, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %5 = torch.aten.log %4 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %6 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.sub.Tensor %5, %6, %int1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %8 = torch.operator "torch.aten.erfc"(%0) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %9 = torch.aten.neg %8 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %10 = torch.aten.div.Scalar %9, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %11 = torch.aten.log1p %10 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %12 = torch.aten.where.self %1, %7, %11 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %12 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.log_ndtr/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %0 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.lt.Scalar %arg0, %float1.000000e00 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],i1>
  %2 = torch.aten.neg %0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %3 = torch.operator "torch.aten.special_erfcx"(%2) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  %int2 = torch.constant.int 2
  %4 = torch.aten.div.Scalar %3, %int2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %5 = torch.aten.log %4 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %6 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.sub.Tensor %5, %6, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %8 = torch.operator "torch.aten.erfc"(%0) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  %9 = torch.aten.neg %8 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %10 = torch.aten.div.Scalar %9, %int2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %11 = torch.aten.log1p %10 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %12 = torch.aten.where.self %1, %7, %11 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %12 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/special.log_ndtr/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %1 = torch.aten.mul.Scalar %0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %2 = torch.aten.lt.Scalar %0, %float1.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],i1>
  %3 = torch.aten.neg %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.operator "torch.aten.special_erfcx"(%3) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %int2 = torch.constant.int 2
  %5 = torch.aten.div.Scalar %4, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %6 = torch.aten.log %5 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %7 = torch.aten.mul.Tensor %1, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %8 = torch.aten.sub.Tensor %6, %7, %int1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %9 = torch.operator "torch.aten.erfc"(%1) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %10 = torch.aten.neg %9 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %11 = torch.aten.div.Scalar %10, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %12 = torch.aten.log1p %11 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %13 = torch.aten.where.self %2, %8, %12 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %13 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.log_ndtr/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %1 = torch.aten.mul.Scalar %0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %2 = torch.aten.lt.Scalar %0, %float1.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],i1>
  %3 = torch.aten.neg %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.operator "torch.aten.special_erfcx"(%3) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %int2 = torch.constant.int 2
  %5 = torch.aten.div.Scalar %4, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %6 = torch.aten.log %5 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %7 = torch.aten.mul.Tensor %1, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %8 = torch.aten.sub.Tensor %6, %7, %int1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %9 = torch.operator "torch.aten.erfc"(%1) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %10 = torch.aten.neg %9 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %11 = torch.aten.div.Scalar %10, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %12 = torch.aten.log1p %11 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %13 = torch.aten.where.self %2, %8, %12 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %13 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.log_ndtr/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %1 = torch.aten.mul.Scalar %0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %2 = torch.aten.lt.Scalar %0, %float1.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],i1>
  %3 = torch.aten.neg %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.operator "torch.aten.special_erfcx"(%3) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %int2 = torch.constant.int 2
  %5 = torch.aten.div.Scalar %4, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %6 = torch.aten.log %5 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %7 = torch.aten.mul.Tensor %1, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %8 = torch.aten.sub.Tensor %6, %7, %int1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %9 = torch.operator "torch.aten.erfc"(%1) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %10 = torch.aten.neg %9 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %11 = torch.aten.div.Scalar %10, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %12 = torch.aten.log1p %11 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %13 = torch.aten.where.self %2, %8, %12 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %14 = torch.aten.pow.Tensor_Scalar %0, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %15 = torch.aten.div.Scalar %14, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %16 = torch.aten.add.Tensor %13, %15, %int1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %17 = torch.aten.neg %16 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %18 = torch.aten.exp %17 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %float2.506630e00 = torch.constant.float 2.5066282746310002
  %19 = torch.aten.div.Scalar %arg1, %float2.506630e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %20 = torch.aten.mul.Tensor %19, %18 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %21 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %22 = torch.aten.lt.Scalar %arg0, %float1.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],i1>
  %23 = torch.aten.neg %21 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %24 = torch.operator "torch.aten.special_erfcx"(%23) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %25 = torch.aten.div.Scalar %24, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %26 = torch.aten.log %25 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %27 = torch.aten.mul.Tensor %21, %21 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %28 = torch.aten.sub.Tensor %26, %27, %int1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %29 = torch.operator "torch.aten.erfc"(%21) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %30 = torch.aten.neg %29 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %31 = torch.aten.div.Scalar %30, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %32 = torch.aten.log1p %31 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %33 = torch.aten.where.self %22, %28, %32 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %33, %20 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.log_ndtr/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %0 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[9],f32>, !torch.float -> !torch.vtensor<[9],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.lt.Scalar %arg0, %float1.000000e00 : !torch.vtensor<[9],f32>, !torch.float -> !torch.vtensor<[9],i1>
  %2 = torch.aten.neg %0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %3 = torch.operator "torch.aten.special_erfcx"(%2) : (!torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> 
  %int2 = torch.constant.int 2
  %4 = torch.aten.div.Scalar %3, %int2 : !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[9],f32>
  %5 = torch.aten.log %4 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %6 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[9],f32>, !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.sub.Tensor %5, %6, %int1 : !torch.vtensor<[9],f32>, !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[9],f32>
  %8 = torch.operator "torch.aten.erfc"(%0) : (!torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> 
  %9 = torch.aten.neg %8 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %10 = torch.aten.div.Scalar %9, %int2 : !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[9],f32>
  %11 = torch.aten.log1p %10 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %12 = torch.aten.where.self %1, %7, %11 : !torch.vtensor<[9],i1>, !torch.vtensor<[9],f32>, !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %12 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/special.log_ndtr/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float7.071070e-01 = torch.constant.float 0.70710678118654757
  %0 = torch.aten.mul.Scalar %arg0, %float7.071070e-01 : !torch.vtensor<[16],f32>, !torch.float -> !torch.vtensor<[16],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.lt.Scalar %arg0, %float1.000000e00 : !torch.vtensor<[16],f32>, !torch.float -> !torch.vtensor<[16],i1>
  %2 = torch.aten.neg %0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %3 = torch.operator "torch.aten.special_erfcx"(%2) : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> 
  %int2 = torch.constant.int 2
  %4 = torch.aten.div.Scalar %3, %int2 : !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],f32>
  %5 = torch.aten.log %4 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %6 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.sub.Tensor %5, %6, %int1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],f32>
  %8 = torch.operator "torch.aten.erfc"(%0) : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> 
  %9 = torch.aten.neg %8 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %10 = torch.aten.div.Scalar %9, %int2 : !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],f32>
  %11 = torch.aten.log1p %10 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %12 = torch.aten.where.self %1, %7, %11 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %12 : !torch.vtensor<[16],f32>
}
