// iree-conformance graphs, format 1
// case: workloads/attention_decode/gqa-none-f16
func.func @main(%arg0: !torch.vtensor<[2,8,1,128],f16>, %arg1: !torch.vtensor<[2,2,512,128],f16>, %arg2: !torch.vtensor<[2,2,512,128],f16>) -> !torch.vtensor<[2,8,1,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,1,128],f16>, !torch.vtensor<[2,2,512,128],f16>, !torch.vtensor<[2,2,512,128],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,1,128],f16>
  return %0 : !torch.vtensor<[2,8,1,128],f16>
}

// -----
// case: workloads/attention_decode/gqa-none-bf16
func.func @main(%arg0: !torch.vtensor<[2,8,1,128],bf16>, %arg1: !torch.vtensor<[2,2,512,128],bf16>, %arg2: !torch.vtensor<[2,2,512,128],bf16>) -> !torch.vtensor<[2,8,1,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,1,128],bf16>, !torch.vtensor<[2,2,512,128],bf16>, !torch.vtensor<[2,2,512,128],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,1,128],bf16>
  return %0 : !torch.vtensor<[2,8,1,128],bf16>
}

// -----
// case: workloads/attention_decode/gqa-length-f16
func.func @main(%arg0: !torch.vtensor<[2,8,1,128],f16>, %arg1: !torch.vtensor<[2,2,512,128],f16>, %arg2: !torch.vtensor<[2,2,512,128],f16>, %arg3: !torch.vtensor<[2,1,1,512],f16>) -> !torch.vtensor<[2,8,1,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,1,128],f16>, !torch.vtensor<[2,2,512,128],f16>, !torch.vtensor<[2,2,512,128],f16>, !torch.vtensor<[2,1,1,512],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,1,128],f16>
  return %0 : !torch.vtensor<[2,8,1,128],f16>
}

// -----
// case: workloads/attention_decode/gqa-length-bf16
func.func @main(%arg0: !torch.vtensor<[2,8,1,128],bf16>, %arg1: !torch.vtensor<[2,2,512,128],bf16>, %arg2: !torch.vtensor<[2,2,512,128],bf16>, %arg3: !torch.vtensor<[2,1,1,512],bf16>) -> !torch.vtensor<[2,8,1,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,1,128],bf16>, !torch.vtensor<[2,2,512,128],bf16>, !torch.vtensor<[2,2,512,128],bf16>, !torch.vtensor<[2,1,1,512],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,1,128],bf16>
  return %0 : !torch.vtensor<[2,8,1,128],bf16>
}

// -----
// case: workloads/attention_decode/mha_ragged-none-f16
func.func @main(%arg0: !torch.vtensor<[1,4,1,64],f16>, %arg1: !torch.vtensor<[1,4,333,64],f16>, %arg2: !torch.vtensor<[1,4,333,64],f16>) -> !torch.vtensor<[1,4,1,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,4,1,64],f16>, !torch.vtensor<[1,4,333,64],f16>, !torch.vtensor<[1,4,333,64],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,4,1,64],f16>
  return %0 : !torch.vtensor<[1,4,1,64],f16>
}

// -----
// case: workloads/attention_decode/mha_ragged-none-bf16
func.func @main(%arg0: !torch.vtensor<[1,4,1,64],bf16>, %arg1: !torch.vtensor<[1,4,333,64],bf16>, %arg2: !torch.vtensor<[1,4,333,64],bf16>) -> !torch.vtensor<[1,4,1,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,4,1,64],bf16>, !torch.vtensor<[1,4,333,64],bf16>, !torch.vtensor<[1,4,333,64],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,4,1,64],bf16>
  return %0 : !torch.vtensor<[1,4,1,64],bf16>
}

// -----
// case: workloads/attention_decode/mha_ragged-length-f16
func.func @main(%arg0: !torch.vtensor<[1,4,1,64],f16>, %arg1: !torch.vtensor<[1,4,333,64],f16>, %arg2: !torch.vtensor<[1,4,333,64],f16>, %arg3: !torch.vtensor<[1,1,1,333],f16>) -> !torch.vtensor<[1,4,1,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,4,1,64],f16>, !torch.vtensor<[1,4,333,64],f16>, !torch.vtensor<[1,4,333,64],f16>, !torch.vtensor<[1,1,1,333],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,4,1,64],f16>
  return %0 : !torch.vtensor<[1,4,1,64],f16>
}

// -----
// case: workloads/attention_decode/mha_ragged-length-bf16
func.func @main(%arg0: !torch.vtensor<[1,4,1,64],bf16>, %arg1: !torch.vtensor<[1,4,333,64],bf16>, %arg2: !torch.vtensor<[1,4,333,64],bf16>, %arg3: !torch.vtensor<[1,1,1,333],bf16>) -> !torch.vtensor<[1,4,1,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,4,1,64],bf16>, !torch.vtensor<[1,4,333,64],bf16>, !torch.vtensor<[1,4,333,64],bf16>, !torch.vtensor<[1,1,1,333],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,4,1,64],bf16>
  return %0 : !torch.vtensor<[1,4,1,64],bf16>
}
