// iree-conformance graphs, format 1
// case: opinfo/log_softmax/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int2, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/log_softmax/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int0, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/log_softmax/f16-2
func.func @main(%arg0: !torch.vtensor<[5,0,0],f16>) -> !torch.vtensor<[5,0,0],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int-1, %none : !torch.vtensor<[5,0,0],f16>, !torch.int, !torch.none -> !torch.vtensor<[5,0,0],f16>
  return %0 : !torch.vtensor<[5,0,0],f16>
}

// -----
// case: opinfo/log_softmax/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int2, %none : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],bf16>
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/log_softmax/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int0, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/log_softmax/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %1 = torch.aten._log_softmax %0, %int2, %false : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],f32>
  %int6 = torch.constant.int 6
  %2 = torch.aten._log_softmax_backward_data %arg1, %1, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.log_softmax.int %arg0, %int2, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %3, %2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/log_softmax/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int2, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}
