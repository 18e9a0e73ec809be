// iree-conformance graphs, format 1
// case: workloads/gemm_aligned/128x256x192-nn-f16
func.func @main(%arg0: !torch.vtensor<[128,192],f16>, %arg1: !torch.vtensor<[192,256],f16>) -> !torch.vtensor<[128,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[128,192],f16>, !torch.vtensor<[192,256],f16> -> !torch.vtensor<[128,256],f16>
  return %0 : !torch.vtensor<[128,256],f16>
}

// -----
// case: workloads/gemm_aligned/128x256x192-nn-bf16
func.func @main(%arg0: !torch.vtensor<[128,192],bf16>, %arg1: !torch.vtensor<[192,256],bf16>) -> !torch.vtensor<[128,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[128,192],bf16>, !torch.vtensor<[192,256],bf16> -> !torch.vtensor<[128,256],bf16>
  return %0 : !torch.vtensor<[128,256],bf16>
}

// -----
// case: workloads/gemm_aligned/128x256x192-nn-f32
func.func @main(%arg0: !torch.vtensor<[128,192],f32>, %arg1: !torch.vtensor<[192,256],f32>) -> !torch.vtensor<[128,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[128,192],f32>, !torch.vtensor<[192,256],f32> -> !torch.vtensor<[128,256],f32>
  return %0 : !torch.vtensor<[128,256],f32>
}

// -----
// case: workloads/gemm_aligned/128x256x192-nt-f16
func.func @main(%arg0: !torch.vtensor<[128,192],f16>, %arg1: !torch.vtensor<[256,192],f16>) -> !torch.vtensor<[128,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,192],f16>, !torch.int, !torch.int -> !torch.vtensor<[192,256],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[128,192],f16>, !torch.vtensor<[192,256],f16> -> !torch.vtensor<[128,256],f16>
  return %1 : !torch.vtensor<[128,256],f16>
}

// -----
// case: workloads/gemm_aligned/128x256x192-nt-bf16
func.func @main(%arg0: !torch.vtensor<[128,192],bf16>, %arg1: !torch.vtensor<[256,192],bf16>) -> !torch.vtensor<[128,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,192],bf16>, !torch.int, !torch.int -> !torch.vtensor<[192,256],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[128,192],bf16>, !torch.vtensor<[192,256],bf16> -> !torch.vtensor<[128,256],bf16>
  return %1 : !torch.vtensor<[128,256],bf16>
}

// -----
// case: workloads/gemm_aligned/128x256x192-nt-f32
func.func @main(%arg0: !torch.vtensor<[128,192],f32>, %arg1: !torch.vtensor<[256,192],f32>) -> !torch.vtensor<[128,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,192],f32>, !torch.int, !torch.int -> !torch.vtensor<[192,256],f32>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[128,192],f32>, !torch.vtensor<[192,256],f32> -> !torch.vtensor<[128,256],f32>
  return %1 : !torch.vtensor<[128,256],f32>
}

// -----
// case: workloads/gemm_aligned/128x256x192-tn-f16
func.func @main(%arg0: !torch.vtensor<[192,128],f16>, %arg1: !torch.vtensor<[192,256],f16>) -> !torch.vtensor<[128,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[192,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[128,192],f16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[128,192],f16>, !torch.vtensor<[192,256],f16> -> !torch.vtensor<[128,256],f16>
  return %1 : !torch.vtensor<[128,256],f16>
}

// -----
// case: workloads/gemm_aligned/128x256x192-tn-bf16
func.func @main(%arg0: !torch.vtensor<[192,128],bf16>, %arg1: !torch.vtensor<[192,256],bf16>) -> !torch.vtensor<[128,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[192,128],bf16>, !torch.int, !torch.int -> !torch.vtensor<[128,192],bf16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[128,192],bf16>, !torch.vtensor<[192,256],bf16> -> !torch.vtensor<[128,256],bf16>
  return %1 : !torch.vtensor<[128,256],bf16>
}

// -----
// case: workloads/gemm_aligned/128x256x192-tn-f32
func.func @main(%arg0: !torch.vtensor<[192,128],f32>, %arg1: !torch.vtensor<[192,256],f32>) -> !torch.vtensor<[128,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[192,128],f32>, !torch.int, !torch.int -> !torch.vtensor<[128,192],f32>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[128,192],f32>, !torch.vtensor<[192,256],f32> -> !torch.vtensor<[128,256],f32>
  return %1 : !torch.vtensor<[128,256],f32>
}

// -----
// case: workloads/gemm_aligned/128x256x192-tt-f16
func.func @main(%arg0: !torch.vtensor<[192,128],f16>, %arg1: !torch.vtensor<[256,192],f16>) -> !torch.vtensor<[128,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[192,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[128,192],f16>
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,192],f16>, !torch.int, !torch.int -> !torch.vtensor<[192,256],f16>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[128,192],f16>, !torch.vtensor<[192,256],f16> -> !torch.vtensor<[128,256],f16>
  return %2 : !torch.vtensor<[128,256],f16>
}

// -----
// case: workloads/gemm_aligned/128x256x192-tt-bf16
func.func @main(%arg0: !torch.vtensor<[192,128],bf16>, %arg1: !torch.vtensor<[256,192],bf16>) -> !torch.vtensor<[128,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[192,128],bf16>, !torch.int, !torch.int -> !torch.vtensor<[128,192],bf16>
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,192],bf16>, !torch.int, !torch.int -> !torch.vtensor<[192,256],bf16>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[128,192],bf16>, !torch.vtensor<[192,256],bf16> -> !torch.vtensor<[128,256],bf16>
  return %2 : !torch.vtensor<[128,256],bf16>
}

// -----
// case: workloads/gemm_aligned/128x256x192-tt-f32
func.func @main(%arg0: !torch.vtensor<[192,128],f32>, %arg1: !torch.vtensor<[256,192],f32>) -> !torch.vtensor<[128,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[192,128],f32>, !torch.int, !torch.int -> !torch.vtensor<[128,192],f32>
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,192],f32>, !torch.int, !torch.int -> !torch.vtensor<[192,256],f32>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[128,192],f32>, !torch.vtensor<[192,256],f32> -> !torch.vtensor<[128,256],f32>
  return %2 : !torch.vtensor<[128,256],f32>
}
