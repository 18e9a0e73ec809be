// iree-conformance graphs, format 1
// case: opinfo/repeat/f32-0
func.func @main(%arg0: !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[0,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[0,4],f32>
  return %1 : !torch.vtensor<[0,4],f32>
}

// -----
// case: opinfo/repeat/f32-1
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,1,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int2, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2,1,1,2],f32>
  return %1 : !torch.vtensor<[2,1,1,2],f32>
}

// -----
// case: opinfo/repeat/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[2,3,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[],f16>, !torch.list<int> -> !torch.vtensor<[2,3,2],f16>
  return %1 : !torch.vtensor<[2,3,2],f16>
}

// -----
// case: opinfo/repeat/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,2],bf16>) -> !torch.vtensor<[0,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[3,2],bf16>, !torch.list<int> -> !torch.vtensor<[0,4],bf16>
  return %1 : !torch.vtensor<[0,4],bf16>
}

// -----
// case: opinfo/repeat/i32-3
func.func @main(%arg0: !torch.vtensor<[0],si32>) -> !torch.vtensor<[0],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[0],si32>, !torch.list<int> -> !torch.vtensor<[0],si32>
  return %1 : !torch.vtensor<[0],si32>
}

// -----
// case: opinfo/repeat/bool-0
func.func @main(%arg0: !torch.vtensor<[3,2],i1>) -> !torch.vtensor<[0,4],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[3,2],i1>, !torch.list<int> -> !torch.vtensor<[0,4],i1>
  return %1 : !torch.vtensor<[0,4],i1>
}

// -----
// case: opinfo/repeat/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[0],f32>
  return %1 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/repeat/f32-4
func.func @main(%arg0: !torch.vtensor<[3,0],f32>) -> !torch.vtensor<[0,6,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[3,0],f32>, !torch.list<int> -> !torch.vtensor<[0,6,0],f32>
  return %1 : !torch.vtensor<[0,6,0],f32>
}

// -----
// case: opinfo/repeat/f32-5
func.func @main(%arg0: !torch.vtensor<[3,0,1],f32>) -> !torch.vtensor<[6,0,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[3,0,1],f32>, !torch.list<int> -> !torch.vtensor<[6,0,2],f32>
  return %1 : !torch.vtensor<[6,0,2],f32>
}

// -----
// case: opinfo/repeat/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[0,4],f32>) -> (!torch.vtensor<[0,4],f32>, !torch.vtensor<[3,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.zeros %0, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[3,2],f32>
  %2 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.repeat %arg0, %2 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[0,4],f32>
  return %3, %1 : !torch.vtensor<[0,4],f32>, !torch.vtensor<[3,2],f32>
}
