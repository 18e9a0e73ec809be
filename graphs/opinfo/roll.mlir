// iree-conformance graphs, format 1
// case: opinfo/roll/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %2 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/roll/f32-1
func.func @main(%arg0: !torch.vtensor<[0,0,0],f32>) -> !torch.vtensor<[0,0,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int1, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[0,0,0],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[0,0,0],f32>
  return %2 : !torch.vtensor<[0,0,0],f32>
}

// -----
// case: opinfo/roll/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[5,5,5],f16>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,5,5],f16>
  return %2 : !torch.vtensor<[5,5,5],f16>
}

// -----
// case: opinfo/roll/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[5,5,5],bf16>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,5,5],bf16>
  return %2 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/roll/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10000 = torch.constant.int 10000
  %0 = torch.prim.ListConstruct %int10000 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[5,5,5],si32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,5,5],si32>
  return %2 : !torch.vtensor<[5,5,5],si32>
}

// -----
// case: opinfo/roll/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[5,5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[5,5,5],i1>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,5,5],i1>
  return %2 : !torch.vtensor<[5,5,5],i1>
}

// -----
// case: opinfo/roll/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %2 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/roll/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/roll/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %2 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/roll/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg1, %0, %1 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.roll %arg0, %3, %4 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %5, %2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
