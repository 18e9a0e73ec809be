// iree-conformance graphs, format 1
// case: opinfo/reshape_as/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[25,5],f32>) -> !torch.vtensor<[25,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reshape_as %arg0, %arg1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[25,5],f32> -> !torch.vtensor<[25,5],f32>
  return %0 : !torch.vtensor<[25,5],f32>
}

// -----
// case: opinfo/reshape_as/f32-1
func.func @main(%arg0: !torch.vtensor<[25,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reshape_as %arg0, %arg1 : !torch.vtensor<[25,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/reshape_as/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reshape_as %arg0, %arg1 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16> -> !torch.vtensor<[5],f16>
  return %0 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/reshape_as/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[25,5],bf16>) -> !torch.vtensor<[25,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reshape_as %arg0, %arg1 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[25,5],bf16> -> !torch.vtensor<[25,5],bf16>
  return %0 : !torch.vtensor<[25,5],bf16>
}

// -----
// case: opinfo/reshape_as/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[1],si32>) -> !torch.vtensor<[1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reshape_as %arg0, %arg1 : !torch.vtensor<[],si32>, !torch.vtensor<[1],si32> -> !torch.vtensor<[1],si32>
  return %0 : !torch.vtensor<[1],si32>
}

// -----
// case: opinfo/reshape_as/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>, %arg1: !torch.vtensor<[25,5],i1>) -> !torch.vtensor<[25,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.reshape_as %arg0, %arg1 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[25,5],i1> -> !torch.vtensor<[25,5],i1>
  return %0 : !torch.vtensor<[25,5],i1>
}

// -----
// case: opinfo/reshape_as/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[25,5],f32>, %arg2: !torch.vtensor<[25,5],f32>) -> (!torch.vtensor<[25,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[25,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg2, %0 : !torch.vtensor<[25,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.zeros_like %arg1, %none, %none, %none, %false, %none : !torch.vtensor<[25,5],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[25,5],f32>
  %3 = torch.aten.reshape_as %arg0, %arg1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[25,5],f32> -> !torch.vtensor<[25,5],f32>
  return %3, %1, %2 : !torch.vtensor<[25,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[25,5],f32>
}
