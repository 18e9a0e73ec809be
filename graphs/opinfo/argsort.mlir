// iree-conformance graphs, format 1
// case: opinfo/argsort/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %true = torch.constant.bool true
  %0 = torch.aten.argsort %arg0, %int-3, %true : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  return %0 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/argsort/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %int-3 = torch.constant.int -3
  %0:2 = torch.operator "torch.aten.sort.stable"(%arg0, %true, %int-3, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) 
  return %0#1 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/argsort/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %int-2 = torch.constant.int -2
  %0:2 = torch.operator "torch.aten.sort.stable"(%arg0, %false, %int-2, %false) : (!torch.vtensor<[5,5,5],f16>, !torch.bool, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5,5],f16>, !torch.vtensor<[5,5,5],si64>) 
  return %0#1 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/argsort/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %true = torch.constant.bool true
  %0 = torch.aten.argsort %arg0, %int-3, %true : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  return %0 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/argsort/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %false = torch.constant.bool false
  %0 = torch.aten.argsort %arg0, %int-2, %false : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  return %0 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/argsort/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %true = torch.constant.bool true
  %0 = torch.aten.argsort %arg0, %int-3, %true : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  return %0 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/argsort/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.sort.stable"(%arg0, %true, %int-1, %false) : (!torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) 
  return %0#1 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/argsort/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.argsort %arg0, %int0, %false : !torch.vtensor<[],f32>, !torch.int, !torch.bool -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/argsort/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %0 = torch.aten.argsort %arg0, %int-1, %true : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  return %0 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/argsort/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %true = torch.constant.bool true
  %0 = torch.aten.argsort %arg0, %int-3, %true : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  return %0 : !torch.vtensor<[5,5,5],si64>
}
