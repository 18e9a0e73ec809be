// iree-conformance graphs, format 1
// case: opinfo/glu/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,3,6,8],f32>) -> !torch.vtensor<[1,3,3,6,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.glu %arg0, %int0 : !torch.vtensor<[2,3,3,6,8],f32>, !torch.int -> !torch.vtensor<[1,3,3,6,8],f32>
  return %0 : !torch.vtensor<[1,3,3,6,8],f32>
}

// -----
// case: opinfo/glu/f32-1
func.func @main(%arg0: !torch.vtensor<[8,8,8],f32>) -> !torch.vtensor<[8,4,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.glu %arg0, %int1 : !torch.vtensor<[8,8,8],f32>, !torch.int -> !torch.vtensor<[8,4,8],f32>
  return %0 : !torch.vtensor<[8,4,8],f32>
}

// -----
// case: opinfo/glu/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,8,8],f16>) -> !torch.vtensor<[2,3,4,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.aten.glu %arg0, %int2 : !torch.vtensor<[2,3,8,8],f16>, !torch.int -> !torch.vtensor<[2,3,4,8],f16>
  return %0 : !torch.vtensor<[2,3,4,8],f16>
}

// -----
// case: opinfo/glu/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,3,6,8],bf16>) -> !torch.vtensor<[1,3,3,6,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.glu %arg0, %int0 : !torch.vtensor<[2,3,3,6,8],bf16>, !torch.int -> !torch.vtensor<[1,3,3,6,8],bf16>
  return %0 : !torch.vtensor<[1,3,3,6,8],bf16>
}

// -----
// case: opinfo/glu/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.glu %arg0, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[1],f32>
  return %0 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/glu/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,3,6,8],f32>) -> !torch.vtensor<[2,3,3,6,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.aten.glu %arg0, %int4 : !torch.vtensor<[2,3,3,6,8],f32>, !torch.int -> !torch.vtensor<[2,3,3,6,4],f32>
  return %0 : !torch.vtensor<[2,3,3,6,4],f32>
}

// -----
// case: opinfo/glu/f32-5
func.func @main(%arg0: !torch.vtensor<[1,4,6,7],f32>) -> !torch.vtensor<[1,2,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.glu %arg0, %int1 : !torch.vtensor<[1,4,6,7],f32>, !torch.int -> !torch.vtensor<[1,2,6,7],f32>
  return %0 : !torch.vtensor<[1,2,6,7],f32>
}

// -----
// case: opinfo/glu/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,3,6,8],f32>, %arg1: !torch.vtensor<[1,3,3,6,8],f32>) -> (!torch.vtensor<[1,3,3,6,8],f32>, !torch.vtensor<[2,3,3,6,8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,3,6,8],f32>, !torch.none -> !torch.vtensor<[2,3,3,6,8],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[1,3,3,6,8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3,3,6,8],f32>
  %2 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[2,3,3,6,8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,6,8],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %3 = torch.aten.narrow %2, %int0, %int0, %int1 : !torch.vtensor<[2,3,3,6,8],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3,3,6,8],f32>
  %4 = torch.aten.narrow %2, %int0, %int1, %int1 : !torch.vtensor<[2,3,3,6,8],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3,3,6,8],f32>
  %5 = torch.aten.sigmoid %4 : !torch.vtensor<[1,3,3,6,8],f32> -> !torch.vtensor<[1,3,3,6,8],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %6 = torch.aten.rsub.Scalar %5, %float1.000000e00, %int1 : !torch.vtensor<[1,3,3,6,8],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,3,3,6,8],f32>
  %7 = torch.aten.mul.Tensor %6, %5 : !torch.vtensor<[1,3,3,6,8],f32>, !torch.vtensor<[1,3,3,6,8],f32> -> !torch.vtensor<[1,3,3,6,8],f32>
  %8 = torch.aten.mul.Tensor %7, %3 : !torch.vtensor<[1,3,3,6,8],f32>, !torch.vtensor<[1,3,3,6,8],f32> -> !torch.vtensor<[1,3,3,6,8],f32>
  %9 = torch.aten.mul.Tensor %8, %1 : !torch.vtensor<[1,3,3,6,8],f32>, !torch.vtensor<[1,3,3,6,8],f32> -> !torch.vtensor<[1,3,3,6,8],f32>
  %10 = torch.aten.mul.Tensor %5, %1 : !torch.vtensor<[1,3,3,6,8],f32>, !torch.vtensor<[1,3,3,6,8],f32> -> !torch.vtensor<[1,3,3,6,8],f32>
  %11 = torch.prim.ListConstruct %10, %9 : (!torch.vtensor<[1,3,3,6,8],f32>, !torch.vtensor<[1,3,3,6,8],f32>) -> !torch.list<vtensor>
  %12 = torch.aten.cat %11, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,3,6,8],f32>
  %13 = torch.aten.to.dtype %12, %int6, %false, %false, %none : !torch.vtensor<[2,3,3,6,8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,6,8],f32>
  %14 = torch.aten.glu %arg0, %int0 : !torch.vtensor<[2,3,3,6,8],f32>, !torch.int -> !torch.vtensor<[1,3,3,6,8],f32>
  return %14, %13 : !torch.vtensor<[1,3,3,6,8],f32>, !torch.vtensor<[2,3,3,6,8],f32>
}
