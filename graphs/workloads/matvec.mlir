// iree-conformance graphs, format 1
// case: workloads/matvec/1-96x4096-nt
func.func @main(%arg0: !torch.vtensor<[1,4096],f16>, %arg1: !torch.vtensor<[96,4096],f16>) -> !torch.vtensor<[1,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[96,4096],f16>, !torch.int, !torch.int -> !torch.vtensor<[4096,96],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[1,4096],f16>, !torch.vtensor<[4096,96],f16> -> !torch.vtensor<[1,96],f16>
  return %1 : !torch.vtensor<[1,96],f16>
}

// -----
// case: workloads/matvec/1-96x4096-nn
func.func @main(%arg0: !torch.vtensor<[1,4096],f16>, %arg1: !torch.vtensor<[4096,96],f16>) -> !torch.vtensor<[1,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[1,4096],f16>, !torch.vtensor<[4096,96],f16> -> !torch.vtensor<[1,96],f16>
  return %0 : !torch.vtensor<[1,96],f16>
}

// -----
// case: workloads/matvec/1-250x1000-nt
func.func @main(%arg0: !torch.vtensor<[1,1000],f16>, %arg1: !torch.vtensor<[250,1000],f16>) -> !torch.vtensor<[1,250],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[250,1000],f16>, !torch.int, !torch.int -> !torch.vtensor<[1000,250],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[1,1000],f16>, !torch.vtensor<[1000,250],f16> -> !torch.vtensor<[1,250],f16>
  return %1 : !torch.vtensor<[1,250],f16>
}

// -----
// case: workloads/matvec/1-250x1000-nn
func.func @main(%arg0: !torch.vtensor<[1,1000],f16>, %arg1: !torch.vtensor<[1000,250],f16>) -> !torch.vtensor<[1,250],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[1,1000],f16>, !torch.vtensor<[1000,250],f16> -> !torch.vtensor<[1,250],f16>
  return %0 : !torch.vtensor<[1,250],f16>
}

// -----
// case: workloads/matvec/2-96x4096-nt
func.func @main(%arg0: !torch.vtensor<[2,4096],bf16>, %arg1: !torch.vtensor<[96,4096],bf16>) -> !torch.vtensor<[2,96],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[96,4096],bf16>, !torch.int, !torch.int -> !torch.vtensor<[4096,96],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[2,4096],bf16>, !torch.vtensor<[4096,96],bf16> -> !torch.vtensor<[2,96],bf16>
  return %1 : !torch.vtensor<[2,96],bf16>
}

// -----
// case: workloads/matvec/2-96x4096-nn
func.func @main(%arg0: !torch.vtensor<[2,4096],bf16>, %arg1: !torch.vtensor<[4096,96],bf16>) -> !torch.vtensor<[2,96],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[2,4096],bf16>, !torch.vtensor<[4096,96],bf16> -> !torch.vtensor<[2,96],bf16>
  return %0 : !torch.vtensor<[2,96],bf16>
}

// -----
// case: workloads/matvec/2-250x1000-nt
func.func @main(%arg0: !torch.vtensor<[2,1000],bf16>, %arg1: !torch.vtensor<[250,1000],bf16>) -> !torch.vtensor<[2,250],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[250,1000],bf16>, !torch.int, !torch.int -> !torch.vtensor<[1000,250],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[2,1000],bf16>, !torch.vtensor<[1000,250],bf16> -> !torch.vtensor<[2,250],bf16>
  return %1 : !torch.vtensor<[2,250],bf16>
}

// -----
// case: workloads/matvec/2-250x1000-nn
func.func @main(%arg0: !torch.vtensor<[2,1000],bf16>, %arg1: !torch.vtensor<[1000,250],bf16>) -> !torch.vtensor<[2,250],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[2,1000],bf16>, !torch.vtensor<[1000,250],bf16> -> !torch.vtensor<[2,250],bf16>
  return %0 : !torch.vtensor<[2,250],bf16>
}

// -----
// case: workloads/matvec/4-96x4096-nt
func.func @main(%arg0: !torch.vtensor<[4,4096],f16>, %arg1: !torch.vtensor<[96,4096],f16>) -> !torch.vtensor<[4,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[96,4096],f16>, !torch.int, !torch.int -> !torch.vtensor<[4096,96],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[4,4096],f16>, !torch.vtensor<[4096,96],f16> -> !torch.vtensor<[4,96],f16>
  return %1 : !torch.vtensor<[4,96],f16>
}

// -----
// case: workloads/matvec/4-96x4096-nn
func.func @main(%arg0: !torch.vtensor<[4,4096],f16>, %arg1: !torch.vtensor<[4096,96],f16>) -> !torch.vtensor<[4,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[4,4096],f16>, !torch.vtensor<[4096,96],f16> -> !torch.vtensor<[4,96],f16>
  return %0 : !torch.vtensor<[4,96],f16>
}

// -----
// case: workloads/matvec/4-250x1000-nt
func.func @main(%arg0: !torch.vtensor<[4,1000],f16>, %arg1: !torch.vtensor<[250,1000],f16>) -> !torch.vtensor<[4,250],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[250,1000],f16>, !torch.int, !torch.int -> !torch.vtensor<[1000,250],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[4,1000],f16>, !torch.vtensor<[1000,250],f16> -> !torch.vtensor<[4,250],f16>
  return %1 : !torch.vtensor<[4,250],f16>
}

// -----
// case: workloads/matvec/4-250x1000-nn
func.func @main(%arg0: !torch.vtensor<[4,1000],f16>, %arg1: !torch.vtensor<[1000,250],f16>) -> !torch.vtensor<[4,250],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[4,1000],f16>, !torch.vtensor<[1000,250],f16> -> !torch.vtensor<[4,250],f16>
  return %0 : !torch.vtensor<[4,250],f16>
}

// -----
// case: workloads/matvec/8-96x4096-nt
func.func @main(%arg0: !torch.vtensor<[8,4096],bf16>, %arg1: !torch.vtensor<[96,4096],bf16>) -> !torch.vtensor<[8,96],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[96,4096],bf16>, !torch.int, !torch.int -> !torch.vtensor<[4096,96],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[8,4096],bf16>, !torch.vtensor<[4096,96],bf16> -> !torch.vtensor<[8,96],bf16>
  return %1 : !torch.vtensor<[8,96],bf16>
}

// -----
// case: workloads/matvec/8-96x4096-nn
func.func @main(%arg0: !torch.vtensor<[8,4096],bf16>, %arg1: !torch.vtensor<[4096,96],bf16>) -> !torch.vtensor<[8,96],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[8,4096],bf16>, !torch.vtensor<[4096,96],bf16> -> !torch.vtensor<[8,96],bf16>
  return %0 : !torch.vtensor<[8,96],bf16>
}

// -----
// case: workloads/matvec/8-250x1000-nt
func.func @main(%arg0: !torch.vtensor<[8,1000],bf16>, %arg1: !torch.vtensor<[250,1000],bf16>) -> !torch.vtensor<[8,250],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[250,1000],bf16>, !torch.int, !torch.int -> !torch.vtensor<[1000,250],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[8,1000],bf16>, !torch.vtensor<[1000,250],bf16> -> !torch.vtensor<[8,250],bf16>
  return %1 : !torch.vtensor<[8,250],bf16>
}

// -----
// case: workloads/matvec/8-250x1000-nn
func.func @main(%arg0: !torch.vtensor<[8,1000],bf16>, %arg1: !torch.vtensor<[1000,250],bf16>) -> !torch.vtensor<[8,250],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[8,1000],bf16>, !torch.vtensor<[1000,250],bf16> -> !torch.vtensor<[8,250],bf16>
  return %0 : !torch.vtensor<[8,250],bf16>
}

// -----
// case: workloads/matvec/16-96x4096-nt
func.func @main(%arg0: !torch.vtensor<[16,4096],f16>, %arg1: !torch.vtensor<[96,4096],f16>) -> !torch.vtensor<[16,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[96,4096],f16>, !torch.int, !torch.int -> !torch.vtensor<[4096,96],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[16,4096],f16>, !torch.vtensor<[4096,96],f16> -> !torch.vtensor<[16,96],f16>
  return %1 : !torch.vtensor<[16,96],f16>
}

// -----
// case: workloads/matvec/16-96x4096-nn
func.func @main(%arg0: !torch.vtensor<[16,4096],f16>, %arg1: !torch.vtensor<[4096,96],f16>) -> !torch.vtensor<[16,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[16,4096],f16>, !torch.vtensor<[4096,96],f16> -> !torch.vtensor<[16,96],f16>
  return %0 : !torch.vtensor<[16,96],f16>
}

// -----
// case: workloads/matvec/16-250x1000-nt
func.func @main(%arg0: !torch.vtensor<[16,1000],f16>, %arg1: !torch.vtensor<[250,1000],f16>) -> !torch.vtensor<[16,250],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[250,1000],f16>, !torch.int, !torch.int -> !torch.vtensor<[1000,250],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[16,1000],f16>, !torch.vtensor<[1000,250],f16> -> !torch.vtensor<[16,250],f16>
  return %1 : !torch.vtensor<[16,250],f16>
}

// -----
// case: workloads/matvec/16-250x1000-nn
func.func @main(%arg0: !torch.vtensor<[16,1000],f16>, %arg1: !torch.vtensor<[1000,250],f16>) -> !torch.vtensor<[16,250],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[16,1000],f16>, !torch.vtensor<[1000,250],f16> -> !torch.vtensor<[16,250],f16>
  return %0 : !torch.vtensor<[16,250],f16>
}
