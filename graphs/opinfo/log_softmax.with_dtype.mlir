// iree-conformance graphs, format 1
// case: opinfo/log_softmax.with_dtype/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %0 = torch.aten.log_softmax.int %arg0, %int2, %int7 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f64>
  return %0 : !torch.vtensor<[5,10,5],f64>
}

// -----
// case: opinfo/log_softmax.with_dtype/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int7 = torch.constant.int 7
  %0 = torch.aten.log_softmax.int %arg0, %int0, %int7 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f64>
  return %0 : !torch.vtensor<[5,5],f64>
}

// -----
// case: opinfo/log_softmax.with_dtype/f16-2
func.func @main(%arg0: !torch.vtensor<[5,0,0],f16>) -> !torch.vtensor<[5,0,0],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int7 = torch.constant.int 7
  %0 = torch.aten.log_softmax.int %arg0, %int-1, %int7 : !torch.vtensor<[5,0,0],f16>, !torch.int, !torch.int -> !torch.vtensor<[5,0,0],f64>
  return %0 : !torch.vtensor<[5,0,0],f64>
}

// -----
// case: opinfo/log_softmax.with_dtype/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %0 = torch.aten.log_softmax.int %arg0, %int2, %int7 : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f64>
  return %0 : !torch.vtensor<[5,10,5],f64>
}

// -----
// case: opinfo/log_softmax.with_dtype/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int7 = torch.constant.int 7
  %0 = torch.aten.log_softmax.int %arg0, %int1, %int7 : !torch.vtensor<[5,5],si32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f64>
  return %0 : !torch.vtensor<[5,5],f64>
}

// -----
// case: opinfo/log_softmax.with_dtype/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %0 = torch.aten.log_softmax.int %arg0, %int2, %int7 : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f64>
  return %0 : !torch.vtensor<[5,10,5],f64>
}

// -----
// case: opinfo/log_softmax.with_dtype/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int7 = torch.constant.int 7
  %0 = torch.aten.log_softmax.int %arg0, %int0, %int7 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f64>
  return %0 : !torch.vtensor<[5],f64>
}

// -----
// case: opinfo/log_softmax.with_dtype/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f64>) -> (!torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int7 = torch.constant.int 7
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten._to_copy %0, %int7, %int0, %cpu, %none, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f64>
  %int2 = torch.constant.int 2
  %2 = torch.aten._log_softmax %1, %int2, %false : !torch.vtensor<[5,10,5],f64>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],f64>
  %3 = torch.aten._log_softmax_backward_data %arg1, %2, %int2, %int7 : !torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f64>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f64>
  %int6 = torch.constant.int 6
  %4 = torch.aten._to_copy %3, %int6, %int0, %cpu, %none, %false, %none : !torch.vtensor<[5,10,5],f64>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.log_softmax.int %arg0, %int2, %int7 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f64>
  return %5, %4 : !torch.vtensor<[5,10,5],f64>, !torch.vtensor<[5,10,5],f32>
}
