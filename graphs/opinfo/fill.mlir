// iree-conformance graphs, format 1
// case: opinfo/fill/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %1 = torch.aten.fill.Scalar %arg0, %0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  return %1 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/fill/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %1 = torch.aten.fill.Scalar %arg0, %0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/fill/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %1 = torch.aten.fill.Scalar %arg0, %0 : !torch.vtensor<[1,0,3],f16>, !torch.int -> !torch.vtensor<[1,0,3],f16>
  return %1 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/fill/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %1 = torch.aten.fill.Scalar %arg0, %0 : !torch.vtensor<[20],bf16>, !torch.int -> !torch.vtensor<[20],bf16>
  return %1 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/fill/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %1 = torch.aten.fill.Scalar %arg0, %0 : !torch.vtensor<[20],si32>, !torch.int -> !torch.vtensor<[20],si32>
  return %1 : !torch.vtensor<[20],si32>
}

// -----
// case: opinfo/fill/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %1 = torch.aten.fill.Scalar %arg0, %0 : !torch.vtensor<[20],i1>, !torch.int -> !torch.vtensor<[20],i1>
  return %1 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/fill/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.zeros_like %arg1, %none, %none, %none, %none, %none : !torch.vtensor<[20],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[20],f32>
  %true = torch.constant.bool true
  %1 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %2 = torch.aten.fill.Scalar %arg0, %1 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  return %2, %0 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/fill/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %1 = torch.aten.fill.Scalar %arg0, %0 : !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[9],f32>
  return %1 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/fill/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %1 = torch.aten.fill.Scalar %arg0, %0 : !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],f32>
  return %1 : !torch.vtensor<[16],f32>
}
