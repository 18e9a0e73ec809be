// iree-conformance graphs, format 1
// case: opinfo/tile/f32-0
func.func @main(%arg0: !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[3,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  return %1 : !torch.vtensor<[3,2],f32>
}

// -----
// case: opinfo/tile/f32-1
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,1,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int2, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2,1,1,2],f32>
  return %1 : !torch.vtensor<[2,1,1,2],f32>
}

// -----
// case: opinfo/tile/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[0,2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[],f16>, !torch.list<int> -> !torch.vtensor<[0,2,3],f16>
  return %1 : !torch.vtensor<[0,2,3],f16>
}

// -----
// case: opinfo/tile/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,2],bf16>) -> !torch.vtensor<[3,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[3,2],bf16>, !torch.list<int> -> !torch.vtensor<[3,2],bf16>
  return %1 : !torch.vtensor<[3,2],bf16>
}

// -----
// case: opinfo/tile/i32-3
func.func @main(%arg0: !torch.vtensor<[0],si32>) -> !torch.vtensor<[2,3,0],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[0],si32>, !torch.list<int> -> !torch.vtensor<[2,3,0],si32>
  return %1 : !torch.vtensor<[2,3,0],si32>
}

// -----
// case: opinfo/tile/bool-0
func.func @main(%arg0: !torch.vtensor<[3,2],i1>) -> !torch.vtensor<[3,2],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[3,2],i1>, !torch.list<int> -> !torch.vtensor<[3,2],i1>
  return %1 : !torch.vtensor<[3,2],i1>
}

// -----
// case: opinfo/tile/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  return %1 : !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/tile/f32-4
func.func @main(%arg0: !torch.vtensor<[3,0],f32>) -> !torch.vtensor<[3,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[3,0],f32>, !torch.list<int> -> !torch.vtensor<[3,0],f32>
  return %1 : !torch.vtensor<[3,0],f32>
}

// -----
// case: opinfo/tile/f32-5
func.func @main(%arg0: !torch.vtensor<[3,0,1],f32>) -> !torch.vtensor<[3,0,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[3,0,1],f32>, !torch.list<int> -> !torch.vtensor<[3,0,1],f32>
  return %1 : !torch.vtensor<[3,0,1],f32>
}

// -----
// case: opinfo/tile/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[3,2],f32>) -> (!torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.tile %arg0, %0 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  return %1, %arg1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>
}
