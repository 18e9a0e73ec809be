// iree-conformance graphs, format 1
// case: attention/matrix_core/f16-32x32x32-none
func.func @main(%arg0: !torch.vtensor<[1,2,32,32],f16>, %arg1: !torch.vtensor<[1,2,32,32],f16>, %arg2: !torch.vtensor<[1,2,32,32],f16>) -> !torch.vtensor<[1,2,32,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,32],f16>, !torch.vtensor<[1,2,32,32],f16>, !torch.vtensor<[1,2,32,32],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,32],f16>
  return %0 : !torch.vtensor<[1,2,32,32],f16>
}

// -----
// case: attention/matrix_core/f16-32x32x32-causal
func.func @main(%arg0: !torch.vtensor<[1,2,32,32],f16>, %arg1: !torch.vtensor<[1,2,32,32],f16>, %arg2: !torch.vtensor<[1,2,32,32],f16>) -> !torch.vtensor<[1,2,32,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,32,32],f16>, !torch.vtensor<[1,2,32,32],f16>, !torch.vtensor<[1,2,32,32],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,32],f16>
  return %0 : !torch.vtensor<[1,2,32,32],f16>
}

// -----
// case: attention/matrix_core/f16-32x32x32-bool
func.func @main(%arg0: !torch.vtensor<[1,2,32,32],f16>, %arg1: !torch.vtensor<[1,2,32,32],f16>, %arg2: !torch.vtensor<[1,2,32,32],f16>, %arg3: !torch.vtensor<[1,2,32,32],i1>) -> !torch.vtensor<[1,2,32,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,32],f16>, !torch.vtensor<[1,2,32,32],f16>, !torch.vtensor<[1,2,32,32],f16>, !torch.vtensor<[1,2,32,32],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,32],f16>
  return %0 : !torch.vtensor<[1,2,32,32],f16>
}

// -----
// case: attention/matrix_core/f16-64x64x64-none
func.func @main(%arg0: !torch.vtensor<[1,2,64,64],f16>, %arg1: !torch.vtensor<[1,2,64,64],f16>, %arg2: !torch.vtensor<[1,2,64,64],f16>) -> !torch.vtensor<[1,2,64,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,64],f16>, !torch.vtensor<[1,2,64,64],f16>, !torch.vtensor<[1,2,64,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,64],f16>
  return %0 : !torch.vtensor<[1,2,64,64],f16>
}

// -----
// case: attention/matrix_core/f16-64x64x64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,64,64],f16>, %arg1: !torch.vtensor<[1,2,64,64],f16>, %arg2: !torch.vtensor<[1,2,64,64],f16>) -> !torch.vtensor<[1,2,64,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,64,64],f16>, !torch.vtensor<[1,2,64,64],f16>, !torch.vtensor<[1,2,64,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,64],f16>
  return %0 : !torch.vtensor<[1,2,64,64],f16>
}

// -----
// case: attention/matrix_core/f16-64x64x64-bool
func.func @main(%arg0: !torch.vtensor<[1,2,64,64],f16>, %arg1: !torch.vtensor<[1,2,64,64],f16>, %arg2: !torch.vtensor<[1,2,64,64],f16>, %arg3: !torch.vtensor<[1,2,64,64],i1>) -> !torch.vtensor<[1,2,64,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,64],f16>, !torch.vtensor<[1,2,64,64],f16>, !torch.vtensor<[1,2,64,64],f16>, !torch.vtensor<[1,2,64,64],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,64],f16>
  return %0 : !torch.vtensor<[1,2,64,64],f16>
}

// -----
// case: attention/matrix_core/f16-128x128x64-none
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],f16>, %arg1: !torch.vtensor<[1,2,128,64],f16>, %arg2: !torch.vtensor<[1,2,128,64],f16>) -> !torch.vtensor<[1,2,128,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,128,64],f16>, !torch.vtensor<[1,2,128,64],f16>, !torch.vtensor<[1,2,128,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],f16>
  return %0 : !torch.vtensor<[1,2,128,64],f16>
}

// -----
// case: attention/matrix_core/f16-128x128x64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],f16>, %arg1: !torch.vtensor<[1,2,128,64],f16>, %arg2: !torch.vtensor<[1,2,128,64],f16>) -> !torch.vtensor<[1,2,128,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,128,64],f16>, !torch.vtensor<[1,2,128,64],f16>, !torch.vtensor<[1,2,128,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],f16>
  return %0 : !torch.vtensor<[1,2,128,64],f16>
}

// -----
// case: attention/matrix_core/f16-128x128x64-bool
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],f16>, %arg1: !torch.vtensor<[1,2,128,64],f16>, %arg2: !torch.vtensor<[1,2,128,64],f16>, %arg3: !torch.vtensor<[1,2,128,128],i1>) -> !torch.vtensor<[1,2,128,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,128,64],f16>, !torch.vtensor<[1,2,128,64],f16>, !torch.vtensor<[1,2,128,64],f16>, !torch.vtensor<[1,2,128,128],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],f16>
  return %0 : !torch.vtensor<[1,2,128,64],f16>
}

// -----
// case: attention/matrix_core/f16-64x256x128-none
func.func @main(%arg0: !torch.vtensor<[1,2,64,128],f16>, %arg1: !torch.vtensor<[1,2,256,128],f16>, %arg2: !torch.vtensor<[1,2,256,128],f16>) -> !torch.vtensor<[1,2,64,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,128],f16>, !torch.vtensor<[1,2,256,128],f16>, !torch.vtensor<[1,2,256,128],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,128],f16>
  return %0 : !torch.vtensor<[1,2,64,128],f16>
}

// -----
// case: attention/matrix_core/f16-64x256x128-causal
func.func @main(%arg0: !torch.vtensor<[1,2,64,128],f16>, %arg1: !torch.vtensor<[1,2,256,128],f16>, %arg2: !torch.vtensor<[1,2,256,128],f16>) -> !torch.vtensor<[1,2,64,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,64,128],f16>, !torch.vtensor<[1,2,256,128],f16>, !torch.vtensor<[1,2,256,128],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,128],f16>
  return %0 : !torch.vtensor<[1,2,64,128],f16>
}

// -----
// case: attention/matrix_core/f16-64x256x128-bool
func.func @main(%arg0: !torch.vtensor<[1,2,64,128],f16>, %arg1: !torch.vtensor<[1,2,256,128],f16>, %arg2: !torch.vtensor<[1,2,256,128],f16>, %arg3: !torch.vtensor<[1,2,64,256],i1>) -> !torch.vtensor<[1,2,64,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,128],f16>, !torch.vtensor<[1,2,256,128],f16>, !torch.vtensor<[1,2,256,128],f16>, !torch.vtensor<[1,2,64,256],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,128],f16>
  return %0 : !torch.vtensor<[1,2,64,128],f16>
}

// -----
// case: attention/matrix_core/f16-16x1024x64-none
func.func @main(%arg0: !torch.vtensor<[1,2,16,64],f16>, %arg1: !torch.vtensor<[1,2,1024,64],f16>, %arg2: !torch.vtensor<[1,2,1024,64],f16>) -> !torch.vtensor<[1,2,16,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,16,64],f16>, !torch.vtensor<[1,2,1024,64],f16>, !torch.vtensor<[1,2,1024,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,64],f16>
  return %0 : !torch.vtensor<[1,2,16,64],f16>
}

// -----
// case: attention/matrix_core/f16-16x1024x64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,16,64],f16>, %arg1: !torch.vtensor<[1,2,1024,64],f16>, %arg2: !torch.vtensor<[1,2,1024,64],f16>) -> !torch.vtensor<[1,2,16,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,16,64],f16>, !torch.vtensor<[1,2,1024,64],f16>, !torch.vtensor<[1,2,1024,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,64],f16>
  return %0 : !torch.vtensor<[1,2,16,64],f16>
}

// -----
// case: attention/matrix_core/f16-16x1024x64-bool
func.func @main(%arg0: !torch.vtensor<[1,2,16,64],f16>, %arg1: !torch.vtensor<[1,2,1024,64],f16>, %arg2: !torch.vtensor<[1,2,1024,64],f16>, %arg3: !torch.vtensor<[1,2,16,1024],i1>) -> !torch.vtensor<[1,2,16,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,16,64],f16>, !torch.vtensor<[1,2,1024,64],f16>, !torch.vtensor<[1,2,1024,64],f16>, !torch.vtensor<[1,2,16,1024],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,64],f16>
  return %0 : !torch.vtensor<[1,2,16,64],f16>
}

// -----
// case: attention/matrix_core/f16-32x64x256-none
func.func @main(%arg0: !torch.vtensor<[1,2,32,256],f16>, %arg1: !torch.vtensor<[1,2,64,256],f16>, %arg2: !torch.vtensor<[1,2,64,256],f16>) -> !torch.vtensor<[1,2,32,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,256],f16>, !torch.vtensor<[1,2,64,256],f16>, !torch.vtensor<[1,2,64,256],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,256],f16>
  return %0 : !torch.vtensor<[1,2,32,256],f16>
}

// -----
// case: attention/matrix_core/f16-32x64x256-causal
func.func @main(%arg0: !torch.vtensor<[1,2,32,256],f16>, %arg1: !torch.vtensor<[1,2,64,256],f16>, %arg2: !torch.vtensor<[1,2,64,256],f16>) -> !torch.vtensor<[1,2,32,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,32,256],f16>, !torch.vtensor<[1,2,64,256],f16>, !torch.vtensor<[1,2,64,256],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,256],f16>
  return %0 : !torch.vtensor<[1,2,32,256],f16>
}

// -----
// case: attention/matrix_core/f16-32x64x256-bool
func.func @main(%arg0: !torch.vtensor<[1,2,32,256],f16>, %arg1: !torch.vtensor<[1,2,64,256],f16>, %arg2: !torch.vtensor<[1,2,64,256],f16>, %arg3: !torch.vtensor<[1,2,32,64],i1>) -> !torch.vtensor<[1,2,32,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,256],f16>, !torch.vtensor<[1,2,64,256],f16>, !torch.vtensor<[1,2,64,256],f16>, !torch.vtensor<[1,2,32,64],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,256],f16>
  return %0 : !torch.vtensor<[1,2,32,256],f16>
}

// -----
// case: attention/matrix_core/bf16-32x32x32-none
func.func @main(%arg0: !torch.vtensor<[1,2,32,32],bf16>, %arg1: !torch.vtensor<[1,2,32,32],bf16>, %arg2: !torch.vtensor<[1,2,32,32],bf16>) -> !torch.vtensor<[1,2,32,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,32],bf16>, !torch.vtensor<[1,2,32,32],bf16>, !torch.vtensor<[1,2,32,32],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,32],bf16>
  return %0 : !torch.vtensor<[1,2,32,32],bf16>
}

// -----
// case: attention/matrix_core/bf16-32x32x32-causal
func.func @main(%arg0: !torch.vtensor<[1,2,32,32],bf16>, %arg1: !torch.vtensor<[1,2,32,32],bf16>, %arg2: !torch.vtensor<[1,2,32,32],bf16>) -> !torch.vtensor<[1,2,32,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,32,32],bf16>, !torch.vtensor<[1,2,32,32],bf16>, !torch.vtensor<[1,2,32,32],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,32],bf16>
  return %0 : !torch.vtensor<[1,2,32,32],bf16>
}

// -----
// case: attention/matrix_core/bf16-32x32x32-bool
func.func @main(%arg0: !torch.vtensor<[1,2,32,32],bf16>, %arg1: !torch.vtensor<[1,2,32,32],bf16>, %arg2: !torch.vtensor<[1,2,32,32],bf16>, %arg3: !torch.vtensor<[1,2,32,32],i1>) -> !torch.vtensor<[1,2,32,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,32],bf16>, !torch.vtensor<[1,2,32,32],bf16>, !torch.vtensor<[1,2,32,32],bf16>, !torch.vtensor<[1,2,32,32],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,32],bf16>
  return %0 : !torch.vtensor<[1,2,32,32],bf16>
}

// -----
// case: attention/matrix_core/bf16-64x64x64-none
func.func @main(%arg0: !torch.vtensor<[1,2,64,64],bf16>, %arg1: !torch.vtensor<[1,2,64,64],bf16>, %arg2: !torch.vtensor<[1,2,64,64],bf16>) -> !torch.vtensor<[1,2,64,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,64],bf16>, !torch.vtensor<[1,2,64,64],bf16>, !torch.vtensor<[1,2,64,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,64],bf16>
  return %0 : !torch.vtensor<[1,2,64,64],bf16>
}

// -----
// case: attention/matrix_core/bf16-64x64x64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,64,64],bf16>, %arg1: !torch.vtensor<[1,2,64,64],bf16>, %arg2: !torch.vtensor<[1,2,64,64],bf16>) -> !torch.vtensor<[1,2,64,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,64,64],bf16>, !torch.vtensor<[1,2,64,64],bf16>, !torch.vtensor<[1,2,64,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,64],bf16>
  return %0 : !torch.vtensor<[1,2,64,64],bf16>
}

// -----
// case: attention/matrix_core/bf16-64x64x64-bool
func.func @main(%arg0: !torch.vtensor<[1,2,64,64],bf16>, %arg1: !torch.vtensor<[1,2,64,64],bf16>, %arg2: !torch.vtensor<[1,2,64,64],bf16>, %arg3: !torch.vtensor<[1,2,64,64],i1>) -> !torch.vtensor<[1,2,64,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,64],bf16>, !torch.vtensor<[1,2,64,64],bf16>, !torch.vtensor<[1,2,64,64],bf16>, !torch.vtensor<[1,2,64,64],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,64],bf16>
  return %0 : !torch.vtensor<[1,2,64,64],bf16>
}

// -----
// case: attention/matrix_core/bf16-128x128x64-none
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],bf16>, %arg1: !torch.vtensor<[1,2,128,64],bf16>, %arg2: !torch.vtensor<[1,2,128,64],bf16>) -> !torch.vtensor<[1,2,128,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,128,64],bf16>, !torch.vtensor<[1,2,128,64],bf16>, !torch.vtensor<[1,2,128,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],bf16>
  return %0 : !torch.vtensor<[1,2,128,64],bf16>
}

// -----
// case: attention/matrix_core/bf16-128x128x64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],bf16>, %arg1: !torch.vtensor<[1,2,128,64],bf16>, %arg2: !torch.vtensor<[1,2,128,64],bf16>) -> !torch.vtensor<[1,2,128,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,128,64],bf16>, !torch.vtensor<[1,2,128,64],bf16>, !torch.vtensor<[1,2,128,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],bf16>
  return %0 : !torch.vtensor<[1,2,128,64],bf16>
}

// -----
// case: attention/matrix_core/bf16-128x128x64-bool
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],bf16>, %arg1: !torch.vtensor<[1,2,128,64],bf16>, %arg2: !torch.vtensor<[1,2,128,64],bf16>, %arg3: !torch.vtensor<[1,2,128,128],i1>) -> !torch.vtensor<[1,2,128,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,128,64],bf16>, !torch.vtensor<[1,2,128,64],bf16>, !torch.vtensor<[1,2,128,64],bf16>, !torch.vtensor<[1,2,128,128],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],bf16>
  return %0 : !torch.vtensor<[1,2,128,64],bf16>
}

// -----
// case: attention/matrix_core/bf16-64x256x128-none
func.func @main(%arg0: !torch.vtensor<[1,2,64,128],bf16>, %arg1: !torch.vtensor<[1,2,256,128],bf16>, %arg2: !torch.vtensor<[1,2,256,128],bf16>) -> !torch.vtensor<[1,2,64,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,128],bf16>, !torch.vtensor<[1,2,256,128],bf16>, !torch.vtensor<[1,2,256,128],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,128],bf16>
  return %0 : !torch.vtensor<[1,2,64,128],bf16>
}

// -----
// case: attention/matrix_core/bf16-64x256x128-causal
func.func @main(%arg0: !torch.vtensor<[1,2,64,128],bf16>, %arg1: !torch.vtensor<[1,2,256,128],bf16>, %arg2: !torch.vtensor<[1,2,256,128],bf16>) -> !torch.vtensor<[1,2,64,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,64,128],bf16>, !torch.vtensor<[1,2,256,128],bf16>, !torch.vtensor<[1,2,256,128],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,128],bf16>
  return %0 : !torch.vtensor<[1,2,64,128],bf16>
}

// -----
// case: attention/matrix_core/bf16-64x256x128-bool
func.func @main(%arg0: !torch.vtensor<[1,2,64,128],bf16>, %arg1: !torch.vtensor<[1,2,256,128],bf16>, %arg2: !torch.vtensor<[1,2,256,128],bf16>, %arg3: !torch.vtensor<[1,2,64,256],i1>) -> !torch.vtensor<[1,2,64,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,128],bf16>, !torch.vtensor<[1,2,256,128],bf16>, !torch.vtensor<[1,2,256,128],bf16>, !torch.vtensor<[1,2,64,256],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,128],bf16>
  return %0 : !torch.vtensor<[1,2,64,128],bf16>
}

// -----
// case: attention/matrix_core/bf16-16x1024x64-none
func.func @main(%arg0: !torch.vtensor<[1,2,16,64],bf16>, %arg1: !torch.vtensor<[1,2,1024,64],bf16>, %arg2: !torch.vtensor<[1,2,1024,64],bf16>) -> !torch.vtensor<[1,2,16,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,16,64],bf16>, !torch.vtensor<[1,2,1024,64],bf16>, !torch.vtensor<[1,2,1024,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,64],bf16>
  return %0 : !torch.vtensor<[1,2,16,64],bf16>
}

// -----
// case: attention/matrix_core/bf16-16x1024x64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,16,64],bf16>, %arg1: !torch.vtensor<[1,2,1024,64],bf16>, %arg2: !torch.vtensor<[1,2,1024,64],bf16>) -> !torch.vtensor<[1,2,16,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,16,64],bf16>, !torch.vtensor<[1,2,1024,64],bf16>, !torch.vtensor<[1,2,1024,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,64],bf16>
  return %0 : !torch.vtensor<[1,2,16,64],bf16>
}

// -----
// case: attention/matrix_core/bf16-16x1024x64-bool
func.func @main(%arg0: !torch.vtensor<[1,2,16,64],bf16>, %arg1: !torch.vtensor<[1,2,1024,64],bf16>, %arg2: !torch.vtensor<[1,2,1024,64],bf16>, %arg3: !torch.vtensor<[1,2,16,1024],i1>) -> !torch.vtensor<[1,2,16,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,16,64],bf16>, !torch.vtensor<[1,2,1024,64],bf16>, !torch.vtensor<[1,2,1024,64],bf16>, !torch.vtensor<[1,2,16,1024],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,64],bf16>
  return %0 : !torch.vtensor<[1,2,16,64],bf16>
}

// -----
// case: attention/matrix_core/bf16-32x64x256-none
func.func @main(%arg0: !torch.vtensor<[1,2,32,256],bf16>, %arg1: !torch.vtensor<[1,2,64,256],bf16>, %arg2: !torch.vtensor<[1,2,64,256],bf16>) -> !torch.vtensor<[1,2,32,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,256],bf16>, !torch.vtensor<[1,2,64,256],bf16>, !torch.vtensor<[1,2,64,256],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,256],bf16>
  return %0 : !torch.vtensor<[1,2,32,256],bf16>
}

// -----
// case: attention/matrix_core/bf16-32x64x256-causal
func.func @main(%arg0: !torch.vtensor<[1,2,32,256],bf16>, %arg1: !torch.vtensor<[1,2,64,256],bf16>, %arg2: !torch.vtensor<[1,2,64,256],bf16>) -> !torch.vtensor<[1,2,32,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,32,256],bf16>, !torch.vtensor<[1,2,64,256],bf16>, !torch.vtensor<[1,2,64,256],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,256],bf16>
  return %0 : !torch.vtensor<[1,2,32,256],bf16>
}

// -----
// case: attention/matrix_core/bf16-32x64x256-bool
func.func @main(%arg0: !torch.vtensor<[1,2,32,256],bf16>, %arg1: !torch.vtensor<[1,2,64,256],bf16>, %arg2: !torch.vtensor<[1,2,64,256],bf16>, %arg3: !torch.vtensor<[1,2,32,64],i1>) -> !torch.vtensor<[1,2,32,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,256],bf16>, !torch.vtensor<[1,2,64,256],bf16>, !torch.vtensor<[1,2,64,256],bf16>, !torch.vtensor<[1,2,32,64],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,256],bf16>
  return %0 : !torch.vtensor<[1,2,32,256],bf16>
}

// -----
// case: attention/matrix_core/f32-32x32x32-none
func.func @main(%arg0: !torch.vtensor<[1,2,32,32],f32>, %arg1: !torch.vtensor<[1,2,32,32],f32>, %arg2: !torch.vtensor<[1,2,32,32],f32>) -> !torch.vtensor<[1,2,32,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,32],f32>, !torch.vtensor<[1,2,32,32],f32>, !torch.vtensor<[1,2,32,32],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,32],f32>
  return %0 : !torch.vtensor<[1,2,32,32],f32>
}

// -----
// case: attention/matrix_core/f32-32x32x32-causal
func.func @main(%arg0: !torch.vtensor<[1,2,32,32],f32>, %arg1: !torch.vtensor<[1,2,32,32],f32>, %arg2: !torch.vtensor<[1,2,32,32],f32>) -> !torch.vtensor<[1,2,32,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,32,32],f32>, !torch.vtensor<[1,2,32,32],f32>, !torch.vtensor<[1,2,32,32],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,32],f32>
  return %0 : !torch.vtensor<[1,2,32,32],f32>
}

// -----
// case: attention/matrix_core/f32-32x32x32-bool
func.func @main(%arg0: !torch.vtensor<[1,2,32,32],f32>, %arg1: !torch.vtensor<[1,2,32,32],f32>, %arg2: !torch.vtensor<[1,2,32,32],f32>, %arg3: !torch.vtensor<[1,2,32,32],i1>) -> !torch.vtensor<[1,2,32,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,32],f32>, !torch.vtensor<[1,2,32,32],f32>, !torch.vtensor<[1,2,32,32],f32>, !torch.vtensor<[1,2,32,32],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,32],f32>
  return %0 : !torch.vtensor<[1,2,32,32],f32>
}

// -----
// case: attention/matrix_core/f32-64x64x64-none
func.func @main(%arg0: !torch.vtensor<[1,2,64,64],f32>, %arg1: !torch.vtensor<[1,2,64,64],f32>, %arg2: !torch.vtensor<[1,2,64,64],f32>) -> !torch.vtensor<[1,2,64,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,64],f32>, !torch.vtensor<[1,2,64,64],f32>, !torch.vtensor<[1,2,64,64],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,64],f32>
  return %0 : !torch.vtensor<[1,2,64,64],f32>
}

// -----
// case: attention/matrix_core/f32-64x64x64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,64,64],f32>, %arg1: !torch.vtensor<[1,2,64,64],f32>, %arg2: !torch.vtensor<[1,2,64,64],f32>) -> !torch.vtensor<[1,2,64,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,64,64],f32>, !torch.vtensor<[1,2,64,64],f32>, !torch.vtensor<[1,2,64,64],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,64],f32>
  return %0 : !torch.vtensor<[1,2,64,64],f32>
}

// -----
// case: attention/matrix_core/f32-64x64x64-bool
func.func @main(%arg0: !torch.vtensor<[1,2,64,64],f32>, %arg1: !torch.vtensor<[1,2,64,64],f32>, %arg2: !torch.vtensor<[1,2,64,64],f32>, %arg3: !torch.vtensor<[1,2,64,64],i1>) -> !torch.vtensor<[1,2,64,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,64],f32>, !torch.vtensor<[1,2,64,64],f32>, !torch.vtensor<[1,2,64,64],f32>, !torch.vtensor<[1,2,64,64],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,64],f32>
  return %0 : !torch.vtensor<[1,2,64,64],f32>
}

// -----
// case: attention/matrix_core/f32-128x128x64-none
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],f32>, %arg1: !torch.vtensor<[1,2,128,64],f32>, %arg2: !torch.vtensor<[1,2,128,64],f32>) -> !torch.vtensor<[1,2,128,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,128,64],f32>, !torch.vtensor<[1,2,128,64],f32>, !torch.vtensor<[1,2,128,64],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],f32>
  return %0 : !torch.vtensor<[1,2,128,64],f32>
}

// -----
// case: attention/matrix_core/f32-128x128x64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],f32>, %arg1: !torch.vtensor<[1,2,128,64],f32>, %arg2: !torch.vtensor<[1,2,128,64],f32>) -> !torch.vtensor<[1,2,128,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,128,64],f32>, !torch.vtensor<[1,2,128,64],f32>, !torch.vtensor<[1,2,128,64],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],f32>
  return %0 : !torch.vtensor<[1,2,128,64],f32>
}

// -----
// case: attention/matrix_core/f32-128x128x64-bool
func.func @main(%arg0: !torch.vtensor<[1,2,128,64],f32>, %arg1: !torch.vtensor<[1,2,128,64],f32>, %arg2: !torch.vtensor<[1,2,128,64],f32>, %arg3: !torch.vtensor<[1,2,128,128],i1>) -> !torch.vtensor<[1,2,128,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,128,64],f32>, !torch.vtensor<[1,2,128,64],f32>, !torch.vtensor<[1,2,128,64],f32>, !torch.vtensor<[1,2,128,128],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,128,64],f32>
  return %0 : !torch.vtensor<[1,2,128,64],f32>
}

// -----
// case: attention/matrix_core/f32-64x256x128-none
func.func @main(%arg0: !torch.vtensor<[1,2,64,128],f32>, %arg1: !torch.vtensor<[1,2,256,128],f32>, %arg2: !torch.vtensor<[1,2,256,128],f32>) -> !torch.vtensor<[1,2,64,128],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,128],f32>, !torch.vtensor<[1,2,256,128],f32>, !torch.vtensor<[1,2,256,128],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,128],f32>
  return %0 : !torch.vtensor<[1,2,64,128],f32>
}

// -----
// case: attention/matrix_core/f32-64x256x128-causal
func.func @main(%arg0: !torch.vtensor<[1,2,64,128],f32>, %arg1: !torch.vtensor<[1,2,256,128],f32>, %arg2: !torch.vtensor<[1,2,256,128],f32>) -> !torch.vtensor<[1,2,64,128],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,64,128],f32>, !torch.vtensor<[1,2,256,128],f32>, !torch.vtensor<[1,2,256,128],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,128],f32>
  return %0 : !torch.vtensor<[1,2,64,128],f32>
}

// -----
// case: attention/matrix_core/f32-64x256x128-bool
func.func @main(%arg0: !torch.vtensor<[1,2,64,128],f32>, %arg1: !torch.vtensor<[1,2,256,128],f32>, %arg2: !torch.vtensor<[1,2,256,128],f32>, %arg3: !torch.vtensor<[1,2,64,256],i1>) -> !torch.vtensor<[1,2,64,128],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,64,128],f32>, !torch.vtensor<[1,2,256,128],f32>, !torch.vtensor<[1,2,256,128],f32>, !torch.vtensor<[1,2,64,256],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,64,128],f32>
  return %0 : !torch.vtensor<[1,2,64,128],f32>
}

// -----
// case: attention/matrix_core/f32-16x1024x64-none
func.func @main(%arg0: !torch.vtensor<[1,2,16,64],f32>, %arg1: !torch.vtensor<[1,2,1024,64],f32>, %arg2: !torch.vtensor<[1,2,1024,64],f32>) -> !torch.vtensor<[1,2,16,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,16,64],f32>, !torch.vtensor<[1,2,1024,64],f32>, !torch.vtensor<[1,2,1024,64],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,64],f32>
  return %0 : !torch.vtensor<[1,2,16,64],f32>
}

// -----
// case: attention/matrix_core/f32-16x1024x64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,16,64],f32>, %arg1: !torch.vtensor<[1,2,1024,64],f32>, %arg2: !torch.vtensor<[1,2,1024,64],f32>) -> !torch.vtensor<[1,2,16,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,16,64],f32>, !torch.vtensor<[1,2,1024,64],f32>, !torch.vtensor<[1,2,1024,64],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,64],f32>
  return %0 : !torch.vtensor<[1,2,16,64],f32>
}

// -----
// case: attention/matrix_core/f32-16x1024x64-bool
func.func @main(%arg0: !torch.vtensor<[1,2,16,64],f32>, %arg1: !torch.vtensor<[1,2,1024,64],f32>, %arg2: !torch.vtensor<[1,2,1024,64],f32>, %arg3: !torch.vtensor<[1,2,16,1024],i1>) -> !torch.vtensor<[1,2,16,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,16,64],f32>, !torch.vtensor<[1,2,1024,64],f32>, !torch.vtensor<[1,2,1024,64],f32>, !torch.vtensor<[1,2,16,1024],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,16,64],f32>
  return %0 : !torch.vtensor<[1,2,16,64],f32>
}

// -----
// case: attention/matrix_core/f32-32x64x256-none
func.func @main(%arg0: !torch.vtensor<[1,2,32,256],f32>, %arg1: !torch.vtensor<[1,2,64,256],f32>, %arg2: !torch.vtensor<[1,2,64,256],f32>) -> !torch.vtensor<[1,2,32,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,256],f32>, !torch.vtensor<[1,2,64,256],f32>, !torch.vtensor<[1,2,64,256],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,256],f32>
  return %0 : !torch.vtensor<[1,2,32,256],f32>
}

// -----
// case: attention/matrix_core/f32-32x64x256-causal
func.func @main(%arg0: !torch.vtensor<[1,2,32,256],f32>, %arg1: !torch.vtensor<[1,2,64,256],f32>, %arg2: !torch.vtensor<[1,2,64,256],f32>) -> !torch.vtensor<[1,2,32,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,32,256],f32>, !torch.vtensor<[1,2,64,256],f32>, !torch.vtensor<[1,2,64,256],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,256],f32>
  return %0 : !torch.vtensor<[1,2,32,256],f32>
}

// -----
// case: attention/matrix_core/f32-32x64x256-bool
func.func @main(%arg0: !torch.vtensor<[1,2,32,256],f32>, %arg1: !torch.vtensor<[1,2,64,256],f32>, %arg2: !torch.vtensor<[1,2,64,256],f32>, %arg3: !torch.vtensor<[1,2,32,64],i1>) -> !torch.vtensor<[1,2,32,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,32,256],f32>, !torch.vtensor<[1,2,64,256],f32>, !torch.vtensor<[1,2,64,256],f32>, !torch.vtensor<[1,2,32,64],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,32,256],f32>
  return %0 : !torch.vtensor<[1,2,32,256],f32>
}
