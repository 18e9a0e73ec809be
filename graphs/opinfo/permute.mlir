// iree-conformance graphs, format 1
// case: opinfo/permute/f32-0
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],f32>) -> !torch.vtensor<[1,3,4,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[1,2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[1,3,4,2],f32>
  return %1 : !torch.vtensor<[1,3,4,2],f32>
}

// -----
// case: opinfo/permute/f32-1
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],f32>) -> !torch.vtensor<[3,2,4,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int2, %int1, %int3, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[1,2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,4,1],f32>
  return %1 : !torch.vtensor<[3,2,4,1],f32>
}

// -----
// case: opinfo/permute/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],f16>) -> !torch.vtensor<[1,3,4,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int-2, %int-1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[1,2,3,4],f16>, !torch.list<int> -> !torch.vtensor<[1,3,4,2],f16>
  return %1 : !torch.vtensor<[1,3,4,2],f16>
}

// -----
// case: opinfo/permute/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],bf16>) -> !torch.vtensor<[1,3,4,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[1,2,3,4],bf16>, !torch.list<int> -> !torch.vtensor<[1,3,4,2],bf16>
  return %1 : !torch.vtensor<[1,3,4,2],bf16>
}

// -----
// case: opinfo/permute/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[],si32>, !torch.list<int> -> !torch.vtensor<[],si32>
  return %1 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/permute/bool-0
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],i1>) -> !torch.vtensor<[1,3,4,2],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[1,2,3,4],i1>, !torch.list<int> -> !torch.vtensor<[1,3,4,2],i1>
  return %1 : !torch.vtensor<[1,3,4,2],i1>
}

// -----
// case: opinfo/permute/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],f32>, %arg1: !torch.vtensor<[1,3,4,2],f32>) -> (!torch.vtensor<[1,3,4,2],f32>, !torch.vtensor<[1,2,3,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[1,3,4,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,4],f32>
  %2 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg0, %2 : !torch.vtensor<[1,2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[1,3,4,2],f32>
  return %3, %1 : !torch.vtensor<[1,3,4,2],f32>, !torch.vtensor<[1,2,3,4],f32>
}
