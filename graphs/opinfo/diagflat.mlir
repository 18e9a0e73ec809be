// iree-conformance graphs, format 1
// case: opinfo/diagflat/f32-0
func.func @main(%arg0: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[4,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %2 = torch.aten.diag_embed %1, %int0, %int-2, %int-1 : !torch.vtensor<[4],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,4],f32>
  return %2 : !torch.vtensor<[4,4],f32>
}

// -----
// case: opinfo/diagflat/f32-1
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %int1 = torch.constant.int 1
  %int-2 = torch.constant.int -2
  %2 = torch.aten.diag_embed %1, %int1, %int-2, %int-1 : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  return %2 : !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/diagflat/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>) -> !torch.vtensor<[3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2],f16>, !torch.list<int> -> !torch.vtensor<[2],f16>
  %int-2 = torch.constant.int -2
  %2 = torch.aten.diag_embed %1, %int-1, %int-2, %int-1 : !torch.vtensor<[2],f16>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f16>
  return %2 : !torch.vtensor<[3,3],f16>
}

// -----
// case: opinfo/diagflat/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,2],bf16>) -> !torch.vtensor<[4,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2,2],bf16>, !torch.list<int> -> !torch.vtensor<[4],bf16>
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %2 = torch.aten.diag_embed %1, %int0, %int-2, %int-1 : !torch.vtensor<[4],bf16>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,4],bf16>
  return %2 : !torch.vtensor<[4,4],bf16>
}

// -----
// case: opinfo/diagflat/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[1,1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[],si32>, !torch.list<int> -> !torch.vtensor<[1],si32>
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %2 = torch.aten.diag_embed %1, %int0, %int-2, %int-1 : !torch.vtensor<[1],si32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,1],si32>
  return %2 : !torch.vtensor<[1,1],si32>
}

// -----
// case: opinfo/diagflat/bool-0
func.func @main(%arg0: !torch.vtensor<[2,2],i1>) -> !torch.vtensor<[4,4],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2,2],i1>, !torch.list<int> -> !torch.vtensor<[4],i1>
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %2 = torch.aten.diag_embed %1, %int0, %int-2, %int-1 : !torch.vtensor<[4],i1>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,4],i1>
  return %2 : !torch.vtensor<[4,4],i1>
}

// -----
// case: opinfo/diagflat/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %2 = torch.aten.diag_embed %1, %int0, %int-2, %int-1 : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  return %2 : !torch.vtensor<[2,2],f32>
}

// -----
// case: opinfo/diagflat/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,2],f32>, %arg1: !torch.vtensor<[4,4],f32>) -> (!torch.vtensor<[4,4],f32>, !torch.vtensor<[2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.diagonal %arg1, %int0, %int-2, %int-1 : !torch.vtensor<[4,4],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.view %arg0, %3 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %5 = torch.aten.diag_embed %4, %int0, %int-2, %int-1 : !torch.vtensor<[4],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,4],f32>
  return %5, %2 : !torch.vtensor<[4,4],f32>, !torch.vtensor<[2,2],f32>
}
