// iree-conformance graphs, format 1
// case: opinfo/expand/f32-0
func.func @main(%arg0: !torch.vtensor<[5,1,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[5,1,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  return %1 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/expand/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,3,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,2],f32>
  return %1 : !torch.vtensor<[1,3,2],f32>
}

// -----
// case: opinfo/expand/f16-2
func.func @main(%arg0: !torch.vtensor<[5,1,5],f16>) -> !torch.vtensor<[5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int-1, %int5, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[5,1,5],f16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f16>
  return %1 : !torch.vtensor<[5,5,5],f16>
}

// -----
// case: opinfo/expand/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,1,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[5,1,5],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],bf16>
  return %1 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/expand/i32-3
func.func @main(%arg0: !torch.vtensor<[1,5],si32>) -> !torch.vtensor<[1,1,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int1, %int1, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[1,5],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1,5],si32>
  return %1 : !torch.vtensor<[1,1,5],si32>
}

// -----
// case: opinfo/expand/bool-0
func.func @main(%arg0: !torch.vtensor<[5,1,5],i1>) -> !torch.vtensor<[5,5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[5,1,5],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],i1>
  return %1 : !torch.vtensor<[5,5,5],i1>
}

// -----
// case: opinfo/expand/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,1],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  return %1 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/expand/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,1,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg1, %0, %true, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],f32>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %arg0, %2, %false : !torch.vtensor<[5,1,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  return %3, %1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1,5],f32>
}
