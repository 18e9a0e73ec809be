// iree-conformance graphs, format 1
// case: opinfo/celu/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.celu %arg0, %float1.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/celu/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.celu %arg0, %float1.000000e00 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/celu/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.celu %arg0, %float1.000000e00 : !torch.vtensor<[1,0,3],f16>, !torch.float -> !torch.vtensor<[1,0,3],f16>
  return %0 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/celu/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.celu %arg0, %float1.000000e00 : !torch.vtensor<[20],bf16>, !torch.float -> !torch.vtensor<[20],bf16>
  return %0 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/celu/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %1 = torch.aten.elu_backward %arg1, %float1.000000e00, %int1, %float1.000000e00, %false, %0 : !torch.vtensor<[20],f32>, !torch.float, !torch.int, !torch.float, !torch.bool, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %2 = torch.aten.celu %arg0, %float1.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  return %2, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/celu/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.celu %arg0, %float1.000000e00 : !torch.vtensor<[9],f32>, !torch.float -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/celu/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.celu %arg0, %float1.000000e00 : !torch.vtensor<[16],f32>, !torch.float -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
