// iree-conformance graphs, format 1
// case: opinfo/special.i1e/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_i1e"(%arg0) : (!torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> 
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/special.i1e/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_i1e"(%arg0) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/special.i1e/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_i1e"(%arg0) : (!torch.vtensor<[5],f16>) -> !torch.vtensor<[5],f16> 
  return %0 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/special.i1e/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>) -> !torch.vtensor<[5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_i1e"(%arg0) : (!torch.vtensor<[5],bf16>) -> !torch.vtensor<[5],bf16> 
  return %0 : !torch.vtensor<[5],bf16>
}

// -----
// case: opinfo/special.i1e/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_i1e"(%arg0) : (!torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/special.i1e/bool-0
func.func @main(%arg0: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_i1e"(%arg0) : (!torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f32> 
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/special.i1e/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.operator "torch.aten.special_i1e"(%0) : (!torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> 
  %2 = torch.aten.abs %0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %float1.192090e-07 = torch.constant.float 1.1920928955078125E-7
  %3 = torch.aten.gt.Scalar %2, %float1.192090e-07 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],i1>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %4 = torch.aten.scalar_tensor %float1.192090e-07, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.where.self %3, %0, %4 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %6 = torch.aten.reciprocal %5 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %7 = torch.aten.sgn %5 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %8 = torch.aten.add.Tensor %7, %6, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %9 = torch.aten.mul.Tensor %1, %8 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %10 = torch.operator "torch.aten.special_i0e"(%5) : (!torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> 
  %11 = torch.aten.sub.Tensor %10, %9, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %12 = torch.aten.scalar_tensor %float5.000000e-01, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %13 = torch.aten.where.self %3, %11, %12 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %14 = torch.aten.mul.Tensor %arg1, %13 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %15 = torch.operator "torch.aten.special_i1e"(%arg0) : (!torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> 
  return %15, %14 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/special.i1e/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_i1e"(%arg0) : (!torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> 
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/special.i1e/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_i1e"(%arg0) : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> 
  return %0 : !torch.vtensor<[16],f32>
}
