// iree-conformance graphs, format 1
// case: opinfo/to/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>) -> !torch.vtensor<[5,5,5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %cpu = torch.constant.device "cpu"
  %int7 = torch.constant.int 7
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %0 = torch.aten.to.device %arg0, %cpu, %int7, %true, %true, %int1 : !torch.vtensor<[5,5,5,5],f32>, !torch.Device, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[5,5,5,5],f64>
  return %0 : !torch.vtensor<[5,5,5,5],f64>
}

// -----
// case: opinfo/to/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>) -> !torch.vtensor<[5,5,5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %int1 = torch.constant.int 1
  %0 = torch.aten.to.dtype %arg0, %int7, %true, %false, %int1 : !torch.vtensor<[5,5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[5,5,5,5],f64>
  return %0 : !torch.vtensor<[5,5,5,5],f64>
}

// -----
// case: opinfo/to/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f16>) -> !torch.vtensor<[5,5,5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %cpu = torch.constant.device "cpu"
  %int7 = torch.constant.int 7
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %int1 = torch.constant.int 1
  %0 = torch.aten.to.device %arg0, %cpu, %int7, %true, %false, %int1 : !torch.vtensor<[5,5,5,5],f16>, !torch.Device, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[5,5,5,5],f64>
  return %0 : !torch.vtensor<[5,5,5,5],f64>
}

// -----
// case: opinfo/to/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],bf16>) -> !torch.vtensor<[5,5,5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %cpu = torch.constant.device "cpu"
  %int7 = torch.constant.int 7
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %0 = torch.aten.to.device %arg0, %cpu, %int7, %true, %true, %int1 : !torch.vtensor<[5,5,5,5],bf16>, !torch.Device, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[5,5,5,5],f64>
  return %0 : !torch.vtensor<[5,5,5,5],f64>
}

// -----
// case: opinfo/to/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],si32>) -> !torch.vtensor<[5,5,5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %true, %int1 : !torch.vtensor<[5,5,5,5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[5,5,5,5],f64>
  return %0 : !torch.vtensor<[5,5,5,5],f64>
}

// -----
// case: opinfo/to/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],i1>) -> !torch.vtensor<[5,5,5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %cpu = torch.constant.device "cpu"
  %int7 = torch.constant.int 7
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %0 = torch.aten.to.device %arg0, %cpu, %int7, %true, %true, %int1 : !torch.vtensor<[5,5,5,5],i1>, !torch.Device, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[5,5,5,5],f64>
  return %0 : !torch.vtensor<[5,5,5,5],f64>
}

// -----
// case: opinfo/to/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>) -> !torch.vtensor<[5,5,5,5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %0 = torch.aten.to.dtype %arg0, %int7, %true, %true, %int1 : !torch.vtensor<[5,5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[5,5,5,5],f64>
  return %0 : !torch.vtensor<[5,5,5,5],f64>
}

// -----
// case: opinfo/to/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5,5],f64>) -> (!torch.vtensor<[5,5,5,5],f64>, !torch.vtensor<[5,5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg1, %int6, %int0, %cpu, %none, %false, %none : !torch.vtensor<[5,5,5,5],f64>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5,5],f32>
  %int7 = torch.constant.int 7
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %1 = torch.aten.to.device %arg0, %cpu, %int7, %true, %true, %int1 : !torch.vtensor<[5,5,5,5],f32>, !torch.Device, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[5,5,5,5],f64>
  return %1, %0 : !torch.vtensor<[5,5,5,5],f64>, !torch.vtensor<[5,5,5,5],f32>
}
