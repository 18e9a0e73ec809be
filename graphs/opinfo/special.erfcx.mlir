// iree-conformance graphs, format 1
// case: opinfo/special.erfcx/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_erfcx"(%arg0) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.erfcx/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_erfcx"(%arg0) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/special.erfcx/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_erfcx"(%arg0) : (!torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> 
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.erfcx/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_erfcx"(%arg0) : (!torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> 
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.erfcx/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %1 = torch.operator "torch.aten.special_erfcx"(%0) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %2 = torch.aten.mul.Scalar %0, %float2.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %3 = torch.aten.mul.Tensor %2, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %float1.128380e00 = torch.constant.float 1.1283791670955126
  %int1 = torch.constant.int 1
  %4 = torch.aten.sub.Scalar %3, %float1.128380e00, %int1 : !torch.vtensor<[20],f32>, !torch.float, !torch.int -> !torch.vtensor<[20],f32>
  %5 = torch.aten.mul.Tensor %4, %arg1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %6 = torch.operator "torch.aten.special_erfcx"(%arg0) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  return %6, %5 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.erfcx/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_erfcx"(%arg0) : (!torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> 
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/special.erfcx/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_erfcx"(%arg0) : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> 
  return %0 : !torch.vtensor<[16],f32>
}
