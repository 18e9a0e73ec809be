// iree-conformance graphs, format 1
// case: workloads/gemm_batched/4x64x96x128-nn-f16
func.func @main(%arg0: !torch.vtensor<[4,64,128],f16>, %arg1: !torch.vtensor<[4,128,96],f16>) -> !torch.vtensor<[4,64,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[4,64,128],f16>, !torch.vtensor<[4,128,96],f16> -> !torch.vtensor<[4,64,96],f16>
  return %0 : !torch.vtensor<[4,64,96],f16>
}

// -----
// case: workloads/gemm_batched/4x64x96x128-nn-bf16
func.func @main(%arg0: !torch.tensor<[4,64,96],bf16>, %arg1: !torch.vtensor<[4,64,128],bf16>, %arg2: !torch.vtensor<[4,128,96],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[4,64,96],bf16>
  %1 = torch.aten.matmul %arg1, %arg2 : !torch.vtensor<[4,64,128],bf16>, !torch.vtensor<[4,128,96],bf16> -> !torch.vtensor<[4,64,96],bf16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %0, %1, %false : !torch.vtensor<[4,64,96],bf16>, !torch.vtensor<[4,64,96],bf16>, !torch.bool -> !torch.vtensor<[4,64,96],bf16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[4,64,96],bf16>, !torch.tensor<[4,64,96],bf16>
  return
}

// -----
// case: workloads/gemm_batched/4x64x96x128-nt-f16
func.func @main(%arg0: !torch.vtensor<[4,64,128],f16>, %arg1: !torch.vtensor<[4,96,128],f16>) -> !torch.vtensor<[4,64,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[4,96,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[4,128,96],f16>
  %1 = torch.aten.matmul %arg0, %0 : !torch.vtensor<[4,64,128],f16>, !torch.vtensor<[4,128,96],f16> -> !torch.vtensor<[4,64,96],f16>
  return %1 : !torch.vtensor<[4,64,96],f16>
}

// -----
// case: workloads/gemm_batched/4x64x96x128-nt-bf16
func.func @main(%arg0: !torch.tensor<[4,64,96],bf16>, %arg1: !torch.vtensor<[4,64,128],bf16>, %arg2: !torch.vtensor<[4,96,128],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[4,64,96],bf16>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg2, %int-2, %int-1 : !torch.vtensor<[4,96,128],bf16>, !torch.int, !torch.int -> !torch.vtensor<[4,128,96],bf16>
  %2 = torch.aten.matmul %arg1, %1 : !torch.vtensor<[4,64,128],bf16>, !torch.vtensor<[4,128,96],bf16> -> !torch.vtensor<[4,64,96],bf16>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %0, %2, %false : !torch.vtensor<[4,64,96],bf16>, !torch.vtensor<[4,64,96],bf16>, !torch.bool -> !torch.vtensor<[4,64,96],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[4,64,96],bf16>, !torch.tensor<[4,64,96],bf16>
  return
}

// -----
// case: workloads/gemm_batched/4x64x96x128-tn-f16
func.func @main(%arg0: !torch.vtensor<[4,128,64],f16>, %arg1: !torch.vtensor<[4,128,96],f16>) -> !torch.vtensor<[4,64,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[4,128,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[4,64,128],f16>
  %1 = torch.aten.matmul %0, %arg1 : !torch.vtensor<[4,64,128],f16>, !torch.vtensor<[4,128,96],f16> -> !torch.vtensor<[4,64,96],f16>
  return %1 : !torch.vtensor<[4,64,96],f16>
}

// -----
// case: workloads/gemm_batched/4x64x96x128-tn-bf16
func.func @main(%arg0: !torch.tensor<[4,64,96],bf16>, %arg1: !torch.vtensor<[4,128,64],bf16>, %arg2: !torch.vtensor<[4,128,96],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[4,64,96],bf16>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[4,128,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[4,64,128],bf16>
  %2 = torch.aten.matmul %1, %arg2 : !torch.vtensor<[4,64,128],bf16>, !torch.vtensor<[4,128,96],bf16> -> !torch.vtensor<[4,64,96],bf16>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %0, %2, %false : !torch.vtensor<[4,64,96],bf16>, !torch.vtensor<[4,64,96],bf16>, !torch.bool -> !torch.vtensor<[4,64,96],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[4,64,96],bf16>, !torch.tensor<[4,64,96],bf16>
  return
}

// -----
// case: workloads/gemm_batched/4x64x96x128-tt-f16
func.func @main(%arg0: !torch.vtensor<[4,128,64],f16>, %arg1: !torch.vtensor<[4,96,128],f16>) -> !torch.vtensor<[4,64,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[4,128,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[4,64,128],f16>
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[4,96,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[4,128,96],f16>
  %2 = torch.aten.matmul %0, %1 : !torch.vtensor<[4,64,128],f16>, !torch.vtensor<[4,128,96],f16> -> !torch.vtensor<[4,64,96],f16>
  return %2 : !torch.vtensor<[4,64,96],f16>
}

// -----
// case: workloads/gemm_batched/4x64x96x128-tt-bf16
func.func @main(%arg0: !torch.tensor<[4,64,96],bf16>, %arg1: !torch.vtensor<[4,128,64],bf16>, %arg2: !torch.vtensor<[4,96,128],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[4,64,96],bf16>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[4,128,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[4,64,128],bf16>
  %2 = torch.aten.transpose.int %arg2, %int-2, %int-1 : !torch.vtensor<[4,96,128],bf16>, !torch.int, !torch.int -> !torch.vtensor<[4,128,96],bf16>
  %3 = torch.aten.matmul %1, %2 : !torch.vtensor<[4,64,128],bf16>, !torch.vtensor<[4,128,96],bf16> -> !torch.vtensor<[4,64,96],bf16>
  %false = torch.constant.bool false
  %4 = torch.aten.copy %0, %3, %false : !torch.vtensor<[4,64,96],bf16>, !torch.vtensor<[4,64,96],bf16>, !torch.bool -> !torch.vtensor<[4,64,96],bf16>
  torch.overwrite.tensor.contents %4 overwrites %arg0 : !torch.vtensor<[4,64,96],bf16>, !torch.tensor<[4,64,96],bf16>
  return
}

// -----
// case: workloads/gemm_batched/2x3x77x40x72-nn-f16
func.func @main(%arg0: !torch.vtensor<[2,3,77,72],f16>, %arg1: !torch.vtensor<[2,3,72,40],f16>) -> !torch.vtensor<[2,3,77,40],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[2,3,77,72],f16>, !torch.vtensor<[2,3,72,40],f16> -> !torch.vtensor<[2,3,77,40],f16>
  return %0 : !torch.vtensor<[2,3,77,40],f16>
}

// -----
// case: workloads/gemm_batched/2x3x77x40x72-nn-bf16
func.func @main(%arg0: !torch.tensor<[2,3,77,40],bf16>, %arg1: !torch.vtensor<[2,3,77,72],bf16>, %arg2: !torch.vtensor<[2,3,72,40],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,3,77,40],bf16>
  %1 = torch.aten.matmul %arg1, %arg2 : !torch.vtensor<[2,3,77,72],bf16>, !torch.vtensor<[2,3,72,40],bf16> -> !torch.vtensor<[2,3,77,40],bf16>
  %false = torch.constant.bool false
  %2 = torch.aten.copy %0, %1, %false : !torch.vtensor<[2,3,77,40],bf16>, !torch.vtensor<[2,3,77,40],bf16>, !torch.bool -> !torch.vtensor<[2,3,77,40],bf16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[2,3,77,40],bf16>, !torch.tensor<[2,3,77,40],bf16>
  return
}

// -----
// case: workloads/gemm_batched/2x3x77x40x72-nt-f16
func.func @main(%arg0: !torch.vtensor<[2,3,77,72],f16>, %arg1: !torch.vtensor<[2,3,40,72],f16>) -> !torch.vtensor<[2,3,77,40],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2,3,40,72],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,72,40],f16>
  %1 = torch.aten.matmul %arg0, %0 : !torch.vtensor<[2,3,77,72],f16>, !torch.vtensor<[2,3,72,40],f16> -> !torch.vtensor<[2,3,77,40],f16>
  return %1 : !torch.vtensor<[2,3,77,40],f16>
}

// -----
// case: workloads/gemm_batched/2x3x77x40x72-nt-bf16
func.func @main(%arg0: !torch.tensor<[2,3,77,40],bf16>, %arg1: !torch.vtensor<[2,3,77,72],bf16>, %arg2: !torch.vtensor<[2,3,40,72],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,3,77,40],bf16>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg2, %int-2, %int-1 : !torch.vtensor<[2,3,40,72],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,72,40],bf16>
  %2 = torch.aten.matmul %arg1, %1 : !torch.vtensor<[2,3,77,72],bf16>, !torch.vtensor<[2,3,72,40],bf16> -> !torch.vtensor<[2,3,77,40],bf16>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %0, %2, %false : !torch.vtensor<[2,3,77,40],bf16>, !torch.vtensor<[2,3,77,40],bf16>, !torch.bool -> !torch.vtensor<[2,3,77,40],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[2,3,77,40],bf16>, !torch.tensor<[2,3,77,40],bf16>
  return
}

// -----
// case: workloads/gemm_batched/2x3x77x40x72-tn-f16
func.func @main(%arg0: !torch.vtensor<[2,3,72,77],f16>, %arg1: !torch.vtensor<[2,3,72,40],f16>) -> !torch.vtensor<[2,3,77,40],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[2,3,72,77],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,77,72],f16>
  %1 = torch.aten.matmul %0, %arg1 : !torch.vtensor<[2,3,77,72],f16>, !torch.vtensor<[2,3,72,40],f16> -> !torch.vtensor<[2,3,77,40],f16>
  return %1 : !torch.vtensor<[2,3,77,40],f16>
}

// -----
// case: workloads/gemm_batched/2x3x77x40x72-tn-bf16
func.func @main(%arg0: !torch.tensor<[2,3,77,40],bf16>, %arg1: !torch.vtensor<[2,3,72,77],bf16>, %arg2: !torch.vtensor<[2,3,72,40],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,3,77,40],bf16>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2,3,72,77],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,77,72],bf16>
  %2 = torch.aten.matmul %1, %arg2 : !torch.vtensor<[2,3,77,72],bf16>, !torch.vtensor<[2,3,72,40],bf16> -> !torch.vtensor<[2,3,77,40],bf16>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %0, %2, %false : !torch.vtensor<[2,3,77,40],bf16>, !torch.vtensor<[2,3,77,40],bf16>, !torch.bool -> !torch.vtensor<[2,3,77,40],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg0 : !torch.vtensor<[2,3,77,40],bf16>, !torch.tensor<[2,3,77,40],bf16>
  return
}

// -----
// case: workloads/gemm_batched/2x3x77x40x72-tt-f16
func.func @main(%arg0: !torch.vtensor<[2,3,72,77],f16>, %arg1: !torch.vtensor<[2,3,40,72],f16>) -> !torch.vtensor<[2,3,77,40],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[2,3,72,77],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,77,72],f16>
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2,3,40,72],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,72,40],f16>
  %2 = torch.aten.matmul %0, %1 : !torch.vtensor<[2,3,77,72],f16>, !torch.vtensor<[2,3,72,40],f16> -> !torch.vtensor<[2,3,77,40],f16>
  return %2 : !torch.vtensor<[2,3,77,40],f16>
}

// -----
// case: workloads/gemm_batched/2x3x77x40x72-tt-bf16
func.func @main(%arg0: !torch.tensor<[2,3,77,40],bf16>, %arg1: !torch.vtensor<[2,3,72,77],bf16>, %arg2: !torch.vtensor<[2,3,40,72],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,3,77,40],bf16>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2,3,72,77],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,77,72],bf16>
  %2 = torch.aten.transpose.int %arg2, %int-2, %int-1 : !torch.vtensor<[2,3,40,72],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,72,40],bf16>
  %3 = torch.aten.matmul %1, %2 : !torch.vtensor<[2,3,77,72],bf16>, !torch.vtensor<[2,3,72,40],bf16> -> !torch.vtensor<[2,3,77,40],bf16>
  %false = torch.constant.bool false
  %4 = torch.aten.copy %0, %3, %false : !torch.vtensor<[2,3,77,40],bf16>, !torch.vtensor<[2,3,77,40],bf16>, !torch.bool -> !torch.vtensor<[2,3,77,40],bf16>
  torch.overwrite.tensor.contents %4 overwrites %arg0 : !torch.vtensor<[2,3,77,40],bf16>, !torch.tensor<[2,3,77,40],bf16>
  return
}
