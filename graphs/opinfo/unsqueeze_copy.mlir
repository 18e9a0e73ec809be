// iree-conformance graphs, format 1
// case: opinfo/unsqueeze_copy/f32-0
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>) -> !torch.vtensor<[1,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze_copy %arg0, %int0 : !torch.vtensor<[3,4,5],f32>, !torch.int -> !torch.vtensor<[1,3,4,5],f32>
  return %0 : !torch.vtensor<[1,3,4,5],f32>
}

// -----
// case: opinfo/unsqueeze_copy/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze_copy %arg0, %int-1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  return %0 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/unsqueeze_copy/f16-2
func.func @main(%arg0: !torch.vtensor<[3,4,5],f16>) -> !torch.vtensor<[3,1,4,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze_copy %arg0, %int1 : !torch.vtensor<[3,4,5],f16>, !torch.int -> !torch.vtensor<[3,1,4,5],f16>
  return %0 : !torch.vtensor<[3,1,4,5],f16>
}

// -----
// case: opinfo/unsqueeze_copy/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,4,5],bf16>) -> !torch.vtensor<[1,3,4,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze_copy %arg0, %int0 : !torch.vtensor<[3,4,5],bf16>, !torch.int -> !torch.vtensor<[1,3,4,5],bf16>
  return %0 : !torch.vtensor<[1,3,4,5],bf16>
}

// -----
// case: opinfo/unsqueeze_copy/i32-3
func.func @main(%arg0: !torch.vtensor<[3,4,5],si32>) -> !torch.vtensor<[3,4,5,1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.aten.unsqueeze_copy %arg0, %int3 : !torch.vtensor<[3,4,5],si32>, !torch.int -> !torch.vtensor<[3,4,5,1],si32>
  return %0 : !torch.vtensor<[3,4,5,1],si32>
}

// -----
// case: opinfo/unsqueeze_copy/bool-0
func.func @main(%arg0: !torch.vtensor<[3,4,5],i1>) -> !torch.vtensor<[1,3,4,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze_copy %arg0, %int0 : !torch.vtensor<[3,4,5],i1>, !torch.int -> !torch.vtensor<[1,3,4,5],i1>
  return %0 : !torch.vtensor<[1,3,4,5],i1>
}

// -----
// case: opinfo/unsqueeze_copy/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[1,3,4,5],f32>) -> (!torch.vtensor<[1,3,4,5],f32>, !torch.vtensor<[3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.squeeze.dim %arg1, %int0 : !torch.vtensor<[1,3,4,5],f32>, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %1 = torch.aten.unsqueeze_copy %arg0, %int0 : !torch.vtensor<[3,4,5],f32>, !torch.int -> !torch.vtensor<[1,3,4,5],f32>
  return %1, %0 : !torch.vtensor<[1,3,4,5],f32>, !torch.vtensor<[3,4,5],f32>
}
