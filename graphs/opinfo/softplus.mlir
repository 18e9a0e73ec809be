// iree-conformance graphs, format 1
// case: opinfo/softplus/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.softplus %arg0, %int3, %float2.000000e-01 : !torch.vtensor<[20],f32>, !torch.int, !torch.float -> !torch.vtensor<[20],f32>
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/softplus/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.softplus %arg0, %int3, %float2.000000e-01 : !torch.vtensor<[],f32>, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/softplus/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.softplus %arg0, %int3, %float2.000000e-01 : !torch.vtensor<[1,0,3],f16>, !torch.int, !torch.float -> !torch.vtensor<[1,0,3],f16>
  return %0 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/softplus/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.softplus %arg0, %int3, %float2.000000e-01 : !torch.vtensor<[20],bf16>, !torch.int, !torch.float -> !torch.vtensor<[20],bf16>
  return %0 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/softplus/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %int3 = torch.constant.int 3
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %1 = torch.aten.softplus_backward %arg1, %0, %int3, %float2.000000e-01 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>, !torch.int, !torch.float -> !torch.vtensor<[20],f32>
  %2 = torch.aten.softplus %arg0, %int3, %float2.000000e-01 : !torch.vtensor<[20],f32>, !torch.int, !torch.float -> !torch.vtensor<[20],f32>
  return %2, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/softplus/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.softplus %arg0, %int3, %float2.000000e-01 : !torch.vtensor<[9],f32>, !torch.int, !torch.float -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/softplus/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.softplus %arg0, %int3, %float2.000000e-01 : !torch.vtensor<[16],f32>, !torch.int, !torch.float -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
