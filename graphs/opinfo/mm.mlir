// iree-conformance graphs, format 1
// case: opinfo/mm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/mm/f32-1
func.func @main(%arg0: !torch.vtensor<[5,0],f32>, %arg1: !torch.vtensor<[0,10],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[5,0],f32>, !torch.vtensor<[0,10],f32> -> !torch.vtensor<[5,10],f32>
  return %0 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/mm/f16-2
func.func @main(%arg0: !torch.vtensor<[0,5],f16>, %arg1: !torch.vtensor<[5,10],f16>) -> !torch.vtensor<[0,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[0,5],f16>, !torch.vtensor<[5,10],f16> -> !torch.vtensor<[0,10],f16>
  return %0 : !torch.vtensor<[0,10],f16>
}

// -----
// case: opinfo/mm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10],bf16>, %arg1: !torch.vtensor<[10,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[5,10],bf16>, !torch.vtensor<[10,5],bf16> -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/mm/i32-3
func.func @main(%arg0: !torch.vtensor<[5,10],si32>, %arg1: !torch.vtensor<[10,5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[5,10],si32>, !torch.vtensor<[10,5],si32> -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/mm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[10,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,5],f32>, !torch.none -> !torch.vtensor<[10,5],f32>
  %2 = torch.aten.t %0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[10,5],f32>
  %3 = torch.aten.mm %2, %arg2 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[10,5],f32>
  %4 = torch.aten.t %1 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.mm %arg2, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %6 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,5],f32>
  return %6, %5, %3 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[10,5],f32>
}

// -----
// case: opinfo/mm/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}
