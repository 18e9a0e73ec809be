// iree-conformance graphs, format 1
// case: regressions/kv_cache_slice/bf16-10
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[1,8,10,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int17 = torch.constant.int 17
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int17, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,10,64],bf16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,10,64],bf16>, !torch.vtensor<[1,8,10,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,10,64],bf16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int17, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.vtensor<[1,8,10,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_slice/bf16-50
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[1,8,50,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int57 = torch.constant.int 57
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int57, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,50,64],bf16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,50,64],bf16>, !torch.vtensor<[1,8,50,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,50,64],bf16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int57, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.vtensor<[1,8,50,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_slice/bf16-100
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[1,8,100,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int107 = torch.constant.int 107
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int107, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,100,64],bf16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,100,64],bf16>, !torch.vtensor<[1,8,100,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,100,64],bf16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int107, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.vtensor<[1,8,100,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_slice/bf16-150
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[1,8,150,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int157 = torch.constant.int 157
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int157, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,150,64],bf16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,150,64],bf16>, !torch.vtensor<[1,8,150,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,150,64],bf16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int157, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.vtensor<[1,8,150,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_slice/bf16-200
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[1,8,200,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int207 = torch.constant.int 207
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int207, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,200,64],bf16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,200,64],bf16>, !torch.vtensor<[1,8,200,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,200,64],bf16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int207, %int1 : !torch.vtensor<[1,8,256,64],bf16>, !torch.vtensor<[1,8,200,64],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_slice/f16-10
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[1,8,10,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int17 = torch.constant.int 17
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int17, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,10,64],f16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,10,64],f16>, !torch.vtensor<[1,8,10,64],f16>, !torch.bool -> !torch.vtensor<[1,8,10,64],f16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int17, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.vtensor<[1,8,10,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_slice/f16-50
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[1,8,50,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int57 = torch.constant.int 57
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int57, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,50,64],f16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,50,64],f16>, !torch.vtensor<[1,8,50,64],f16>, !torch.bool -> !torch.vtensor<[1,8,50,64],f16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int57, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.vtensor<[1,8,50,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_slice/f16-100
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[1,8,100,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int107 = torch.constant.int 107
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int107, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,100,64],f16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,100,64],f16>, !torch.vtensor<[1,8,100,64],f16>, !torch.bool -> !torch.vtensor<[1,8,100,64],f16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int107, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.vtensor<[1,8,100,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_slice/f16-150
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[1,8,150,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int157 = torch.constant.int 157
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int157, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,150,64],f16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,150,64],f16>, !torch.vtensor<[1,8,150,64],f16>, !torch.bool -> !torch.vtensor<[1,8,150,64],f16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int157, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.vtensor<[1,8,150,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_slice/f16-200
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[1,8,200,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int207 = torch.constant.int 207
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int207, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,200,64],f16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,200,64],f16>, !torch.vtensor<[1,8,200,64],f16>, !torch.bool -> !torch.vtensor<[1,8,200,64],f16>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int207, %int1 : !torch.vtensor<[1,8,256,64],f16>, !torch.vtensor<[1,8,200,64],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_slice/f32-10
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[1,8,10,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int17 = torch.constant.int 17
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int17, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,10,64],f32>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,10,64],f32>, !torch.vtensor<[1,8,10,64],f32>, !torch.bool -> !torch.vtensor<[1,8,10,64],f32>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int17, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.vtensor<[1,8,10,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache_slice/f32-50
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[1,8,50,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int57 = torch.constant.int 57
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int57, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,50,64],f32>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,50,64],f32>, !torch.vtensor<[1,8,50,64],f32>, !torch.bool -> !torch.vtensor<[1,8,50,64],f32>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int57, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.vtensor<[1,8,50,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache_slice/f32-100
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[1,8,100,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int107 = torch.constant.int 107
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int107, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,100,64],f32>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,100,64],f32>, !torch.vtensor<[1,8,100,64],f32>, !torch.bool -> !torch.vtensor<[1,8,100,64],f32>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int107, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.vtensor<[1,8,100,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache_slice/f32-150
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[1,8,150,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int157 = torch.constant.int 157
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int157, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,150,64],f32>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,150,64],f32>, !torch.vtensor<[1,8,150,64],f32>, !torch.bool -> !torch.vtensor<[1,8,150,64],f32>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int157, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.vtensor<[1,8,150,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache_slice/f32-200
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[1,8,200,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %int207 = torch.constant.int 207
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int7, %int207, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,200,64],f32>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %1, %arg1, %false : !torch.vtensor<[1,8,200,64],f32>, !torch.vtensor<[1,8,200,64],f32>, !torch.bool -> !torch.vtensor<[1,8,200,64],f32>
  %3 = torch.aten.slice_scatter %0, %2, %int2, %int7, %int207, %int1 : !torch.vtensor<[1,8,256,64],f32>, !torch.vtensor<[1,8,200,64],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}
