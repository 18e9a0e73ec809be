// iree-conformance graphs, format 1
// case: modules/GLU/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,3,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.glu %arg0, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.int -> !torch.vtensor<[5,3,7],f32>
  return %0 : !torch.vtensor<[5,3,7],f32>
}

// -----
// case: modules/GLU/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6],f32>) -> !torch.vtensor<[5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.glu %arg0, %int-1 : !torch.vtensor<[5,6],f32>, !torch.int -> !torch.vtensor<[5,3],f32>
  return %0 : !torch.vtensor<[5,3],f32>
}

// -----
// case: modules/GLU/f16-2
func.func @main(%arg0: !torch.vtensor<[4],f16>) -> !torch.vtensor<[2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.glu %arg0, %int-1 : !torch.vtensor<[4],f16>, !torch.int -> !torch.vtensor<[2],f16>
  return %0 : !torch.vtensor<[2],f16>
}

// -----
// case: modules/GLU/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],bf16>) -> !torch.vtensor<[5,3,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.glu %arg0, %int1 : !torch.vtensor<[5,6,7],bf16>, !torch.int -> !torch.vtensor<[5,3,7],bf16>
  return %0 : !torch.vtensor<[5,3,7],bf16>
}

// -----
// case: modules/GLU/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,3,7],f32>) -> (!torch.vtensor<[5,3,7],f32>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,6,7],f32>, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,3,7],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,3,7],f32>
  %2 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %3 = torch.aten.narrow %2, %int1, %int0, %int3 : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %4 = torch.aten.narrow %2, %int1, %int3, %int3 : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %5 = torch.aten.sigmoid %4 : !torch.vtensor<[5,3,7],f32> -> !torch.vtensor<[5,3,7],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %6 = torch.aten.rsub.Scalar %5, %float1.000000e00, %int1 : !torch.vtensor<[5,3,7],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %7 = torch.aten.mul.Tensor %6, %5 : !torch.vtensor<[5,3,7],f32>, !torch.vtensor<[5,3,7],f32> -> !torch.vtensor<[5,3,7],f32>
  %8 = torch.aten.mul.Tensor %7, %3 : !torch.vtensor<[5,3,7],f32>, !torch.vtensor<[5,3,7],f32> -> !torch.vtensor<[5,3,7],f32>
  %9 = torch.aten.mul.Tensor %8, %1 : !torch.vtensor<[5,3,7],f32>, !torch.vtensor<[5,3,7],f32> -> !torch.vtensor<[5,3,7],f32>
  %10 = torch.aten.mul.Tensor %5, %1 : !torch.vtensor<[5,3,7],f32>, !torch.vtensor<[5,3,7],f32> -> !torch.vtensor<[5,3,7],f32>
  %11 = torch.prim.ListConstruct %10, %9 : (!torch.vtensor<[5,3,7],f32>, !torch.vtensor<[5,3,7],f32>) -> !torch.list<vtensor>
  %12 = torch.aten.cat %11, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %13 = torch.aten.to.dtype %12, %int6, %false, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %14 = torch.aten.glu %arg0, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.int -> !torch.vtensor<[5,3,7],f32>
  return %14, %13 : !torch.vtensor<[5,3,7],f32>, !torch.vtensor<[5,6,7],f32>
}
