// iree-conformance graphs, format 1
// case: opinfo/rot90/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg0, %int1, %0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %1 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/rot90/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg0, %int-5, %0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %1 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/rot90/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-4 = torch.constant.int -4
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg0, %int-4, %0 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],f16>
  return %1 : !torch.vtensor<[5,5,5],f16>
}

// -----
// case: opinfo/rot90/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg0, %int1, %0 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],bf16>
  return %1 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/rot90/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg0, %int-3, %0 : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],si32>
  return %1 : !torch.vtensor<[5,5,5],si32>
}

// -----
// case: opinfo/rot90/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[5,5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg0, %int1, %0 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],i1>
  return %1 : !torch.vtensor<[5,5,5],i1>
}

// -----
// case: opinfo/rot90/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg0, %int-2, %0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %1 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/rot90/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg0, %int-1, %0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %1 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/rot90/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg1, %int-1, %0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.rot90 %arg0, %int1, %2 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %3, %1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
