// iree-conformance graphs, format 1
// case: modules/Softmin/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,5,10],f32>) -> !torch.vtensor<[2,3,5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[2,3,5,10],f32> -> !torch.vtensor<[2,3,5,10],f32>
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %1 = torch.aten.softmax.int %0, %int1, %none : !torch.vtensor<[2,3,5,10],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,5,10],f32>
  return %1 : !torch.vtensor<[2,3,5,10],f32>
}

// -----
// case: modules/Softmin/f32-1
func.func @main(%arg0: !torch.vtensor<[3,4,10],f32>) -> !torch.vtensor<[3,4,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[3,4,10],f32> -> !torch.vtensor<[3,4,10],f32>
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %1 = torch.aten.softmax.int %0, %int-1, %none : !torch.vtensor<[3,4,10],f32>, !torch.int, !torch.none -> !torch.vtensor<[3,4,10],f32>
  return %1 : !torch.vtensor<[3,4,10],f32>
}

// -----
// case: modules/Softmin/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[],f16> -> !torch.vtensor<[],f16>
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %1 = torch.aten.softmax.int %0, %int0, %none : !torch.vtensor<[],f16>, !torch.int, !torch.none -> !torch.vtensor<[],f16>
  return %1 : !torch.vtensor<[],f16>
}

// -----
// case: modules/Softmin/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,5,10],bf16>) -> !torch.vtensor<[2,3,5,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[2,3,5,10],bf16> -> !torch.vtensor<[2,3,5,10],bf16>
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %1 = torch.aten.softmax.int %0, %int1, %none : !torch.vtensor<[2,3,5,10],bf16>, !torch.int, !torch.none -> !torch.vtensor<[2,3,5,10],bf16>
  return %1 : !torch.vtensor<[2,3,5,10],bf16>
}

// -----
// case: modules/Softmin/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,5,10],f32>, %arg1: !torch.vtensor<[2,3,5,10],f32>) -> (!torch.vtensor<[2,3,5,10],f32>, !torch.vtensor<[2,3,5,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,5,10],f32>, !torch.none -> !torch.vtensor<[2,3,5,10],f32>
  %1 = torch.aten.neg %0 : !torch.vtensor<[2,3,5,10],f32> -> !torch.vtensor<[2,3,5,10],f32>
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %2 = torch.aten._softmax %1, %int1, %false : !torch.vtensor<[2,3,5,10],f32>, !torch.int, !torch.bool -> !torch.vtensor<[2,3,5,10],f32>
  %int6 = torch.constant.int 6
  %3 = torch.aten._softmax_backward_data %arg1, %2, %int1, %int6 : !torch.vtensor<[2,3,5,10],f32>, !torch.vtensor<[2,3,5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,5,10],f32>
  %4 = torch.aten.neg %3 : !torch.vtensor<[2,3,5,10],f32> -> !torch.vtensor<[2,3,5,10],f32>
  %5 = torch.aten.neg %arg0 : !torch.vtensor<[2,3,5,10],f32> -> !torch.vtensor<[2,3,5,10],f32>
  %6 = torch.aten.softmax.int %5, %int1, %none : !torch.vtensor<[2,3,5,10],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,5,10],f32>
  return %6, %4 : !torch.vtensor<[2,3,5,10],f32>, !torch.vtensor<[2,3,5,10],f32>
}
