// iree-conformance graphs, format 1
// case: opinfo/special.entr/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.gt.Scalar %arg0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %2 = torch.aten.neg %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %3 = torch.aten.log %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.mul.Tensor %2, %3 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %5 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %6 = torch.aten.where.Scalar %5, %int0, %float-Inf : !torch.vtensor<[20],i1>, !torch.int, !torch.float -> !torch.vtensor<[20],f32>
  %7 = torch.aten.where.self %1, %4, %6 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %8 = torch.aten.where.self %0, %arg0, %7 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %8 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.entr/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.gt.Scalar %arg0, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %2 = torch.aten.neg %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %3 = torch.aten.log %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %4 = torch.aten.mul.Tensor %2, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %5 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %6 = torch.aten.where.Scalar %5, %int0, %float-Inf : !torch.vtensor<[],i1>, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %1, %4, %6 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %8 = torch.aten.where.self %0, %arg0, %7 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %8 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/special.entr/f16-2
func.func @main(%arg0: !torch.vtensor<[20],f16>) -> !torch.vtensor<[20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %1 = torch.aten.isnan %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],i1>
  %int0 = torch.constant.int 0
  %2 = torch.aten.gt.Scalar %0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %3 = torch.aten.neg %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.log %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %5 = torch.aten.mul.Tensor %3, %4 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %6 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %7 = torch.aten.where.Scalar %6, %int0, %float-Inf : !torch.vtensor<[20],i1>, !torch.int, !torch.float -> !torch.vtensor<[20],f32>
  %8 = torch.aten.where.self %2, %5, %7 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %9 = torch.aten.where.self %1, %0, %8 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int5 = torch.constant.int 5
  %10 = torch.aten.to.dtype %9, %int5, %false, %false, %none : !torch.vtensor<[20],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f16>
  return %10 : !torch.vtensor<[20],f16>
}

// -----
// case: opinfo/special.entr/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %1 = torch.aten.isnan %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],i1>
  %int0 = torch.constant.int 0
  %2 = torch.aten.gt.Scalar %0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %3 = torch.aten.neg %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.log %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %5 = torch.aten.mul.Tensor %3, %4 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %6 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %7 = torch.aten.where.Scalar %6, %int0, %float-Inf : !torch.vtensor<[20],i1>, !torch.int, !torch.float -> !torch.vtensor<[20],f32>
  %8 = torch.aten.where.self %2, %5, %7 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %9 = torch.aten.where.self %1, %0, %8 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int15 = torch.constant.int 15
  %10 = torch.aten.to.dtype %9, %int15, %false, %false, %none : !torch.vtensor<[20],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],bf16>
  return %10 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/special.entr/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %1 = torch.aten.isnan %0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %int0 = torch.constant.int 0
  %2 = torch.aten.gt.Scalar %0, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %3 = torch.aten.neg %0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %4 = torch.aten.log %0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %5 = torch.aten.mul.Tensor %3, %4 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %6 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %7 = torch.aten.where.Scalar %6, %int0, %float-Inf : !torch.vtensor<[],i1>, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  %8 = torch.aten.where.self %2, %5, %7 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %9 = torch.aten.where.self %1, %0, %8 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %9 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/special.entr/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %1 = torch.aten.isnan %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],i1>
  %int0 = torch.constant.int 0
  %2 = torch.aten.gt.Scalar %0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %3 = torch.aten.neg %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.log %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %5 = torch.aten.mul.Tensor %3, %4 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %6 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %7 = torch.aten.where.Scalar %6, %int0, %float-Inf : !torch.vtensor<[20],i1>, !torch.int, !torch.float -> !torch.vtensor<[20],f32>
  %8 = torch.aten.where.self %2, %5, %7 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %9 = torch.aten.where.self %1, %0, %8 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %9 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.entr/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %1 = torch.aten.log %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %int1, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>
  %3 = torch.aten.neg %2 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.mul.Tensor %arg1, %3 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %5 = torch.aten.isnan %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],i1>
  %int0 = torch.constant.int 0
  %6 = torch.aten.gt.Scalar %arg0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %7 = torch.aten.neg %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %8 = torch.aten.log %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %9 = torch.aten.mul.Tensor %7, %8 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %10 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %11 = torch.aten.where.Scalar %10, %int0, %float-Inf : !torch.vtensor<[20],i1>, !torch.int, !torch.float -> !torch.vtensor<[20],f32>
  %12 = torch.aten.where.self %6, %9, %11 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %13 = torch.aten.where.self %5, %arg0, %12 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %13, %4 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.entr/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.gt.Scalar %arg0, %int0 : !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[9],i1>
  %2 = torch.aten.neg %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %3 = torch.aten.log %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %4 = torch.aten.mul.Tensor %2, %3 : !torch.vtensor<[9],f32>, !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %5 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[9],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %6 = torch.aten.where.Scalar %5, %int0, %float-Inf : !torch.vtensor<[9],i1>, !torch.int, !torch.float -> !torch.vtensor<[9],f32>
  %7 = torch.aten.where.self %1, %4, %6 : !torch.vtensor<[9],i1>, !torch.vtensor<[9],f32>, !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %8 = torch.aten.where.self %0, %arg0, %7 : !torch.vtensor<[9],i1>, !torch.vtensor<[9],f32>, !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %8 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/special.entr/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.gt.Scalar %arg0, %int0 : !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],i1>
  %2 = torch.aten.neg %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %3 = torch.aten.log %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %4 = torch.aten.mul.Tensor %2, %3 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %5 = torch.aten.eq.Scalar %arg0, %int0 : !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %6 = torch.aten.where.Scalar %5, %int0, %float-Inf : !torch.vtensor<[16],i1>, !torch.int, !torch.float -> !torch.vtensor<[16],f32>
  %7 = torch.aten.where.self %1, %4, %6 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %8 = torch.aten.where.self %0, %arg0, %7 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %8 : !torch.vtensor<[16],f32>
}
