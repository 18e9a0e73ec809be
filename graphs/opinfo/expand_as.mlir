// iree-conformance graphs, format 1
// case: opinfo/expand_as/f32-0
func.func @main(%arg0: !torch.vtensor<[5,1,1],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expand_as %arg0, %arg1 : !torch.vtensor<[5,1,1],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/expand_as/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expand_as %arg0, %arg1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/expand_as/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[1,1],f16>) -> !torch.vtensor<[1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expand_as %arg0, %arg1 : !torch.vtensor<[],f16>, !torch.vtensor<[1,1],f16> -> !torch.vtensor<[1,1],f16>
  return %0 : !torch.vtensor<[1,1],f16>
}

// -----
// case: opinfo/expand_as/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,1,1],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expand_as %arg0, %arg1 : !torch.vtensor<[5,1,1],bf16>, !torch.vtensor<[5,5,5],bf16> -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/expand_as/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1,1],si32>, %arg1: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expand_as %arg0, %arg1 : !torch.vtensor<[5,1,1],si32>, !torch.vtensor<[5,5,5],si32> -> !torch.vtensor<[5,5,5],si32>
  return %0 : !torch.vtensor<[5,5,5],si32>
}

// -----
// case: opinfo/expand_as/bool-0
func.func @main(%arg0: !torch.vtensor<[5,1,1],i1>, %arg1: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[5,5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.expand_as %arg0, %arg1 : !torch.vtensor<[5,1,1],i1>, !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],i1>
  return %0 : !torch.vtensor<[5,5,5],i1>
}

// -----
// case: opinfo/expand_as/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,1,1],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1,1],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg2, %0, %true, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,1],f32>
  %false = torch.constant.bool false
  %2 = torch.aten.zeros_like %arg1, %none, %none, %none, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.expand_as %arg0, %arg1 : !torch.vtensor<[5,1,1],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %3, %1, %2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1,1],f32>, !torch.vtensor<[5,5,5],f32>
}
