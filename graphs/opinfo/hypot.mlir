// iree-conformance graphs, format 1
// case: opinfo/hypot/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.hypot"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> 
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/hypot/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.hypot"(%arg0, %arg1) : (!torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> 
  return %0 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/hypot/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.hypot"(%arg0, %arg1) : (!torch.vtensor<[10,5],f16>, !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> 
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/hypot/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.hypot"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> 
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/hypot/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.operator "torch.aten.hypot"(%0, %1) : (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> 
  %3 = torch.aten.mul.Tensor %arg2, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.div.Tensor %3, %2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.mul.Tensor %arg2, %0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %6 = torch.aten.div.Tensor %5, %2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %7 = torch.operator "torch.aten.hypot"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> 
  return %7, %6, %4 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/hypot/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.hypot"(%arg0, %arg1) : (!torch.vtensor<[81],f32>, !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> 
  return %0 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/hypot/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.hypot"(%arg0, %arg1) : (!torch.vtensor<[256],f32>, !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> 
  return %0 : !torch.vtensor<[256],f32>
}
