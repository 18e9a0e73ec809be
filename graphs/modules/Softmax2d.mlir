// iree-conformance graphs, format 1
// case: modules/Softmax2d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,3,10,20],f32>) -> !torch.vtensor<[1,3,10,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %none = torch.constant.none
  %0 = torch.aten.softmax.int %arg0, %int-3, %none : !torch.vtensor<[1,3,10,20],f32>, !torch.int, !torch.none -> !torch.vtensor<[1,3,10,20],f32>
  return %0 : !torch.vtensor<[1,3,10,20],f32>
}

// -----
// case: modules/Softmax2d/f32-1
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>) -> !torch.vtensor<[3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %none = torch.constant.none
  %0 = torch.aten.softmax.int %arg0, %int-3, %none : !torch.vtensor<[3,4,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}

// -----
// case: modules/Softmax2d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,3,10,20],f16>) -> !torch.vtensor<[1,3,10,20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %none = torch.constant.none
  %0 = torch.aten.softmax.int %arg0, %int-3, %none : !torch.vtensor<[1,3,10,20],f16>, !torch.int, !torch.none -> !torch.vtensor<[1,3,10,20],f16>
  return %0 : !torch.vtensor<[1,3,10,20],f16>
}

// -----
// case: modules/Softmax2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,3,10,20],bf16>) -> !torch.vtensor<[1,3,10,20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %none = torch.constant.none
  %0 = torch.aten.softmax.int %arg0, %int-3, %none : !torch.vtensor<[1,3,10,20],bf16>, !torch.int, !torch.none -> !torch.vtensor<[1,3,10,20],bf16>
  return %0 : !torch.vtensor<[1,3,10,20],bf16>
}

// -----
// case: modules/Softmax2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,3,10,20],f32>, %arg1: !torch.vtensor<[1,3,10,20],f32>) -> (!torch.vtensor<[1,3,10,20],f32>, !torch.vtensor<[1,3,10,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,3,10,20],f32>, !torch.none -> !torch.vtensor<[1,3,10,20],f32>
  %int-3 = torch.constant.int -3
  %false = torch.constant.bool false
  %1 = torch.aten._softmax %0, %int-3, %false : !torch.vtensor<[1,3,10,20],f32>, !torch.int, !torch.bool -> !torch.vtensor<[1,3,10,20],f32>
  %int6 = torch.constant.int 6
  %2 = torch.aten._softmax_backward_data %arg1, %1, %int-3, %int6 : !torch.vtensor<[1,3,10,20],f32>, !torch.vtensor<[1,3,10,20],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3,10,20],f32>
  %3 = torch.aten.softmax.int %arg0, %int-3, %none : !torch.vtensor<[1,3,10,20],f32>, !torch.int, !torch.none -> !torch.vtensor<[1,3,10,20],f32>
  return %3, %2 : !torch.vtensor<[1,3,10,20],f32>, !torch.vtensor<[1,3,10,20],f32>
}
