// iree-conformance graphs, format 1
// case: opinfo/log10/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log10 %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/log10/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log10 %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/log10/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log10 %arg0 : !torch.vtensor<[1,0,3],f16> -> !torch.vtensor<[1,0,3],f16>
  return %0 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/log10/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log10 %arg0 : !torch.vtensor<[20],bf16> -> !torch.vtensor<[20],bf16>
  return %0 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/log10/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log10 %arg0 : !torch.vtensor<[20],si32> -> !torch.vtensor<[20],f32>
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/log10/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log10 %arg0 : !torch.vtensor<[20],i1> -> !torch.vtensor<[20],f32>
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/log10/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %float2.302590e00 = torch.constant.float 2.3025850929940455
  %1 = torch.aten.mul.Scalar %0, %float2.302590e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %2 = torch.aten.div.Tensor %arg1, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %3 = torch.aten.log10 %arg0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %3, %2 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/log10/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log10 %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/log10/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log10 %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
