// iree-conformance graphs, format 1
// case: attention/large_scores/f16-4
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/large_scores/f16-16
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/large_scores/bf16-4
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/large_scores/bf16-16
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/large_scores/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/large_scores/f32-16
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}
