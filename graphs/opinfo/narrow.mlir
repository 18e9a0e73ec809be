// iree-conformance graphs, format 1
// case: opinfo/narrow/f32-0
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=(5, 2, 5)) ((25, 5, 1), u2).

// -----
// case: opinfo/narrow/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %0 = torch.aten.narrow %arg0, %int-1, %int0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,0],f32>
  return %0 : !torch.vtensor<[5,5,0],f32>
}

// -----
// case: opinfo/narrow/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.aten.narrow %arg0, %int2, %int1, %int2 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,2],f16>
  return %0 : !torch.vtensor<[5,5,2],f16>
}

// -----
// case: opinfo/narrow/bf16-0
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=(5, 2, 5), dtype=torch.bfloat16) ((25, 5, 1), u2).

// -----
// case: opinfo/narrow/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,2,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.aten.narrow %arg0, %int1, %int2, %int2 : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,2,5],si32>
  return %0 : !torch.vtensor<[5,2,5],si32>
}

// -----
// case: opinfo/narrow/bool-0
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=(5, 2, 5), dtype=torch.bool) ((25, 5, 1), u2).

// -----
// case: opinfo/narrow/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.aten.narrow %arg0, %int1, %int2, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,2,5],f32>
  return %0 : !torch.vtensor<[5,2,5],f32>
}

// -----
// case: opinfo/narrow/f32-4
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=(5, 5, 2)) ((25, 5, 1), u2).

// -----
// case: opinfo/narrow/f32-5
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=(5, 0, 5)) ((25, 5, 1), u2).

// -----
// case: opinfo/narrow/f32-grad
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u1} not in returned outputs FakeTensor(..., size=(5, 2, 5)) ((25, 5, 1), u3).
