// iree-conformance graphs, format 1
// case: opinfo/argmin/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.argmin %arg0, %none, %false : !torch.vtensor<[3,5],f32>, !torch.none, !torch.bool -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/argmin/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>) -> !torch.vtensor<[1,2,1,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %0 = torch.aten.argmin %arg0, %int0, %true : !torch.vtensor<[3,2,1,2],f32>, !torch.int, !torch.bool -> !torch.vtensor<[1,2,1,2],si64>
  return %0 : !torch.vtensor<[1,2,1,2],si64>
}

// -----
// case: opinfo/argmin/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0 = torch.aten.argmin %arg0, %int-1, %false : !torch.vtensor<[2],f16>, !torch.int, !torch.bool -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/argmin/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.argmin %arg0, %none, %false : !torch.vtensor<[3,5],bf16>, !torch.none, !torch.bool -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/argmin/i32-3
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],si32>) -> !torch.vtensor<[3,2,1,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %true = torch.constant.bool true
  %0 = torch.aten.argmin %arg0, %int2, %true : !torch.vtensor<[3,2,1,2],si32>, !torch.int, !torch.bool -> !torch.vtensor<[3,2,1,2],si64>
  return %0 : !torch.vtensor<[3,2,1,2],si64>
}

// -----
// case: opinfo/argmin/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.argmin %arg0, %none, %false : !torch.vtensor<[2],f32>, !torch.none, !torch.bool -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/argmin/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.argmin %arg0, %none, %false : !torch.vtensor<[],f32>, !torch.none, !torch.bool -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/argmin/f32-5
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[1,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %0 = torch.aten.argmin %arg0, %int0, %true : !torch.vtensor<[3,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[1,5],si64>
  return %0 : !torch.vtensor<[1,5],si64>
}

// -----
// case: opinfo/argmin/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.argmin %arg0, %none, %false : !torch.vtensor<[3,5],f32>, !torch.none, !torch.bool -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}
