// iree-conformance graphs, format 1
// case: opinfo/movedim/f32-0
func.func @main(%arg0: !torch.vtensor<[4,3,2,1],f32>) -> !torch.vtensor<[1,2,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int3, %int2, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,3,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,4],f32>
  return %1 : !torch.vtensor<[1,2,3,4],f32>
}

// -----
// case: opinfo/movedim/f32-1
func.func @main(%arg0: !torch.vtensor<[4,3,2,1],f32>) -> !torch.vtensor<[3,4,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int0, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,3,2,1],f32>, !torch.list<int> -> !torch.vtensor<[3,4,1,2],f32>
  return %1 : !torch.vtensor<[3,4,1,2],f32>
}

// -----
// case: opinfo/movedim/f16-2
func.func @main(%arg0: !torch.vtensor<[4,3,2,1],f16>) -> !torch.vtensor<[1,2,3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int3, %int2, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,3,2,1],f16>, !torch.list<int> -> !torch.vtensor<[1,2,3,4],f16>
  return %1 : !torch.vtensor<[1,2,3,4],f16>
}

// -----
// case: opinfo/movedim/bf16-0
func.func @main(%arg0: !torch.vtensor<[4,3,2,1],bf16>) -> !torch.vtensor<[1,2,3,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int3, %int2, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,3,2,1],bf16>, !torch.list<int> -> !torch.vtensor<[1,2,3,4],bf16>
  return %1 : !torch.vtensor<[1,2,3,4],bf16>
}

// -----
// case: opinfo/movedim/i32-3
func.func @main(%arg0: !torch.vtensor<[4,3,2,1],si32>) -> !torch.vtensor<[3,4,1,2],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int0, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,3,2,1],si32>, !torch.list<int> -> !torch.vtensor<[3,4,1,2],si32>
  return %1 : !torch.vtensor<[3,4,1,2],si32>
}

// -----
// case: opinfo/movedim/bool-0
func.func @main(%arg0: !torch.vtensor<[4,3,2,1],i1>) -> !torch.vtensor<[1,2,3,4],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int3, %int2, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,3,2,1],i1>, !torch.list<int> -> !torch.vtensor<[1,2,3,4],i1>
  return %1 : !torch.vtensor<[1,2,3,4],i1>
}

// -----
// case: opinfo/movedim/f32-grad
func.func @main(%arg0: !torch.vtensor<[4,3,2,1],f32>, %arg1: !torch.vtensor<[1,2,3,4],f32>) -> (!torch.vtensor<[1,2,3,4],f32>, !torch.vtensor<[4,3,2,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int3, %int2, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[1,2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[4,3,2,1],f32>
  %2 = torch.prim.ListConstruct %int3, %int2, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg0, %2 : !torch.vtensor<[4,3,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,4],f32>
  return %3, %1 : !torch.vtensor<[1,2,3,4],f32>, !torch.vtensor<[4,3,2,1],f32>
}
