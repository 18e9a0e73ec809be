// iree-conformance graphs, format 1
// case: opinfo/unflatten/f32-0
func.func @main(%arg0: !torch.vtensor<[3,2,12],f32>) -> !torch.vtensor<[3,2,3,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.unflatten.int %arg0, %int2, %0 : !torch.vtensor<[3,2,12],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[3,2,3,2,2],f32>
  return %1 : !torch.vtensor<[3,2,3,2,2],f32>
}

// -----
// case: opinfo/unflatten/f32-1
func.func @main(%arg0: !torch.vtensor<[4,0],f32>) -> !torch.vtensor<[4,2,0,0,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int2, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.unflatten.int %arg0, %int1, %0 : !torch.vtensor<[4,0],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[4,2,0,0,0],f32>
  return %1 : !torch.vtensor<[4,2,0,0,0],f32>
}

// -----
// case: opinfo/unflatten/f16-2
func.func @main(%arg0: !torch.vtensor<[3,6,2],f16>) -> !torch.vtensor<[3,2,3,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int-1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.unflatten.int %arg0, %int-2, %0 : !torch.vtensor<[3,6,2],f16>, !torch.int, !torch.list<int> -> !torch.vtensor<[3,2,3,2],f16>
  return %1 : !torch.vtensor<[3,2,3,2],f16>
}

// -----
// case: opinfo/unflatten/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,2,12],bf16>) -> !torch.vtensor<[3,2,3,2,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.unflatten.int %arg0, %int2, %0 : !torch.vtensor<[3,2,12],bf16>, !torch.int, !torch.list<int> -> !torch.vtensor<[3,2,3,2,2],bf16>
  return %1 : !torch.vtensor<[3,2,3,2,2],bf16>
}

// -----
// case: opinfo/unflatten/i32-3
func.func @main(%arg0: !torch.vtensor<[8],si32>) -> !torch.vtensor<[8],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int8 = torch.constant.int 8
  %0 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.unflatten.int %arg0, %int0, %0 : !torch.vtensor<[8],si32>, !torch.int, !torch.list<int> -> !torch.vtensor<[8],si32>
  return %1 : !torch.vtensor<[8],si32>
}

// -----
// case: opinfo/unflatten/bool-0
func.func @main(%arg0: !torch.vtensor<[3,2,12],i1>) -> !torch.vtensor<[3,2,3,2,2],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.unflatten.int %arg0, %int2, %0 : !torch.vtensor<[3,2,12],i1>, !torch.int, !torch.list<int> -> !torch.vtensor<[3,2,3,2,2],i1>
  return %1 : !torch.vtensor<[3,2,3,2,2],i1>
}

// -----
// case: opinfo/unflatten/f32-plain
func.func @main(%arg0: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int8 = torch.constant.int 8
  %0 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.unflatten.int %arg0, %int0, %0 : !torch.vtensor<[8],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[8],f32>
  return %1 : !torch.vtensor<[8],f32>
}

// -----
// case: opinfo/unflatten/f32-4
func.func @main(%arg0: !torch.vtensor<[8],f32>) -> !torch.vtensor<[4,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int4, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.unflatten.int %arg0, %int0, %0 : !torch.vtensor<[8],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  return %1 : !torch.vtensor<[4,2],f32>
}

// -----
// case: opinfo/unflatten/f32-5
func.func @main(%arg0: !torch.vtensor<[8],f32>) -> !torch.vtensor<[2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.unflatten.int %arg0, %int-1, %0 : !torch.vtensor<[8],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  return %1 : !torch.vtensor<[2,2,2],f32>
}

// -----
// case: opinfo/unflatten/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,2,12],f32>, %arg1: !torch.vtensor<[3,2,3,2,2],f32>) -> (!torch.vtensor<[3,2,3,2,2],f32>, !torch.vtensor<[3,2,12],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int12 = torch.constant.int 12
  %0 = torch.prim.ListConstruct %int3, %int2, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg1, %0 : !torch.vtensor<[3,2,3,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,12],f32>
  %2 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.unflatten.int %arg0, %int2, %2 : !torch.vtensor<[3,2,12],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[3,2,3,2,2],f32>
  return %3, %1 : !torch.vtensor<[3,2,3,2,2],f32>, !torch.vtensor<[3,2,12],f32>
}
