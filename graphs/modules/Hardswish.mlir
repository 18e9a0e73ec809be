// iree-conformance graphs, format 1
// case: modules/Hardswish/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,5],f32>) -> !torch.vtensor<[2,3,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardswish %arg0 : !torch.vtensor<[2,3,2,5],f32> -> !torch.vtensor<[2,3,2,5],f32>
  return %0 : !torch.vtensor<[2,3,2,5],f32>
}

// -----
// case: modules/Hardswish/f32-1
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardswish %arg0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----
// case: modules/Hardswish/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,2,5],f16>) -> !torch.vtensor<[2,3,2,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardswish %arg0 : !torch.vtensor<[2,3,2,5],f16> -> !torch.vtensor<[2,3,2,5],f16>
  return %0 : !torch.vtensor<[2,3,2,5],f16>
}

// -----
// case: modules/Hardswish/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,5],bf16>) -> !torch.vtensor<[2,3,2,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.hardswish %arg0 : !torch.vtensor<[2,3,2,5],bf16> -> !torch.vtensor<[2,3,2,5],bf16>
  return %0 : !torch.vtensor<[2,3,2,5],bf16>
}

// -----
// case: modules/Hardswish/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,2,5],f32>, %arg1: !torch.vtensor<[2,3,2,5],f32>) -> (!torch.vtensor<[2,3,2,5],f32>, !torch.vtensor<[2,3,2,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,2,5],f32>, !torch.none -> !torch.vtensor<[2,3,2,5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[2,3,2,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,2,5],f32>
  %2 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[2,3,2,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,2,5],f32>
  %int-3 = torch.constant.int -3
  %3 = torch.aten.le.Scalar %2, %int-3 : !torch.vtensor<[2,3,2,5],f32>, !torch.int -> !torch.vtensor<[2,3,2,5],i1>
  %int3 = torch.constant.int 3
  %4 = torch.aten.lt.Scalar %2, %int3 : !torch.vtensor<[2,3,2,5],f32>, !torch.int -> !torch.vtensor<[2,3,2,5],i1>
  %5 = torch.aten.div.Scalar %2, %int3 : !torch.vtensor<[2,3,2,5],f32>, !torch.int -> !torch.vtensor<[2,3,2,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %6 = torch.aten.add.Scalar %5, %float5.000000e-01, %int1 : !torch.vtensor<[2,3,2,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,3,2,5],f32>
  %7 = torch.aten.mul.Tensor %1, %6 : !torch.vtensor<[2,3,2,5],f32>, !torch.vtensor<[2,3,2,5],f32> -> !torch.vtensor<[2,3,2,5],f32>
  %8 = torch.aten.where.self %4, %7, %1 : !torch.vtensor<[2,3,2,5],i1>, !torch.vtensor<[2,3,2,5],f32>, !torch.vtensor<[2,3,2,5],f32> -> !torch.vtensor<[2,3,2,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %9 = torch.aten.where.ScalarSelf %3, %float0.000000e00, %8 : !torch.vtensor<[2,3,2,5],i1>, !torch.float, !torch.vtensor<[2,3,2,5],f32> -> !torch.vtensor<[2,3,2,5],f32>
  %10 = torch.aten.to.dtype %9, %int6, %false, %false, %none : !torch.vtensor<[2,3,2,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,2,5],f32>
  %11 = torch.aten.hardswish %arg0 : !torch.vtensor<[2,3,2,5],f32> -> !torch.vtensor<[2,3,2,5],f32>
  return %11, %10 : !torch.vtensor<[2,3,2,5],f32>, !torch.vtensor<[2,3,2,5],f32>
}
