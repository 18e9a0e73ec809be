// iree-conformance graphs, format 1
// case: workloads/gemm_ragged/77x320x200-nn-f16
func.func @main(%arg0: !torch.vtensor<[77,200],f16>, %arg1: !torch.vtensor<[200,320],f16>) -> !torch.vtensor<[77,320],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[77,200],f16>, !torch.vtensor<[200,320],f16> -> !torch.vtensor<[77,320],f16>
  return %0 : !torch.vtensor<[77,320],f16>
}

// -----
// case: workloads/gemm_ragged/77x320x200-nn-bf16
func.func @main(%arg0: !torch.vtensor<[77,200],bf16>, %arg1: !torch.vtensor<[200,320],bf16>) -> !torch.vtensor<[77,320],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[77,200],bf16>, !torch.vtensor<[200,320],bf16> -> !torch.vtensor<[77,320],bf16>
  return %0 : !torch.vtensor<[77,320],bf16>
}

// -----
// case: workloads/gemm_ragged/77x320x200-nt-f16
func.func @main(%arg0: !torch.vtensor<[77,200],f16>, %arg1: !torch.vtensor<[320,200],f16>) -> !torch.vtensor<[77,320],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[320,200],f16>, !torch.int, !torch.int -> !torch.vtensor<[200,320],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[77,200],f16>, !torch.vtensor<[200,320],f16> -> !torch.vtensor<[77,320],f16>
  return %1 : !torch.vtensor<[77,320],f16>
}

// -----
// case: workloads/gemm_ragged/77x320x200-nt-bf16
func.func @main(%arg0: !torch.vtensor<[77,200],bf16>, %arg1: !torch.vtensor<[320,200],bf16>) -> !torch.vtensor<[77,320],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[320,200],bf16>, !torch.int, !torch.int -> !torch.vtensor<[200,320],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[77,200],bf16>, !torch.vtensor<[200,320],bf16> -> !torch.vtensor<[77,320],bf16>
  return %1 : !torch.vtensor<[77,320],bf16>
}

// -----
// case: workloads/gemm_ragged/77x320x200-tn-f16
func.func @main(%arg0: !torch.vtensor<[200,77],f16>, %arg1: !torch.vtensor<[200,320],f16>) -> !torch.vtensor<[77,320],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[200,77],f16>, !torch.int, !torch.int -> !torch.vtensor<[77,200],f16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[77,200],f16>, !torch.vtensor<[200,320],f16> -> !torch.vtensor<[77,320],f16>
  return %1 : !torch.vtensor<[77,320],f16>
}

// -----
// case: workloads/gemm_ragged/77x320x200-tn-bf16
func.func @main(%arg0: !torch.vtensor<[200,77],bf16>, %arg1: !torch.vtensor<[200,320],bf16>) -> !torch.vtensor<[77,320],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[200,77],bf16>, !torch.int, !torch.int -> !torch.vtensor<[77,200],bf16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[77,200],bf16>, !torch.vtensor<[200,320],bf16> -> !torch.vtensor<[77,320],bf16>
  return %1 : !torch.vtensor<[77,320],bf16>
}

// -----
// case: workloads/gemm_ragged/77x320x200-tt-f16
func.func @main(%arg0: !torch.vtensor<[200,77],f16>, %arg1: !torch.vtensor<[320,200],f16>) -> !torch.vtensor<[77,320],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[200,77],f16>, !torch.int, !torch.int -> !torch.vtensor<[77,200],f16>
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[320,200],f16>, !torch.int, !torch.int -> !torch.vtensor<[200,320],f16>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[77,200],f16>, !torch.vtensor<[200,320],f16> -> !torch.vtensor<[77,320],f16>
  return %2 : !torch.vtensor<[77,320],f16>
}

// -----
// case: workloads/gemm_ragged/77x320x200-tt-bf16
func.func @main(%arg0: !torch.vtensor<[200,77],bf16>, %arg1: !torch.vtensor<[320,200],bf16>) -> !torch.vtensor<[77,320],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[200,77],bf16>, !torch.int, !torch.int -> !torch.vtensor<[77,200],bf16>
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[320,200],bf16>, !torch.int, !torch.int -> !torch.vtensor<[200,320],bf16>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[77,200],bf16>, !torch.vtensor<[200,320],bf16> -> !torch.vtensor<[77,320],bf16>
  return %2 : !torch.vtensor<[77,320],bf16>
}

// -----
// case: workloads/gemm_ragged/130x257x129-nn-f16
func.func @main(%arg0: !torch.vtensor<[130,129],f16>, %arg1: !torch.vtensor<[129,257],f16>) -> !torch.vtensor<[130,257],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[130,129],f16>, !torch.vtensor<[129,257],f16> -> !torch.vtensor<[130,257],f16>
  return %0 : !torch.vtensor<[130,257],f16>
}

// -----
// case: workloads/gemm_ragged/130x257x129-nn-bf16
func.func @main(%arg0: !torch.vtensor<[130,129],bf16>, %arg1: !torch.vtensor<[129,257],bf16>) -> !torch.vtensor<[130,257],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[130,129],bf16>, !torch.vtensor<[129,257],bf16> -> !torch.vtensor<[130,257],bf16>
  return %0 : !torch.vtensor<[130,257],bf16>
}

// -----
// case: workloads/gemm_ragged/130x257x129-nt-f16
func.func @main(%arg0: !torch.vtensor<[130,129],f16>, %arg1: !torch.vtensor<[257,129],f16>) -> !torch.vtensor<[130,257],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[257,129],f16>, !torch.int, !torch.int -> !torch.vtensor<[129,257],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[130,129],f16>, !torch.vtensor<[129,257],f16> -> !torch.vtensor<[130,257],f16>
  return %1 : !torch.vtensor<[130,257],f16>
}

// -----
// case: workloads/gemm_ragged/130x257x129-nt-bf16
func.func @main(%arg0: !torch.vtensor<[130,129],bf16>, %arg1: !torch.vtensor<[257,129],bf16>) -> !torch.vtensor<[130,257],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[257,129],bf16>, !torch.int, !torch.int -> !torch.vtensor<[129,257],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[130,129],bf16>, !torch.vtensor<[129,257],bf16> -> !torch.vtensor<[130,257],bf16>
  return %1 : !torch.vtensor<[130,257],bf16>
}

// -----
// case: workloads/gemm_ragged/130x257x129-tn-f16
func.func @main(%arg0: !torch.vtensor<[129,130],f16>, %arg1: !torch.vtensor<[129,257],f16>) -> !torch.vtensor<[130,257],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[129,130],f16>, !torch.int, !torch.int -> !torch.vtensor<[130,129],f16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[130,129],f16>, !torch.vtensor<[129,257],f16> -> !torch.vtensor<[130,257],f16>
  return %1 : !torch.vtensor<[130,257],f16>
}

// -----
// case: workloads/gemm_ragged/130x257x129-tn-bf16
func.func @main(%arg0: !torch.vtensor<[129,130],bf16>, %arg1: !torch.vtensor<[129,257],bf16>) -> !torch.vtensor<[130,257],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[129,130],bf16>, !torch.int, !torch.int -> !torch.vtensor<[130,129],bf16>
  %1 = torch.aten.mm %0, %arg1 : !torch.vtensor<[130,129],bf16>, !torch.vtensor<[129,257],bf16> -> !torch.vtensor<[130,257],bf16>
  return %1 : !torch.vtensor<[130,257],bf16>
}

// -----
// case: workloads/gemm_ragged/130x257x129-tt-f16
func.func @main(%arg0: !torch.vtensor<[129,130],f16>, %arg1: !torch.vtensor<[257,129],f16>) -> !torch.vtensor<[130,257],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[129,130],f16>, !torch.int, !torch.int -> !torch.vtensor<[130,129],f16>
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[257,129],f16>, !torch.int, !torch.int -> !torch.vtensor<[129,257],f16>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[130,129],f16>, !torch.vtensor<[129,257],f16> -> !torch.vtensor<[130,257],f16>
  return %2 : !torch.vtensor<[130,257],f16>
}

// -----
// case: workloads/gemm_ragged/130x257x129-tt-bf16
func.func @main(%arg0: !torch.vtensor<[129,130],bf16>, %arg1: !torch.vtensor<[257,129],bf16>) -> !torch.vtensor<[130,257],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[129,130],bf16>, !torch.int, !torch.int -> !torch.vtensor<[130,129],bf16>
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[257,129],bf16>, !torch.int, !torch.int -> !torch.vtensor<[129,257],bf16>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[130,129],bf16>, !torch.vtensor<[129,257],bf16> -> !torch.vtensor<[130,257],bf16>
  return %2 : !torch.vtensor<[130,257],bf16>
}
