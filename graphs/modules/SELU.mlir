// iree-conformance graphs, format 1
// case: modules/SELU/f32-0
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>) -> !torch.vtensor<[3,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.selu %arg0 : !torch.vtensor<[3,2,5],f32> -> !torch.vtensor<[3,2,5],f32>
  return %0 : !torch.vtensor<[3,2,5],f32>
}

// -----
// case: modules/SELU/f32-1
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.selu %arg0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----
// case: modules/SELU/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.selu %arg0 : !torch.vtensor<[],f16> -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/SELU/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,2,5],bf16>) -> !torch.vtensor<[3,2,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.selu %arg0 : !torch.vtensor<[3,2,5],bf16> -> !torch.vtensor<[3,2,5],bf16>
  return %0 : !torch.vtensor<[3,2,5],bf16>
}

// -----
// case: modules/SELU/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>, %arg1: !torch.vtensor<[3,2,5],f32>) -> (!torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,2,5],f32>, !torch.none -> !torch.vtensor<[3,2,5],f32>
  %float1.673260e00 = torch.constant.float 1.6732632423543772
  %float1.050700e00 = torch.constant.float 1.0507009873554805
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %1 = torch.aten.elu_backward %arg1, %float1.673260e00, %float1.050700e00, %int1, %false, %0 : !torch.vtensor<[3,2,5],f32>, !torch.float, !torch.float, !torch.int, !torch.bool, !torch.vtensor<[3,2,5],f32> -> !torch.vtensor<[3,2,5],f32>
  %2 = torch.aten.selu %arg0 : !torch.vtensor<[3,2,5],f32> -> !torch.vtensor<[3,2,5],f32>
  return %2, %1 : !torch.vtensor<[3,2,5],f32>, !torch.vtensor<[3,2,5],f32>
}
