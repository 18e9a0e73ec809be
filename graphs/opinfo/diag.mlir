// iree-conformance graphs, format 1
// case: opinfo/diag/f32-0
func.func @main(%arg0: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.diag %arg0, %int0 : !torch.vtensor<[10,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %0 : !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/diag/f32-1
func.func @main(%arg0: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.aten.diag %arg0, %int2 : !torch.vtensor<[10,10],f32>, !torch.int -> !torch.vtensor<[8],f32>
  return %0 : !torch.vtensor<[8],f32>
}

// -----
// case: opinfo/diag/f16-2
func.func @main(%arg0: !torch.vtensor<[10,10],f16>) -> !torch.vtensor<[8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %0 = torch.aten.diag %arg0, %int-2 : !torch.vtensor<[10,10],f16>, !torch.int -> !torch.vtensor<[8],f16>
  return %0 : !torch.vtensor<[8],f16>
}

// -----
// case: opinfo/diag/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,10],bf16>) -> !torch.vtensor<[10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.diag %arg0, %int0 : !torch.vtensor<[10,10],bf16>, !torch.int -> !torch.vtensor<[10],bf16>
  return %0 : !torch.vtensor<[10],bf16>
}

// -----
// case: opinfo/diag/i32-3
func.func @main(%arg0: !torch.vtensor<[10,10],si32>) -> !torch.vtensor<[9],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.diag %arg0, %int1 : !torch.vtensor<[10,10],si32>, !torch.int -> !torch.vtensor<[9],si32>
  return %0 : !torch.vtensor<[9],si32>
}

// -----
// case: opinfo/diag/bool-0
func.func @main(%arg0: !torch.vtensor<[10,10],i1>) -> !torch.vtensor<[10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.diag %arg0, %int0 : !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10],i1>
  return %0 : !torch.vtensor<[10],i1>
}

// -----
// case: opinfo/diag/f32-plain
func.func @main(%arg0: !torch.vtensor<[10],f32>) -> !torch.vtensor<[10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.diag %arg0, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10,10],f32>
  return %0 : !torch.vtensor<[10,10],f32>
}

// -----
// case: opinfo/diag/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10],f32>) -> (!torch.vtensor<[10],f32>, !torch.vtensor<[10,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg1, %0, %none, %none, %none, %false : !torch.vtensor<[10],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[10,10],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %2 = torch.aten.diagonal_scatter %1, %arg1, %int0, %int0, %int1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[10,10],f32>
  %3 = torch.aten.diag %arg0, %int0 : !torch.vtensor<[10,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %3, %2 : !torch.vtensor<[10],f32>, !torch.vtensor<[10,10],f32>
}
