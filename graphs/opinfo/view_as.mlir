// iree-conformance graphs, format 1
// case: opinfo/view_as/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[25,5],f32>) -> !torch.vtensor<[25,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int25 = torch.constant.int 25
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int25, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[25,5],f32>
  return %1 : !torch.vtensor<[25,5],f32>
}

// -----
// case: opinfo/view_as/f32-1
func.func @main(%arg0: !torch.vtensor<[25,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[25,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %1 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/view_as/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[5],f16>, !torch.list<int> -> !torch.vtensor<[5],f16>
  return %1 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/view_as/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[25,5],bf16>) -> !torch.vtensor<[25,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int25 = torch.constant.int 25
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int25, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[5,5,5],bf16>, !torch.list<int> -> !torch.vtensor<[25,5],bf16>
  return %1 : !torch.vtensor<[25,5],bf16>
}

// -----
// case: opinfo/view_as/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[1],si32>) -> !torch.vtensor<[1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[],si32>, !torch.list<int> -> !torch.vtensor<[1],si32>
  return %1 : !torch.vtensor<[1],si32>
}

// -----
// case: opinfo/view_as/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>, %arg1: !torch.vtensor<[25,5],i1>) -> !torch.vtensor<[25,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int25 = torch.constant.int 25
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int25, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[5,5,5],i1>, !torch.list<int> -> !torch.vtensor<[25,5],i1>
  return %1 : !torch.vtensor<[25,5],i1>
}

// -----
// case: opinfo/view_as/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[25,5],f32>, %arg2: !torch.vtensor<[25,5],f32>) -> (!torch.vtensor<[25,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[25,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg2, %0 : !torch.vtensor<[25,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.zeros_like %arg1, %none, %none, %none, %false, %none : !torch.vtensor<[25,5],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[25,5],f32>
  %int25 = torch.constant.int 25
  %3 = torch.prim.ListConstruct %int25, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %arg0, %3 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[25,5],f32>
  return %4, %1, %2 : !torch.vtensor<[25,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[25,5],f32>
}
