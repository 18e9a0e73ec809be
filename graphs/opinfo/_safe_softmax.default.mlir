// iree-conformance graphs, format 1
// case: opinfo/_safe_softmax.default/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten._safe_softmax %arg0, %int2, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: opinfo/_safe_softmax.default/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten._safe_softmax %arg0, %int0, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/_safe_softmax.default/f16-2
func.func @main(%arg0: !torch.vtensor<[1,5,5],f32>) -> !torch.vtensor<[1,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %0 = torch.aten._safe_softmax %arg0, %int1, %none : !torch.vtensor<[1,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[1,5,5],f32>
  return %0 : !torch.vtensor<[1,5,5],f32>
}

// -----
// case: opinfo/_safe_softmax.default/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten._safe_softmax %arg0, %int2, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: opinfo/_safe_softmax.default/i32-3
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %0 = torch.aten._safe_softmax %arg0, %int1, %none : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4],f32>
  return %0 : !torch.vtensor<[2,3,4],f32>
}

// -----
// case: opinfo/_safe_softmax.default/bool-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten._safe_softmax %arg0, %int2, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: opinfo/_safe_softmax.default/f32-plain
func.func @main(%arg0: !torch.vtensor<[10],f32>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten._safe_softmax %arg0, %int0, %none : !torch.vtensor<[10],f32>, !torch.int, !torch.none -> !torch.vtensor<[10],f32>
  return %0 : !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/_safe_softmax.default/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,4,5],f32>) -> (!torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten._safe_softmax %0, %int2, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  %int6 = torch.constant.int 6
  %2 = torch.aten._softmax_backward_data %arg1, %1, %int2, %int6 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4,5],f32>
  %3 = torch.aten._safe_softmax %arg0, %int2, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  return %3, %2 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: opinfo/_safe_softmax.default/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten._safe_softmax %arg0, %int2, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,4,5],f32>
}
