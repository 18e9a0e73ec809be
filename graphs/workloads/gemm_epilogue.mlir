// iree-conformance graphs, format 1
// case: workloads/gemm_epilogue/bias-128x192x256
func.func @main(%arg0: !torch.vtensor<[128,256],f16>, %arg1: !torch.vtensor<[192,256],f16>, %arg2: !torch.vtensor<[192],f16>) -> !torch.vtensor<[128,192],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[192,256],f16>, !torch.int, !torch.int -> !torch.vtensor<[256,192],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[128,256],f16>, !torch.vtensor<[256,192],f16> -> !torch.vtensor<[128,192],f16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Tensor %1, %arg2, %int1 : !torch.vtensor<[128,192],f16>, !torch.vtensor<[192],f16>, !torch.int -> !torch.vtensor<[128,192],f16>
  return %2 : !torch.vtensor<[128,192],f16>
}

// -----
// case: workloads/gemm_epilogue/bias-154x200x136
func.func @main(%arg0: !torch.vtensor<[154,136],f16>, %arg1: !torch.vtensor<[200,136],f16>, %arg2: !torch.vtensor<[200],f16>) -> !torch.vtensor<[154,200],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[200,136],f16>, !torch.int, !torch.int -> !torch.vtensor<[136,200],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[154,136],f16>, !torch.vtensor<[136,200],f16> -> !torch.vtensor<[154,200],f16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Tensor %1, %arg2, %int1 : !torch.vtensor<[154,200],f16>, !torch.vtensor<[200],f16>, !torch.int -> !torch.vtensor<[154,200],f16>
  return %2 : !torch.vtensor<[154,200],f16>
}

// -----
// case: workloads/gemm_epilogue/bias_relu-128x192x256
func.func @main(%arg0: !torch.tensor<[128,192],bf16>, %arg1: !torch.vtensor<[128,256],bf16>, %arg2: !torch.vtensor<[192,256],bf16>, %arg3: !torch.vtensor<[192],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[128,192],bf16>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg2, %int-2, %int-1 : !torch.vtensor<[192,256],bf16>, !torch.int, !torch.int -> !torch.vtensor<[256,192],bf16>
  %2 = torch.aten.matmul %arg1, %1 : !torch.vtensor<[128,256],bf16>, !torch.vtensor<[256,192],bf16> -> !torch.vtensor<[128,192],bf16>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Tensor %2, %arg3, %int1 : !torch.vtensor<[128,192],bf16>, !torch.vtensor<[192],bf16>, !torch.int -> !torch.vtensor<[128,192],bf16>
  %4 = torch.aten.relu %3 : !torch.vtensor<[128,192],bf16> -> !torch.vtensor<[128,192],bf16>
  %false = torch.constant.bool false
  %5 = torch.aten.copy %0, %4, %false : !torch.vtensor<[128,192],bf16>, !torch.vtensor<[128,192],bf16>, !torch.bool -> !torch.vtensor<[128,192],bf16>
  torch.overwrite.tensor.contents %5 overwrites %arg0 : !torch.vtensor<[128,192],bf16>, !torch.tensor<[128,192],bf16>
  return
}

// -----
// case: workloads/gemm_epilogue/bias_relu-154x200x136
func.func @main(%arg0: !torch.tensor<[154,200],bf16>, %arg1: !torch.vtensor<[154,136],bf16>, %arg2: !torch.vtensor<[200,136],bf16>, %arg3: !torch.vtensor<[200],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[154,200],bf16>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg2, %int-2, %int-1 : !torch.vtensor<[200,136],bf16>, !torch.int, !torch.int -> !torch.vtensor<[136,200],bf16>
  %2 = torch.aten.matmul %arg1, %1 : !torch.vtensor<[154,136],bf16>, !torch.vtensor<[136,200],bf16> -> !torch.vtensor<[154,200],bf16>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Tensor %2, %arg3, %int1 : !torch.vtensor<[154,200],bf16>, !torch.vtensor<[200],bf16>, !torch.int -> !torch.vtensor<[154,200],bf16>
  %4 = torch.aten.relu %3 : !torch.vtensor<[154,200],bf16> -> !torch.vtensor<[154,200],bf16>
  %false = torch.constant.bool false
  %5 = torch.aten.copy %0, %4, %false : !torch.vtensor<[154,200],bf16>, !torch.vtensor<[154,200],bf16>, !torch.bool -> !torch.vtensor<[154,200],bf16>
  torch.overwrite.tensor.contents %5 overwrites %arg0 : !torch.vtensor<[154,200],bf16>, !torch.tensor<[154,200],bf16>
  return
}

// -----
// case: workloads/gemm_epilogue/residual-128x192x256
func.func @main(%arg0: !torch.vtensor<[128,256],bf16>, %arg1: !torch.vtensor<[192,256],bf16>, %arg2: !torch.vtensor<[128,192],bf16>) -> !torch.vtensor<[128,192],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[192,256],bf16>, !torch.int, !torch.int -> !torch.vtensor<[256,192],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[128,256],bf16>, !torch.vtensor<[256,192],bf16> -> !torch.vtensor<[128,192],bf16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Tensor %1, %arg2, %int1 : !torch.vtensor<[128,192],bf16>, !torch.vtensor<[128,192],bf16>, !torch.int -> !torch.vtensor<[128,192],bf16>
  return %2 : !torch.vtensor<[128,192],bf16>
}

// -----
// case: workloads/gemm_epilogue/residual-154x200x136
func.func @main(%arg0: !torch.vtensor<[154,136],bf16>, %arg1: !torch.vtensor<[200,136],bf16>, %arg2: !torch.vtensor<[154,200],bf16>) -> !torch.vtensor<[154,200],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[200,136],bf16>, !torch.int, !torch.int -> !torch.vtensor<[136,200],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[154,136],bf16>, !torch.vtensor<[136,200],bf16> -> !torch.vtensor<[154,200],bf16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Tensor %1, %arg2, %int1 : !torch.vtensor<[154,200],bf16>, !torch.vtensor<[154,200],bf16>, !torch.int -> !torch.vtensor<[154,200],bf16>
  return %2 : !torch.vtensor<[154,200],bf16>
}

// -----
// case: workloads/gemm_epilogue/bias_residual-128x192x256
func.func @main(%arg0: !torch.vtensor<[128,256],f16>, %arg1: !torch.vtensor<[192,256],f16>, %arg2: !torch.vtensor<[192],f16>, %arg3: !torch.vtensor<[128,192],f16>) -> !torch.vtensor<[128,192],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[192,256],f16>, !torch.int, !torch.int -> !torch.vtensor<[256,192],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[128,256],f16>, !torch.vtensor<[256,192],f16> -> !torch.vtensor<[128,192],f16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Tensor %1, %arg2, %int1 : !torch.vtensor<[128,192],f16>, !torch.vtensor<[192],f16>, !torch.int -> !torch.vtensor<[128,192],f16>
  %3 = torch.aten.add.Tensor %2, %arg3, %int1 : !torch.vtensor<[128,192],f16>, !torch.vtensor<[128,192],f16>, !torch.int -> !torch.vtensor<[128,192],f16>
  return %3 : !torch.vtensor<[128,192],f16>
}

// -----
// case: workloads/gemm_epilogue/bias_residual-154x200x136
func.func @main(%arg0: !torch.vtensor<[154,136],f16>, %arg1: !torch.vtensor<[200,136],f16>, %arg2: !torch.vtensor<[200],f16>, %arg3: !torch.vtensor<[154,200],f16>) -> !torch.vtensor<[154,200],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[200,136],f16>, !torch.int, !torch.int -> !torch.vtensor<[136,200],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[154,136],f16>, !torch.vtensor<[136,200],f16> -> !torch.vtensor<[154,200],f16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Tensor %1, %arg2, %int1 : !torch.vtensor<[154,200],f16>, !torch.vtensor<[200],f16>, !torch.int -> !torch.vtensor<[154,200],f16>
  %3 = torch.aten.add.Tensor %2, %arg3, %int1 : !torch.vtensor<[154,200],f16>, !torch.vtensor<[154,200],f16>, !torch.int -> !torch.vtensor<[154,200],f16>
  return %3 : !torch.vtensor<[154,200],f16>
}

// -----
// case: workloads/gemm_epilogue/dequantize-128x192x256
func.func @main(%arg0: !torch.vtensor<[128,256],si8>, %arg1: !torch.vtensor<[192,256],si8>, %arg2: !torch.vtensor<[192],si32>, %arg3: !torch.vtensor<[192],si32>) -> !torch.vtensor<[128,192],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[192,256],si8>, !torch.int, !torch.int -> !torch.vtensor<[256,192],si8>
  %1 = torch.aten._int_mm %arg0, %0 : !torch.vtensor<[128,256],si8>, !torch.vtensor<[256,192],si8> -> !torch.vtensor<[128,192],si32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[128,192],si32>, !torch.vtensor<[192],si32> -> !torch.vtensor<[128,192],si32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Tensor %2, %arg3, %int1 : !torch.vtensor<[128,192],si32>, !torch.vtensor<[192],si32>, !torch.int -> !torch.vtensor<[128,192],si32>
  return %3 : !torch.vtensor<[128,192],si32>
}

// -----
// case: workloads/gemm_epilogue/dequantize-154x200x136
func.func @main(%arg0: !torch.vtensor<[154,136],si8>, %arg1: !torch.vtensor<[200,136],si8>, %arg2: !torch.vtensor<[200],si32>, %arg3: !torch.vtensor<[200],si32>) -> !torch.vtensor<[154,200],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[200,136],si8>, !torch.int, !torch.int -> !torch.vtensor<[136,200],si8>
  %1 = torch.aten._int_mm %arg0, %0 : !torch.vtensor<[154,136],si8>, !torch.vtensor<[136,200],si8> -> !torch.vtensor<[154,200],si32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[154,200],si32>, !torch.vtensor<[200],si32> -> !torch.vtensor<[154,200],si32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Tensor %2, %arg3, %int1 : !torch.vtensor<[154,200],si32>, !torch.vtensor<[200],si32>, !torch.int -> !torch.vtensor<[154,200],si32>
  return %3 : !torch.vtensor<[154,200],si32>
}

// -----
// case: workloads/gemm_epilogue/fp8_scale-128x192x256
func.func @main(%arg0: !torch.vtensor<[128,256],f8E4M3FNUZ>, %arg1: !torch.vtensor<[192,256],f8E4M3FNUZ>, %arg2: !torch.vtensor<[192],f32>) -> !torch.vtensor<[128,192],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[128,256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,256],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[192,256],f8E4M3FNUZ>, !torch.int, !torch.int -> !torch.vtensor<[256,192],f8E4M3FNUZ>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[256,192],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256,192],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[128,256],f32>, !torch.vtensor<[256,192],f32> -> !torch.vtensor<[128,192],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[128,192],f32>, !torch.vtensor<[192],f32> -> !torch.vtensor<[128,192],f32>
  %int15 = torch.constant.int 15
  %5 = torch.aten.to.dtype %4, %int15, %false, %false, %none : !torch.vtensor<[128,192],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,192],bf16>
  return %5 : !torch.vtensor<[128,192],bf16>
}

// -----
// case: workloads/gemm_epilogue/fp8_scale-154x200x136
func.func @main(%arg0: !torch.vtensor<[154,136],f8E4M3FNUZ>, %arg1: !torch.vtensor<[200,136],f8E4M3FNUZ>, %arg2: !torch.vtensor<[200],f32>) -> !torch.vtensor<[154,200],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[154,136],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[154,136],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[200,136],f8E4M3FNUZ>, !torch.int, !torch.int -> !torch.vtensor<[136,200],f8E4M3FNUZ>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[136,200],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[136,200],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[154,136],f32>, !torch.vtensor<[136,200],f32> -> !torch.vtensor<[154,200],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[154,200],f32>, !torch.vtensor<[200],f32> -> !torch.vtensor<[154,200],f32>
  %int15 = torch.constant.int 15
  %5 = torch.aten.to.dtype %4, %int15, %false, %false, %none : !torch.vtensor<[154,200],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[154,200],bf16>
  return %5 : !torch.vtensor<[154,200],bf16>
}
