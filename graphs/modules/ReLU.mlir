// iree-conformance graphs, format 1
// case: modules/ReLU/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,3,4,5],f32>) -> !torch.vtensor<[2,3,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.relu %arg0 : !torch.vtensor<[2,3,3,4,5],f32> -> !torch.vtensor<[2,3,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,3,4,5],f32>
}

// -----
// case: modules/ReLU/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.relu %arg0 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  return %0 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: modules/ReLU/f16-2
func.func @main(%arg0: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.relu %arg0 : !torch.vtensor<[4],f16> -> !torch.vtensor<[4],f16>
  return %0 : !torch.vtensor<[4],f16>
}

// -----
// case: modules/ReLU/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,3,4,5],bf16>) -> !torch.vtensor<[2,3,3,4,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.relu %arg0 : !torch.vtensor<[2,3,3,4,5],bf16> -> !torch.vtensor<[2,3,3,4,5],bf16>
  return %0 : !torch.vtensor<[2,3,3,4,5],bf16>
}

// -----
// case: modules/ReLU/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,3,4,5],f32>) -> (!torch.vtensor<[2,3,3,4,5],f32>, !torch.vtensor<[2,3,3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,3,4,5],f32>, !torch.none -> !torch.vtensor<[2,3,3,4,5],f32>
  %1 = torch.aten.relu %0 : !torch.vtensor<[2,3,3,4,5],f32> -> !torch.vtensor<[2,3,3,4,5],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.threshold_backward %arg1, %1, %int0 : !torch.vtensor<[2,3,3,4,5],f32>, !torch.vtensor<[2,3,3,4,5],f32>, !torch.int -> !torch.vtensor<[2,3,3,4,5],f32>
  %3 = torch.aten.relu %arg0 : !torch.vtensor<[2,3,3,4,5],f32> -> !torch.vtensor<[2,3,3,4,5],f32>
  return %3, %2 : !torch.vtensor<[2,3,3,4,5],f32>, !torch.vtensor<[2,3,3,4,5],f32>
}
