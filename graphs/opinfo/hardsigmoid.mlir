// iree-conformance graphs, format 1
// case: opinfo/hardsigmoid/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardsigmoid %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/hardsigmoid/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardsigmoid %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/hardsigmoid/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardsigmoid %arg0 : !torch.vtensor<[1,0,3],f16> -> !torch.vtensor<[1,0,3],f16>
  return %0 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/hardsigmoid/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardsigmoid %arg0 : !torch.vtensor<[20],bf16> -> !torch.vtensor<[20],bf16>
  return %0 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/hardsigmoid/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[20],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %2 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[20],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %float-3.000000e00 = torch.constant.float -3.000000e+00
  %3 = torch.aten.gt.Scalar %2, %float-3.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],i1>
  %float3.000000e00 = torch.constant.float 3.000000e+00
  %4 = torch.aten.lt.Scalar %2, %float3.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],i1>
  %5 = torch.aten.__and__.Tensor %3, %4 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],i1> -> !torch.vtensor<[20],i1>
  %float1.666670e-01 = torch.constant.float 0.16666666666666666
  %6 = torch.aten.mul.Scalar %1, %float1.666670e-01 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %7 = torch.aten.where.ScalarOther %5, %6, %float0.000000e00 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %8 = torch.aten.to.dtype %7, %int6, %false, %false, %none : !torch.vtensor<[20],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %9 = torch.aten.hardsigmoid %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %9, %8 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/hardsigmoid/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardsigmoid %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/hardsigmoid/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardsigmoid %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
