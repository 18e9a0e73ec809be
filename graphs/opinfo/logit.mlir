// iree-conformance graphs, format 1
// case: opinfo/logit/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.logit %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/logit/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.logit %arg0, %float2.000000e-01 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/logit/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.logit %arg0, %float2.000000e-01 : !torch.vtensor<[5,5,5],f16>, !torch.float -> !torch.vtensor<[5,5,5],f16>
  return %0 : !torch.vtensor<[5,5,5],f16>
}

// -----
// case: opinfo/logit/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.logit %arg0, %none : !torch.vtensor<[5,5,5],bf16>, !torch.none -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/logit/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.logit %arg0, %none : !torch.vtensor<[],si32>, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/logit/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.logit %arg0, %none : !torch.vtensor<[5,5,5],i1>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/logit/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.ge.Scalar %2, %float0.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %4 = torch.aten.le.Scalar %2, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %5 = torch.aten.logical_and %3, %4 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],i1>
  %int1 = torch.constant.int 1
  %6 = torch.aten.rsub.Scalar %2, %float1.000000e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.mul.Tensor %2, %6 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.div.Tensor %1, %7 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %10 = torch.aten.new_full %2, %9, %floatNaN, %none, %none, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %11 = torch.aten.where.self %5, %8, %10 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.to.dtype %11, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.aten.logit %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %13, %12 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/logit/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.logit %arg0, %none : !torch.vtensor<[9],f32>, !torch.none -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/logit/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.logit %arg0, %none : !torch.vtensor<[16],f32>, !torch.none -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
