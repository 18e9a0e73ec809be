// iree-conformance graphs, format 1
// case: opinfo/unbind_copy/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unbind_copy.int %arg0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.list<vtensor>
  %1:5 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  return %1#0, %1#1, %1#2, %1#3, %1#4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/unbind_copy/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unbind_copy.int %arg0, %int0 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.list<vtensor>
  %1:5 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
  return %1#0, %1#1, %1#2, %1#3, %1#4 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/unbind_copy/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> (!torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unbind_copy.int %arg0, %int-1 : !torch.vtensor<[5,5],f16>, !torch.int -> !torch.list<vtensor>
  %1:5 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>
  return %1#0, %1#1, %1#2, %1#3, %1#4 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/unbind_copy/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unbind_copy.int %arg0, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int -> !torch.list<vtensor>
  %1:5 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>
  return %1#0, %1#1, %1#2, %1#3, %1#4 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/unbind_copy/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>) -> (!torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unbind_copy.int %arg0, %int0 : !torch.vtensor<[5],si32>, !torch.int -> !torch.list<vtensor>
  %1:5 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32>
  return %1#0, %1#1, %1#2, %1#3, %1#4 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32>
}

// -----
// case: opinfo/unbind_copy/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> (!torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unbind_copy.int %arg0, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int -> !torch.list<vtensor>
  %1:5 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>
  return %1#0, %1#1, %1#2, %1#3, %1#4 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/unbind_copy/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unbind_copy.int %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.list<vtensor>
  %1:5 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %1#0, %1#1, %1#2, %1#3, %1#4 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}

// -----
// case: opinfo/unbind_copy/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[5,5],f32>, %arg4: !torch.vtensor<[5,5],f32>, %arg5: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg2, %arg3, %arg4, %arg5 : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %1 = torch.aten.stack %0, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.unbind_copy.int %arg0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.list<vtensor>
  %3:5 = torch.prim.ListUnpack %2 : !torch.list<vtensor> -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  return %3#0, %3#1, %3#2, %3#3, %3#4, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
