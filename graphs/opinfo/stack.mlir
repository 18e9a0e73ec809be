// iree-conformance graphs, format 1
// case: opinfo/stack/f32-0
func.func @main(%arg0: !torch.vtensor<[1,2,1,4],f32>, %arg1: !torch.vtensor<[1,2,1,4],f32>, %arg2: !torch.vtensor<[1,2,1,4],f32>) -> !torch.vtensor<[1,2,1,4,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[1,2,1,4],f32>, !torch.vtensor<[1,2,1,4],f32>, !torch.vtensor<[1,2,1,4],f32>) -> !torch.list<vtensor>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.stack %0, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,1,4,3],f32>
  return %1 : !torch.vtensor<[1,2,1,4,3],f32>
}

// -----
// case: opinfo/stack/f32-1
func.func @main(%arg0: !torch.vtensor<[0,1,0],f32>, %arg1: !torch.vtensor<[0,1,0],f32>) -> !torch.vtensor<[2,0,1,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[0,1,0],f32>, !torch.vtensor<[0,1,0],f32>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %1 = torch.aten.stack %0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,0,1,0],f32>
  return %1 : !torch.vtensor<[2,0,1,0],f32>
}

// -----
// case: opinfo/stack/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,1,4],f16>, %arg1: !torch.vtensor<[1,2,1,4],f16>, %arg2: !torch.vtensor<[1,2,1,4],f16>) -> !torch.vtensor<[1,3,2,1,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[1,2,1,4],f16>, !torch.vtensor<[1,2,1,4],f16>, !torch.vtensor<[1,2,1,4],f16>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %1 = torch.aten.stack %0, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,3,2,1,4],f16>
  return %1 : !torch.vtensor<[1,3,2,1,4],f16>
}

// -----
// case: opinfo/stack/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,2,1,4],bf16>, %arg1: !torch.vtensor<[1,2,1,4],bf16>, %arg2: !torch.vtensor<[1,2,1,4],bf16>) -> !torch.vtensor<[1,2,1,4,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[1,2,1,4],bf16>, !torch.vtensor<[1,2,1,4],bf16>, !torch.vtensor<[1,2,1,4],bf16>) -> !torch.list<vtensor>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.stack %0, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,1,4,3],bf16>
  return %1 : !torch.vtensor<[1,2,1,4,3],bf16>
}

// -----
// case: opinfo/stack/i32-3
func.func @main(%arg0: !torch.vtensor<[1,2,1,4],si32>, %arg1: !torch.vtensor<[1,2,1,4],si32>, %arg2: !torch.vtensor<[1,2,1,4],si32>) -> !torch.vtensor<[1,2,3,1,4],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[1,2,1,4],si32>, !torch.vtensor<[1,2,1,4],si32>, !torch.vtensor<[1,2,1,4],si32>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %1 = torch.aten.stack %0, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,3,1,4],si32>
  return %1 : !torch.vtensor<[1,2,3,1,4],si32>
}

// -----
// case: opinfo/stack/bool-0
func.func @main(%arg0: !torch.vtensor<[1,2,1,4],i1>, %arg1: !torch.vtensor<[1,2,1,4],i1>, %arg2: !torch.vtensor<[1,2,1,4],i1>) -> !torch.vtensor<[1,2,1,4,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[1,2,1,4],i1>, !torch.vtensor<[1,2,1,4],i1>, !torch.vtensor<[1,2,1,4],i1>) -> !torch.list<vtensor>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.stack %0, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,1,4,3],i1>
  return %1 : !torch.vtensor<[1,2,1,4,3],i1>
}

// -----
// case: opinfo/stack/f32-plain
func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,4,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0 : (!torch.vtensor<[3,4],f32>) -> !torch.list<vtensor>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.stack %0, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,4,1],f32>
  return %1 : !torch.vtensor<[3,4,1],f32>
}

// -----
// case: opinfo/stack/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,2,1,4],f32>, %arg1: !torch.vtensor<[1,2,1,4],f32>, %arg2: !torch.vtensor<[1,2,1,4],f32>, %arg3: !torch.vtensor<[1,2,1,4,3],f32>) -> (!torch.vtensor<[1,2,1,4,3],f32>, !torch.vtensor<[1,2,1,4],f32>, !torch.vtensor<[1,2,1,4],f32>, !torch.vtensor<[1,2,1,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg3, %int-1, %int0 : !torch.vtensor<[1,2,1,4,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,2,1,4],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg3, %int-1, %int1 : !torch.vtensor<[1,2,1,4,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,2,1,4],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.select.int %arg3, %int-1, %int2 : !torch.vtensor<[1,2,1,4,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,2,1,4],f32>
  %3 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[1,2,1,4],f32>, !torch.vtensor<[1,2,1,4],f32>, !torch.vtensor<[1,2,1,4],f32>) -> !torch.list<vtensor>
  %4 = torch.aten.stack %3, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,1,4,3],f32>
  return %4, %0, %1, %2 : !torch.vtensor<[1,2,1,4,3],f32>, !torch.vtensor<[1,2,1,4],f32>, !torch.vtensor<[1,2,1,4],f32>, !torch.vtensor<[1,2,1,4],f32>
}
