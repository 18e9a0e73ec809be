// iree-conformance graphs, format 1
// case: opinfo/zero_/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.zero %0 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %1 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/zero_/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.zero %0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  return %1 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/zero_/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %1 = torch.aten.zero %0 : !torch.vtensor<[],f16> -> !torch.vtensor<[],f16>
  return %1 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/zero_/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],bf16>, !torch.none -> !torch.vtensor<[5,5,5],bf16>
  %1 = torch.aten.zero %0 : !torch.vtensor<[5,5,5],bf16> -> !torch.vtensor<[5,5,5],bf16>
  return %1 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/zero_/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],si32>, !torch.none -> !torch.vtensor<[5,5,5],si32>
  %1 = torch.aten.zero %0 : !torch.vtensor<[5,5,5],si32> -> !torch.vtensor<[5,5,5],si32>
  return %1 : !torch.vtensor<[5,5,5],si32>
}

// -----
// case: opinfo/zero_/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[5,5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],i1>, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %1 = torch.aten.zero %0 : !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],i1>
  return %1 : !torch.vtensor<[5,5,5],i1>
}

// -----
// case: opinfo/zero_/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.zeros_like %arg1, %none, %none, %none, %none, %none : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.zero %1 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %2, %0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/zero_/f32-telling
func.func @main(%arg0: !torch.tensor<[4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[4,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %1 = torch.aten.slice.Tensor %0, %int0, %int1, %int3, %int1 : !torch.vtensor<[4,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %1, %none : !torch.vtensor<[2,5],f32>, !torch.none -> !torch.vtensor<[2,5],f32>
  %3 = torch.aten.zero %2 : !torch.vtensor<[2,5],f32> -> !torch.vtensor<[2,5],f32>
  %4 = torch.aten.slice.Tensor %0, %int0, %int1, %int3, %int1 : !torch.vtensor<[4,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %false = torch.constant.bool false
  %5 = torch.aten.copy %4, %3, %false : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>, !torch.bool -> !torch.vtensor<[2,5],f32>
  %6 = torch.aten.slice_scatter %0, %5, %int0, %int1, %int3, %int1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,5],f32>
  torch.overwrite.tensor.contents %6 overwrites %arg0 : !torch.vtensor<[4,5],f32>, !torch.tensor<[4,5],f32>
  return
}
