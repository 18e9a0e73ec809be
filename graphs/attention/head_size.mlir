// iree-conformance graphs, format 1
// case: attention/head_size/f16-1-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,1],f16>, %arg1: !torch.vtensor<[1,2,6,1],f16>, %arg2: !torch.vtensor<[1,2,6,1],f16>) -> !torch.vtensor<[1,2,6,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,1],f16>, !torch.vtensor<[1,2,6,1],f16>, !torch.vtensor<[1,2,6,1],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,1],f16>
  return %0 : !torch.vtensor<[1,2,6,1],f16>
}

// -----
// case: attention/head_size/f16-1-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,1],f16>, %arg1: !torch.vtensor<[1,2,6,1],f16>, %arg2: !torch.vtensor<[1,2,6,1],f16>) -> !torch.vtensor<[1,2,6,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,1],f16>, !torch.vtensor<[1,2,6,1],f16>, !torch.vtensor<[1,2,6,1],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,1],f16>
  return %0 : !torch.vtensor<[1,2,6,1],f16>
}

// -----
// case: attention/head_size/f16-2-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,2],f16>, %arg1: !torch.vtensor<[1,2,6,2],f16>, %arg2: !torch.vtensor<[1,2,6,2],f16>) -> !torch.vtensor<[1,2,6,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,2],f16>, !torch.vtensor<[1,2,6,2],f16>, !torch.vtensor<[1,2,6,2],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,2],f16>
  return %0 : !torch.vtensor<[1,2,6,2],f16>
}

// -----
// case: attention/head_size/f16-2-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,2],f16>, %arg1: !torch.vtensor<[1,2,6,2],f16>, %arg2: !torch.vtensor<[1,2,6,2],f16>) -> !torch.vtensor<[1,2,6,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,2],f16>, !torch.vtensor<[1,2,6,2],f16>, !torch.vtensor<[1,2,6,2],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,2],f16>
  return %0 : !torch.vtensor<[1,2,6,2],f16>
}

// -----
// case: attention/head_size/f16-7-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,7],f16>, %arg1: !torch.vtensor<[1,2,6,7],f16>, %arg2: !torch.vtensor<[1,2,6,7],f16>) -> !torch.vtensor<[1,2,6,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,7],f16>, !torch.vtensor<[1,2,6,7],f16>, !torch.vtensor<[1,2,6,7],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,7],f16>
  return %0 : !torch.vtensor<[1,2,6,7],f16>
}

// -----
// case: attention/head_size/f16-7-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,7],f16>, %arg1: !torch.vtensor<[1,2,6,7],f16>, %arg2: !torch.vtensor<[1,2,6,7],f16>) -> !torch.vtensor<[1,2,6,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,7],f16>, !torch.vtensor<[1,2,6,7],f16>, !torch.vtensor<[1,2,6,7],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,7],f16>
  return %0 : !torch.vtensor<[1,2,6,7],f16>
}

// -----
// case: attention/head_size/f16-8-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,8],f16>, %arg1: !torch.vtensor<[1,2,6,8],f16>, %arg2: !torch.vtensor<[1,2,6,8],f16>) -> !torch.vtensor<[1,2,6,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,8],f16>, !torch.vtensor<[1,2,6,8],f16>, !torch.vtensor<[1,2,6,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,8],f16>
  return %0 : !torch.vtensor<[1,2,6,8],f16>
}

// -----
// case: attention/head_size/f16-8-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,8],f16>, %arg1: !torch.vtensor<[1,2,6,8],f16>, %arg2: !torch.vtensor<[1,2,6,8],f16>) -> !torch.vtensor<[1,2,6,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,8],f16>, !torch.vtensor<[1,2,6,8],f16>, !torch.vtensor<[1,2,6,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,8],f16>
  return %0 : !torch.vtensor<[1,2,6,8],f16>
}

// -----
// case: attention/head_size/f16-16-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,16],f16>, %arg1: !torch.vtensor<[1,2,6,16],f16>, %arg2: !torch.vtensor<[1,2,6,16],f16>) -> !torch.vtensor<[1,2,6,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,16],f16>, !torch.vtensor<[1,2,6,16],f16>, !torch.vtensor<[1,2,6,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,16],f16>
  return %0 : !torch.vtensor<[1,2,6,16],f16>
}

// -----
// case: attention/head_size/f16-16-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,16],f16>, %arg1: !torch.vtensor<[1,2,6,16],f16>, %arg2: !torch.vtensor<[1,2,6,16],f16>) -> !torch.vtensor<[1,2,6,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,16],f16>, !torch.vtensor<[1,2,6,16],f16>, !torch.vtensor<[1,2,6,16],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,16],f16>
  return %0 : !torch.vtensor<[1,2,6,16],f16>
}

// -----
// case: attention/head_size/f16-32-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,32],f16>, %arg1: !torch.vtensor<[1,2,6,32],f16>, %arg2: !torch.vtensor<[1,2,6,32],f16>) -> !torch.vtensor<[1,2,6,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,32],f16>, !torch.vtensor<[1,2,6,32],f16>, !torch.vtensor<[1,2,6,32],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,32],f16>
  return %0 : !torch.vtensor<[1,2,6,32],f16>
}

// -----
// case: attention/head_size/f16-32-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,32],f16>, %arg1: !torch.vtensor<[1,2,6,32],f16>, %arg2: !torch.vtensor<[1,2,6,32],f16>) -> !torch.vtensor<[1,2,6,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,32],f16>, !torch.vtensor<[1,2,6,32],f16>, !torch.vtensor<[1,2,6,32],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,32],f16>
  return %0 : !torch.vtensor<[1,2,6,32],f16>
}

// -----
// case: attention/head_size/f16-40-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,40],f16>, %arg1: !torch.vtensor<[1,2,6,40],f16>, %arg2: !torch.vtensor<[1,2,6,40],f16>) -> !torch.vtensor<[1,2,6,40],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,40],f16>, !torch.vtensor<[1,2,6,40],f16>, !torch.vtensor<[1,2,6,40],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,40],f16>
  return %0 : !torch.vtensor<[1,2,6,40],f16>
}

// -----
// case: attention/head_size/f16-40-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,40],f16>, %arg1: !torch.vtensor<[1,2,6,40],f16>, %arg2: !torch.vtensor<[1,2,6,40],f16>) -> !torch.vtensor<[1,2,6,40],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,40],f16>, !torch.vtensor<[1,2,6,40],f16>, !torch.vtensor<[1,2,6,40],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,40],f16>
  return %0 : !torch.vtensor<[1,2,6,40],f16>
}

// -----
// case: attention/head_size/f16-64-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,64],f16>, %arg1: !torch.vtensor<[1,2,6,64],f16>, %arg2: !torch.vtensor<[1,2,6,64],f16>) -> !torch.vtensor<[1,2,6,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,64],f16>, !torch.vtensor<[1,2,6,64],f16>, !torch.vtensor<[1,2,6,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,64],f16>
  return %0 : !torch.vtensor<[1,2,6,64],f16>
}

// -----
// case: attention/head_size/f16-64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,64],f16>, %arg1: !torch.vtensor<[1,2,6,64],f16>, %arg2: !torch.vtensor<[1,2,6,64],f16>) -> !torch.vtensor<[1,2,6,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,64],f16>, !torch.vtensor<[1,2,6,64],f16>, !torch.vtensor<[1,2,6,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,64],f16>
  return %0 : !torch.vtensor<[1,2,6,64],f16>
}

// -----
// case: attention/head_size/f16-80-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,80],f16>, %arg1: !torch.vtensor<[1,2,6,80],f16>, %arg2: !torch.vtensor<[1,2,6,80],f16>) -> !torch.vtensor<[1,2,6,80],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,80],f16>, !torch.vtensor<[1,2,6,80],f16>, !torch.vtensor<[1,2,6,80],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,80],f16>
  return %0 : !torch.vtensor<[1,2,6,80],f16>
}

// -----
// case: attention/head_size/f16-80-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,80],f16>, %arg1: !torch.vtensor<[1,2,6,80],f16>, %arg2: !torch.vtensor<[1,2,6,80],f16>) -> !torch.vtensor<[1,2,6,80],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,80],f16>, !torch.vtensor<[1,2,6,80],f16>, !torch.vtensor<[1,2,6,80],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,80],f16>
  return %0 : !torch.vtensor<[1,2,6,80],f16>
}

// -----
// case: attention/head_size/f16-96-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,96],f16>, %arg1: !torch.vtensor<[1,2,6,96],f16>, %arg2: !torch.vtensor<[1,2,6,96],f16>) -> !torch.vtensor<[1,2,6,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,96],f16>, !torch.vtensor<[1,2,6,96],f16>, !torch.vtensor<[1,2,6,96],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,96],f16>
  return %0 : !torch.vtensor<[1,2,6,96],f16>
}

// -----
// case: attention/head_size/f16-96-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,96],f16>, %arg1: !torch.vtensor<[1,2,6,96],f16>, %arg2: !torch.vtensor<[1,2,6,96],f16>) -> !torch.vtensor<[1,2,6,96],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,96],f16>, !torch.vtensor<[1,2,6,96],f16>, !torch.vtensor<[1,2,6,96],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,96],f16>
  return %0 : !torch.vtensor<[1,2,6,96],f16>
}

// -----
// case: attention/head_size/f16-128-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,128],f16>, %arg1: !torch.vtensor<[1,2,6,128],f16>, %arg2: !torch.vtensor<[1,2,6,128],f16>) -> !torch.vtensor<[1,2,6,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,128],f16>, !torch.vtensor<[1,2,6,128],f16>, !torch.vtensor<[1,2,6,128],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,128],f16>
  return %0 : !torch.vtensor<[1,2,6,128],f16>
}

// -----
// case: attention/head_size/f16-128-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,128],f16>, %arg1: !torch.vtensor<[1,2,6,128],f16>, %arg2: !torch.vtensor<[1,2,6,128],f16>) -> !torch.vtensor<[1,2,6,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,128],f16>, !torch.vtensor<[1,2,6,128],f16>, !torch.vtensor<[1,2,6,128],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,128],f16>
  return %0 : !torch.vtensor<[1,2,6,128],f16>
}

// -----
// case: attention/head_size/f16-256-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,256],f16>, %arg1: !torch.vtensor<[1,2,6,256],f16>, %arg2: !torch.vtensor<[1,2,6,256],f16>) -> !torch.vtensor<[1,2,6,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,256],f16>, !torch.vtensor<[1,2,6,256],f16>, !torch.vtensor<[1,2,6,256],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,256],f16>
  return %0 : !torch.vtensor<[1,2,6,256],f16>
}

// -----
// case: attention/head_size/f16-256-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,256],f16>, %arg1: !torch.vtensor<[1,2,6,256],f16>, %arg2: !torch.vtensor<[1,2,6,256],f16>) -> !torch.vtensor<[1,2,6,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,256],f16>, !torch.vtensor<[1,2,6,256],f16>, !torch.vtensor<[1,2,6,256],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,256],f16>
  return %0 : !torch.vtensor<[1,2,6,256],f16>
}

// -----
// case: attention/head_size/bf16-1-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,1],bf16>, %arg1: !torch.vtensor<[1,2,6,1],bf16>, %arg2: !torch.vtensor<[1,2,6,1],bf16>) -> !torch.vtensor<[1,2,6,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,1],bf16>, !torch.vtensor<[1,2,6,1],bf16>, !torch.vtensor<[1,2,6,1],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,1],bf16>
  return %0 : !torch.vtensor<[1,2,6,1],bf16>
}

// -----
// case: attention/head_size/bf16-1-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,1],bf16>, %arg1: !torch.vtensor<[1,2,6,1],bf16>, %arg2: !torch.vtensor<[1,2,6,1],bf16>) -> !torch.vtensor<[1,2,6,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,1],bf16>, !torch.vtensor<[1,2,6,1],bf16>, !torch.vtensor<[1,2,6,1],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,1],bf16>
  return %0 : !torch.vtensor<[1,2,6,1],bf16>
}

// -----
// case: attention/head_size/bf16-2-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,2],bf16>, %arg1: !torch.vtensor<[1,2,6,2],bf16>, %arg2: !torch.vtensor<[1,2,6,2],bf16>) -> !torch.vtensor<[1,2,6,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,2],bf16>, !torch.vtensor<[1,2,6,2],bf16>, !torch.vtensor<[1,2,6,2],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,2],bf16>
  return %0 : !torch.vtensor<[1,2,6,2],bf16>
}

// -----
// case: attention/head_size/bf16-2-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,2],bf16>, %arg1: !torch.vtensor<[1,2,6,2],bf16>, %arg2: !torch.vtensor<[1,2,6,2],bf16>) -> !torch.vtensor<[1,2,6,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,2],bf16>, !torch.vtensor<[1,2,6,2],bf16>, !torch.vtensor<[1,2,6,2],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,2],bf16>
  return %0 : !torch.vtensor<[1,2,6,2],bf16>
}

// -----
// case: attention/head_size/bf16-7-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,7],bf16>, %arg1: !torch.vtensor<[1,2,6,7],bf16>, %arg2: !torch.vtensor<[1,2,6,7],bf16>) -> !torch.vtensor<[1,2,6,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,7],bf16>, !torch.vtensor<[1,2,6,7],bf16>, !torch.vtensor<[1,2,6,7],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,7],bf16>
  return %0 : !torch.vtensor<[1,2,6,7],bf16>
}

// -----
// case: attention/head_size/bf16-7-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,7],bf16>, %arg1: !torch.vtensor<[1,2,6,7],bf16>, %arg2: !torch.vtensor<[1,2,6,7],bf16>) -> !torch.vtensor<[1,2,6,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,7],bf16>, !torch.vtensor<[1,2,6,7],bf16>, !torch.vtensor<[1,2,6,7],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,7],bf16>
  return %0 : !torch.vtensor<[1,2,6,7],bf16>
}

// -----
// case: attention/head_size/bf16-8-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,8],bf16>, %arg1: !torch.vtensor<[1,2,6,8],bf16>, %arg2: !torch.vtensor<[1,2,6,8],bf16>) -> !torch.vtensor<[1,2,6,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,8],bf16>, !torch.vtensor<[1,2,6,8],bf16>, !torch.vtensor<[1,2,6,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,8],bf16>
  return %0 : !torch.vtensor<[1,2,6,8],bf16>
}

// -----
// case: attention/head_size/bf16-8-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,8],bf16>, %arg1: !torch.vtensor<[1,2,6,8],bf16>, %arg2: !torch.vtensor<[1,2,6,8],bf16>) -> !torch.vtensor<[1,2,6,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,8],bf16>, !torch.vtensor<[1,2,6,8],bf16>, !torch.vtensor<[1,2,6,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,8],bf16>
  return %0 : !torch.vtensor<[1,2,6,8],bf16>
}

// -----
// case: attention/head_size/bf16-16-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,16],bf16>, %arg1: !torch.vtensor<[1,2,6,16],bf16>, %arg2: !torch.vtensor<[1,2,6,16],bf16>) -> !torch.vtensor<[1,2,6,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,16],bf16>, !torch.vtensor<[1,2,6,16],bf16>, !torch.vtensor<[1,2,6,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,16],bf16>
  return %0 : !torch.vtensor<[1,2,6,16],bf16>
}

// -----
// case: attention/head_size/bf16-16-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,16],bf16>, %arg1: !torch.vtensor<[1,2,6,16],bf16>, %arg2: !torch.vtensor<[1,2,6,16],bf16>) -> !torch.vtensor<[1,2,6,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,16],bf16>, !torch.vtensor<[1,2,6,16],bf16>, !torch.vtensor<[1,2,6,16],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,16],bf16>
  return %0 : !torch.vtensor<[1,2,6,16],bf16>
}

// -----
// case: attention/head_size/bf16-32-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,32],bf16>, %arg1: !torch.vtensor<[1,2,6,32],bf16>, %arg2: !torch.vtensor<[1,2,6,32],bf16>) -> !torch.vtensor<[1,2,6,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,32],bf16>, !torch.vtensor<[1,2,6,32],bf16>, !torch.vtensor<[1,2,6,32],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,32],bf16>
  return %0 : !torch.vtensor<[1,2,6,32],bf16>
}

// -----
// case: attention/head_size/bf16-32-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,32],bf16>, %arg1: !torch.vtensor<[1,2,6,32],bf16>, %arg2: !torch.vtensor<[1,2,6,32],bf16>) -> !torch.vtensor<[1,2,6,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,32],bf16>, !torch.vtensor<[1,2,6,32],bf16>, !torch.vtensor<[1,2,6,32],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,32],bf16>
  return %0 : !torch.vtensor<[1,2,6,32],bf16>
}

// -----
// case: attention/head_size/bf16-40-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,40],bf16>, %arg1: !torch.vtensor<[1,2,6,40],bf16>, %arg2: !torch.vtensor<[1,2,6,40],bf16>) -> !torch.vtensor<[1,2,6,40],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,40],bf16>, !torch.vtensor<[1,2,6,40],bf16>, !torch.vtensor<[1,2,6,40],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,40],bf16>
  return %0 : !torch.vtensor<[1,2,6,40],bf16>
}

// -----
// case: attention/head_size/bf16-40-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,40],bf16>, %arg1: !torch.vtensor<[1,2,6,40],bf16>, %arg2: !torch.vtensor<[1,2,6,40],bf16>) -> !torch.vtensor<[1,2,6,40],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,40],bf16>, !torch.vtensor<[1,2,6,40],bf16>, !torch.vtensor<[1,2,6,40],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,40],bf16>
  return %0 : !torch.vtensor<[1,2,6,40],bf16>
}

// -----
// case: attention/head_size/bf16-64-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,64],bf16>, %arg1: !torch.vtensor<[1,2,6,64],bf16>, %arg2: !torch.vtensor<[1,2,6,64],bf16>) -> !torch.vtensor<[1,2,6,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,64],bf16>, !torch.vtensor<[1,2,6,64],bf16>, !torch.vtensor<[1,2,6,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,64],bf16>
  return %0 : !torch.vtensor<[1,2,6,64],bf16>
}

// -----
// case: attention/head_size/bf16-64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,64],bf16>, %arg1: !torch.vtensor<[1,2,6,64],bf16>, %arg2: !torch.vtensor<[1,2,6,64],bf16>) -> !torch.vtensor<[1,2,6,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,64],bf16>, !torch.vtensor<[1,2,6,64],bf16>, !torch.vtensor<[1,2,6,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,64],bf16>
  return %0 : !torch.vtensor<[1,2,6,64],bf16>
}

// -----
// case: attention/head_size/bf16-80-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,80],bf16>, %arg1: !torch.vtensor<[1,2,6,80],bf16>, %arg2: !torch.vtensor<[1,2,6,80],bf16>) -> !torch.vtensor<[1,2,6,80],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,80],bf16>, !torch.vtensor<[1,2,6,80],bf16>, !torch.vtensor<[1,2,6,80],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,80],bf16>
  return %0 : !torch.vtensor<[1,2,6,80],bf16>
}

// -----
// case: attention/head_size/bf16-80-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,80],bf16>, %arg1: !torch.vtensor<[1,2,6,80],bf16>, %arg2: !torch.vtensor<[1,2,6,80],bf16>) -> !torch.vtensor<[1,2,6,80],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,80],bf16>, !torch.vtensor<[1,2,6,80],bf16>, !torch.vtensor<[1,2,6,80],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,80],bf16>
  return %0 : !torch.vtensor<[1,2,6,80],bf16>
}

// -----
// case: attention/head_size/bf16-96-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,96],bf16>, %arg1: !torch.vtensor<[1,2,6,96],bf16>, %arg2: !torch.vtensor<[1,2,6,96],bf16>) -> !torch.vtensor<[1,2,6,96],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,96],bf16>, !torch.vtensor<[1,2,6,96],bf16>, !torch.vtensor<[1,2,6,96],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,96],bf16>
  return %0 : !torch.vtensor<[1,2,6,96],bf16>
}

// -----
// case: attention/head_size/bf16-96-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,96],bf16>, %arg1: !torch.vtensor<[1,2,6,96],bf16>, %arg2: !torch.vtensor<[1,2,6,96],bf16>) -> !torch.vtensor<[1,2,6,96],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,96],bf16>, !torch.vtensor<[1,2,6,96],bf16>, !torch.vtensor<[1,2,6,96],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,96],bf16>
  return %0 : !torch.vtensor<[1,2,6,96],bf16>
}

// -----
// case: attention/head_size/bf16-128-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,128],bf16>, %arg1: !torch.vtensor<[1,2,6,128],bf16>, %arg2: !torch.vtensor<[1,2,6,128],bf16>) -> !torch.vtensor<[1,2,6,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,128],bf16>, !torch.vtensor<[1,2,6,128],bf16>, !torch.vtensor<[1,2,6,128],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,128],bf16>
  return %0 : !torch.vtensor<[1,2,6,128],bf16>
}

// -----
// case: attention/head_size/bf16-128-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,128],bf16>, %arg1: !torch.vtensor<[1,2,6,128],bf16>, %arg2: !torch.vtensor<[1,2,6,128],bf16>) -> !torch.vtensor<[1,2,6,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,128],bf16>, !torch.vtensor<[1,2,6,128],bf16>, !torch.vtensor<[1,2,6,128],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,128],bf16>
  return %0 : !torch.vtensor<[1,2,6,128],bf16>
}

// -----
// case: attention/head_size/bf16-256-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,256],bf16>, %arg1: !torch.vtensor<[1,2,6,256],bf16>, %arg2: !torch.vtensor<[1,2,6,256],bf16>) -> !torch.vtensor<[1,2,6,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,256],bf16>, !torch.vtensor<[1,2,6,256],bf16>, !torch.vtensor<[1,2,6,256],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,256],bf16>
  return %0 : !torch.vtensor<[1,2,6,256],bf16>
}

// -----
// case: attention/head_size/bf16-256-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,256],bf16>, %arg1: !torch.vtensor<[1,2,6,256],bf16>, %arg2: !torch.vtensor<[1,2,6,256],bf16>) -> !torch.vtensor<[1,2,6,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,256],bf16>, !torch.vtensor<[1,2,6,256],bf16>, !torch.vtensor<[1,2,6,256],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,256],bf16>
  return %0 : !torch.vtensor<[1,2,6,256],bf16>
}

// -----
// case: attention/head_size/f32-1-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,1],f32>, %arg1: !torch.vtensor<[1,2,6,1],f32>, %arg2: !torch.vtensor<[1,2,6,1],f32>) -> !torch.vtensor<[1,2,6,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,1],f32>, !torch.vtensor<[1,2,6,1],f32>, !torch.vtensor<[1,2,6,1],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,1],f32>
  return %0 : !torch.vtensor<[1,2,6,1],f32>
}

// -----
// case: attention/head_size/f32-1-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,1],f32>, %arg1: !torch.vtensor<[1,2,6,1],f32>, %arg2: !torch.vtensor<[1,2,6,1],f32>) -> !torch.vtensor<[1,2,6,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,1],f32>, !torch.vtensor<[1,2,6,1],f32>, !torch.vtensor<[1,2,6,1],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,1],f32>
  return %0 : !torch.vtensor<[1,2,6,1],f32>
}

// -----
// case: attention/head_size/f32-2-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,2],f32>, %arg1: !torch.vtensor<[1,2,6,2],f32>, %arg2: !torch.vtensor<[1,2,6,2],f32>) -> !torch.vtensor<[1,2,6,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,2],f32>, !torch.vtensor<[1,2,6,2],f32>, !torch.vtensor<[1,2,6,2],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,2],f32>
  return %0 : !torch.vtensor<[1,2,6,2],f32>
}

// -----
// case: attention/head_size/f32-2-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,2],f32>, %arg1: !torch.vtensor<[1,2,6,2],f32>, %arg2: !torch.vtensor<[1,2,6,2],f32>) -> !torch.vtensor<[1,2,6,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,2],f32>, !torch.vtensor<[1,2,6,2],f32>, !torch.vtensor<[1,2,6,2],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,2],f32>
  return %0 : !torch.vtensor<[1,2,6,2],f32>
}

// -----
// case: attention/head_size/f32-7-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,7],f32>, %arg1: !torch.vtensor<[1,2,6,7],f32>, %arg2: !torch.vtensor<[1,2,6,7],f32>) -> !torch.vtensor<[1,2,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,7],f32>, !torch.vtensor<[1,2,6,7],f32>, !torch.vtensor<[1,2,6,7],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,7],f32>
  return %0 : !torch.vtensor<[1,2,6,7],f32>
}

// -----
// case: attention/head_size/f32-7-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,7],f32>, %arg1: !torch.vtensor<[1,2,6,7],f32>, %arg2: !torch.vtensor<[1,2,6,7],f32>) -> !torch.vtensor<[1,2,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,7],f32>, !torch.vtensor<[1,2,6,7],f32>, !torch.vtensor<[1,2,6,7],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,7],f32>
  return %0 : !torch.vtensor<[1,2,6,7],f32>
}

// -----
// case: attention/head_size/f32-8-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,8],f32>, %arg1: !torch.vtensor<[1,2,6,8],f32>, %arg2: !torch.vtensor<[1,2,6,8],f32>) -> !torch.vtensor<[1,2,6,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,8],f32>, !torch.vtensor<[1,2,6,8],f32>, !torch.vtensor<[1,2,6,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,8],f32>
  return %0 : !torch.vtensor<[1,2,6,8],f32>
}

// -----
// case: attention/head_size/f32-8-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,8],f32>, %arg1: !torch.vtensor<[1,2,6,8],f32>, %arg2: !torch.vtensor<[1,2,6,8],f32>) -> !torch.vtensor<[1,2,6,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,8],f32>, !torch.vtensor<[1,2,6,8],f32>, !torch.vtensor<[1,2,6,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,8],f32>
  return %0 : !torch.vtensor<[1,2,6,8],f32>
}

// -----
// case: attention/head_size/f32-16-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,16],f32>, %arg1: !torch.vtensor<[1,2,6,16],f32>, %arg2: !torch.vtensor<[1,2,6,16],f32>) -> !torch.vtensor<[1,2,6,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,16],f32>, !torch.vtensor<[1,2,6,16],f32>, !torch.vtensor<[1,2,6,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,16],f32>
  return %0 : !torch.vtensor<[1,2,6,16],f32>
}

// -----
// case: attention/head_size/f32-16-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,16],f32>, %arg1: !torch.vtensor<[1,2,6,16],f32>, %arg2: !torch.vtensor<[1,2,6,16],f32>) -> !torch.vtensor<[1,2,6,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,16],f32>, !torch.vtensor<[1,2,6,16],f32>, !torch.vtensor<[1,2,6,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,16],f32>
  return %0 : !torch.vtensor<[1,2,6,16],f32>
}

// -----
// case: attention/head_size/f32-32-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,32],f32>, %arg1: !torch.vtensor<[1,2,6,32],f32>, %arg2: !torch.vtensor<[1,2,6,32],f32>) -> !torch.vtensor<[1,2,6,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,32],f32>, !torch.vtensor<[1,2,6,32],f32>, !torch.vtensor<[1,2,6,32],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,32],f32>
  return %0 : !torch.vtensor<[1,2,6,32],f32>
}

// -----
// case: attention/head_size/f32-32-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,32],f32>, %arg1: !torch.vtensor<[1,2,6,32],f32>, %arg2: !torch.vtensor<[1,2,6,32],f32>) -> !torch.vtensor<[1,2,6,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,32],f32>, !torch.vtensor<[1,2,6,32],f32>, !torch.vtensor<[1,2,6,32],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,32],f32>
  return %0 : !torch.vtensor<[1,2,6,32],f32>
}

// -----
// case: attention/head_size/f32-40-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,40],f32>, %arg1: !torch.vtensor<[1,2,6,40],f32>, %arg2: !torch.vtensor<[1,2,6,40],f32>) -> !torch.vtensor<[1,2,6,40],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,40],f32>, !torch.vtensor<[1,2,6,40],f32>, !torch.vtensor<[1,2,6,40],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,40],f32>
  return %0 : !torch.vtensor<[1,2,6,40],f32>
}

// -----
// case: attention/head_size/f32-40-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,40],f32>, %arg1: !torch.vtensor<[1,2,6,40],f32>, %arg2: !torch.vtensor<[1,2,6,40],f32>) -> !torch.vtensor<[1,2,6,40],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,40],f32>, !torch.vtensor<[1,2,6,40],f32>, !torch.vtensor<[1,2,6,40],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,40],f32>
  return %0 : !torch.vtensor<[1,2,6,40],f32>
}

// -----
// case: attention/head_size/f32-64-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,64],f32>, %arg1: !torch.vtensor<[1,2,6,64],f32>, %arg2: !torch.vtensor<[1,2,6,64],f32>) -> !torch.vtensor<[1,2,6,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,64],f32>, !torch.vtensor<[1,2,6,64],f32>, !torch.vtensor<[1,2,6,64],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,64],f32>
  return %0 : !torch.vtensor<[1,2,6,64],f32>
}

// -----
// case: attention/head_size/f32-64-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,64],f32>, %arg1: !torch.vtensor<[1,2,6,64],f32>, %arg2: !torch.vtensor<[1,2,6,64],f32>) -> !torch.vtensor<[1,2,6,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,64],f32>, !torch.vtensor<[1,2,6,64],f32>, !torch.vtensor<[1,2,6,64],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,64],f32>
  return %0 : !torch.vtensor<[1,2,6,64],f32>
}

// -----
// case: attention/head_size/f32-80-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,80],f32>, %arg1: !torch.vtensor<[1,2,6,80],f32>, %arg2: !torch.vtensor<[1,2,6,80],f32>) -> !torch.vtensor<[1,2,6,80],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,80],f32>, !torch.vtensor<[1,2,6,80],f32>, !torch.vtensor<[1,2,6,80],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,80],f32>
  return %0 : !torch.vtensor<[1,2,6,80],f32>
}

// -----
// case: attention/head_size/f32-80-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,80],f32>, %arg1: !torch.vtensor<[1,2,6,80],f32>, %arg2: !torch.vtensor<[1,2,6,80],f32>) -> !torch.vtensor<[1,2,6,80],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,80],f32>, !torch.vtensor<[1,2,6,80],f32>, !torch.vtensor<[1,2,6,80],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,80],f32>
  return %0 : !torch.vtensor<[1,2,6,80],f32>
}

// -----
// case: attention/head_size/f32-96-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,96],f32>, %arg1: !torch.vtensor<[1,2,6,96],f32>, %arg2: !torch.vtensor<[1,2,6,96],f32>) -> !torch.vtensor<[1,2,6,96],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,96],f32>, !torch.vtensor<[1,2,6,96],f32>, !torch.vtensor<[1,2,6,96],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,96],f32>
  return %0 : !torch.vtensor<[1,2,6,96],f32>
}

// -----
// case: attention/head_size/f32-96-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,96],f32>, %arg1: !torch.vtensor<[1,2,6,96],f32>, %arg2: !torch.vtensor<[1,2,6,96],f32>) -> !torch.vtensor<[1,2,6,96],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,96],f32>, !torch.vtensor<[1,2,6,96],f32>, !torch.vtensor<[1,2,6,96],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,96],f32>
  return %0 : !torch.vtensor<[1,2,6,96],f32>
}

// -----
// case: attention/head_size/f32-128-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,128],f32>, %arg1: !torch.vtensor<[1,2,6,128],f32>, %arg2: !torch.vtensor<[1,2,6,128],f32>) -> !torch.vtensor<[1,2,6,128],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,128],f32>, !torch.vtensor<[1,2,6,128],f32>, !torch.vtensor<[1,2,6,128],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,128],f32>
  return %0 : !torch.vtensor<[1,2,6,128],f32>
}

// -----
// case: attention/head_size/f32-128-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,128],f32>, %arg1: !torch.vtensor<[1,2,6,128],f32>, %arg2: !torch.vtensor<[1,2,6,128],f32>) -> !torch.vtensor<[1,2,6,128],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,128],f32>, !torch.vtensor<[1,2,6,128],f32>, !torch.vtensor<[1,2,6,128],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,128],f32>
  return %0 : !torch.vtensor<[1,2,6,128],f32>
}

// -----
// case: attention/head_size/f32-256-none
func.func @main(%arg0: !torch.vtensor<[1,2,6,256],f32>, %arg1: !torch.vtensor<[1,2,6,256],f32>, %arg2: !torch.vtensor<[1,2,6,256],f32>) -> !torch.vtensor<[1,2,6,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,6,256],f32>, !torch.vtensor<[1,2,6,256],f32>, !torch.vtensor<[1,2,6,256],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,256],f32>
  return %0 : !torch.vtensor<[1,2,6,256],f32>
}

// -----
// case: attention/head_size/f32-256-causal
func.func @main(%arg0: !torch.vtensor<[1,2,6,256],f32>, %arg1: !torch.vtensor<[1,2,6,256],f32>, %arg2: !torch.vtensor<[1,2,6,256],f32>) -> !torch.vtensor<[1,2,6,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[1,2,6,256],f32>, !torch.vtensor<[1,2,6,256],f32>, !torch.vtensor<[1,2,6,256],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,6,256],f32>
  return %0 : !torch.vtensor<[1,2,6,256],f32>
}
