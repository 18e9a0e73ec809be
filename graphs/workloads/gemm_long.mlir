// iree-conformance graphs, format 1
// case: workloads/gemm_long/32x48x14336-nt-f16
func.func @main(%arg0: !torch.vtensor<[32,14336],f16>, %arg1: !torch.vtensor<[48,14336],f16>) -> !torch.vtensor<[32,48],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[48,14336],f16>, !torch.int, !torch.int -> !torch.vtensor<[14336,48],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[32,14336],f16>, !torch.vtensor<[14336,48],f16> -> !torch.vtensor<[32,48],f16>
  return %1 : !torch.vtensor<[32,48],f16>
}

// -----
// case: workloads/gemm_long/32x48x14336-nt-bf16
func.func @main(%arg0: !torch.vtensor<[32,14336],bf16>, %arg1: !torch.vtensor<[48,14336],bf16>) -> !torch.vtensor<[32,48],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[48,14336],bf16>, !torch.int, !torch.int -> !torch.vtensor<[14336,48],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[32,14336],bf16>, !torch.vtensor<[14336,48],bf16> -> !torch.vtensor<[32,48],bf16>
  return %1 : !torch.vtensor<[32,48],bf16>
}

// -----
// case: workloads/gemm_long/32x48x14336-tn-f16
func.func @main(%arg0: !torch.vtensor<[14336,32],f16>, %arg1: !torch.vtensor<[14336,48],f16>) -> !torch.vtensor<[32,48],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[14336,32],f16>, !torch.int, !torch.int -> !torch.vtensor<[32,14336],f16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[32,14336],f16>, !torch.vtensor<[14336,48],f16> -> !torch.vtensor<[32,48],f16>
  return %1 : !torch.vtensor<[32,48],f16>
}

// -----
// case: workloads/gemm_long/32x48x14336-tn-bf16
func.func @main(%arg0: !torch.vtensor<[14336,32],bf16>, %arg1: !torch.vtensor<[14336,48],bf16>) -> !torch.vtensor<[32,48],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[14336,32],bf16>, !torch.int, !torch.int -> !torch.vtensor<[32,14336],bf16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[32,14336],bf16>, !torch.vtensor<[14336,48],bf16> -> !torch.vtensor<[32,48],bf16>
  return %1 : !torch.vtensor<[32,48],bf16>
}

// -----
// case: workloads/gemm_long/16x32x65536-nt-f16
func.func @main(%arg0: !torch.vtensor<[16,65536],f16>, %arg1: !torch.vtensor<[32,65536],f16>) -> !torch.vtensor<[16,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[32,65536],f16>, !torch.int, !torch.int -> !torch.vtensor<[65536,32],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[16,65536],f16>, !torch.vtensor<[65536,32],f16> -> !torch.vtensor<[16,32],f16>
  return %1 : !torch.vtensor<[16,32],f16>
}

// -----
// case: workloads/gemm_long/16x32x65536-nt-bf16
func.func @main(%arg0: !torch.vtensor<[16,65536],bf16>, %arg1: !torch.vtensor<[32,65536],bf16>) -> !torch.vtensor<[16,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[32,65536],bf16>, !torch.int, !torch.int -> !torch.vtensor<[65536,32],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[16,65536],bf16>, !torch.vtensor<[65536,32],bf16> -> !torch.vtensor<[16,32],bf16>
  return %1 : !torch.vtensor<[16,32],bf16>
}

// -----
// case: workloads/gemm_long/16x32x65536-tn-f16
func.func @main(%arg0: !torch.vtensor<[65536,16],f16>, %arg1: !torch.vtensor<[65536,32],f16>) -> !torch.vtensor<[16,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[65536,16],f16>, !torch.int, !torch.int -> !torch.vtensor<[16,65536],f16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[16,65536],f16>, !torch.vtensor<[65536,32],f16> -> !torch.vtensor<[16,32],f16>
  return %1 : !torch.vtensor<[16,32],f16>
}

// -----
// case: workloads/gemm_long/16x32x65536-tn-bf16
func.func @main(%arg0: !torch.vtensor<[65536,16],bf16>, %arg1: !torch.vtensor<[65536,32],bf16>) -> !torch.vtensor<[16,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[65536,16],bf16>, !torch.int, !torch.int -> !torch.vtensor<[16,65536],bf16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[16,65536],bf16>, !torch.vtensor<[65536,32],bf16> -> !torch.vtensor<[16,32],bf16>
  return %1 : !torch.vtensor<[16,32],bf16>
}

// -----
// case: workloads/gemm_long/40x24x10000-nt-f16
func.func @main(%arg0: !torch.vtensor<[40,10000],f16>, %arg1: !torch.vtensor<[24,10000],f16>) -> !torch.vtensor<[40,24],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[24,10000],f16>, !torch.int, !torch.int -> !torch.vtensor<[10000,24],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[40,10000],f16>, !torch.vtensor<[10000,24],f16> -> !torch.vtensor<[40,24],f16>
  return %1 : !torch.vtensor<[40,24],f16>
}

// -----
// case: workloads/gemm_long/40x24x10000-nt-bf16
func.func @main(%arg0: !torch.vtensor<[40,10000],bf16>, %arg1: !torch.vtensor<[24,10000],bf16>) -> !torch.vtensor<[40,24],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[24,10000],bf16>, !torch.int, !torch.int -> !torch.vtensor<[10000,24],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[40,10000],bf16>, !torch.vtensor<[10000,24],bf16> -> !torch.vtensor<[40,24],bf16>
  return %1 : !torch.vtensor<[40,24],bf16>
}

// -----
// case: workloads/gemm_long/40x24x10000-tn-f16
func.func @main(%arg0: !torch.vtensor<[10000,40],f16>, %arg1: !torch.vtensor<[10000,24],f16>) -> !torch.vtensor<[40,24],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[10000,40],f16>, !torch.int, !torch.int -> !torch.vtensor<[40,10000],f16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[40,10000],f16>, !torch.vtensor<[10000,24],f16> -> !torch.vtensor<[40,24],f16>
  return %1 : !torch.vtensor<[40,24],f16>
}

// -----
// case: workloads/gemm_long/40x24x10000-tn-bf16
func.func @main(%arg0: !torch.vtensor<[10000,40],bf16>, %arg1: !torch.vtensor<[10000,24],bf16>) -> !torch.vtensor<[40,24],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[10000,40],bf16>, !torch.int, !torch.int -> !torch.vtensor<[40,10000],bf16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[40,10000],bf16>, !torch.vtensor<[10000,24],bf16> -> !torch.vtensor<[40,24],bf16>
  return %1 : !torch.vtensor<[40,24],bf16>
}
