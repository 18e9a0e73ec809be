// iree-conformance graphs, format 1
// case: attention/scale/f16-0.0-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float0.000000e00, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/f16-0.0-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float0.000000e00, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/f16-0.01-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e-02 = torch.constant.float 1.000000e-02
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float1.000000e-02, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/f16-0.01-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e-02 = torch.constant.float 1.000000e-02
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float1.000000e-02, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/f16-0.3-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float3.000000e-01, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/f16-0.3-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float3.000000e-01, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/f16-1.0-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float1.000000e00, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/f16-1.0-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float1.000000e00, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/f16-neg0.5-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float-5.000000e-01, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/f16-neg0.5-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float-5.000000e-01, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/scale/bf16-0.0-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float0.000000e00, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/bf16-0.0-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float0.000000e00, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/bf16-0.01-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e-02 = torch.constant.float 1.000000e-02
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float1.000000e-02, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/bf16-0.01-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e-02 = torch.constant.float 1.000000e-02
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float1.000000e-02, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/bf16-0.3-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float3.000000e-01, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/bf16-0.3-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float3.000000e-01, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/bf16-1.0-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float1.000000e00, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/bf16-1.0-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float1.000000e00, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/bf16-neg0.5-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float-5.000000e-01, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/bf16-neg0.5-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float-5.000000e-01, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/scale/f32-0.0-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float0.000000e00, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/scale/f32-0.0-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float0.000000e00, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/scale/f32-0.01-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e-02 = torch.constant.float 1.000000e-02
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float1.000000e-02, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/scale/f32-0.01-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e-02 = torch.constant.float 1.000000e-02
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float1.000000e-02, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/scale/f32-0.3-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float3.000000e-01, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/scale/f32-0.3-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float3.000000e-01 = torch.constant.float 3.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float3.000000e-01, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/scale/f32-1.0-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float1.000000e00, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/scale/f32-1.0-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float1.000000e00, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/scale/f32-neg0.5-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %float-5.000000e-01, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/scale/f32-neg0.5-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %float-5.000000e-01, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}
