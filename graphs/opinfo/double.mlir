// iree-conformance graphs, format 1
// case: opinfo/double/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],f32>) -> !torch.vtensor<[2,3,2,3],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],f64>
  return %0 : !torch.vtensor<[2,3,2,3],f64>
}

// -----
// case: opinfo/double/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %none : !torch.vtensor<[2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f64>
  return %0 : !torch.vtensor<[2,3],f64>
}

// -----
// case: opinfo/double/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %none : !torch.vtensor<[],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  return %0 : !torch.vtensor<[],f64>
}

// -----
// case: opinfo/double/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],bf16>) -> !torch.vtensor<[2,3,2,3],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],f64>
  return %0 : !torch.vtensor<[2,3,2,3],f64>
}

// -----
// case: opinfo/double/i32-3
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],si32>) -> !torch.vtensor<[2,3,2,3],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],f64>
  return %0 : !torch.vtensor<[2,3,2,3],f64>
}

// -----
// case: opinfo/double/bool-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],i1>) -> !torch.vtensor<[2,3,2,3],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],i1>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],f64>
  return %0 : !torch.vtensor<[2,3,2,3],f64>
}

// -----
// case: opinfo/double/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],f32>, %arg1: !torch.vtensor<[2,3,2,3],f64>) -> (!torch.vtensor<[2,3,2,3],f64>, !torch.vtensor<[2,3,2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg1, %int6, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2,3,2,3],f64>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2,3,2,3],f32>
  %int7 = torch.constant.int 7
  %int2 = torch.constant.int 2
  %1 = torch.aten.to.dtype %arg0, %int7, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],f64>
  return %1, %0 : !torch.vtensor<[2,3,2,3],f64>, !torch.vtensor<[2,3,2,3],f32>
}

// -----
// case: opinfo/double/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %none : !torch.vtensor<[9],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[9],f64>
  return %0 : !torch.vtensor<[9],f64>
}

// -----
// case: opinfo/double/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],f64>
  return %0 : !torch.vtensor<[16],f64>
}
