// iree-conformance graphs, format 1
// case: attention/finite_mask/f16-min-some_keys
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/finite_mask/f16-min-whole_row
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/finite_mask/f16-1e4-some_keys
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/finite_mask/f16-1e4-whole_row
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/finite_mask/f16-100-some_keys
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/finite_mask/f16-100-whole_row
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/finite_mask/bf16-min-some_keys
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/finite_mask/bf16-min-whole_row
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/finite_mask/bf16-1e4-some_keys
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/finite_mask/bf16-1e4-whole_row
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/finite_mask/bf16-100-some_keys
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/finite_mask/bf16-100-whole_row
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/finite_mask/f32-min-some_keys
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/finite_mask/f32-min-whole_row
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/finite_mask/f32-1e4-some_keys
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/finite_mask/f32-1e4-whole_row
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/finite_mask/f32-100-some_keys
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/finite_mask/f32-100-whole_row
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}
