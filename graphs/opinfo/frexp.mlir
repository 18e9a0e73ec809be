// iree-conformance graphs, format 1
// case: opinfo/frexp/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.frexp.Tensor"(%arg0) : (!torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],si32>
}

// -----
// case: opinfo/frexp/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.frexp.Tensor"(%arg0) : (!torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[],f32>, !torch.vtensor<[],si32>
}

// -----
// case: opinfo/frexp/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> (!torch.vtensor<[1,0,3],f16>, !torch.vtensor<[1,0,3],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.frexp.Tensor"(%arg0) : (!torch.vtensor<[1,0,3],f16>) -> (!torch.vtensor<[1,0,3],f16>, !torch.vtensor<[1,0,3],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[1,0,3],f16>, !torch.vtensor<[1,0,3],si32>
}

// -----
// case: opinfo/frexp/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> (!torch.vtensor<[20],bf16>, !torch.vtensor<[20],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.frexp.Tensor"(%arg0) : (!torch.vtensor<[20],bf16>) -> (!torch.vtensor<[20],bf16>, !torch.vtensor<[20],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[20],bf16>, !torch.vtensor<[20],si32>
}

// -----
// case: opinfo/frexp/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],si32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %1:2 = torch.operator "torch.aten.frexp.Tensor"(%0) : (!torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],si32>) 
  %2 = torch.aten.exp2 %1#1 : !torch.vtensor<[20],si32> -> !torch.vtensor<[20],f32>
  %3 = torch.aten.div.Tensor %arg1, %2 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4:2 = torch.operator "torch.aten.frexp.Tensor"(%arg0) : (!torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],si32>) 
  return %4#0, %4#1, %3 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],si32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/frexp/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> (!torch.vtensor<[9],f32>, !torch.vtensor<[9],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.frexp.Tensor"(%arg0) : (!torch.vtensor<[9],f32>) -> (!torch.vtensor<[9],f32>, !torch.vtensor<[9],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[9],f32>, !torch.vtensor<[9],si32>
}

// -----
// case: opinfo/frexp/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> (!torch.vtensor<[16],f32>, !torch.vtensor<[16],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.frexp.Tensor"(%arg0) : (!torch.vtensor<[16],f32>) -> (!torch.vtensor<[16],f32>, !torch.vtensor<[16],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],si32>
}
