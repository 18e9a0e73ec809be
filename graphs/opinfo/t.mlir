// iree-conformance graphs, format 1
// case: opinfo/t/f32-0
func.func @main(%arg0: !torch.vtensor<[1,2],f32>) -> !torch.vtensor<[2,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.t %arg0 : !torch.vtensor<[1,2],f32> -> !torch.vtensor<[2,1],f32>
  return %0 : !torch.vtensor<[2,1],f32>
}

// -----
// case: opinfo/t/f32-1
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.t %arg0 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return %0 : !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/t/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.t %arg0 : !torch.vtensor<[],f16> -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/t/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,2],bf16>) -> !torch.vtensor<[2,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.t %arg0 : !torch.vtensor<[1,2],bf16> -> !torch.vtensor<[2,1],bf16>
  return %0 : !torch.vtensor<[2,1],bf16>
}

// -----
// case: opinfo/t/i32-3
func.func @main(%arg0: !torch.vtensor<[1,2],si32>) -> !torch.vtensor<[2,1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.t %arg0 : !torch.vtensor<[1,2],si32> -> !torch.vtensor<[2,1],si32>
  return %0 : !torch.vtensor<[2,1],si32>
}

// -----
// case: opinfo/t/bool-0
func.func @main(%arg0: !torch.vtensor<[1,2],i1>) -> !torch.vtensor<[2,1],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.t %arg0 : !torch.vtensor<[1,2],i1> -> !torch.vtensor<[2,1],i1>
  return %0 : !torch.vtensor<[2,1],i1>
}

// -----
// case: opinfo/t/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,2],f32>, %arg1: !torch.vtensor<[2,1],f32>) -> (!torch.vtensor<[2,1],f32>, !torch.vtensor<[1,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.t %arg1 : !torch.vtensor<[2,1],f32> -> !torch.vtensor<[1,2],f32>
  %1 = torch.aten.t %arg0 : !torch.vtensor<[1,2],f32> -> !torch.vtensor<[2,1],f32>
  return %1, %0 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[1,2],f32>
}
