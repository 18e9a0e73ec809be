// iree-conformance graphs, format 1
// case: workloads/attention_hidden_rows/1-f16
func.func @main(%arg0: !torch.vtensor<[2,2,1,64],f16>, %arg1: !torch.vtensor<[2,2,2048,64],f16>, %arg2: !torch.vtensor<[2,2,2048,64],f16>, %arg3: !torch.vtensor<[2,1,1,2048],i1>) -> !torch.vtensor<[2,2,1,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,1,64],f16>, !torch.vtensor<[2,2,2048,64],f16>, !torch.vtensor<[2,2,2048,64],f16>, !torch.vtensor<[2,1,1,2048],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,1,64],f16>
  return %0 : !torch.vtensor<[2,2,1,64],f16>
}

// -----
// case: workloads/attention_hidden_rows/1-bf16
func.func @main(%arg0: !torch.vtensor<[2,2,1,64],bf16>, %arg1: !torch.vtensor<[2,2,2048,64],bf16>, %arg2: !torch.vtensor<[2,2,2048,64],bf16>, %arg3: !torch.vtensor<[2,1,1,2048],i1>) -> !torch.vtensor<[2,2,1,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,1,64],bf16>, !torch.vtensor<[2,2,2048,64],bf16>, !torch.vtensor<[2,2,2048,64],bf16>, !torch.vtensor<[2,1,1,2048],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,1,64],bf16>
  return %0 : !torch.vtensor<[2,2,1,64],bf16>
}

// -----
// case: workloads/attention_hidden_rows/32-f16
func.func @main(%arg0: !torch.vtensor<[2,2,32,64],f16>, %arg1: !torch.vtensor<[2,2,2048,64],f16>, %arg2: !torch.vtensor<[2,2,2048,64],f16>, %arg3: !torch.vtensor<[2,1,32,2048],i1>) -> !torch.vtensor<[2,2,32,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,32,64],f16>, !torch.vtensor<[2,2,2048,64],f16>, !torch.vtensor<[2,2,2048,64],f16>, !torch.vtensor<[2,1,32,2048],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,32,64],f16>
  return %0 : !torch.vtensor<[2,2,32,64],f16>
}

// -----
// case: workloads/attention_hidden_rows/32-bf16
func.func @main(%arg0: !torch.vtensor<[2,2,32,64],bf16>, %arg1: !torch.vtensor<[2,2,2048,64],bf16>, %arg2: !torch.vtensor<[2,2,2048,64],bf16>, %arg3: !torch.vtensor<[2,1,32,2048],i1>) -> !torch.vtensor<[2,2,32,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %arg3, %float0.000000e00, %false, %none, %false : !torch.vtensor<[2,2,32,64],bf16>, !torch.vtensor<[2,2,2048,64],bf16>, !torch.vtensor<[2,2,2048,64],bf16>, !torch.vtensor<[2,1,32,2048],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,32,64],bf16>
  return %0 : !torch.vtensor<[2,2,32,64],bf16>
}
