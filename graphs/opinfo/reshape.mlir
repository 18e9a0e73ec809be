// iree-conformance graphs, format 1
// case: opinfo/reshape/f32-0
func.func @main(%arg0: !torch.vtensor<[50,5],f32>) -> !torch.vtensor<[5,50],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int5, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[50,5],f32>, !torch.list<int> -> !torch.vtensor<[5,50],f32>
  return %1 : !torch.vtensor<[5,50],f32>
}

// -----
// case: opinfo/reshape/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[25,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int25 = torch.constant.int 25
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int25, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[25,5],f32>
  return %1 : !torch.vtensor<[25,5],f32>
}

// -----
// case: opinfo/reshape/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[],f16>, !torch.list<int> -> !torch.vtensor<[1],f16>
  return %1 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/reshape/bf16-0
func.func @main(%arg0: !torch.vtensor<[50,5],bf16>) -> !torch.vtensor<[5,50],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int5, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[50,5],bf16>, !torch.list<int> -> !torch.vtensor<[5,50],bf16>
  return %1 : !torch.vtensor<[5,50],bf16>
}

// -----
// case: opinfo/reshape/i32-3
func.func @main(%arg0: !torch.vtensor<[25,5],si32>) -> !torch.vtensor<[5,5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[25,5],si32>, !torch.list<int> -> !torch.vtensor<[5,5,5],si32>
  return %1 : !torch.vtensor<[5,5,5],si32>
}

// -----
// case: opinfo/reshape/bool-0
func.func @main(%arg0: !torch.vtensor<[50,5],i1>) -> !torch.vtensor<[5,50],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int5, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[50,5],i1>, !torch.list<int> -> !torch.vtensor<[5,50],i1>
  return %1 : !torch.vtensor<[5,50],i1>
}

// -----
// case: opinfo/reshape/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  return %1 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/reshape/f32-grad
func.func @main(%arg0: !torch.vtensor<[50,5],f32>, %arg1: !torch.vtensor<[5,50],f32>) -> (!torch.vtensor<[5,50],f32>, !torch.vtensor<[50,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int50 = torch.constant.int 50
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int50, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg1, %0 : !torch.vtensor<[5,50],f32>, !torch.list<int> -> !torch.vtensor<[50,5],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int5, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %arg0, %2 : !torch.vtensor<[50,5],f32>, !torch.list<int> -> !torch.vtensor<[5,50],f32>
  return %3, %1 : !torch.vtensor<[5,50],f32>, !torch.vtensor<[50,5],f32>
}
