// iree-conformance graphs, format 1
// case: opinfo/cat/f32-0
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[15,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %1 = torch.aten.cat %0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[15,5],f32>
  return %1 : !torch.vtensor<[15,5],f32>
}

// -----
// case: opinfo/cat/f32-1
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>, %arg1: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,4,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,3],f32>) -> !torch.list<vtensor>
  %int-2 = torch.constant.int -2
  %1 = torch.aten.cat %0, %int-2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,4,3],f32>
  return %1 : !torch.vtensor<[1,4,3],f32>
}

// -----
// case: opinfo/cat/f16-2
func.func @main(%arg0: !torch.vtensor<[0],f16>, %arg1: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[0],f16>, !torch.vtensor<[5,5],f16>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %1 = torch.aten.cat %0, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5],f16>
  return %1 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/cat/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,5],bf16>, %arg1: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[15,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[10,5],bf16>, !torch.vtensor<[5,5],bf16>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %1 = torch.aten.cat %0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[15,5],bf16>
  return %1 : !torch.vtensor<[15,5],bf16>
}

// -----
// case: opinfo/cat/i32-3
func.func @main(%arg0: !torch.vtensor<[2,2,2,2],si32>) -> !torch.vtensor<[2,2,2,2],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0 : (!torch.vtensor<[2,2,2,2],si32>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %1 = torch.aten.cat %0, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,2,2,2],si32>
  return %1 : !torch.vtensor<[2,2,2,2],si32>
}

// -----
// case: opinfo/cat/bool-0
func.func @main(%arg0: !torch.vtensor<[10,5],i1>, %arg1: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[15,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[10,5],i1>, !torch.vtensor<[5,5],i1>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %1 = torch.aten.cat %0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[15,5],i1>
  return %1 : !torch.vtensor<[15,5],i1>
}

// -----
// case: opinfo/cat/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.cat %0, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,10],f32>
  return %1 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/cat/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[15,5],f32>) -> (!torch.vtensor<[15,5],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg2, %int0, %int0, %int10, %int1 : !torch.vtensor<[15,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[10,5],f32>
  %int15 = torch.constant.int 15
  %1 = torch.aten.slice.Tensor %arg2, %int0, %int10, %int15, %int1 : !torch.vtensor<[15,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %2 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %3 = torch.aten.cat %2, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[15,5],f32>
  return %3, %0, %1 : !torch.vtensor<[15,5],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>
}
