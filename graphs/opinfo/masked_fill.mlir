// iree-conformance graphs, format 1
// case: opinfo/masked_fill/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_fill.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/masked_fill/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.aten.masked_fill.Scalar %arg0, %arg1, %int10 : !torch.vtensor<[],f32>, !torch.vtensor<[],i1>, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked_fill/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_fill.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5],f16>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[],f16> -> !torch.vtensor<[5,5],f16>
  return %0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/masked_fill/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_fill.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/masked_fill/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.aten.masked_fill.Scalar %arg0, %arg1, %int10 : !torch.vtensor<[5,5],si32>, !torch.vtensor<[5],i1>, !torch.int -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/masked_fill/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_fill.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[5,5],i1>
  return %0 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/masked_fill/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.aten.masked_fill.Scalar %arg0, %arg1, %int10 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],i1>, !torch.int -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/masked_fill/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],i1>, !torch.none -> !torch.vtensor<[5,5],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.masked_fill.Scalar %arg3, %0, %int0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.int -> !torch.vtensor<[5,5],f32>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %2 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %0, %arg3, %2 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.sum %3, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.masked_fill.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  return %5, %1, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked_fill/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_fill.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}
