// iree-conformance graphs, format 1
// case: opinfo/squeeze/f32-0
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.squeeze %arg0 : !torch.vtensor<[5,1,5,1],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/squeeze/f32-1
func.func @main(%arg0: !torch.vtensor<[1,1,1,1],f32>) -> !torch.vtensor<[1,1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.squeeze.dim %arg0, %int0 : !torch.vtensor<[1,1,1,1],f32>, !torch.int -> !torch.vtensor<[1,1,1],f32>
  return %0 : !torch.vtensor<[1,1,1],f32>
}

// -----
// case: opinfo/squeeze/f16-2
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],f16>) -> !torch.vtensor<[5,5,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.squeeze.dim %arg0, %int1 : !torch.vtensor<[5,1,5,1],f16>, !torch.int -> !torch.vtensor<[5,5,1],f16>
  return %0 : !torch.vtensor<[5,5,1],f16>
}

// -----
// case: opinfo/squeeze/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.squeeze %arg0 : !torch.vtensor<[5,1,5,1],bf16> -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/squeeze/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],si32>) -> !torch.vtensor<[5,1,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.squeeze.dim %arg0, %int-1 : !torch.vtensor<[5,1,5,1],si32>, !torch.int -> !torch.vtensor<[5,1,5],si32>
  return %0 : !torch.vtensor<[5,1,5],si32>
}

// -----
// case: opinfo/squeeze/bool-0
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.squeeze %arg0 : !torch.vtensor<[5,1,5,1],i1> -> !torch.vtensor<[5,5],i1>
  return %0 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/squeeze/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,1,5,1],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,1,5,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,1,5],f32>
  %int3 = torch.constant.int 3
  %1 = torch.aten.unsqueeze %0, %int3 : !torch.vtensor<[5,1,5],f32>, !torch.int -> !torch.vtensor<[5,1,5,1],f32>
  %2 = torch.aten.squeeze %arg0 : !torch.vtensor<[5,1,5,1],f32> -> !torch.vtensor<[5,5],f32>
  return %2, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,1,5,1],f32>
}
