// iree-conformance graphs, format 1
// case: attention/ranks/f16-2-none
func.func @main(%arg0: !torch.vtensor<[5,8],f16>, %arg1: !torch.vtensor<[7,8],f16>, %arg2: !torch.vtensor<[7,8],f16>) -> !torch.vtensor<[5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[5,8],f16>, !torch.vtensor<[7,8],f16>, !torch.vtensor<[7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[5,8],f16>
  return %0 : !torch.vtensor<[5,8],f16>
}

// -----
// case: attention/ranks/f16-2-causal
func.func @main(%arg0: !torch.vtensor<[5,8],f16>, %arg1: !torch.vtensor<[7,8],f16>, %arg2: !torch.vtensor<[7,8],f16>) -> !torch.vtensor<[5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[5,8],f16>, !torch.vtensor<[7,8],f16>, !torch.vtensor<[7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[5,8],f16>
  return %0 : !torch.vtensor<[5,8],f16>
}

// -----
// case: attention/ranks/f16-2-bool
func.func @main(%arg0: !torch.vtensor<[5,8],f16>, %arg1: !torch.vtensor<[7,8],f16>, %arg2: !torch.vtensor<[7,8],f16>, %arg3: !torch.vtensor<[5,7],i1>) -> !torch.vtensor<[5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[5,8],f16>, !torch.vtensor<[7,8],f16>, !torch.vtensor<[7,8],f16>, !torch.vtensor<[5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[5,8],f16>
  return %0 : !torch.vtensor<[5,8],f16>
}

// -----
// case: attention/ranks/f16-3-none
func.func @main(%arg0: !torch.vtensor<[2,5,8],f16>, %arg1: !torch.vtensor<[2,7,8],f16>, %arg2: !torch.vtensor<[2,7,8],f16>) -> !torch.vtensor<[2,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,5,8],f16>, !torch.vtensor<[2,7,8],f16>, !torch.vtensor<[2,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,5,8],f16>
  return %0 : !torch.vtensor<[2,5,8],f16>
}

// -----
// case: attention/ranks/f16-3-causal
func.func @main(%arg0: !torch.vtensor<[2,5,8],f16>, %arg1: !torch.vtensor<[2,7,8],f16>, %arg2: !torch.vtensor<[2,7,8],f16>) -> !torch.vtensor<[2,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,5,8],f16>, !torch.vtensor<[2,7,8],f16>, !torch.vtensor<[2,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,5,8],f16>
  return %0 : !torch.vtensor<[2,5,8],f16>
}

// -----
// case: attention/ranks/f16-3-bool
func.func @main(%arg0: !torch.vtensor<[2,5,8],f16>, %arg1: !torch.vtensor<[2,7,8],f16>, %arg2: !torch.vtensor<[2,7,8],f16>, %arg3: !torch.vtensor<[2,5,7],i1>) -> !torch.vtensor<[2,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,5,8],f16>, !torch.vtensor<[2,7,8],f16>, !torch.vtensor<[2,7,8],f16>, !torch.vtensor<[2,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,5,8],f16>
  return %0 : !torch.vtensor<[2,5,8],f16>
}

// -----
// case: attention/ranks/f16-5-none
func.func @main(%arg0: !torch.vtensor<[2,3,2,5,8],f16>, %arg1: !torch.vtensor<[2,3,2,7,8],f16>, %arg2: !torch.vtensor<[2,3,2,7,8],f16>) -> !torch.vtensor<[2,3,2,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,2,5,8],f16>, !torch.vtensor<[2,3,2,7,8],f16>, !torch.vtensor<[2,3,2,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,2,5,8],f16>
  return %0 : !torch.vtensor<[2,3,2,5,8],f16>
}

// -----
// case: attention/ranks/f16-5-causal
func.func @main(%arg0: !torch.vtensor<[2,3,2,5,8],f16>, %arg1: !torch.vtensor<[2,3,2,7,8],f16>, %arg2: !torch.vtensor<[2,3,2,7,8],f16>) -> !torch.vtensor<[2,3,2,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,3,2,5,8],f16>, !torch.vtensor<[2,3,2,7,8],f16>, !torch.vtensor<[2,3,2,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,2,5,8],f16>
  return %0 : !torch.vtensor<[2,3,2,5,8],f16>
}

// -----
// case: attention/ranks/f16-5-bool
func.func @main(%arg0: !torch.vtensor<[2,3,2,5,8],f16>, %arg1: !torch.vtensor<[2,3,2,7,8],f16>, %arg2: !torch.vtensor<[2,3,2,7,8],f16>, %arg3: !torch.vtensor<[2,3,2,5,7],i1>) -> !torch.vtensor<[2,3,2,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,2,5,8],f16>, !torch.vtensor<[2,3,2,7,8],f16>, !torch.vtensor<[2,3,2,7,8],f16>, !torch.vtensor<[2,3,2,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,2,5,8],f16>
  return %0 : !torch.vtensor<[2,3,2,5,8],f16>
}

// -----
// case: attention/ranks/bf16-2-none
func.func @main(%arg0: !torch.vtensor<[5,8],bf16>, %arg1: !torch.vtensor<[7,8],bf16>, %arg2: !torch.vtensor<[7,8],bf16>) -> !torch.vtensor<[5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[5,8],bf16>, !torch.vtensor<[7,8],bf16>, !torch.vtensor<[7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[5,8],bf16>
  return %0 : !torch.vtensor<[5,8],bf16>
}

// -----
// case: attention/ranks/bf16-2-causal
func.func @main(%arg0: !torch.vtensor<[5,8],bf16>, %arg1: !torch.vtensor<[7,8],bf16>, %arg2: !torch.vtensor<[7,8],bf16>) -> !torch.vtensor<[5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[5,8],bf16>, !torch.vtensor<[7,8],bf16>, !torch.vtensor<[7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[5,8],bf16>
  return %0 : !torch.vtensor<[5,8],bf16>
}

// -----
// case: attention/ranks/bf16-2-bool
func.func @main(%arg0: !torch.vtensor<[5,8],bf16>, %arg1: !torch.vtensor<[7,8],bf16>, %arg2: !torch.vtensor<[7,8],bf16>, %arg3: !torch.vtensor<[5,7],i1>) -> !torch.vtensor<[5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[5,8],bf16>, !torch.vtensor<[7,8],bf16>, !torch.vtensor<[7,8],bf16>, !torch.vtensor<[5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[5,8],bf16>
  return %0 : !torch.vtensor<[5,8],bf16>
}

// -----
// case: attention/ranks/bf16-3-none
func.func @main(%arg0: !torch.vtensor<[2,5,8],bf16>, %arg1: !torch.vtensor<[2,7,8],bf16>, %arg2: !torch.vtensor<[2,7,8],bf16>) -> !torch.vtensor<[2,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,5,8],bf16>, !torch.vtensor<[2,7,8],bf16>, !torch.vtensor<[2,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,5,8],bf16>
  return %0 : !torch.vtensor<[2,5,8],bf16>
}

// -----
// case: attention/ranks/bf16-3-causal
func.func @main(%arg0: !torch.vtensor<[2,5,8],bf16>, %arg1: !torch.vtensor<[2,7,8],bf16>, %arg2: !torch.vtensor<[2,7,8],bf16>) -> !torch.vtensor<[2,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,5,8],bf16>, !torch.vtensor<[2,7,8],bf16>, !torch.vtensor<[2,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,5,8],bf16>
  return %0 : !torch.vtensor<[2,5,8],bf16>
}

// -----
// case: attention/ranks/bf16-3-bool
func.func @main(%arg0: !torch.vtensor<[2,5,8],bf16>, %arg1: !torch.vtensor<[2,7,8],bf16>, %arg2: !torch.vtensor<[2,7,8],bf16>, %arg3: !torch.vtensor<[2,5,7],i1>) -> !torch.vtensor<[2,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,5,8],bf16>, !torch.vtensor<[2,7,8],bf16>, !torch.vtensor<[2,7,8],bf16>, !torch.vtensor<[2,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,5,8],bf16>
  return %0 : !torch.vtensor<[2,5,8],bf16>
}

// -----
// case: attention/ranks/bf16-5-none
func.func @main(%arg0: !torch.vtensor<[2,3,2,5,8],bf16>, %arg1: !torch.vtensor<[2,3,2,7,8],bf16>, %arg2: !torch.vtensor<[2,3,2,7,8],bf16>) -> !torch.vtensor<[2,3,2,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,2,5,8],bf16>, !torch.vtensor<[2,3,2,7,8],bf16>, !torch.vtensor<[2,3,2,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,2,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,2,5,8],bf16>
}

// -----
// case: attention/ranks/bf16-5-causal
func.func @main(%arg0: !torch.vtensor<[2,3,2,5,8],bf16>, %arg1: !torch.vtensor<[2,3,2,7,8],bf16>, %arg2: !torch.vtensor<[2,3,2,7,8],bf16>) -> !torch.vtensor<[2,3,2,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,3,2,5,8],bf16>, !torch.vtensor<[2,3,2,7,8],bf16>, !torch.vtensor<[2,3,2,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,2,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,2,5,8],bf16>
}

// -----
// case: attention/ranks/bf16-5-bool
func.func @main(%arg0: !torch.vtensor<[2,3,2,5,8],bf16>, %arg1: !torch.vtensor<[2,3,2,7,8],bf16>, %arg2: !torch.vtensor<[2,3,2,7,8],bf16>, %arg3: !torch.vtensor<[2,3,2,5,7],i1>) -> !torch.vtensor<[2,3,2,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,2,5,8],bf16>, !torch.vtensor<[2,3,2,7,8],bf16>, !torch.vtensor<[2,3,2,7,8],bf16>, !torch.vtensor<[2,3,2,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,2,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,2,5,8],bf16>
}

// -----
// case: attention/ranks/f32-2-none
func.func @main(%arg0: !torch.vtensor<[5,8],f32>, %arg1: !torch.vtensor<[7,8],f32>, %arg2: !torch.vtensor<[7,8],f32>) -> !torch.vtensor<[5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[5,8],f32>, !torch.vtensor<[7,8],f32>, !torch.vtensor<[7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[5,8],f32>
  return %0 : !torch.vtensor<[5,8],f32>
}

// -----
// case: attention/ranks/f32-2-causal
func.func @main(%arg0: !torch.vtensor<[5,8],f32>, %arg1: !torch.vtensor<[7,8],f32>, %arg2: !torch.vtensor<[7,8],f32>) -> !torch.vtensor<[5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[5,8],f32>, !torch.vtensor<[7,8],f32>, !torch.vtensor<[7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[5,8],f32>
  return %0 : !torch.vtensor<[5,8],f32>
}

// -----
// case: attention/ranks/f32-2-bool
func.func @main(%arg0: !torch.vtensor<[5,8],f32>, %arg1: !torch.vtensor<[7,8],f32>, %arg2: !torch.vtensor<[7,8],f32>, %arg3: !torch.vtensor<[5,7],i1>) -> !torch.vtensor<[5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[5,8],f32>, !torch.vtensor<[7,8],f32>, !torch.vtensor<[7,8],f32>, !torch.vtensor<[5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[5,8],f32>
  return %0 : !torch.vtensor<[5,8],f32>
}

// -----
// case: attention/ranks/f32-3-none
func.func @main(%arg0: !torch.vtensor<[2,5,8],f32>, %arg1: !torch.vtensor<[2,7,8],f32>, %arg2: !torch.vtensor<[2,7,8],f32>) -> !torch.vtensor<[2,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,5,8],f32>, !torch.vtensor<[2,7,8],f32>, !torch.vtensor<[2,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,5,8],f32>
  return %0 : !torch.vtensor<[2,5,8],f32>
}

// -----
// case: attention/ranks/f32-3-causal
func.func @main(%arg0: !torch.vtensor<[2,5,8],f32>, %arg1: !torch.vtensor<[2,7,8],f32>, %arg2: !torch.vtensor<[2,7,8],f32>) -> !torch.vtensor<[2,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,5,8],f32>, !torch.vtensor<[2,7,8],f32>, !torch.vtensor<[2,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,5,8],f32>
  return %0 : !torch.vtensor<[2,5,8],f32>
}

// -----
// case: attention/ranks/f32-3-bool
func.func @main(%arg0: !torch.vtensor<[2,5,8],f32>, %arg1: !torch.vtensor<[2,7,8],f32>, %arg2: !torch.vtensor<[2,7,8],f32>, %arg3: !torch.vtensor<[2,5,7],i1>) -> !torch.vtensor<[2,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,5,8],f32>, !torch.vtensor<[2,7,8],f32>, !torch.vtensor<[2,7,8],f32>, !torch.vtensor<[2,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,5,8],f32>
  return %0 : !torch.vtensor<[2,5,8],f32>
}

// -----
// case: attention/ranks/f32-5-none
func.func @main(%arg0: !torch.vtensor<[2,3,2,5,8],f32>, %arg1: !torch.vtensor<[2,3,2,7,8],f32>, %arg2: !torch.vtensor<[2,3,2,7,8],f32>) -> !torch.vtensor<[2,3,2,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,2,5,8],f32>, !torch.vtensor<[2,3,2,7,8],f32>, !torch.vtensor<[2,3,2,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,2,5,8],f32>
  return %0 : !torch.vtensor<[2,3,2,5,8],f32>
}

// -----
// case: attention/ranks/f32-5-causal
func.func @main(%arg0: !torch.vtensor<[2,3,2,5,8],f32>, %arg1: !torch.vtensor<[2,3,2,7,8],f32>, %arg2: !torch.vtensor<[2,3,2,7,8],f32>) -> !torch.vtensor<[2,3,2,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,3,2,5,8],f32>, !torch.vtensor<[2,3,2,7,8],f32>, !torch.vtensor<[2,3,2,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,2,5,8],f32>
  return %0 : !torch.vtensor<[2,3,2,5,8],f32>
}

// -----
// case: attention/ranks/f32-5-bool
func.func @main(%arg0: !torch.vtensor<[2,3,2,5,8],f32>, %arg1: !torch.vtensor<[2,3,2,7,8],f32>, %arg2: !torch.vtensor<[2,3,2,7,8],f32>, %arg3: !torch.vtensor<[2,3,2,5,7],i1>) -> !torch.vtensor<[2,3,2,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,2,5,8],f32>, !torch.vtensor<[2,3,2,7,8],f32>, !torch.vtensor<[2,3,2,7,8],f32>, !torch.vtensor<[2,3,2,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,2,5,8],f32>
  return %0 : !torch.vtensor<[2,3,2,5,8],f32>
}
