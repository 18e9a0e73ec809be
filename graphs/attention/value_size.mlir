// iree-conformance graphs, format 1
// case: attention/value_size/f16-8x1
func.func @main(%arg0: !torch.vtensor<[1,3,5,8],f16>, %arg1: !torch.vtensor<[1,3,7,8],f16>, %arg2: !torch.vtensor<[1,3,7,1],f16>) -> !torch.vtensor<[1,3,5,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,8],f16>, !torch.vtensor<[1,3,7,8],f16>, !torch.vtensor<[1,3,7,1],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,1],f16>
  return %0 : !torch.vtensor<[1,3,5,1],f16>
}

// -----
// case: attention/value_size/f16-8x24
func.func @main(%arg0: !torch.vtensor<[1,3,5,8],f16>, %arg1: !torch.vtensor<[1,3,7,8],f16>, %arg2: !torch.vtensor<[1,3,7,24],f16>) -> !torch.vtensor<[1,3,5,24],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,8],f16>, !torch.vtensor<[1,3,7,8],f16>, !torch.vtensor<[1,3,7,24],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,24],f16>
  return %0 : !torch.vtensor<[1,3,5,24],f16>
}

// -----
// case: attention/value_size/f16-24x8
func.func @main(%arg0: !torch.vtensor<[1,3,5,24],f16>, %arg1: !torch.vtensor<[1,3,7,24],f16>, %arg2: !torch.vtensor<[1,3,7,8],f16>) -> !torch.vtensor<[1,3,5,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,24],f16>, !torch.vtensor<[1,3,7,24],f16>, !torch.vtensor<[1,3,7,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,8],f16>
  return %0 : !torch.vtensor<[1,3,5,8],f16>
}

// -----
// case: attention/value_size/f16-192x128
func.func @main(%arg0: !torch.vtensor<[1,3,5,192],f16>, %arg1: !torch.vtensor<[1,3,7,192],f16>, %arg2: !torch.vtensor<[1,3,7,128],f16>) -> !torch.vtensor<[1,3,5,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,192],f16>, !torch.vtensor<[1,3,7,192],f16>, !torch.vtensor<[1,3,7,128],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,128],f16>
  return %0 : !torch.vtensor<[1,3,5,128],f16>
}

// -----
// case: attention/value_size/bf16-8x1
func.func @main(%arg0: !torch.vtensor<[1,3,5,8],bf16>, %arg1: !torch.vtensor<[1,3,7,8],bf16>, %arg2: !torch.vtensor<[1,3,7,1],bf16>) -> !torch.vtensor<[1,3,5,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,8],bf16>, !torch.vtensor<[1,3,7,8],bf16>, !torch.vtensor<[1,3,7,1],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,1],bf16>
  return %0 : !torch.vtensor<[1,3,5,1],bf16>
}

// -----
// case: attention/value_size/bf16-8x24
func.func @main(%arg0: !torch.vtensor<[1,3,5,8],bf16>, %arg1: !torch.vtensor<[1,3,7,8],bf16>, %arg2: !torch.vtensor<[1,3,7,24],bf16>) -> !torch.vtensor<[1,3,5,24],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,8],bf16>, !torch.vtensor<[1,3,7,8],bf16>, !torch.vtensor<[1,3,7,24],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,24],bf16>
  return %0 : !torch.vtensor<[1,3,5,24],bf16>
}

// -----
// case: attention/value_size/bf16-24x8
func.func @main(%arg0: !torch.vtensor<[1,3,5,24],bf16>, %arg1: !torch.vtensor<[1,3,7,24],bf16>, %arg2: !torch.vtensor<[1,3,7,8],bf16>) -> !torch.vtensor<[1,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,24],bf16>, !torch.vtensor<[1,3,7,24],bf16>, !torch.vtensor<[1,3,7,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,8],bf16>
  return %0 : !torch.vtensor<[1,3,5,8],bf16>
}

// -----
// case: attention/value_size/bf16-192x128
func.func @main(%arg0: !torch.vtensor<[1,3,5,192],bf16>, %arg1: !torch.vtensor<[1,3,7,192],bf16>, %arg2: !torch.vtensor<[1,3,7,128],bf16>) -> !torch.vtensor<[1,3,5,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,192],bf16>, !torch.vtensor<[1,3,7,192],bf16>, !torch.vtensor<[1,3,7,128],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,128],bf16>
  return %0 : !torch.vtensor<[1,3,5,128],bf16>
}

// -----
// case: attention/value_size/f32-8x1
func.func @main(%arg0: !torch.vtensor<[1,3,5,8],f32>, %arg1: !torch.vtensor<[1,3,7,8],f32>, %arg2: !torch.vtensor<[1,3,7,1],f32>) -> !torch.vtensor<[1,3,5,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,8],f32>, !torch.vtensor<[1,3,7,8],f32>, !torch.vtensor<[1,3,7,1],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,1],f32>
  return %0 : !torch.vtensor<[1,3,5,1],f32>
}

// -----
// case: attention/value_size/f32-8x24
func.func @main(%arg0: !torch.vtensor<[1,3,5,8],f32>, %arg1: !torch.vtensor<[1,3,7,8],f32>, %arg2: !torch.vtensor<[1,3,7,24],f32>) -> !torch.vtensor<[1,3,5,24],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,8],f32>, !torch.vtensor<[1,3,7,8],f32>, !torch.vtensor<[1,3,7,24],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,24],f32>
  return %0 : !torch.vtensor<[1,3,5,24],f32>
}

// -----
// case: attention/value_size/f32-24x8
func.func @main(%arg0: !torch.vtensor<[1,3,5,24],f32>, %arg1: !torch.vtensor<[1,3,7,24],f32>, %arg2: !torch.vtensor<[1,3,7,8],f32>) -> !torch.vtensor<[1,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,24],f32>, !torch.vtensor<[1,3,7,24],f32>, !torch.vtensor<[1,3,7,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,8],f32>
  return %0 : !torch.vtensor<[1,3,5,8],f32>
}

// -----
// case: attention/value_size/f32-192x128
func.func @main(%arg0: !torch.vtensor<[1,3,5,192],f32>, %arg1: !torch.vtensor<[1,3,7,192],f32>, %arg2: !torch.vtensor<[1,3,7,128],f32>) -> !torch.vtensor<[1,3,5,128],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,3,5,192],f32>, !torch.vtensor<[1,3,7,192],f32>, !torch.vtensor<[1,3,7,128],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,3,5,128],f32>
  return %0 : !torch.vtensor<[1,3,5,128],f32>
}
