// iree-conformance graphs, format 1
// case: opinfo/unsafe_split/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[1,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.aten.split.Tensor %arg0, %int2, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[1,5,5],f32>
  return %1#0, %1#1, %1#2 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[1,5,5],f32>
}

// -----
// case: opinfo/unsafe_split/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %0 = torch.aten.split.Tensor %arg0, %int5, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %1 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,5,5],f32>
  return %1 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/unsafe_split/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> (!torch.vtensor<[2,5,5],f16>, !torch.vtensor<[2,5,5],f16>, !torch.vtensor<[1,5,5],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.aten.split.Tensor %arg0, %int2, %int0 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[2,5,5],f16>, !torch.vtensor<[2,5,5],f16>, !torch.vtensor<[1,5,5],f16>
  return %1#0, %1#1, %1#2 : !torch.vtensor<[2,5,5],f16>, !torch.vtensor<[2,5,5],f16>, !torch.vtensor<[1,5,5],f16>
}

// -----
// case: opinfo/unsafe_split/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[2,5,5],bf16>, !torch.vtensor<[2,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.aten.split.Tensor %arg0, %int2, %int0 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[2,5,5],bf16>, !torch.vtensor<[2,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>
  return %1#0, %1#1, %1#2 : !torch.vtensor<[2,5,5],bf16>, !torch.vtensor<[2,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>
}

// -----
// case: opinfo/unsafe_split/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %0 = torch.aten.split.Tensor %arg0, %int5, %int1 : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %1 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,5,5],si32>
  return %1 : !torch.vtensor<[5,5,5],si32>
}

// -----
// case: opinfo/unsafe_split/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> (!torch.vtensor<[2,5,5],i1>, !torch.vtensor<[2,5,5],i1>, !torch.vtensor<[1,5,5],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.aten.split.Tensor %arg0, %int2, %int0 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[2,5,5],i1>, !torch.vtensor<[2,5,5],i1>, !torch.vtensor<[1,5,5],i1>
  return %1#0, %1#1, %1#2 : !torch.vtensor<[2,5,5],i1>, !torch.vtensor<[2,5,5],i1>, !torch.vtensor<[1,5,5],i1>
}

// -----
// case: opinfo/unsafe_split/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>, %arg2: !torch.vtensor<[2,5,5],f32>, %arg3: !torch.vtensor<[1,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg2, %arg3 : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[1,5,5],f32>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %1 = torch.aten.cat %0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.split.Tensor %arg0, %int2, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %3:3 = torch.prim.ListUnpack %2 : !torch.list<vtensor> -> !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[1,5,5],f32>
  return %3#0, %3#1, %3#2, %1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
