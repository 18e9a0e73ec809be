// iree-conformance graphs, format 1
// case: opinfo/msort/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int0, %false : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],si64>
  return %values : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/msort/f16-2
func.func @main(%arg0: !torch.vtensor<[5,10,5],f16>) -> !torch.vtensor<[5,10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int0, %false : !torch.vtensor<[5,10,5],f16>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],f16>, !torch.vtensor<[5,10,5],si64>
  return %values : !torch.vtensor<[5,10,5],f16>
}

// -----
// case: opinfo/msort/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int0, %false : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],si64>
  return %values : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/msort/i32-3
func.func @main(%arg0: !torch.vtensor<[5,10,5],si32>) -> !torch.vtensor<[5,10,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int0, %false : !torch.vtensor<[5,10,5],si32>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],si32>, !torch.vtensor<[5,10,5],si64>
  return %values : !torch.vtensor<[5,10,5],si32>
}

// -----
// case: opinfo/msort/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int0, %false : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],si64>
  return %values : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/msort/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %0, %int0, %false : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],si64>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %1 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.new_zeros %arg1, %1, %none, %none, %none, %none : !torch.vtensor<[5,10,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.scatter.src %2, %int0, %indices, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.vtensor<[5,10,5],si64>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %values_0, %indices_1 = torch.aten.sort %arg0, %int0, %false : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],si64>
  return %values_0, %3 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/msort/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int0, %false : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],si64>
  return %values : !torch.vtensor<[5,10,5],f32>
}
