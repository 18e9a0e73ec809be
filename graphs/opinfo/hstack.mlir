// iree-conformance graphs, format 1
// case: opinfo/hstack/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,15],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.hstack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,15],f32>
  return %1 : !torch.vtensor<[5,15],f32>
}

// -----
// case: opinfo/hstack/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[15],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.hstack %0 : !torch.list<vtensor> -> !torch.vtensor<[15],f32>
  return %1 : !torch.vtensor<[15],f32>
}

// -----
// case: opinfo/hstack/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[5,5],f16>, %arg2: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,15],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>) -> !torch.list<vtensor>
  %1 = torch.aten.hstack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,15],f16>
  return %1 : !torch.vtensor<[5,15],f16>
}

// -----
// case: opinfo/hstack/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5,5],bf16>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,15],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>) -> !torch.list<vtensor>
  %1 = torch.aten.hstack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,15],bf16>
  return %1 : !torch.vtensor<[5,15],bf16>
}

// -----
// case: opinfo/hstack/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5],si32>, %arg2: !torch.vtensor<[5],si32>) -> !torch.vtensor<[15],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[5],si32>, !torch.vtensor<[5],si32>, !torch.vtensor<[5],si32>) -> !torch.list<vtensor>
  %1 = torch.aten.hstack %0 : !torch.list<vtensor> -> !torch.vtensor<[15],si32>
  return %1 : !torch.vtensor<[15],si32>
}

// -----
// case: opinfo/hstack/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,15],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>) -> !torch.list<vtensor>
  %1 = torch.aten.hstack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,15],i1>
  return %1 : !torch.vtensor<[5,15],i1>
}

// -----
// case: opinfo/hstack/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[5,15],f32>) -> (!torch.vtensor<[5,15],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int5 = torch.constant.int 5
  %0 = torch.aten.slice.Tensor %arg3, %int1, %int0, %int5, %int1 : !torch.vtensor<[5,15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %int10 = torch.constant.int 10
  %1 = torch.aten.slice.Tensor %arg3, %int1, %int5, %int10, %int1 : !torch.vtensor<[5,15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %int15 = torch.constant.int 15
  %2 = torch.aten.slice.Tensor %arg3, %int1, %int10, %int15, %int1 : !torch.vtensor<[5,15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %3 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %4 = torch.aten.hstack %3 : !torch.list<vtensor> -> !torch.vtensor<[5,15],f32>
  return %4, %0, %1, %2 : !torch.vtensor<[5,15],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
