// iree-conformance graphs, format 1
// case: opinfo/flip/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  return %1 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/flip/f32-1
func.func @main(%arg0: !torch.vtensor<[5,0,10],f32>) -> !torch.vtensor<[5,0,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,0,10],f32>, !torch.list<int> -> !torch.vtensor<[5,0,10],f32>
  return %1 : !torch.vtensor<[5,0,10],f32>
}

// -----
// case: opinfo/flip/f16-2
func.func @main(%arg0: !torch.vtensor<[5,10,5],f16>) -> !torch.vtensor<[5,10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,10,5],f16>, !torch.list<int> -> !torch.vtensor<[5,10,5],f16>
  return %1 : !torch.vtensor<[5,10,5],f16>
}

// -----
// case: opinfo/flip/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,10,5],bf16>, !torch.list<int> -> !torch.vtensor<[5,10,5],bf16>
  return %1 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/flip/i32-3
func.func @main(%arg0: !torch.vtensor<[5,10,5],si32>) -> !torch.vtensor<[5,10,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,10,5],si32>, !torch.list<int> -> !torch.vtensor<[5,10,5],si32>
  return %1 : !torch.vtensor<[5,10,5],si32>
}

// -----
// case: opinfo/flip/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,10,5],i1>, !torch.list<int> -> !torch.vtensor<[5,10,5],i1>
  return %1 : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/flip/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  return %1 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/flip/f32-4
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  return %1 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/flip/f32-5
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  return %1 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/flip/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg1, %0 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.flip %arg0, %2 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  return %3, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/flip/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  return %1 : !torch.vtensor<[5,10,5],f32>
}
