// iree-conformance graphs, format 1
// case: opinfo/dist/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.norm.Scalar %0, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/dist/f32-1
func.func @main(%arg0: !torch.vtensor<[5,1,5],f32>, %arg1: !torch.vtensor<[5,1,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,1,5],f32>, !torch.int -> !torch.vtensor<[5,1,5],f32>
  %int4 = torch.constant.int 4
  %1 = torch.aten.norm.Scalar %0, %int4 : !torch.vtensor<[5,1,5],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/dist/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>, !torch.int -> !torch.vtensor<[5,5],f16>
  %int2 = torch.constant.int 2
  %1 = torch.aten.norm.Scalar %0, %int2 : !torch.vtensor<[5,5],f16>, !torch.int -> !torch.vtensor<[],f16>
  return %1 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/dist/bf16-0
// export-error: invalid MLIR: 'torch.aten.norm.Scalar' op expected a float or complex type for input tensor, but got 'bf16'

// -----
// case: opinfo/dist/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.norm.Scalar %0, %int2 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/dist/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.norm.Scalar %0, %int2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/dist/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int4 = torch.constant.int 4
  %1 = torch.aten.norm.Scalar %0, %int4 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/dist/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %0, %1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int2 = torch.constant.int 2
  %3 = torch.aten.norm.Scalar %2, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[],f32>
  %4 = torch.aten.sub.Tensor %0, %1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.div.Tensor %4, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.eq.Scalar %3, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %7 = torch.aten.masked_fill.Scalar %5, %6, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],i1>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.mul.Tensor %arg2, %7 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.neg %8 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.sub.Tensor %0, %1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.div.Tensor %10, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.eq.Scalar %3, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %13 = torch.aten.masked_fill.Scalar %11, %12, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],i1>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %14 = torch.aten.mul.Tensor %arg2, %13 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %16 = torch.aten.norm.Scalar %15, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %16, %14, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
