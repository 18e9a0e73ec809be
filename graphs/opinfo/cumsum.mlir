// iree-conformance graphs, format 1
// case: opinfo/cumsum/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumsum %arg0, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/cumsum/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %0 = torch.aten.cumsum %arg0, %int1, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/cumsum/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumsum %arg0, %int0, %none : !torch.vtensor<[],f16>, !torch.int, !torch.none -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/cumsum/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumsum %arg0, %int0, %none : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/cumsum/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %0 = torch.aten.cumsum %arg0, %int1, %none : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],si64>
  return %0 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/cumsum/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg1, %0 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %none = torch.constant.none
  %2 = torch.aten.cumsum %1, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.flip %2, %3 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.cumsum %arg0, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %5, %4 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/cumsum/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumsum %arg0, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}
