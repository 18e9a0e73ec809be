// iree-conformance graphs, format 1
// case: opinfo/squeeze.multiple/f32-0
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],f32>) -> !torch.vtensor<[5,5,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.prims.squeeze %arg0, %0 : !torch.vtensor<[5,1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[5,5,1],f32>
  return %1 : !torch.vtensor<[5,5,1],f32>
}

// -----
// case: opinfo/squeeze.multiple/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prims.view_of %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/squeeze.multiple/f16-2
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],f16>) -> !torch.vtensor<[5,1,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.prims.squeeze %arg0, %0 : !torch.vtensor<[5,1,5,1],f16>, !torch.list<int> -> !torch.vtensor<[5,1,5],f16>
  return %1 : !torch.vtensor<[5,1,5],f16>
}

// -----
// case: opinfo/squeeze.multiple/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],bf16>) -> !torch.vtensor<[5,5,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.prims.squeeze %arg0, %0 : !torch.vtensor<[5,1,5,1],bf16>, !torch.list<int> -> !torch.vtensor<[5,5,1],bf16>
  return %1 : !torch.vtensor<[5,5,1],bf16>
}

// -----
// case: opinfo/squeeze.multiple/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.prims.squeeze %arg0, %0 : !torch.vtensor<[5,1,5,1],si32>, !torch.list<int> -> !torch.vtensor<[5,1,5],si32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.prims.squeeze %1, %2 : !torch.vtensor<[5,1,5],si32>, !torch.list<int> -> !torch.vtensor<[5,5],si32>
  return %3 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/squeeze.multiple/bool-0
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],i1>) -> !torch.vtensor<[5,5,1],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.prims.squeeze %arg0, %0 : !torch.vtensor<[5,1,5,1],i1>, !torch.list<int> -> !torch.vtensor<[5,5,1],i1>
  return %1 : !torch.vtensor<[5,5,1],i1>
}

// -----
// case: opinfo/squeeze.multiple/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],f32>, %arg1: !torch.vtensor<[5,5,1],f32>) -> (!torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,1,5,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[5,5,1],f32>, !torch.int -> !torch.vtensor<[5,1,5,1],f32>
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %2 = torch.prims.squeeze %arg0, %1 : !torch.vtensor<[5,1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[5,5,1],f32>
  return %2, %0 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,1,5,1],f32>
}
