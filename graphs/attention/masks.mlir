// iree-conformance graphs, format 1
// case: attention/masks/f16-bool-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,1,1,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,1,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,1,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,1],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,1],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,1,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,1,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,1,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,1,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,1,1,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,1,1,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,1,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,1,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,1],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,1],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,1,1,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,1,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,1,7],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-bool_row-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,1],i1>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,1],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,1,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,1,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,3,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,3,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[1,1,5,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[1,1,5,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,1,1,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,1,1,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,1,7],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,1,7],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/f16-additive_row-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f16>, %arg1: !torch.vtensor<[2,3,7,8],f16>, %arg2: !torch.vtensor<[2,3,7,8],f16>, %arg3: !torch.vtensor<[2,3,5,1],f16>) -> !torch.vtensor<[2,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,7,8],f16>, !torch.vtensor<[2,3,5,1],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f16>
  return %0 : !torch.vtensor<[2,3,5,8],f16>
}

// -----
// case: attention/masks/bf16-bool-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,1,1,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,1,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,1,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,1],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,1],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,1,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,1,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,1,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,1,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,1,1,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,1,1,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,1,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,1,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,1],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,1],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,1,1,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,1,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,1,7],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-bool_row-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,1],i1>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,1],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,1,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,1,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,3,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,3,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[1,1,5,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[1,1,5,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,1,1,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,1,1,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,1,7],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,1,7],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/bf16-additive_row-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],bf16>, %arg1: !torch.vtensor<[2,3,7,8],bf16>, %arg2: !torch.vtensor<[2,3,7,8],bf16>, %arg3: !torch.vtensor<[2,3,5,1],bf16>) -> !torch.vtensor<[2,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,7,8],bf16>, !torch.vtensor<[2,3,5,1],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],bf16>
  return %0 : !torch.vtensor<[2,3,5,8],bf16>
}

// -----
// case: attention/masks/f32-bool-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,1,1,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,1,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,1,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,1],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,1],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,1,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,1,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,1,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,1,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,1,1,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,1,1,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,1,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,1,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,1],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,1],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,3,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,3,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,1,5,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,1,5,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,1,1,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,1,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,1,7],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,1,7],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-bool_row-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,1],i1>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,1],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-BHLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-B1LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,1,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,1,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-1HLS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,3,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,3,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-11LS
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[1,1,5,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[1,1,5,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-B11S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,1,1,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,1,1,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-BH1S
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,1,7],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,1,7],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}

// -----
// case: attention/masks/f32-additive_row-BHL1
func.func @main(%arg0: !torch.vtensor<[2,3,5,8],f32>, %arg1: !torch.vtensor<[2,3,7,8],f32>, %arg2: !torch.vtensor<[2,3,7,8],f32>, %arg3: !torch.vtensor<[2,3,5,1],f32>) -> !torch.vtensor<[2,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,3,5,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,7,8],f32>, !torch.vtensor<[2,3,5,1],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,3,5,8],f32>
  return %0 : !torch.vtensor<[2,3,5,8],f32>
}
