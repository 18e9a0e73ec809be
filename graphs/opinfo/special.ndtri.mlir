// iree-conformance graphs, format 1
// case: opinfo/special.ndtri/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_ndtri"(%arg0) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.ndtri/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_ndtri"(%arg0) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/special.ndtri/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_ndtri"(%arg0) : (!torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> 
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.ndtri/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_ndtri"(%arg0) : (!torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> 
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.ndtri/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %1 = torch.operator "torch.aten.special_ndtri"(%0) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %int2 = torch.constant.int 2
  %2 = torch.aten.pow.Tensor_Scalar %1, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %3 = torch.aten.div.Scalar %2, %int2 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %4 = torch.aten.exp %3 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %float2.506630e00 = torch.constant.float 2.5066282746310002
  %5 = torch.aten.mul.Scalar %arg1, %float2.506630e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %6 = torch.aten.mul.Tensor %5, %4 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %7 = torch.operator "torch.aten.special_ndtri"(%arg0) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  return %7, %6 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.ndtri/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_ndtri"(%arg0) : (!torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> 
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/special.ndtri/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_ndtri"(%arg0) : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> 
  return %0 : !torch.vtensor<[16],f32>
}
