// iree-conformance graphs, format 1
// case: attention/gqa/f16-2x1-none
func.func @main(%arg0: !torch.vtensor<[2,2,5,8],f16>, %arg1: !torch.vtensor<[2,1,7,8],f16>, %arg2: !torch.vtensor<[2,1,7,8],f16>) -> !torch.vtensor<[2,2,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,2,5,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,5,8],f16>
  return %0 : !torch.vtensor<[2,2,5,8],f16>
}

// -----
// case: attention/gqa/f16-2x1-causal
func.func @main(%arg0: !torch.vtensor<[2,2,5,8],f16>, %arg1: !torch.vtensor<[2,1,7,8],f16>, %arg2: !torch.vtensor<[2,1,7,8],f16>) -> !torch.vtensor<[2,2,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,2,5,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,5,8],f16>
  return %0 : !torch.vtensor<[2,2,5,8],f16>
}

// -----
// case: attention/gqa/f16-2x1-bool
func.func @main(%arg0: !torch.vtensor<[2,2,5,8],f16>, %arg1: !torch.vtensor<[2,1,7,8],f16>, %arg2: !torch.vtensor<[2,1,7,8],f16>, %arg3: !torch.vtensor<[2,2,5,7],i1>) -> !torch.vtensor<[2,2,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,2,5,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.vtensor<[2,2,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,5,8],f16>
  return %0 : !torch.vtensor<[2,2,5,8],f16>
}

// -----
// case: attention/gqa/f16-4x2-none
func.func @main(%arg0: !torch.vtensor<[2,4,5,8],f16>, %arg1: !torch.vtensor<[2,2,7,8],f16>, %arg2: !torch.vtensor<[2,2,7,8],f16>) -> !torch.vtensor<[2,4,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,5,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,5,8],f16>
  return %0 : !torch.vtensor<[2,4,5,8],f16>
}

// -----
// case: attention/gqa/f16-4x2-causal
func.func @main(%arg0: !torch.vtensor<[2,4,5,8],f16>, %arg1: !torch.vtensor<[2,2,7,8],f16>, %arg2: !torch.vtensor<[2,2,7,8],f16>) -> !torch.vtensor<[2,4,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,4,5,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,5,8],f16>
  return %0 : !torch.vtensor<[2,4,5,8],f16>
}

// -----
// case: attention/gqa/f16-4x2-bool
func.func @main(%arg0: !torch.vtensor<[2,4,5,8],f16>, %arg1: !torch.vtensor<[2,2,7,8],f16>, %arg2: !torch.vtensor<[2,2,7,8],f16>, %arg3: !torch.vtensor<[2,4,5,7],i1>) -> !torch.vtensor<[2,4,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,5,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.vtensor<[2,4,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,5,8],f16>
  return %0 : !torch.vtensor<[2,4,5,8],f16>
}

// -----
// case: attention/gqa/f16-6x2-none
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f16>, %arg1: !torch.vtensor<[2,2,7,8],f16>, %arg2: !torch.vtensor<[2,2,7,8],f16>) -> !torch.vtensor<[2,6,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f16>
  return %0 : !torch.vtensor<[2,6,5,8],f16>
}

// -----
// case: attention/gqa/f16-6x2-causal
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f16>, %arg1: !torch.vtensor<[2,2,7,8],f16>, %arg2: !torch.vtensor<[2,2,7,8],f16>) -> !torch.vtensor<[2,6,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,6,5,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f16>
  return %0 : !torch.vtensor<[2,6,5,8],f16>
}

// -----
// case: attention/gqa/f16-6x2-bool
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f16>, %arg1: !torch.vtensor<[2,2,7,8],f16>, %arg2: !torch.vtensor<[2,2,7,8],f16>, %arg3: !torch.vtensor<[2,6,5,7],i1>) -> !torch.vtensor<[2,6,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.vtensor<[2,2,7,8],f16>, !torch.vtensor<[2,6,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f16>
  return %0 : !torch.vtensor<[2,6,5,8],f16>
}

// -----
// case: attention/gqa/f16-6x3-none
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,6,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f16>
  return %0 : !torch.vtensor<[2,6,5,8],f16>
}

// -----
// case: attention/gqa/f16-6x3-causal
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,6,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,6,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f16>
  return %0 : !torch.vtensor<[2,6,5,8],f16>
}

// -----
// case: attention/gqa/f16-6x3-bool
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,6,5,7],i1>) -> !torch.vtensor<[2,6,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,6,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f16>
  return %0 : !torch.vtensor<[2,6,5,8],f16>
}

// -----
// case: attention/gqa/f16-8x1-none
func.func @main(%arg0: !torch.vtensor<[2,8,5,8],f16>, %arg1: !torch.vtensor<[2,1,7,8],f16>, %arg2: !torch.vtensor<[2,1,7,8],f16>) -> !torch.vtensor<[2,8,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,5,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,5,8],f16>
  return %0 : !torch.vtensor<[2,8,5,8],f16>
}

// -----
// case: attention/gqa/f16-8x1-causal
func.func @main(%arg0: !torch.vtensor<[2,8,5,8],f16>, %arg1: !torch.vtensor<[2,1,7,8],f16>, %arg2: !torch.vtensor<[2,1,7,8],f16>) -> !torch.vtensor<[2,8,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,8,5,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,5,8],f16>
  return %0 : !torch.vtensor<[2,8,5,8],f16>
}

// -----
// case: attention/gqa/f16-8x1-bool
func.func @main(%arg0: !torch.vtensor<[2,8,5,8],f16>, %arg1: !torch.vtensor<[2,1,7,8],f16>, %arg2: !torch.vtensor<[2,1,7,8],f16>, %arg3: !torch.vtensor<[2,8,5,7],i1>) -> !torch.vtensor<[2,8,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,5,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.vtensor<[2,1,7,8],f16>, !torch.vtensor<[2,8,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,5,8],f16>
  return %0 : !torch.vtensor<[2,8,5,8],f16>
}

// -----
// case: attention/gqa/f16-12x4-none
func.func @main(%arg0: !torch.vtensor<[2,12,5,8],f16>, %arg1: !torch.vtensor<[2,4,7,8],f16>, %arg2: !torch.vtensor<[2,4,7,8],f16>) -> !torch.vtensor<[2,12,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,12,5,8],f16>, !torch.vtensor<[2,4,7,8],f16>, !torch.vtensor<[2,4,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,12,5,8],f16>
  return %0 : !torch.vtensor<[2,12,5,8],f16>
}

// -----
// case: attention/gqa/f16-12x4-causal
func.func @main(%arg0: !torch.vtensor<[2,12,5,8],f16>, %arg1: !torch.vtensor<[2,4,7,8],f16>, %arg2: !torch.vtensor<[2,4,7,8],f16>) -> !torch.vtensor<[2,12,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,12,5,8],f16>, !torch.vtensor<[2,4,7,8],f16>, !torch.vtensor<[2,4,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,12,5,8],f16>
  return %0 : !torch.vtensor<[2,12,5,8],f16>
}

// -----
// case: attention/gqa/f16-12x4-bool
func.func @main(%arg0: !torch.vtensor<[2,12,5,8],f16>, %arg1: !torch.vtensor<[2,4,7,8],f16>, %arg2: !torch.vtensor<[2,4,7,8],f16>, %arg3: !torch.vtensor<[2,12,5,7],i1>) -> !torch.vtensor<[2,12,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,12,5,8],f16>, !torch.vtensor<[2,4,7,8],f16>, !torch.vtensor<[2,4,7,8],f16>, !torch.vtensor<[2,12,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,12,5,8],f16>
  return %0 : !torch.vtensor<[2,12,5,8],f16>
}

// -----
// case: attention/gqa/bf16-2x1-none
func.func @main(%arg0: !torch.vtensor<[2,2,5,8],bf16>, %arg1: !torch.vtensor<[2,1,7,8],bf16>, %arg2: !torch.vtensor<[2,1,7,8],bf16>) -> !torch.vtensor<[2,2,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,2,5,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,5,8],bf16>
  return %0 : !torch.vtensor<[2,2,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-2x1-causal
func.func @main(%arg0: !torch.vtensor<[2,2,5,8],bf16>, %arg1: !torch.vtensor<[2,1,7,8],bf16>, %arg2: !torch.vtensor<[2,1,7,8],bf16>) -> !torch.vtensor<[2,2,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,2,5,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,5,8],bf16>
  return %0 : !torch.vtensor<[2,2,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-2x1-bool
func.func @main(%arg0: !torch.vtensor<[2,2,5,8],bf16>, %arg1: !torch.vtensor<[2,1,7,8],bf16>, %arg2: !torch.vtensor<[2,1,7,8],bf16>, %arg3: !torch.vtensor<[2,2,5,7],i1>) -> !torch.vtensor<[2,2,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,2,5,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.vtensor<[2,2,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,5,8],bf16>
  return %0 : !torch.vtensor<[2,2,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-4x2-none
func.func @main(%arg0: !torch.vtensor<[2,4,5,8],bf16>, %arg1: !torch.vtensor<[2,2,7,8],bf16>, %arg2: !torch.vtensor<[2,2,7,8],bf16>) -> !torch.vtensor<[2,4,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,5,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,5,8],bf16>
  return %0 : !torch.vtensor<[2,4,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-4x2-causal
func.func @main(%arg0: !torch.vtensor<[2,4,5,8],bf16>, %arg1: !torch.vtensor<[2,2,7,8],bf16>, %arg2: !torch.vtensor<[2,2,7,8],bf16>) -> !torch.vtensor<[2,4,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,4,5,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,5,8],bf16>
  return %0 : !torch.vtensor<[2,4,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-4x2-bool
func.func @main(%arg0: !torch.vtensor<[2,4,5,8],bf16>, %arg1: !torch.vtensor<[2,2,7,8],bf16>, %arg2: !torch.vtensor<[2,2,7,8],bf16>, %arg3: !torch.vtensor<[2,4,5,7],i1>) -> !torch.vtensor<[2,4,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,5,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.vtensor<[2,4,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,5,8],bf16>
  return %0 : !torch.vtensor<[2,4,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-6x2-none
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],bf16>, %arg1: !torch.vtensor<[2,2,7,8],bf16>, %arg2: !torch.vtensor<[2,2,7,8],bf16>) -> !torch.vtensor<[2,6,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],bf16>
  return %0 : !torch.vtensor<[2,6,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-6x2-causal
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],bf16>, %arg1: !torch.vtensor<[2,2,7,8],bf16>, %arg2: !torch.vtensor<[2,2,7,8],bf16>) -> !torch.vtensor<[2,6,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,6,5,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],bf16>
  return %0 : !torch.vtensor<[2,6,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-6x2-bool
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],bf16>, %arg1: !torch.vtensor<[2,2,7,8],bf16>, %arg2: !torch.vtensor<[2,2,7,8],bf16>, %arg3: !torch.vtensor<[2,6,5,7],i1>) -> !torch.vtensor<[2,6,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.vtensor<[2,2,7,8],bf16>, !torch.vtensor<[2,6,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],bf16>
  return %0 : !torch.vtensor<[2,6,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-6x3-none
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,6,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],bf16>
  return %0 : !torch.vtensor<[2,6,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-6x3-causal
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,6,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,6,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],bf16>
  return %0 : !torch.vtensor<[2,6,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-6x3-bool
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,6,5,7],i1>) -> !torch.vtensor<[2,6,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,6,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],bf16>
  return %0 : !torch.vtensor<[2,6,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-8x1-none
func.func @main(%arg0: !torch.vtensor<[2,8,5,8],bf16>, %arg1: !torch.vtensor<[2,1,7,8],bf16>, %arg2: !torch.vtensor<[2,1,7,8],bf16>) -> !torch.vtensor<[2,8,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,5,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,5,8],bf16>
  return %0 : !torch.vtensor<[2,8,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-8x1-causal
func.func @main(%arg0: !torch.vtensor<[2,8,5,8],bf16>, %arg1: !torch.vtensor<[2,1,7,8],bf16>, %arg2: !torch.vtensor<[2,1,7,8],bf16>) -> !torch.vtensor<[2,8,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,8,5,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,5,8],bf16>
  return %0 : !torch.vtensor<[2,8,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-8x1-bool
func.func @main(%arg0: !torch.vtensor<[2,8,5,8],bf16>, %arg1: !torch.vtensor<[2,1,7,8],bf16>, %arg2: !torch.vtensor<[2,1,7,8],bf16>, %arg3: !torch.vtensor<[2,8,5,7],i1>) -> !torch.vtensor<[2,8,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,5,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.vtensor<[2,1,7,8],bf16>, !torch.vtensor<[2,8,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,5,8],bf16>
  return %0 : !torch.vtensor<[2,8,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-12x4-none
func.func @main(%arg0: !torch.vtensor<[2,12,5,8],bf16>, %arg1: !torch.vtensor<[2,4,7,8],bf16>, %arg2: !torch.vtensor<[2,4,7,8],bf16>) -> !torch.vtensor<[2,12,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,12,5,8],bf16>, !torch.vtensor<[2,4,7,8],bf16>, !torch.vtensor<[2,4,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,12,5,8],bf16>
  return %0 : !torch.vtensor<[2,12,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-12x4-causal
func.func @main(%arg0: !torch.vtensor<[2,12,5,8],bf16>, %arg1: !torch.vtensor<[2,4,7,8],bf16>, %arg2: !torch.vtensor<[2,4,7,8],bf16>) -> !torch.vtensor<[2,12,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,12,5,8],bf16>, !torch.vtensor<[2,4,7,8],bf16>, !torch.vtensor<[2,4,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,12,5,8],bf16>
  return %0 : !torch.vtensor<[2,12,5,8],bf16>
}

// -----
// case: attention/gqa/bf16-12x4-bool
func.func @main(%arg0: !torch.vtensor<[2,12,5,8],bf16>, %arg1: !torch.vtensor<[2,4,7,8],bf16>, %arg2: !torch.vtensor<[2,4,7,8],bf16>, %arg3: !torch.vtensor<[2,12,5,7],i1>) -> !torch.vtensor<[2,12,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,12,5,8],bf16>, !torch.vtensor<[2,4,7,8],bf16>, !torch.vtensor<[2,4,7,8],bf16>, !torch.vtensor<[2,12,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,12,5,8],bf16>
  return %0 : !torch.vtensor<[2,12,5,8],bf16>
}

// -----
// case: attention/gqa/f32-2x1-none
func.func @main(%arg0: !torch.vtensor<[2,2,5,8],f32>, %arg1: !torch.vtensor<[2,1,7,8],f32>, %arg2: !torch.vtensor<[2,1,7,8],f32>) -> !torch.vtensor<[2,2,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,2,5,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,5,8],f32>
  return %0 : !torch.vtensor<[2,2,5,8],f32>
}

// -----
// case: attention/gqa/f32-2x1-causal
func.func @main(%arg0: !torch.vtensor<[2,2,5,8],f32>, %arg1: !torch.vtensor<[2,1,7,8],f32>, %arg2: !torch.vtensor<[2,1,7,8],f32>) -> !torch.vtensor<[2,2,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,2,5,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,5,8],f32>
  return %0 : !torch.vtensor<[2,2,5,8],f32>
}

// -----
// case: attention/gqa/f32-2x1-bool
func.func @main(%arg0: !torch.vtensor<[2,2,5,8],f32>, %arg1: !torch.vtensor<[2,1,7,8],f32>, %arg2: !torch.vtensor<[2,1,7,8],f32>, %arg3: !torch.vtensor<[2,2,5,7],i1>) -> !torch.vtensor<[2,2,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,2,5,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.vtensor<[2,2,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,5,8],f32>
  return %0 : !torch.vtensor<[2,2,5,8],f32>
}

// -----
// case: attention/gqa/f32-4x2-none
func.func @main(%arg0: !torch.vtensor<[2,4,5,8],f32>, %arg1: !torch.vtensor<[2,2,7,8],f32>, %arg2: !torch.vtensor<[2,2,7,8],f32>) -> !torch.vtensor<[2,4,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,5,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,5,8],f32>
  return %0 : !torch.vtensor<[2,4,5,8],f32>
}

// -----
// case: attention/gqa/f32-4x2-causal
func.func @main(%arg0: !torch.vtensor<[2,4,5,8],f32>, %arg1: !torch.vtensor<[2,2,7,8],f32>, %arg2: !torch.vtensor<[2,2,7,8],f32>) -> !torch.vtensor<[2,4,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,4,5,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,5,8],f32>
  return %0 : !torch.vtensor<[2,4,5,8],f32>
}

// -----
// case: attention/gqa/f32-4x2-bool
func.func @main(%arg0: !torch.vtensor<[2,4,5,8],f32>, %arg1: !torch.vtensor<[2,2,7,8],f32>, %arg2: !torch.vtensor<[2,2,7,8],f32>, %arg3: !torch.vtensor<[2,4,5,7],i1>) -> !torch.vtensor<[2,4,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,5,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.vtensor<[2,4,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,5,8],f32>
  return %0 : !torch.vtensor<[2,4,5,8],f32>
}

// -----
// case: attention/gqa/f32-6x2-none
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f32>, %arg1: !torch.vtensor<[2,2,7,8],f32>, %arg2: !torch.vtensor<[2,2,7,8],f32>) -> !torch.vtensor<[2,6,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f32>
  return %0 : !torch.vtensor<[2,6,5,8],f32>
}

// -----
// case: attention/gqa/f32-6x2-causal
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f32>, %arg1: !torch.vtensor<[2,2,7,8],f32>, %arg2: !torch.vtensor<[2,2,7,8],f32>) -> !torch.vtensor<[2,6,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,6,5,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f32>
  return %0 : !torch.vtensor<[2,6,5,8],f32>
}

// -----
// case: attention/gqa/f32-6x2-bool
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f32>, %arg1: !torch.vtensor<[2,2,7,8],f32>, %arg2: !torch.vtensor<[2,2,7,8],f32>, %arg3: !torch.vtensor<[2,6,5,7],i1>) -> !torch.vtensor<[2,6,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.vtensor<[2,2,7,8],f32>, !torch.vtensor<[2,6,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f32>
  return %0 : !torch.vtensor<[2,6,5,8],f32>
}

// -----
// case: attention/gqa/f32-6x3-none
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,6,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f32>
  return %0 : !torch.vtensor<[2,6,5,8],f32>
}

// -----
// case: attention/gqa/f32-6x3-causal
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,6,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,6,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f32>
  return %0 : !torch.vtensor<[2,6,5,8],f32>
}

// -----
// case: attention/gqa/f32-6x3-bool
func.func @main(%arg0: !torch.vtensor<[2,6,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,6,5,7],i1>) -> !torch.vtensor<[2,6,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,6,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,6,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,6,5,8],f32>
  return %0 : !torch.vtensor<[2,6,5,8],f32>
}

// -----
// case: attention/gqa/f32-8x1-none
func.func @main(%arg0: !torch.vtensor<[2,8,5,8],f32>, %arg1: !torch.vtensor<[2,1,7,8],f32>, %arg2: !torch.vtensor<[2,1,7,8],f32>) -> !torch.vtensor<[2,8,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,5,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,5,8],f32>
  return %0 : !torch.vtensor<[2,8,5,8],f32>
}

// -----
// case: attention/gqa/f32-8x1-causal
func.func @main(%arg0: !torch.vtensor<[2,8,5,8],f32>, %arg1: !torch.vtensor<[2,1,7,8],f32>, %arg2: !torch.vtensor<[2,1,7,8],f32>) -> !torch.vtensor<[2,8,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,8,5,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,5,8],f32>
  return %0 : !torch.vtensor<[2,8,5,8],f32>
}

// -----
// case: attention/gqa/f32-8x1-bool
func.func @main(%arg0: !torch.vtensor<[2,8,5,8],f32>, %arg1: !torch.vtensor<[2,1,7,8],f32>, %arg2: !torch.vtensor<[2,1,7,8],f32>, %arg3: !torch.vtensor<[2,8,5,7],i1>) -> !torch.vtensor<[2,8,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,5,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.vtensor<[2,1,7,8],f32>, !torch.vtensor<[2,8,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,5,8],f32>
  return %0 : !torch.vtensor<[2,8,5,8],f32>
}

// -----
// case: attention/gqa/f32-12x4-none
func.func @main(%arg0: !torch.vtensor<[2,12,5,8],f32>, %arg1: !torch.vtensor<[2,4,7,8],f32>, %arg2: !torch.vtensor<[2,4,7,8],f32>) -> !torch.vtensor<[2,12,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,12,5,8],f32>, !torch.vtensor<[2,4,7,8],f32>, !torch.vtensor<[2,4,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,12,5,8],f32>
  return %0 : !torch.vtensor<[2,12,5,8],f32>
}

// -----
// case: attention/gqa/f32-12x4-causal
func.func @main(%arg0: !torch.vtensor<[2,12,5,8],f32>, %arg1: !torch.vtensor<[2,4,7,8],f32>, %arg2: !torch.vtensor<[2,4,7,8],f32>) -> !torch.vtensor<[2,12,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %true : !torch.vtensor<[2,12,5,8],f32>, !torch.vtensor<[2,4,7,8],f32>, !torch.vtensor<[2,4,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,12,5,8],f32>
  return %0 : !torch.vtensor<[2,12,5,8],f32>
}

// -----
// case: attention/gqa/f32-12x4-bool
func.func @main(%arg0: !torch.vtensor<[2,12,5,8],f32>, %arg1: !torch.vtensor<[2,4,7,8],f32>, %arg2: !torch.vtensor<[2,4,7,8],f32>, %arg3: !torch.vtensor<[2,12,5,7],i1>) -> !torch.vtensor<[2,12,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,12,5,8],f32>, !torch.vtensor<[2,4,7,8],f32>, !torch.vtensor<[2,4,7,8],f32>, !torch.vtensor<[2,12,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,12,5,8],f32>
  return %0 : !torch.vtensor<[2,12,5,8],f32>
}
