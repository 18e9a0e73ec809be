// iree-conformance graphs, format 1
// case: regressions/gqa/bf16-8
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],bf16>, %arg1: !torch.vtensor<[2,8,12,16],bf16>, %arg2: !torch.vtensor<[2,8,12,16],bf16>) -> !torch.vtensor<[2,8,12,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],bf16>, !torch.vtensor<[2,8,12,16],bf16>, !torch.vtensor<[2,8,12,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],bf16>
  return %0 : !torch.vtensor<[2,8,12,16],bf16>
}

// -----
// case: regressions/gqa/bf16-4
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],bf16>, %arg1: !torch.vtensor<[2,4,12,16],bf16>, %arg2: !torch.vtensor<[2,4,12,16],bf16>) -> !torch.vtensor<[2,8,12,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],bf16>, !torch.vtensor<[2,4,12,16],bf16>, !torch.vtensor<[2,4,12,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],bf16>
  return %0 : !torch.vtensor<[2,8,12,16],bf16>
}

// -----
// case: regressions/gqa/bf16-2
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],bf16>, %arg1: !torch.vtensor<[2,2,12,16],bf16>, %arg2: !torch.vtensor<[2,2,12,16],bf16>) -> !torch.vtensor<[2,8,12,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],bf16>, !torch.vtensor<[2,2,12,16],bf16>, !torch.vtensor<[2,2,12,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],bf16>
  return %0 : !torch.vtensor<[2,8,12,16],bf16>
}

// -----
// case: regressions/gqa/bf16-1
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],bf16>, %arg1: !torch.vtensor<[2,1,12,16],bf16>, %arg2: !torch.vtensor<[2,1,12,16],bf16>) -> !torch.vtensor<[2,8,12,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],bf16>, !torch.vtensor<[2,1,12,16],bf16>, !torch.vtensor<[2,1,12,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],bf16>
  return %0 : !torch.vtensor<[2,8,12,16],bf16>
}

// -----
// case: regressions/gqa/f16-8
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f16>, %arg1: !torch.vtensor<[2,8,12,16],f16>, %arg2: !torch.vtensor<[2,8,12,16],f16>) -> !torch.vtensor<[2,8,12,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f16>, !torch.vtensor<[2,8,12,16],f16>, !torch.vtensor<[2,8,12,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f16>
  return %0 : !torch.vtensor<[2,8,12,16],f16>
}

// -----
// case: regressions/gqa/f16-4
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f16>, %arg1: !torch.vtensor<[2,4,12,16],f16>, %arg2: !torch.vtensor<[2,4,12,16],f16>) -> !torch.vtensor<[2,8,12,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f16>, !torch.vtensor<[2,4,12,16],f16>, !torch.vtensor<[2,4,12,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f16>
  return %0 : !torch.vtensor<[2,8,12,16],f16>
}

// -----
// case: regressions/gqa/f16-2
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f16>, %arg1: !torch.vtensor<[2,2,12,16],f16>, %arg2: !torch.vtensor<[2,2,12,16],f16>) -> !torch.vtensor<[2,8,12,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f16>, !torch.vtensor<[2,2,12,16],f16>, !torch.vtensor<[2,2,12,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f16>
  return %0 : !torch.vtensor<[2,8,12,16],f16>
}

// -----
// case: regressions/gqa/f16-1
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f16>, %arg1: !torch.vtensor<[2,1,12,16],f16>, %arg2: !torch.vtensor<[2,1,12,16],f16>) -> !torch.vtensor<[2,8,12,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f16>, !torch.vtensor<[2,1,12,16],f16>, !torch.vtensor<[2,1,12,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f16>
  return %0 : !torch.vtensor<[2,8,12,16],f16>
}

// -----
// case: regressions/gqa/f32-8
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f32>, %arg1: !torch.vtensor<[2,8,12,16],f32>, %arg2: !torch.vtensor<[2,8,12,16],f32>) -> !torch.vtensor<[2,8,12,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  return %0 : !torch.vtensor<[2,8,12,16],f32>
}

// -----
// case: regressions/gqa/f32-4
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f32>, %arg1: !torch.vtensor<[2,4,12,16],f32>, %arg2: !torch.vtensor<[2,4,12,16],f32>) -> !torch.vtensor<[2,8,12,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,4,12,16],f32>, !torch.vtensor<[2,4,12,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  return %0 : !torch.vtensor<[2,8,12,16],f32>
}

// -----
// case: regressions/gqa/f32-2
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f32>, %arg1: !torch.vtensor<[2,2,12,16],f32>, %arg2: !torch.vtensor<[2,2,12,16],f32>) -> !torch.vtensor<[2,8,12,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,2,12,16],f32>, !torch.vtensor<[2,2,12,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  return %0 : !torch.vtensor<[2,8,12,16],f32>
}

// -----
// case: regressions/gqa/f32-1
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f32>, %arg1: !torch.vtensor<[2,1,12,16],f32>, %arg2: !torch.vtensor<[2,1,12,16],f32>) -> !torch.vtensor<[2,8,12,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,1,12,16],f32>, !torch.vtensor<[2,1,12,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  return %0 : !torch.vtensor<[2,8,12,16],f32>
}
