// iree-conformance graphs, format 1
// case: opinfo/softmin/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %1 = torch.aten.softmax.int %0, %int2, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %1 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/softmin/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %1 = torch.aten.softmax.int %0, %int0, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/softmin/f16-2
func.func @main(%arg0: !torch.vtensor<[5,0,0],f16>) -> !torch.vtensor<[5,0,0],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[5,0,0],f16> -> !torch.vtensor<[5,0,0],f16>
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %1 = torch.aten.softmax.int %0, %int-1, %none : !torch.vtensor<[5,0,0],f16>, !torch.int, !torch.none -> !torch.vtensor<[5,0,0],f16>
  return %1 : !torch.vtensor<[5,0,0],f16>
}

// -----
// case: opinfo/softmin/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %1 = torch.aten.softmax.int %0, %int2, %none : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],bf16>
  return %1 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/softmin/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %1 = torch.aten.softmax.int %0, %int0, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5],f32>
  return %1 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/softmin/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.neg %0 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %2 = torch.aten._softmax %1, %int2, %false : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],f32>
  %int6 = torch.constant.int 6
  %3 = torch.aten._softmax_backward_data %arg1, %2, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.neg %3 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.neg %arg0 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %6 = torch.aten.softmax.int %5, %int2, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %6, %4 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}
