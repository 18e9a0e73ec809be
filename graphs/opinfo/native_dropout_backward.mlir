// iree-conformance graphs, format 1
// case: opinfo/native_dropout_backward/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.native_dropout_backward %arg0, %arg1, %float0.000000e00 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],i1>, !torch.float -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/native_dropout_backward/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.native_dropout_backward %arg0, %arg1, %float1.000000e00 : !torch.vtensor<[],f32>, !torch.vtensor<[],i1>, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/native_dropout_backward/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.native_dropout_backward %arg0, %arg1, %float2.000000e00 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],i1>, !torch.float -> !torch.vtensor<[5],f16>
  return %0 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/native_dropout_backward/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.native_dropout_backward %arg0, %arg1, %float0.000000e00 : !torch.vtensor<[5],bf16>, !torch.vtensor<[5],i1>, !torch.float -> !torch.vtensor<[5],bf16>
  return %0 : !torch.vtensor<[5],bf16>
}

// -----
// case: opinfo/native_dropout_backward/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.native_dropout_backward %arg0, %arg1, %float1.000000e00 : !torch.vtensor<[5],si32>, !torch.vtensor<[5],i1>, !torch.float -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/native_dropout_backward/bool-0
func.func @main(%arg0: !torch.vtensor<[5],i1>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.native_dropout_backward %arg0, %arg1, %float0.000000e00 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],i1>, !torch.float -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/native_dropout_backward/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],i1>, %arg2: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],i1>, !torch.none -> !torch.vtensor<[5],i1>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten._to_copy %0, %int6, %int0, %cpu, %none, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %2 = torch.aten.mul.Scalar %1, %float0.000000e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %3 = torch.aten.mul.Tensor %arg2, %2 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %4 = torch.aten.native_dropout_backward %arg0, %arg1, %float0.000000e00 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],i1>, !torch.float -> !torch.vtensor<[5],f32>
  return %4, %3 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}
