// iree-conformance graphs, format 1
// case: opinfo/igamma/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.igamma"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> 
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/igamma/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.igamma"(%arg0, %arg1) : (!torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> 
  return %0 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/igamma/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.igamma"(%arg0, %arg1) : (!torch.vtensor<[10,5],f16>, !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> 
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/igamma/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.igamma"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> 
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/igamma/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.igamma"(%arg0, %arg1) : (!torch.vtensor<[81],f32>, !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> 
  return %0 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/igamma/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.igamma"(%arg0, %arg1) : (!torch.vtensor<[256],f32>, !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> 
  return %0 : !torch.vtensor<[256],f32>
}
