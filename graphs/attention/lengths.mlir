// iree-conformance graphs, format 1
// case: attention/lengths/f16-1x1-none
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f16>, %arg1: !torch.vtensor<[1,2,1,16],f16>, %arg2: !torch.vtensor<[1,2,1,16],f16>) -> !torch.vtensor<[1,2,1,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,1,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f16>
  return %0 : !torch.vtensor<[1,2,1,16],f16>
}

// -----
// case: attention/lengths/f16-1x1-causal
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f16>, %arg1: !torch.vtensor<[1,2,1,16],f16>, %arg2: !torch.vtensor<[1,2,1,16],f16>) -> !torch.vtensor<[1,2,1,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,1,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f16>
  return %0 : !torch.vtensor<[1,2,1,16],f16>
}

// -----
// case: attention/lengths/f16-1x17-none
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f16>, %arg1: !torch.vtensor<[1,2,17,16],f16>, %arg2: !torch.vtensor<[1,2,17,16],f16>) -> !torch.vtensor<[1,2,1,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,17,16],f16>, !torch.vtensor<[1,2,17,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f16>
  return %0 : !torch.vtensor<[1,2,1,16],f16>
}

// -----
// case: attention/lengths/f16-1x17-causal
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f16>, %arg1: !torch.vtensor<[1,2,17,16],f16>, %arg2: !torch.vtensor<[1,2,17,16],f16>) -> !torch.vtensor<[1,2,1,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,17,16],f16>, !torch.vtensor<[1,2,17,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f16>
  return %0 : !torch.vtensor<[1,2,1,16],f16>
}

// -----
// case: attention/lengths/f16-17x1-none
func.func @main(%arg0: !torch.vtensor<[1,2,17,16],f16>, %arg1: !torch.vtensor<[1,2,1,16],f16>, %arg2: !torch.vtensor<[1,2,1,16],f16>) -> !torch.vtensor<[1,2,17,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,17,16],f16>, !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,1,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,17,16],f16>
  return %0 : !torch.vtensor<[1,2,17,16],f16>
}

// -----
// case: attention/lengths/f16-17x1-causal
func.func @main(%arg0: !torch.vtensor<[1,2,17,16],f16>, %arg1: !torch.vtensor<[1,2,1,16],f16>, %arg2: !torch.vtensor<[1,2,1,16],f16>) -> !torch.vtensor<[1,2,17,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,17,16],f16>, !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,1,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,17,16],f16>
  return %0 : !torch.vtensor<[1,2,17,16],f16>
}

// -----
// case: attention/lengths/f16-2x3-none
func.func @main(%arg0: !torch.vtensor<[1,2,2,16],f16>, %arg1: !torch.vtensor<[1,2,3,16],f16>, %arg2: !torch.vtensor<[1,2,3,16],f16>) -> !torch.vtensor<[1,2,2,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,2,16],f16>, !torch.vtensor<[1,2,3,16],f16>, !torch.vtensor<[1,2,3,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,2,16],f16>
  return %0 : !torch.vtensor<[1,2,2,16],f16>
}

// -----
// case: attention/lengths/f16-2x3-causal
func.func @main(%arg0: !torch.vtensor<[1,2,2,16],f16>, %arg1: !torch.vtensor<[1,2,3,16],f16>, %arg2: !torch.vtensor<[1,2,3,16],f16>) -> !torch.vtensor<[1,2,2,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,2,16],f16>, !torch.vtensor<[1,2,3,16],f16>, !torch.vtensor<[1,2,3,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,2,16],f16>
  return %0 : !torch.vtensor<[1,2,2,16],f16>
}

// -----
// case: attention/lengths/f16-7x7-none
func.func @main(%arg0: !torch.vtensor<[1,2,7,16],f16>, %arg1: !torch.vtensor<[1,2,7,16],f16>, %arg2: !torch.vtensor<[1,2,7,16],f16>) -> !torch.vtensor<[1,2,7,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,7,16],f16>, !torch.vtensor<[1,2,7,16],f16>, !torch.vtensor<[1,2,7,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,7,16],f16>
  return %0 : !torch.vtensor<[1,2,7,16],f16>
}

// -----
// case: attention/lengths/f16-7x7-causal
func.func @main(%arg0: !torch.vtensor<[1,2,7,16],f16>, %arg1: !torch.vtensor<[1,2,7,16],f16>, %arg2: !torch.vtensor<[1,2,7,16],f16>) -> !torch.vtensor<[1,2,7,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,7,16],f16>, !torch.vtensor<[1,2,7,16],f16>, !torch.vtensor<[1,2,7,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,7,16],f16>
  return %0 : !torch.vtensor<[1,2,7,16],f16>
}

// -----
// case: attention/lengths/f16-15x33-none
func.func @main(%arg0: !torch.vtensor<[1,2,15,16],f16>, %arg1: !torch.vtensor<[1,2,33,16],f16>, %arg2: !torch.vtensor<[1,2,33,16],f16>) -> !torch.vtensor<[1,2,15,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,15,16],f16>, !torch.vtensor<[1,2,33,16],f16>, !torch.vtensor<[1,2,33,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,15,16],f16>
  return %0 : !torch.vtensor<[1,2,15,16],f16>
}

// -----
// case: attention/lengths/f16-15x33-causal
func.func @main(%arg0: !torch.vtensor<[1,2,15,16],f16>, %arg1: !torch.vtensor<[1,2,33,16],f16>, %arg2: !torch.vtensor<[1,2,33,16],f16>) -> !torch.vtensor<[1,2,15,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,15,16],f16>, !torch.vtensor<[1,2,33,16],f16>, !torch.vtensor<[1,2,33,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,15,16],f16>
  return %0 : !torch.vtensor<[1,2,15,16],f16>
}

// -----
// case: attention/lengths/f16-33x15-none
func.func @main(%arg0: !torch.vtensor<[1,2,33,16],f16>, %arg1: !torch.vtensor<[1,2,15,16],f16>, %arg2: !torch.vtensor<[1,2,15,16],f16>) -> !torch.vtensor<[1,2,33,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,33,16],f16>, !torch.vtensor<[1,2,15,16],f16>, !torch.vtensor<[1,2,15,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,33,16],f16>
  return %0 : !torch.vtensor<[1,2,33,16],f16>
}

// -----
// case: attention/lengths/f16-33x15-causal
func.func @main(%arg0: !torch.vtensor<[1,2,33,16],f16>, %arg1: !torch.vtensor<[1,2,15,16],f16>, %arg2: !torch.vtensor<[1,2,15,16],f16>) -> !torch.vtensor<[1,2,33,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,33,16],f16>, !torch.vtensor<[1,2,15,16],f16>, !torch.vtensor<[1,2,15,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,33,16],f16>
  return %0 : !torch.vtensor<[1,2,33,16],f16>
}

// -----
// case: attention/lengths/f16-16x16-none
func.func @main(%arg0: !torch.vtensor<[1,2,16,16],f16>, %arg1: !torch.vtensor<[1,2,16,16],f16>, %arg2: !torch.vtensor<[1,2,16,16],f16>) -> !torch.vtensor<[1,2,16,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,16,16],f16>, !torch.vtensor<[1,2,16,16],f16>, !torch.vtensor<[1,2,16,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,16],f16>
  return %0 : !torch.vtensor<[1,2,16,16],f16>
}

// -----
// case: attention/lengths/f16-16x16-causal
func.func @main(%arg0: !torch.vtensor<[1,2,16,16],f16>, %arg1: !torch.vtensor<[1,2,16,16],f16>, %arg2: !torch.vtensor<[1,2,16,16],f16>) -> !torch.vtensor<[1,2,16,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,16,16],f16>, !torch.vtensor<[1,2,16,16],f16>, !torch.vtensor<[1,2,16,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,16],f16>
  return %0 : !torch.vtensor<[1,2,16,16],f16>
}

// -----
// case: attention/lengths/f16-31x65-none
func.func @main(%arg0: !torch.vtensor<[1,2,31,16],f16>, %arg1: !torch.vtensor<[1,2,65,16],f16>, %arg2: !torch.vtensor<[1,2,65,16],f16>) -> !torch.vtensor<[1,2,31,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,31,16],f16>, !torch.vtensor<[1,2,65,16],f16>, !torch.vtensor<[1,2,65,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,31,16],f16>
  return %0 : !torch.vtensor<[1,2,31,16],f16>
}

// -----
// case: attention/lengths/f16-31x65-causal
func.func @main(%arg0: !torch.vtensor<[1,2,31,16],f16>, %arg1: !torch.vtensor<[1,2,65,16],f16>, %arg2: !torch.vtensor<[1,2,65,16],f16>) -> !torch.vtensor<[1,2,31,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,31,16],f16>, !torch.vtensor<[1,2,65,16],f16>, !torch.vtensor<[1,2,65,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,31,16],f16>
  return %0 : !torch.vtensor<[1,2,31,16],f16>
}

// -----
// case: attention/lengths/f16-1x257-none
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f16>, %arg1: !torch.vtensor<[1,2,257,16],f16>, %arg2: !torch.vtensor<[1,2,257,16],f16>) -> !torch.vtensor<[1,2,1,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,257,16],f16>, !torch.vtensor<[1,2,257,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f16>
  return %0 : !torch.vtensor<[1,2,1,16],f16>
}

// -----
// case: attention/lengths/f16-1x257-causal
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f16>, %arg1: !torch.vtensor<[1,2,257,16],f16>, %arg2: !torch.vtensor<[1,2,257,16],f16>) -> !torch.vtensor<[1,2,1,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,1,16],f16>, !torch.vtensor<[1,2,257,16],f16>, !torch.vtensor<[1,2,257,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f16>
  return %0 : !torch.vtensor<[1,2,1,16],f16>
}

// -----
// case: attention/lengths/f16-65x63-none
func.func @main(%arg0: !torch.vtensor<[1,2,65,16],f16>, %arg1: !torch.vtensor<[1,2,63,16],f16>, %arg2: !torch.vtensor<[1,2,63,16],f16>) -> !torch.vtensor<[1,2,65,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,65,16],f16>, !torch.vtensor<[1,2,63,16],f16>, !torch.vtensor<[1,2,63,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,65,16],f16>
  return %0 : !torch.vtensor<[1,2,65,16],f16>
}

// -----
// case: attention/lengths/f16-65x63-causal
func.func @main(%arg0: !torch.vtensor<[1,2,65,16],f16>, %arg1: !torch.vtensor<[1,2,63,16],f16>, %arg2: !torch.vtensor<[1,2,63,16],f16>) -> !torch.vtensor<[1,2,65,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,65,16],f16>, !torch.vtensor<[1,2,63,16],f16>, !torch.vtensor<[1,2,63,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,65,16],f16>
  return %0 : !torch.vtensor<[1,2,65,16],f16>
}

// -----
// case: attention/lengths/bf16-1x1-none
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],bf16>, %arg1: !torch.vtensor<[1,2,1,16],bf16>, %arg2: !torch.vtensor<[1,2,1,16],bf16>) -> !torch.vtensor<[1,2,1,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,1,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],bf16>
  return %0 : !torch.vtensor<[1,2,1,16],bf16>
}

// -----
// case: attention/lengths/bf16-1x1-causal
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],bf16>, %arg1: !torch.vtensor<[1,2,1,16],bf16>, %arg2: !torch.vtensor<[1,2,1,16],bf16>) -> !torch.vtensor<[1,2,1,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,1,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],bf16>
  return %0 : !torch.vtensor<[1,2,1,16],bf16>
}

// -----
// case: attention/lengths/bf16-1x17-none
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],bf16>, %arg1: !torch.vtensor<[1,2,17,16],bf16>, %arg2: !torch.vtensor<[1,2,17,16],bf16>) -> !torch.vtensor<[1,2,1,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,17,16],bf16>, !torch.vtensor<[1,2,17,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],bf16>
  return %0 : !torch.vtensor<[1,2,1,16],bf16>
}

// -----
// case: attention/lengths/bf16-1x17-causal
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],bf16>, %arg1: !torch.vtensor<[1,2,17,16],bf16>, %arg2: !torch.vtensor<[1,2,17,16],bf16>) -> !torch.vtensor<[1,2,1,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,17,16],bf16>, !torch.vtensor<[1,2,17,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],bf16>
  return %0 : !torch.vtensor<[1,2,1,16],bf16>
}

// -----
// case: attention/lengths/bf16-17x1-none
func.func @main(%arg0: !torch.vtensor<[1,2,17,16],bf16>, %arg1: !torch.vtensor<[1,2,1,16],bf16>, %arg2: !torch.vtensor<[1,2,1,16],bf16>) -> !torch.vtensor<[1,2,17,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,17,16],bf16>, !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,1,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,17,16],bf16>
  return %0 : !torch.vtensor<[1,2,17,16],bf16>
}

// -----
// case: attention/lengths/bf16-17x1-causal
func.func @main(%arg0: !torch.vtensor<[1,2,17,16],bf16>, %arg1: !torch.vtensor<[1,2,1,16],bf16>, %arg2: !torch.vtensor<[1,2,1,16],bf16>) -> !torch.vtensor<[1,2,17,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,17,16],bf16>, !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,1,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,17,16],bf16>
  return %0 : !torch.vtensor<[1,2,17,16],bf16>
}

// -----
// case: attention/lengths/bf16-2x3-none
func.func @main(%arg0: !torch.vtensor<[1,2,2,16],bf16>, %arg1: !torch.vtensor<[1,2,3,16],bf16>, %arg2: !torch.vtensor<[1,2,3,16],bf16>) -> !torch.vtensor<[1,2,2,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,2,16],bf16>, !torch.vtensor<[1,2,3,16],bf16>, !torch.vtensor<[1,2,3,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,2,16],bf16>
  return %0 : !torch.vtensor<[1,2,2,16],bf16>
}

// -----
// case: attention/lengths/bf16-2x3-causal
func.func @main(%arg0: !torch.vtensor<[1,2,2,16],bf16>, %arg1: !torch.vtensor<[1,2,3,16],bf16>, %arg2: !torch.vtensor<[1,2,3,16],bf16>) -> !torch.vtensor<[1,2,2,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,2,16],bf16>, !torch.vtensor<[1,2,3,16],bf16>, !torch.vtensor<[1,2,3,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,2,16],bf16>
  return %0 : !torch.vtensor<[1,2,2,16],bf16>
}

// -----
// case: attention/lengths/bf16-7x7-none
func.func @main(%arg0: !torch.vtensor<[1,2,7,16],bf16>, %arg1: !torch.vtensor<[1,2,7,16],bf16>, %arg2: !torch.vtensor<[1,2,7,16],bf16>) -> !torch.vtensor<[1,2,7,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,7,16],bf16>, !torch.vtensor<[1,2,7,16],bf16>, !torch.vtensor<[1,2,7,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,7,16],bf16>
  return %0 : !torch.vtensor<[1,2,7,16],bf16>
}

// -----
// case: attention/lengths/bf16-7x7-causal
func.func @main(%arg0: !torch.vtensor<[1,2,7,16],bf16>, %arg1: !torch.vtensor<[1,2,7,16],bf16>, %arg2: !torch.vtensor<[1,2,7,16],bf16>) -> !torch.vtensor<[1,2,7,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,7,16],bf16>, !torch.vtensor<[1,2,7,16],bf16>, !torch.vtensor<[1,2,7,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,7,16],bf16>
  return %0 : !torch.vtensor<[1,2,7,16],bf16>
}

// -----
// case: attention/lengths/bf16-15x33-none
func.func @main(%arg0: !torch.vtensor<[1,2,15,16],bf16>, %arg1: !torch.vtensor<[1,2,33,16],bf16>, %arg2: !torch.vtensor<[1,2,33,16],bf16>) -> !torch.vtensor<[1,2,15,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,15,16],bf16>, !torch.vtensor<[1,2,33,16],bf16>, !torch.vtensor<[1,2,33,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,15,16],bf16>
  return %0 : !torch.vtensor<[1,2,15,16],bf16>
}

// -----
// case: attention/lengths/bf16-15x33-causal
func.func @main(%arg0: !torch.vtensor<[1,2,15,16],bf16>, %arg1: !torch.vtensor<[1,2,33,16],bf16>, %arg2: !torch.vtensor<[1,2,33,16],bf16>) -> !torch.vtensor<[1,2,15,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,15,16],bf16>, !torch.vtensor<[1,2,33,16],bf16>, !torch.vtensor<[1,2,33,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,15,16],bf16>
  return %0 : !torch.vtensor<[1,2,15,16],bf16>
}

// -----
// case: attention/lengths/bf16-33x15-none
func.func @main(%arg0: !torch.vtensor<[1,2,33,16],bf16>, %arg1: !torch.vtensor<[1,2,15,16],bf16>, %arg2: !torch.vtensor<[1,2,15,16],bf16>) -> !torch.vtensor<[1,2,33,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,33,16],bf16>, !torch.vtensor<[1,2,15,16],bf16>, !torch.vtensor<[1,2,15,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,33,16],bf16>
  return %0 : !torch.vtensor<[1,2,33,16],bf16>
}

// -----
// case: attention/lengths/bf16-33x15-causal
func.func @main(%arg0: !torch.vtensor<[1,2,33,16],bf16>, %arg1: !torch.vtensor<[1,2,15,16],bf16>, %arg2: !torch.vtensor<[1,2,15,16],bf16>) -> !torch.vtensor<[1,2,33,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,33,16],bf16>, !torch.vtensor<[1,2,15,16],bf16>, !torch.vtensor<[1,2,15,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,33,16],bf16>
  return %0 : !torch.vtensor<[1,2,33,16],bf16>
}

// -----
// case: attention/lengths/bf16-16x16-none
func.func @main(%arg0: !torch.vtensor<[1,2,16,16],bf16>, %arg1: !torch.vtensor<[1,2,16,16],bf16>, %arg2: !torch.vtensor<[1,2,16,16],bf16>) -> !torch.vtensor<[1,2,16,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,16,16],bf16>, !torch.vtensor<[1,2,16,16],bf16>, !torch.vtensor<[1,2,16,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,16],bf16>
  return %0 : !torch.vtensor<[1,2,16,16],bf16>
}

// -----
// case: attention/lengths/bf16-16x16-causal
func.func @main(%arg0: !torch.vtensor<[1,2,16,16],bf16>, %arg1: !torch.vtensor<[1,2,16,16],bf16>, %arg2: !torch.vtensor<[1,2,16,16],bf16>) -> !torch.vtensor<[1,2,16,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,16,16],bf16>, !torch.vtensor<[1,2,16,16],bf16>, !torch.vtensor<[1,2,16,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,16],bf16>
  return %0 : !torch.vtensor<[1,2,16,16],bf16>
}

// -----
// case: attention/lengths/bf16-31x65-none
func.func @main(%arg0: !torch.vtensor<[1,2,31,16],bf16>, %arg1: !torch.vtensor<[1,2,65,16],bf16>, %arg2: !torch.vtensor<[1,2,65,16],bf16>) -> !torch.vtensor<[1,2,31,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,31,16],bf16>, !torch.vtensor<[1,2,65,16],bf16>, !torch.vtensor<[1,2,65,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,31,16],bf16>
  return %0 : !torch.vtensor<[1,2,31,16],bf16>
}

// -----
// case: attention/lengths/bf16-31x65-causal
func.func @main(%arg0: !torch.vtensor<[1,2,31,16],bf16>, %arg1: !torch.vtensor<[1,2,65,16],bf16>, %arg2: !torch.vtensor<[1,2,65,16],bf16>) -> !torch.vtensor<[1,2,31,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,31,16],bf16>, !torch.vtensor<[1,2,65,16],bf16>, !torch.vtensor<[1,2,65,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,31,16],bf16>
  return %0 : !torch.vtensor<[1,2,31,16],bf16>
}

// -----
// case: attention/lengths/bf16-1x257-none
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],bf16>, %arg1: !torch.vtensor<[1,2,257,16],bf16>, %arg2: !torch.vtensor<[1,2,257,16],bf16>) -> !torch.vtensor<[1,2,1,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,257,16],bf16>, !torch.vtensor<[1,2,257,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],bf16>
  return %0 : !torch.vtensor<[1,2,1,16],bf16>
}

// -----
// case: attention/lengths/bf16-1x257-causal
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],bf16>, %arg1: !torch.vtensor<[1,2,257,16],bf16>, %arg2: !torch.vtensor<[1,2,257,16],bf16>) -> !torch.vtensor<[1,2,1,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,1,16],bf16>, !torch.vtensor<[1,2,257,16],bf16>, !torch.vtensor<[1,2,257,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],bf16>
  return %0 : !torch.vtensor<[1,2,1,16],bf16>
}

// -----
// case: attention/lengths/bf16-65x63-none
func.func @main(%arg0: !torch.vtensor<[1,2,65,16],bf16>, %arg1: !torch.vtensor<[1,2,63,16],bf16>, %arg2: !torch.vtensor<[1,2,63,16],bf16>) -> !torch.vtensor<[1,2,65,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,65,16],bf16>, !torch.vtensor<[1,2,63,16],bf16>, !torch.vtensor<[1,2,63,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,65,16],bf16>
  return %0 : !torch.vtensor<[1,2,65,16],bf16>
}

// -----
// case: attention/lengths/bf16-65x63-causal
func.func @main(%arg0: !torch.vtensor<[1,2,65,16],bf16>, %arg1: !torch.vtensor<[1,2,63,16],bf16>, %arg2: !torch.vtensor<[1,2,63,16],bf16>) -> !torch.vtensor<[1,2,65,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,65,16],bf16>, !torch.vtensor<[1,2,63,16],bf16>, !torch.vtensor<[1,2,63,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,65,16],bf16>
  return %0 : !torch.vtensor<[1,2,65,16],bf16>
}

// -----
// case: attention/lengths/f32-1x1-none
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f32>, %arg1: !torch.vtensor<[1,2,1,16],f32>, %arg2: !torch.vtensor<[1,2,1,16],f32>) -> !torch.vtensor<[1,2,1,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,1,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f32>
  return %0 : !torch.vtensor<[1,2,1,16],f32>
}

// -----
// case: attention/lengths/f32-1x1-causal
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f32>, %arg1: !torch.vtensor<[1,2,1,16],f32>, %arg2: !torch.vtensor<[1,2,1,16],f32>) -> !torch.vtensor<[1,2,1,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,1,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f32>
  return %0 : !torch.vtensor<[1,2,1,16],f32>
}

// -----
// case: attention/lengths/f32-1x17-none
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f32>, %arg1: !torch.vtensor<[1,2,17,16],f32>, %arg2: !torch.vtensor<[1,2,17,16],f32>) -> !torch.vtensor<[1,2,1,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,17,16],f32>, !torch.vtensor<[1,2,17,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f32>
  return %0 : !torch.vtensor<[1,2,1,16],f32>
}

// -----
// case: attention/lengths/f32-1x17-causal
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f32>, %arg1: !torch.vtensor<[1,2,17,16],f32>, %arg2: !torch.vtensor<[1,2,17,16],f32>) -> !torch.vtensor<[1,2,1,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,17,16],f32>, !torch.vtensor<[1,2,17,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f32>
  return %0 : !torch.vtensor<[1,2,1,16],f32>
}

// -----
// case: attention/lengths/f32-17x1-none
func.func @main(%arg0: !torch.vtensor<[1,2,17,16],f32>, %arg1: !torch.vtensor<[1,2,1,16],f32>, %arg2: !torch.vtensor<[1,2,1,16],f32>) -> !torch.vtensor<[1,2,17,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,17,16],f32>, !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,1,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,17,16],f32>
  return %0 : !torch.vtensor<[1,2,17,16],f32>
}

// -----
// case: attention/lengths/f32-17x1-causal
func.func @main(%arg0: !torch.vtensor<[1,2,17,16],f32>, %arg1: !torch.vtensor<[1,2,1,16],f32>, %arg2: !torch.vtensor<[1,2,1,16],f32>) -> !torch.vtensor<[1,2,17,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,17,16],f32>, !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,1,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,17,16],f32>
  return %0 : !torch.vtensor<[1,2,17,16],f32>
}

// -----
// case: attention/lengths/f32-2x3-none
func.func @main(%arg0: !torch.vtensor<[1,2,2,16],f32>, %arg1: !torch.vtensor<[1,2,3,16],f32>, %arg2: !torch.vtensor<[1,2,3,16],f32>) -> !torch.vtensor<[1,2,2,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,2,16],f32>, !torch.vtensor<[1,2,3,16],f32>, !torch.vtensor<[1,2,3,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,2,16],f32>
  return %0 : !torch.vtensor<[1,2,2,16],f32>
}

// -----
// case: attention/lengths/f32-2x3-causal
func.func @main(%arg0: !torch.vtensor<[1,2,2,16],f32>, %arg1: !torch.vtensor<[1,2,3,16],f32>, %arg2: !torch.vtensor<[1,2,3,16],f32>) -> !torch.vtensor<[1,2,2,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,2,16],f32>, !torch.vtensor<[1,2,3,16],f32>, !torch.vtensor<[1,2,3,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,2,16],f32>
  return %0 : !torch.vtensor<[1,2,2,16],f32>
}

// -----
// case: attention/lengths/f32-7x7-none
func.func @main(%arg0: !torch.vtensor<[1,2,7,16],f32>, %arg1: !torch.vtensor<[1,2,7,16],f32>, %arg2: !torch.vtensor<[1,2,7,16],f32>) -> !torch.vtensor<[1,2,7,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,7,16],f32>, !torch.vtensor<[1,2,7,16],f32>, !torch.vtensor<[1,2,7,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,7,16],f32>
  return %0 : !torch.vtensor<[1,2,7,16],f32>
}

// -----
// case: attention/lengths/f32-7x7-causal
func.func @main(%arg0: !torch.vtensor<[1,2,7,16],f32>, %arg1: !torch.vtensor<[1,2,7,16],f32>, %arg2: !torch.vtensor<[1,2,7,16],f32>) -> !torch.vtensor<[1,2,7,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,7,16],f32>, !torch.vtensor<[1,2,7,16],f32>, !torch.vtensor<[1,2,7,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,7,16],f32>
  return %0 : !torch.vtensor<[1,2,7,16],f32>
}

// -----
// case: attention/lengths/f32-15x33-none
func.func @main(%arg0: !torch.vtensor<[1,2,15,16],f32>, %arg1: !torch.vtensor<[1,2,33,16],f32>, %arg2: !torch.vtensor<[1,2,33,16],f32>) -> !torch.vtensor<[1,2,15,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,15,16],f32>, !torch.vtensor<[1,2,33,16],f32>, !torch.vtensor<[1,2,33,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,15,16],f32>
  return %0 : !torch.vtensor<[1,2,15,16],f32>
}

// -----
// case: attention/lengths/f32-15x33-causal
func.func @main(%arg0: !torch.vtensor<[1,2,15,16],f32>, %arg1: !torch.vtensor<[1,2,33,16],f32>, %arg2: !torch.vtensor<[1,2,33,16],f32>) -> !torch.vtensor<[1,2,15,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,15,16],f32>, !torch.vtensor<[1,2,33,16],f32>, !torch.vtensor<[1,2,33,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,15,16],f32>
  return %0 : !torch.vtensor<[1,2,15,16],f32>
}

// -----
// case: attention/lengths/f32-33x15-none
func.func @main(%arg0: !torch.vtensor<[1,2,33,16],f32>, %arg1: !torch.vtensor<[1,2,15,16],f32>, %arg2: !torch.vtensor<[1,2,15,16],f32>) -> !torch.vtensor<[1,2,33,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,33,16],f32>, !torch.vtensor<[1,2,15,16],f32>, !torch.vtensor<[1,2,15,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,33,16],f32>
  return %0 : !torch.vtensor<[1,2,33,16],f32>
}

// -----
// case: attention/lengths/f32-33x15-causal
func.func @main(%arg0: !torch.vtensor<[1,2,33,16],f32>, %arg1: !torch.vtensor<[1,2,15,16],f32>, %arg2: !torch.vtensor<[1,2,15,16],f32>) -> !torch.vtensor<[1,2,33,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,33,16],f32>, !torch.vtensor<[1,2,15,16],f32>, !torch.vtensor<[1,2,15,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,33,16],f32>
  return %0 : !torch.vtensor<[1,2,33,16],f32>
}

// -----
// case: attention/lengths/f32-16x16-none
func.func @main(%arg0: !torch.vtensor<[1,2,16,16],f32>, %arg1: !torch.vtensor<[1,2,16,16],f32>, %arg2: !torch.vtensor<[1,2,16,16],f32>) -> !torch.vtensor<[1,2,16,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,16,16],f32>, !torch.vtensor<[1,2,16,16],f32>, !torch.vtensor<[1,2,16,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,16],f32>
  return %0 : !torch.vtensor<[1,2,16,16],f32>
}

// -----
// case: attention/lengths/f32-16x16-causal
func.func @main(%arg0: !torch.vtensor<[1,2,16,16],f32>, %arg1: !torch.vtensor<[1,2,16,16],f32>, %arg2: !torch.vtensor<[1,2,16,16],f32>) -> !torch.vtensor<[1,2,16,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,16,16],f32>, !torch.vtensor<[1,2,16,16],f32>, !torch.vtensor<[1,2,16,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,16],f32>
  return %0 : !torch.vtensor<[1,2,16,16],f32>
}

// -----
// case: attention/lengths/f32-31x65-none
func.func @main(%arg0: !torch.vtensor<[1,2,31,16],f32>, %arg1: !torch.vtensor<[1,2,65,16],f32>, %arg2: !torch.vtensor<[1,2,65,16],f32>) -> !torch.vtensor<[1,2,31,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,31,16],f32>, !torch.vtensor<[1,2,65,16],f32>, !torch.vtensor<[1,2,65,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,31,16],f32>
  return %0 : !torch.vtensor<[1,2,31,16],f32>
}

// -----
// case: attention/lengths/f32-31x65-causal
func.func @main(%arg0: !torch.vtensor<[1,2,31,16],f32>, %arg1: !torch.vtensor<[1,2,65,16],f32>, %arg2: !torch.vtensor<[1,2,65,16],f32>) -> !torch.vtensor<[1,2,31,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,31,16],f32>, !torch.vtensor<[1,2,65,16],f32>, !torch.vtensor<[1,2,65,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,31,16],f32>
  return %0 : !torch.vtensor<[1,2,31,16],f32>
}

// -----
// case: attention/lengths/f32-1x257-none
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f32>, %arg1: !torch.vtensor<[1,2,257,16],f32>, %arg2: !torch.vtensor<[1,2,257,16],f32>) -> !torch.vtensor<[1,2,1,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,257,16],f32>, !torch.vtensor<[1,2,257,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f32>
  return %0 : !torch.vtensor<[1,2,1,16],f32>
}

// -----
// case: attention/lengths/f32-1x257-causal
func.func @main(%arg0: !torch.vtensor<[1,2,1,16],f32>, %arg1: !torch.vtensor<[1,2,257,16],f32>, %arg2: !torch.vtensor<[1,2,257,16],f32>) -> !torch.vtensor<[1,2,1,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,1,16],f32>, !torch.vtensor<[1,2,257,16],f32>, !torch.vtensor<[1,2,257,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,1,16],f32>
  return %0 : !torch.vtensor<[1,2,1,16],f32>
}

// -----
// case: attention/lengths/f32-65x63-none
func.func @main(%arg0: !torch.vtensor<[1,2,65,16],f32>, %arg1: !torch.vtensor<[1,2,63,16],f32>, %arg2: !torch.vtensor<[1,2,63,16],f32>) -> !torch.vtensor<[1,2,65,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,65,16],f32>, !torch.vtensor<[1,2,63,16],f32>, !torch.vtensor<[1,2,63,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,65,16],f32>
  return %0 : !torch.vtensor<[1,2,65,16],f32>
}

// -----
// case: attention/lengths/f32-65x63-causal
func.func @main(%arg0: !torch.vtensor<[1,2,65,16],f32>, %arg1: !torch.vtensor<[1,2,63,16],f32>, %arg2: !torch.vtensor<[1,2,63,16],f32>) -> !torch.vtensor<[1,2,65,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,65,16],f32>, !torch.vtensor<[1,2,63,16],f32>, !torch.vtensor<[1,2,63,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,65,16],f32>
  return %0 : !torch.vtensor<[1,2,65,16],f32>
}
