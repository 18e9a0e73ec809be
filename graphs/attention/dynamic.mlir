// iree-conformance graphs, format 1
// case: attention/dynamic/f16-batch-none
func.func @main(%arg0: !torch.vtensor<[?,3,5,8],f16>, %arg1: !torch.vtensor<[?,3,7,8],f16>, %arg2: !torch.vtensor<[?,3,7,8],f16>) -> !torch.vtensor<[?,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,3,5,8],f16>, !torch.vtensor<[?,3,7,8],f16>, !torch.vtensor<[?,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,3,5,8],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f16>
  return %1 : !torch.vtensor<[?,3,5,8],f16>
}

// -----
// case: attention/dynamic/f16-batch-causal
func.func @main(%arg0: !torch.vtensor<[?,3,5,8],f16>, %arg1: !torch.vtensor<[?,3,7,8],f16>, %arg2: !torch.vtensor<[?,3,7,8],f16>) -> !torch.vtensor<[?,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[?,3,5,8],f16>, !torch.vtensor<[?,3,7,8],f16>, !torch.vtensor<[?,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,3,5,8],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f16>
  return %1 : !torch.vtensor<[?,3,5,8],f16>
}

// -----
// case: attention/dynamic/f16-batch-additive
func.func @main(%arg0: !torch.vtensor<[?,3,5,8],f16>, %arg1: !torch.vtensor<[?,3,7,8],f16>, %arg2: !torch.vtensor<[?,3,7,8],f16>, %arg3: !torch.vtensor<[?,3,5,7],f16>) -> !torch.vtensor<[?,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f16>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (s0, 3, 5, 7)> : !torch.vtensor<[?,3,5,7],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,3,5,8],f16>, !torch.vtensor<[?,3,7,8],f16>, !torch.vtensor<[?,3,7,8],f16>, !torch.vtensor<[?,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,3,5,8],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f16>
  return %1 : !torch.vtensor<[?,3,5,8],f16>
}

// -----
// case: attention/dynamic/f16-heads-none
func.func @main(%arg0: !torch.vtensor<[2,?,5,8],f16>, %arg1: !torch.vtensor<[2,?,7,8],f16>, %arg2: !torch.vtensor<[2,?,7,8],f16>) -> !torch.vtensor<[2,?,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,?,5,8],f16>, !torch.vtensor<[2,?,7,8],f16>, !torch.vtensor<[2,?,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,?,5,8],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f16>
  return %1 : !torch.vtensor<[2,?,5,8],f16>
}

// -----
// case: attention/dynamic/f16-heads-causal
func.func @main(%arg0: !torch.vtensor<[2,?,5,8],f16>, %arg1: !torch.vtensor<[2,?,7,8],f16>, %arg2: !torch.vtensor<[2,?,7,8],f16>) -> !torch.vtensor<[2,?,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,?,5,8],f16>, !torch.vtensor<[2,?,7,8],f16>, !torch.vtensor<[2,?,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,?,5,8],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f16>
  return %1 : !torch.vtensor<[2,?,5,8],f16>
}

// -----
// case: attention/dynamic/f16-heads-additive
func.func @main(%arg0: !torch.vtensor<[2,?,5,8],f16>, %arg1: !torch.vtensor<[2,?,7,8],f16>, %arg2: !torch.vtensor<[2,?,7,8],f16>, %arg3: !torch.vtensor<[2,?,5,7],f16>) -> !torch.vtensor<[2,?,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f16>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (2, s0, 5, 7)> : !torch.vtensor<[2,?,5,7],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,?,5,8],f16>, !torch.vtensor<[2,?,7,8],f16>, !torch.vtensor<[2,?,7,8],f16>, !torch.vtensor<[2,?,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,?,5,8],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f16>
  return %1 : !torch.vtensor<[2,?,5,8],f16>
}

// -----
// case: attention/dynamic/f16-queries-none
func.func @main(%arg0: !torch.vtensor<[2,3,?,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,3,?,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,?,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,?,8],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  return %1 : !torch.vtensor<[2,3,?,8],f16>
}

// -----
// case: attention/dynamic/f16-queries-causal
func.func @main(%arg0: !torch.vtensor<[2,3,?,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>) -> !torch.vtensor<[2,3,?,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,3,?,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,?,8],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  return %1 : !torch.vtensor<[2,3,?,8],f16>
}

// -----
// case: attention/dynamic/f16-queries-additive
func.func @main(%arg0: !torch.vtensor<[2,3,?,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,?,7],f16>) -> !torch.vtensor<[2,3,?,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (2, 3, s0, 7)> : !torch.vtensor<[2,3,?,7],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,?,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,?,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,?,8],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  return %1 : !torch.vtensor<[2,3,?,8],f16>
}

// -----
// case: attention/dynamic/f16-keys-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,?,8],f16>, %arg2: !torch.vtensor<[2,3,?,8],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,?,8],f16>, !torch.vtensor<[2,3,?,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %1 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/dynamic/f16-keys-causal
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,?,8],f16>, %arg2: !torch.vtensor<[2,3,?,8],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,?,8],f16>, !torch.vtensor<[2,3,?,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %1 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/dynamic/f16-keys-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,?,8],f16>, %arg2: !torch.vtensor<[2,3,?,8],f16>, %arg3: !torch.vtensor<[2,3,5,?],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f16>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (2, 3, 5, s0)> : !torch.vtensor<[2,3,5,?],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,?,8],f16>, !torch.vtensor<[2,3,?,8],f16>, !torch.vtensor<[2,3,5,?],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %1 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/dynamic/f16-all-none
func.func @main(%arg0: !torch.vtensor<[?,?,?,8],f16>, %arg1: !torch.vtensor<[?,?,?,8],f16>, %arg2: !torch.vtensor<[?,?,?,8],f16>) -> !torch.vtensor<[?,?,?,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  %1 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  %2 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  %3 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %arg1, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %arg2, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %4 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,?,?,8],f16>, !torch.vtensor<[?,?,?,8],f16>, !torch.vtensor<[?,?,?,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %4, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  return %4 : !torch.vtensor<[?,?,?,8],f16>
}

// -----
// case: attention/dynamic/f16-all-causal
func.func @main(%arg0: !torch.vtensor<[?,?,?,8],f16>, %arg1: !torch.vtensor<[?,?,?,8],f16>, %arg2: !torch.vtensor<[?,?,?,8],f16>) -> !torch.vtensor<[?,?,?,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  %1 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  %2 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  %3 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %arg1, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %arg2, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %4 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[?,?,?,8],f16>, !torch.vtensor<[?,?,?,8],f16>, !torch.vtensor<[?,?,?,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %4, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  return %4 : !torch.vtensor<[?,?,?,8],f16>
}

// -----
// case: attention/dynamic/f16-all-additive
func.func @main(%arg0: !torch.vtensor<[?,?,?,8],f16>, %arg1: !torch.vtensor<[?,?,?,8],f16>, %arg2: !torch.vtensor<[?,?,?,8],f16>, %arg3: !torch.vtensor<[?,?,?,?],f16>) -> !torch.vtensor<[?,?,?,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  %1 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  %2 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  %3 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %arg1, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %arg2, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %arg3, [%1, %0, %3, %2], affine_map<()[s0, s1, s2, s3] -> (s1, s0, s3, s2)> : !torch.vtensor<[?,?,?,?],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %4 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,?,?,8],f16>, !torch.vtensor<[?,?,?,8],f16>, !torch.vtensor<[?,?,?,8],f16>, !torch.vtensor<[?,?,?,?],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,?,?,8],f16>
  torch.bind_symbolic_shape %4, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f16>
  return %4 : !torch.vtensor<[?,?,?,8],f16>
}

// -----
// case: attention/dynamic/bf16-batch-none
func.func @main(%arg0: !torch.vtensor<[?,3,5,8],bf16>, %arg1: !torch.vtensor<[?,3,7,8],bf16>, %arg2: !torch.vtensor<[?,3,7,8],bf16>) -> !torch.vtensor<[?,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],bf16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],bf16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,3,5,8],bf16>, !torch.vtensor<[?,3,7,8],bf16>, !torch.vtensor<[?,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,3,5,8],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],bf16>
  return %1 : !torch.vtensor<[?,3,5,8],bf16>
}

// -----
// case: attention/dynamic/bf16-batch-causal
func.func @main(%arg0: !torch.vtensor<[?,3,5,8],bf16>, %arg1: !torch.vtensor<[?,3,7,8],bf16>, %arg2: !torch.vtensor<[?,3,7,8],bf16>) -> !torch.vtensor<[?,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],bf16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],bf16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[?,3,5,8],bf16>, !torch.vtensor<[?,3,7,8],bf16>, !torch.vtensor<[?,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,3,5,8],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],bf16>
  return %1 : !torch.vtensor<[?,3,5,8],bf16>
}

// -----
// case: attention/dynamic/bf16-batch-additive
func.func @main(%arg0: !torch.vtensor<[?,3,5,8],bf16>, %arg1: !torch.vtensor<[?,3,7,8],bf16>, %arg2: !torch.vtensor<[?,3,7,8],bf16>, %arg3: !torch.vtensor<[?,3,5,7],bf16>) -> !torch.vtensor<[?,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],bf16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],bf16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],bf16>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (s0, 3, 5, 7)> : !torch.vtensor<[?,3,5,7],bf16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,3,5,8],bf16>, !torch.vtensor<[?,3,7,8],bf16>, !torch.vtensor<[?,3,7,8],bf16>, !torch.vtensor<[?,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,3,5,8],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],bf16>
  return %1 : !torch.vtensor<[?,3,5,8],bf16>
}

// -----
// case: attention/dynamic/bf16-heads-none
func.func @main(%arg0: !torch.vtensor<[2,?,5,8],bf16>, %arg1: !torch.vtensor<[2,?,7,8],bf16>, %arg2: !torch.vtensor<[2,?,7,8],bf16>) -> !torch.vtensor<[2,?,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],bf16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],bf16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,?,5,8],bf16>, !torch.vtensor<[2,?,7,8],bf16>, !torch.vtensor<[2,?,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,?,5,8],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],bf16>
  return %1 : !torch.vtensor<[2,?,5,8],bf16>
}

// -----
// case: attention/dynamic/bf16-heads-causal
func.func @main(%arg0: !torch.vtensor<[2,?,5,8],bf16>, %arg1: !torch.vtensor<[2,?,7,8],bf16>, %arg2: !torch.vtensor<[2,?,7,8],bf16>) -> !torch.vtensor<[2,?,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],bf16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],bf16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,?,5,8],bf16>, !torch.vtensor<[2,?,7,8],bf16>, !torch.vtensor<[2,?,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,?,5,8],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],bf16>
  return %1 : !torch.vtensor<[2,?,5,8],bf16>
}

// -----
// case: attention/dynamic/bf16-heads-additive
func.func @main(%arg0: !torch.vtensor<[2,?,5,8],bf16>, %arg1: !torch.vtensor<[2,?,7,8],bf16>, %arg2: !torch.vtensor<[2,?,7,8],bf16>, %arg3: !torch.vtensor<[2,?,5,7],bf16>) -> !torch.vtensor<[2,?,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],bf16>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],bf16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],bf16>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (2, s0, 5, 7)> : !torch.vtensor<[2,?,5,7],bf16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,?,5,8],bf16>, !torch.vtensor<[2,?,7,8],bf16>, !torch.vtensor<[2,?,7,8],bf16>, !torch.vtensor<[2,?,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,?,5,8],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],bf16>
  return %1 : !torch.vtensor<[2,?,5,8],bf16>
}

// -----
// case: attention/dynamic/bf16-queries-none
func.func @main(%arg0: !torch.vtensor<[2,3,?,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,3,?,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,?,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,?,8],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  return %1 : !torch.vtensor<[2,3,?,8],bf16>
}

// -----
// case: attention/dynamic/bf16-queries-causal
func.func @main(%arg0: !torch.vtensor<[2,3,?,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>) -> !torch.vtensor<[2,3,?,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,3,?,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,?,8],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  return %1 : !torch.vtensor<[2,3,?,8],bf16>
}

// -----
// case: attention/dynamic/bf16-queries-additive
func.func @main(%arg0: !torch.vtensor<[2,3,?,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,?,7],bf16>) -> !torch.vtensor<[2,3,?,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (2, 3, s0, 7)> : !torch.vtensor<[2,3,?,7],bf16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,?,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,?,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,?,8],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  return %1 : !torch.vtensor<[2,3,?,8],bf16>
}

// -----
// case: attention/dynamic/bf16-keys-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,?,8],bf16>, %arg2: !torch.vtensor<[2,3,?,8],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,?,8],bf16>, !torch.vtensor<[2,3,?,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %1 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/dynamic/bf16-keys-causal
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,?,8],bf16>, %arg2: !torch.vtensor<[2,3,?,8],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,?,8],bf16>, !torch.vtensor<[2,3,?,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %1 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/dynamic/bf16-keys-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,?,8],bf16>, %arg2: !torch.vtensor<[2,3,?,8],bf16>, %arg3: !torch.vtensor<[2,3,5,?],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],bf16>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (2, 3, 5, s0)> : !torch.vtensor<[2,3,5,?],bf16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,?,8],bf16>, !torch.vtensor<[2,3,?,8],bf16>, !torch.vtensor<[2,3,5,?],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %1 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/dynamic/bf16-all-none
func.func @main(%arg0: !torch.vtensor<[?,?,?,8],bf16>, %arg1: !torch.vtensor<[?,?,?,8],bf16>, %arg2: !torch.vtensor<[?,?,?,8],bf16>) -> !torch.vtensor<[?,?,?,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  %1 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  %2 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  %3 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %arg1, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %arg2, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %4 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,?,?,8],bf16>, !torch.vtensor<[?,?,?,8],bf16>, !torch.vtensor<[?,?,?,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %4, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  return %4 : !torch.vtensor<[?,?,?,8],bf16>
}

// -----
// case: attention/dynamic/bf16-all-causal
func.func @main(%arg0: !torch.vtensor<[?,?,?,8],bf16>, %arg1: !torch.vtensor<[?,?,?,8],bf16>, %arg2: !torch.vtensor<[?,?,?,8],bf16>) -> !torch.vtensor<[?,?,?,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  %1 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  %2 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  %3 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %arg1, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %arg2, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %4 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[?,?,?,8],bf16>, !torch.vtensor<[?,?,?,8],bf16>, !torch.vtensor<[?,?,?,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %4, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  return %4 : !torch.vtensor<[?,?,?,8],bf16>
}

// -----
// case: attention/dynamic/bf16-all-additive
func.func @main(%arg0: !torch.vtensor<[?,?,?,8],bf16>, %arg1: !torch.vtensor<[?,?,?,8],bf16>, %arg2: !torch.vtensor<[?,?,?,8],bf16>, %arg3: !torch.vtensor<[?,?,?,?],bf16>) -> !torch.vtensor<[?,?,?,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  %1 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  %2 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  %3 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %arg1, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %arg2, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %arg3, [%1, %0, %3, %2], affine_map<()[s0, s1, s2, s3] -> (s1, s0, s3, s2)> : !torch.vtensor<[?,?,?,?],bf16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %4 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,?,?,8],bf16>, !torch.vtensor<[?,?,?,8],bf16>, !torch.vtensor<[?,?,?,8],bf16>, !torch.vtensor<[?,?,?,?],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,?,?,8],bf16>
  torch.bind_symbolic_shape %4, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],bf16>
  return %4 : !torch.vtensor<[?,?,?,8],bf16>
}

// -----
// case: attention/dynamic/f32-batch-none
func.func @main(%arg0: !torch.vtensor<[?,3,5,8],f32>, %arg1: !torch.vtensor<[?,3,7,8],f32>, %arg2: !torch.vtensor<[?,3,7,8],f32>) -> !torch.vtensor<[?,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f32>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,3,5,8],f32>, !torch.vtensor<[?,3,7,8],f32>, !torch.vtensor<[?,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,3,5,8],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f32>
  return %1 : !torch.vtensor<[?,3,5,8],f32>
}

// -----
// case: attention/dynamic/f32-batch-causal
func.func @main(%arg0: !torch.vtensor<[?,3,5,8],f32>, %arg1: !torch.vtensor<[?,3,7,8],f32>, %arg2: !torch.vtensor<[?,3,7,8],f32>) -> !torch.vtensor<[?,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f32>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[?,3,5,8],f32>, !torch.vtensor<[?,3,7,8],f32>, !torch.vtensor<[?,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,3,5,8],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f32>
  return %1 : !torch.vtensor<[?,3,5,8],f32>
}

// -----
// case: attention/dynamic/f32-batch-additive
func.func @main(%arg0: !torch.vtensor<[?,3,5,8],f32>, %arg1: !torch.vtensor<[?,3,7,8],f32>, %arg2: !torch.vtensor<[?,3,7,8],f32>, %arg3: !torch.vtensor<[?,3,5,7],f32>) -> !torch.vtensor<[?,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f32>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (s0, 3, 7, 8)> : !torch.vtensor<[?,3,7,8],f32>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (s0, 3, 5, 7)> : !torch.vtensor<[?,3,5,7],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,3,5,8],f32>, !torch.vtensor<[?,3,7,8],f32>, !torch.vtensor<[?,3,7,8],f32>, !torch.vtensor<[?,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,3,5,8],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3, 5, 8)> : !torch.vtensor<[?,3,5,8],f32>
  return %1 : !torch.vtensor<[?,3,5,8],f32>
}

// -----
// case: attention/dynamic/f32-heads-none
func.func @main(%arg0: !torch.vtensor<[2,?,5,8],f32>, %arg1: !torch.vtensor<[2,?,7,8],f32>, %arg2: !torch.vtensor<[2,?,7,8],f32>) -> !torch.vtensor<[2,?,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f32>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,?,5,8],f32>, !torch.vtensor<[2,?,7,8],f32>, !torch.vtensor<[2,?,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,?,5,8],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f32>
  return %1 : !torch.vtensor<[2,?,5,8],f32>
}

// -----
// case: attention/dynamic/f32-heads-causal
func.func @main(%arg0: !torch.vtensor<[2,?,5,8],f32>, %arg1: !torch.vtensor<[2,?,7,8],f32>, %arg2: !torch.vtensor<[2,?,7,8],f32>) -> !torch.vtensor<[2,?,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f32>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,?,5,8],f32>, !torch.vtensor<[2,?,7,8],f32>, !torch.vtensor<[2,?,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,?,5,8],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f32>
  return %1 : !torch.vtensor<[2,?,5,8],f32>
}

// -----
// case: attention/dynamic/f32-heads-additive
func.func @main(%arg0: !torch.vtensor<[2,?,5,8],f32>, %arg1: !torch.vtensor<[2,?,7,8],f32>, %arg2: !torch.vtensor<[2,?,7,8],f32>, %arg3: !torch.vtensor<[2,?,5,7],f32>) -> !torch.vtensor<[2,?,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f32>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, s0, 7, 8)> : !torch.vtensor<[2,?,7,8],f32>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (2, s0, 5, 7)> : !torch.vtensor<[2,?,5,7],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,?,5,8],f32>, !torch.vtensor<[2,?,7,8],f32>, !torch.vtensor<[2,?,7,8],f32>, !torch.vtensor<[2,?,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,?,5,8],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, s0, 5, 8)> : !torch.vtensor<[2,?,5,8],f32>
  return %1 : !torch.vtensor<[2,?,5,8],f32>
}

// -----
// case: attention/dynamic/f32-queries-none
func.func @main(%arg0: !torch.vtensor<[2,3,?,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,3,?,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,?,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,?,8],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  return %1 : !torch.vtensor<[2,3,?,8],f32>
}

// -----
// case: attention/dynamic/f32-queries-causal
func.func @main(%arg0: !torch.vtensor<[2,3,?,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>) -> !torch.vtensor<[2,3,?,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,3,?,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,?,8],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  return %1 : !torch.vtensor<[2,3,?,8],f32>
}

// -----
// case: attention/dynamic/f32-queries-additive
func.func @main(%arg0: !torch.vtensor<[2,3,?,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,?,7],f32>) -> !torch.vtensor<[2,3,?,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (2, 3, s0, 7)> : !torch.vtensor<[2,3,?,7],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,?,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,?,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,?,8],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  return %1 : !torch.vtensor<[2,3,?,8],f32>
}

// -----
// case: attention/dynamic/f32-keys-none
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,?,8],f32>, %arg2: !torch.vtensor<[2,3,?,8],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,?,8],f32>, !torch.vtensor<[2,3,?,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %1 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/dynamic/f32-keys-causal
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,?,8],f32>, %arg2: !torch.vtensor<[2,3,?,8],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,?,8],f32>, !torch.vtensor<[2,3,?,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %1 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/dynamic/f32-keys-additive
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,?,8],f32>, %arg2: !torch.vtensor<[2,3,?,8],f32>, %arg3: !torch.vtensor<[2,3,5,?],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  torch.bind_symbolic_shape %arg2, [%0], affine_map<()[s0] -> (2, 3, s0, 8)> : !torch.vtensor<[2,3,?,8],f32>
  torch.bind_symbolic_shape %arg3, [%0], affine_map<()[s0] -> (2, 3, 5, s0)> : !torch.vtensor<[2,3,5,?],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,?,8],f32>, !torch.vtensor<[2,3,?,8],f32>, !torch.vtensor<[2,3,5,?],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %1 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/dynamic/f32-all-none
func.func @main(%arg0: !torch.vtensor<[?,?,?,8],f32>, %arg1: !torch.vtensor<[?,?,?,8],f32>, %arg2: !torch.vtensor<[?,?,?,8],f32>) -> !torch.vtensor<[?,?,?,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  %1 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  %2 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  %3 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %arg1, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %arg2, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %4 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,?,?,8],f32>, !torch.vtensor<[?,?,?,8],f32>, !torch.vtensor<[?,?,?,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %4, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  return %4 : !torch.vtensor<[?,?,?,8],f32>
}

// -----
// case: attention/dynamic/f32-all-causal
func.func @main(%arg0: !torch.vtensor<[?,?,?,8],f32>, %arg1: !torch.vtensor<[?,?,?,8],f32>, %arg2: !torch.vtensor<[?,?,?,8],f32>) -> !torch.vtensor<[?,?,?,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  %1 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  %2 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  %3 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %arg1, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %arg2, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %4 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[?,?,?,8],f32>, !torch.vtensor<[?,?,?,8],f32>, !torch.vtensor<[?,?,?,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %4, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  return %4 : !torch.vtensor<[?,?,?,8],f32>
}

// -----
// case: attention/dynamic/f32-all-additive
func.func @main(%arg0: !torch.vtensor<[?,?,?,8],f32>, %arg1: !torch.vtensor<[?,?,?,8],f32>, %arg2: !torch.vtensor<[?,?,?,8],f32>, %arg3: !torch.vtensor<[?,?,?,?],f32>) -> !torch.vtensor<[?,?,?,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s26" {min_val = 0, max_val = 1024} : !torch.int
  %1 = torch.symbolic_int "s0" {min_val = 0, max_val = 1024} : !torch.int
  %2 = torch.symbolic_int "s68" {min_val = 0, max_val = 1024} : !torch.int
  %3 = torch.symbolic_int "s67" {min_val = 0, max_val = 1024} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %arg1, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %arg2, [%1, %0, %3], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %arg3, [%1, %0, %3, %2], affine_map<()[s0, s1, s2, s3] -> (s1, s0, s3, s2)> : !torch.vtensor<[?,?,?,?],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %4 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[?,?,?,8],f32>, !torch.vtensor<[?,?,?,8],f32>, !torch.vtensor<[?,?,?,8],f32>, !torch.vtensor<[?,?,?,?],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,?,?,8],f32>
  torch.bind_symbolic_shape %4, [%1, %0, %2], affine_map<()[s0, s1, s2] -> (s1, s0, s2, 8)> : !torch.vtensor<[?,?,?,8],f32>
  return %4 : !torch.vtensor<[?,?,?,8],f32>
}
