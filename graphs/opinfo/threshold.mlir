// iree-conformance graphs, format 1
// case: opinfo/threshold/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-3.937060e00 = torch.constant.float -3.9370613098144531
  %float5.933000e00 = torch.constant.float 5.9330053329467773
  %0 = torch.aten.threshold %arg0, %float-3.937060e00, %float5.933000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/threshold/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float8.139270e00 = torch.constant.float 8.1392793655395508
  %float3.172780e00 = torch.constant.float 3.1727807521820068
  %0 = torch.aten.threshold %arg0, %float8.139270e00, %float3.172780e00 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/threshold/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.594730e00 = torch.constant.float 1.5947265625
  %float6.207030e00 = torch.constant.float 6.20703125
  %0 = torch.aten.threshold %arg0, %float1.594730e00, %float6.207030e00 : !torch.vtensor<[5],f16>, !torch.float, !torch.float -> !torch.vtensor<[5],f16>
  return %0 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/threshold/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-7.468750e00 = torch.constant.float -7.468750e+00
  %float-1.375000e00 = torch.constant.float -1.375000e+00
  %0 = torch.aten.threshold %arg0, %float-7.468750e00, %float-1.375000e00 : !torch.vtensor<[5,5,5],bf16>, !torch.float, !torch.float -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/threshold/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %int3 = torch.constant.int 3
  %0 = torch.aten.threshold %arg0, %int7, %int3 : !torch.vtensor<[],si32>, !torch.int, !torch.int -> !torch.vtensor<[],si32>
  return %0 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/threshold/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %float-7.168130e00 = torch.constant.float -7.1681308746337891
  %1 = torch.aten.threshold_backward %arg1, %0, %float-7.168130e00 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %float-3.054380e00 = torch.constant.float -3.0543761253356934
  %2 = torch.aten.threshold %arg0, %float-7.168130e00, %float-3.054380e00 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,5,5],f32>
  return %2, %1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/threshold/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float3.352930e00 = torch.constant.float 3.3529253005981445
  %float4.920310e00 = torch.constant.float 4.9203085899353027
  %0 = torch.aten.threshold %arg0, %float3.352930e00, %float4.920310e00 : !torch.vtensor<[9],f32>, !torch.float, !torch.float -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/threshold/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float8.482890e00 = torch.constant.float 8.4828929901123046
  %float-4.199960e00 = torch.constant.float -4.1999573707580566
  %0 = torch.aten.threshold %arg0, %float8.482890e00, %float-4.199960e00 : !torch.vtensor<[16],f32>, !torch.float, !torch.float -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
