// iree-conformance graphs, format 1
// case: regressions/masked_rows/bf16-bool
func.func @main(%arg0: !torch.vtensor<[2,2,8,16],bf16>, %arg1: !torch.vtensor<[2,2,8,16],bf16>, %arg2: !torch.vtensor<[2,2,8,16],bf16>, %arg3: !torch.vtensor<[2,2,8,8],i1>) -> !torch.vtensor<[2,2,8,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,8,16],bf16>, !torch.vtensor<[2,2,8,16],bf16>, !torch.vtensor<[2,2,8,16],bf16>, !torch.vtensor<[2,2,8,8],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,8,16],bf16>
  return %0 : !torch.vtensor<[2,2,8,16],bf16>
}

// -----
// case: regressions/masked_rows/bf16-inf
func.func @main(%arg0: !torch.vtensor<[2,2,8,16],bf16>, %arg1: !torch.vtensor<[2,2,8,16],bf16>, %arg2: !torch.vtensor<[2,2,8,16],bf16>, %arg3: !torch.vtensor<[2,2,8,8],bf16>) -> !torch.vtensor<[2,2,8,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,8,16],bf16>, !torch.vtensor<[2,2,8,16],bf16>, !torch.vtensor<[2,2,8,16],bf16>, !torch.vtensor<[2,2,8,8],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,8,16],bf16>
  return %0 : !torch.vtensor<[2,2,8,16],bf16>
}

// -----
// case: regressions/masked_rows/bf16-finfo_min
func.func @main(%arg0: !torch.vtensor<[2,2,8,16],bf16>, %arg1: !torch.vtensor<[2,2,8,16],bf16>, %arg2: !torch.vtensor<[2,2,8,16],bf16>, %arg3: !torch.vtensor<[2,2,8,8],bf16>) -> !torch.vtensor<[2,2,8,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,8,16],bf16>, !torch.vtensor<[2,2,8,16],bf16>, !torch.vtensor<[2,2,8,16],bf16>, !torch.vtensor<[2,2,8,8],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,8,16],bf16>
  return %0 : !torch.vtensor<[2,2,8,16],bf16>
}

// -----
// case: regressions/masked_rows/f16-bool
func.func @main(%arg0: !torch.vtensor<[2,2,8,16],f16>, %arg1: !torch.vtensor<[2,2,8,16],f16>, %arg2: !torch.vtensor<[2,2,8,16],f16>, %arg3: !torch.vtensor<[2,2,8,8],i1>) -> !torch.vtensor<[2,2,8,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,8,16],f16>, !torch.vtensor<[2,2,8,16],f16>, !torch.vtensor<[2,2,8,16],f16>, !torch.vtensor<[2,2,8,8],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,8,16],f16>
  return %0 : !torch.vtensor<[2,2,8,16],f16>
}

// -----
// case: regressions/masked_rows/f16-inf
func.func @main(%arg0: !torch.vtensor<[2,2,8,16],f16>, %arg1: !torch.vtensor<[2,2,8,16],f16>, %arg2: !torch.vtensor<[2,2,8,16],f16>, %arg3: !torch.vtensor<[2,2,8,8],f16>) -> !torch.vtensor<[2,2,8,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,8,16],f16>, !torch.vtensor<[2,2,8,16],f16>, !torch.vtensor<[2,2,8,16],f16>, !torch.vtensor<[2,2,8,8],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,8,16],f16>
  return %0 : !torch.vtensor<[2,2,8,16],f16>
}

// -----
// case: regressions/masked_rows/f16-finfo_min
func.func @main(%arg0: !torch.vtensor<[2,2,8,16],f16>, %arg1: !torch.vtensor<[2,2,8,16],f16>, %arg2: !torch.vtensor<[2,2,8,16],f16>, %arg3: !torch.vtensor<[2,2,8,8],f16>) -> !torch.vtensor<[2,2,8,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,8,16],f16>, !torch.vtensor<[2,2,8,16],f16>, !torch.vtensor<[2,2,8,16],f16>, !torch.vtensor<[2,2,8,8],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,8,16],f16>
  return %0 : !torch.vtensor<[2,2,8,16],f16>
}

// -----
// case: regressions/masked_rows/f32-bool
func.func @main(%arg0: !torch.vtensor<[2,2,8,16],f32>, %arg1: !torch.vtensor<[2,2,8,16],f32>, %arg2: !torch.vtensor<[2,2,8,16],f32>, %arg3: !torch.vtensor<[2,2,8,8],i1>) -> !torch.vtensor<[2,2,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,8,16],f32>, !torch.vtensor<[2,2,8,16],f32>, !torch.vtensor<[2,2,8,16],f32>, !torch.vtensor<[2,2,8,8],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,8,16],f32>
  return %0 : !torch.vtensor<[2,2,8,16],f32>
}

// -----
// case: regressions/masked_rows/f32-inf
func.func @main(%arg0: !torch.vtensor<[2,2,8,16],f32>, %arg1: !torch.vtensor<[2,2,8,16],f32>, %arg2: !torch.vtensor<[2,2,8,16],f32>, %arg3: !torch.vtensor<[2,2,8,8],f32>) -> !torch.vtensor<[2,2,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,8,16],f32>, !torch.vtensor<[2,2,8,16],f32>, !torch.vtensor<[2,2,8,16],f32>, !torch.vtensor<[2,2,8,8],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,8,16],f32>
  return %0 : !torch.vtensor<[2,2,8,16],f32>
}

// -----
// case: regressions/masked_rows/f32-finfo_min
func.func @main(%arg0: !torch.vtensor<[2,2,8,16],f32>, %arg1: !torch.vtensor<[2,2,8,16],f32>, %arg2: !torch.vtensor<[2,2,8,16],f32>, %arg3: !torch.vtensor<[2,2,8,8],f32>) -> !torch.vtensor<[2,2,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,8,16],f32>, !torch.vtensor<[2,2,8,16],f32>, !torch.vtensor<[2,2,8,16],f32>, !torch.vtensor<[2,2,8,8],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,8,16],f32>
  return %0 : !torch.vtensor<[2,2,8,16],f32>
}
