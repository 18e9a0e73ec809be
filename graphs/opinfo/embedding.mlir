// iree-conformance graphs, format 1
// case: opinfo/embedding/f32-0
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0 = torch.aten.embedding %arg0, %arg1, %int-1, %false, %false : !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/embedding/f32-1
func.func @main(%arg0: !torch.tensor<[5,5],f32>, %arg1: !torch.vtensor<[3,3],si64>) -> !torch.vtensor<[3,3,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %1 = torch.operator "torch.aten.embedding_renorm"(%0, %arg1, %float1.000000e00, %float2.000000e00) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[3,3],si64>, !torch.float, !torch.float) -> !torch.vtensor<[5,5],f32> 
  torch.overwrite.tensor.contents %1 overwrites %arg0 : !torch.vtensor<[5,5],f32>, !torch.tensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %2 = torch.aten.embedding %1, %arg1, %int0, %true, %true : !torch.vtensor<[5,5],f32>, !torch.vtensor<[3,3],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[3,3,5],f32>
  return %2 : !torch.vtensor<[3,3,5],f32>
}

// -----
// case: opinfo/embedding/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0 = torch.aten.embedding %arg0, %arg1, %int-1, %false, %false : !torch.vtensor<[10,5],f16>, !torch.vtensor<[5],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,5],f16>
  return %0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/embedding/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,5],bf16>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0 = torch.aten.embedding %arg0, %arg1, %int-1, %false, %false : !torch.vtensor<[10,5],bf16>, !torch.vtensor<[5,5],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/embedding/f32-plain
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0 = torch.aten.embedding %arg0, %arg1, %int-1, %false, %false : !torch.vtensor<[10,5],f32>, !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/embedding/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[2,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %0 = torch.aten.embedding %arg0, %arg1, %int2, %false, %false : !torch.vtensor<[5,5],f32>, !torch.vtensor<[2,2],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[2,2,5],f32>
  return %0 : !torch.vtensor<[2,2,5],f32>
}

// -----
// case: opinfo/embedding/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[2,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %false = torch.constant.bool false
  %0 = torch.aten.embedding %arg0, %arg1, %int4, %false, %false : !torch.vtensor<[5,5],f32>, !torch.vtensor<[2,2],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[2,2,5],f32>
  return %0 : !torch.vtensor<[2,2,5],f32>
}

// -----
// case: opinfo/embedding/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],si64>, !torch.none -> !torch.vtensor<[5,5],si64>
  %int10 = torch.constant.int 10
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %1 = torch.aten.embedding_dense_backward %arg2, %0, %int10, %int-1, %false : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],si64>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[10,5],f32>
  %2 = torch.aten.embedding %arg0, %arg1, %int-1, %false, %false : !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  return %2, %1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[10,5],f32>
}
