// iree-conformance graphs, format 1
// case: opinfo/bucketize/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.bucketize.Tensor %arg0, %arg1, %false, %false : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  return %0 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/bucketize/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.bucketize.Tensor %arg0, %arg1, %true, %true : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/bucketize/f16-2
func.func @main(%arg0: !torch.vtensor<[5,1,5],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5,1,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.bucketize.Tensor %arg0, %arg1, %false, %false : !torch.vtensor<[5,1,5],f16>, !torch.vtensor<[5],f16>, !torch.bool, !torch.bool -> !torch.vtensor<[5,1,5],si64>
  return %0 : !torch.vtensor<[5,1,5],si64>
}

// -----
// case: opinfo/bucketize/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5],bf16>) -> !torch.vtensor<[5,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.bucketize.Tensor %arg0, %arg1, %false, %false : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5],bf16>, !torch.bool, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  return %0 : !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/bucketize/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.bucketize.Tensor %arg0, %arg1, %false, %false : !torch.vtensor<[5],si32>, !torch.vtensor<[5],si32>, !torch.bool, !torch.bool -> !torch.vtensor<[5],si64>
  return %0 : !torch.vtensor<[5],si64>
}

// -----
// case: opinfo/bucketize/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.bucketize.Tensor %arg0, %arg1, %false, %false : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.bool -> !torch.vtensor<[5],si64>
  return %0 : !torch.vtensor<[5],si64>
}

// -----
// case: opinfo/bucketize/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.bucketize.Tensor %arg0, %arg1, %false, %false : !torch.vtensor<[],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.bool -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/bucketize/f32-5
func.func @main(%arg0: !torch.vtensor<[5,0,5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,0,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.bucketize.Tensor %arg0, %arg1, %false, %false : !torch.vtensor<[5,0,5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.bool -> !torch.vtensor<[5,0,5],si64>
  return %0 : !torch.vtensor<[5,0,5],si64>
}
