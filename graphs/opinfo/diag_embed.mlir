// iree-conformance graphs, format 1
// case: opinfo/diag_embed/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,6,6,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.aten.diag_embed %arg0, %int1, %int1, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,6,5],f32>
  return %0 : !torch.vtensor<[5,6,6,5],f32>
}

// -----
// case: opinfo/diag_embed/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[7,7,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.diag_embed %arg0, %int2, %int0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[7,7,5,5],f32>
  return %0 : !torch.vtensor<[7,7,5,5],f32>
}

// -----
// case: opinfo/diag_embed/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[7,7,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.diag_embed %arg0, %int-2, %int0, %int1 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[7,7,5,5],f16>
  return %0 : !torch.vtensor<[7,7,5,5],f16>
}

// -----
// case: opinfo/diag_embed/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,6,6,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.aten.diag_embed %arg0, %int1, %int1, %int2 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,6,5],bf16>
  return %0 : !torch.vtensor<[5,6,6,5],bf16>
}

// -----
// case: opinfo/diag_embed/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.diag_embed %arg0, %int0, %int-2, %int-1 : !torch.vtensor<[5,5],si32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],si32>
  return %0 : !torch.vtensor<[5,5,5],si32>
}

// -----
// case: opinfo/diag_embed/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[5,6,6,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.aten.diag_embed %arg0, %int1, %int1, %int2 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,6,5],i1>
  return %0 : !torch.vtensor<[5,6,6,5],i1>
}

// -----
// case: opinfo/diag_embed/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.diag_embed %arg0, %int0, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/diag_embed/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,6,6,5],f32>) -> (!torch.vtensor<[5,6,6,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.aten.diagonal %arg1, %int1, %int1, %int2 : !torch.vtensor<[5,6,6,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.diag_embed %arg0, %int1, %int1, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,6,5],f32>
  return %1, %0 : !torch.vtensor<[5,6,6,5],f32>, !torch.vtensor<[5,5,5],f32>
}
