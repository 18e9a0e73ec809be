// iree-conformance graphs, format 1
// case: opinfo/polygamma.polygamma_n_2/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.polygamma"(%int1, %arg0) : (!torch.int, !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/polygamma.polygamma_n_2/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.operator "torch.aten.polygamma"(%int2, %arg0) : (!torch.int, !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/polygamma.polygamma_n_2/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.polygamma"(%int1, %arg0) : (!torch.int, !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> 
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/polygamma.polygamma_n_2/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.operator "torch.aten.polygamma"(%int4, %arg0) : (!torch.int, !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/polygamma.polygamma_n_2/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.polygamma"(%int1, %arg0) : (!torch.int, !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/polygamma.polygamma_n_2/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %int2 = torch.constant.int 2
  %1 = torch.operator "torch.aten.polygamma"(%int2, %0) : (!torch.int, !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> 
  %2 = torch.aten.mul.Tensor %arg1, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %3 = torch.operator "torch.aten.polygamma"(%int1, %arg0) : (!torch.int, !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> 
  return %3, %2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/polygamma.polygamma_n_2/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.polygamma"(%int1, %arg0) : (!torch.int, !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> 
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/polygamma.polygamma_n_2/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.polygamma"(%int1, %arg0) : (!torch.int, !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> 
  return %0 : !torch.vtensor<[16],f32>
}
