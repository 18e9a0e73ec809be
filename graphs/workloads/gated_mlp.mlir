// iree-conformance graphs, format 1
// case: workloads/gated_mlp/swiglu-f16
func.func @main(%arg0: !torch.vtensor<[64,256],f16>, %arg1: !torch.vtensor<[128,256],f16>, %arg2: !torch.vtensor<[128,256],f16>) -> !torch.vtensor<[64,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[64,256],f16>, !torch.vtensor<[128,256],f16>, !torch.none -> !torch.vtensor<[64,128],f16>
  %1 = torch.aten.silu %0 : !torch.vtensor<[64,128],f16> -> !torch.vtensor<[64,128],f16>
  %2 = torch.aten.linear %arg0, %arg2, %none : !torch.vtensor<[64,256],f16>, !torch.vtensor<[128,256],f16>, !torch.none -> !torch.vtensor<[64,128],f16>
  %3 = torch.aten.mul.Tensor %1, %2 : !torch.vtensor<[64,128],f16>, !torch.vtensor<[64,128],f16> -> !torch.vtensor<[64,128],f16>
  return %3 : !torch.vtensor<[64,128],f16>
}

// -----
// case: workloads/gated_mlp/swiglu-bf16
func.func @main(%arg0: !torch.vtensor<[64,256],bf16>, %arg1: !torch.vtensor<[128,256],bf16>, %arg2: !torch.vtensor<[128,256],bf16>) -> !torch.vtensor<[64,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[64,256],bf16>, !torch.vtensor<[128,256],bf16>, !torch.none -> !torch.vtensor<[64,128],bf16>
  %1 = torch.aten.silu %0 : !torch.vtensor<[64,128],bf16> -> !torch.vtensor<[64,128],bf16>
  %2 = torch.aten.linear %arg0, %arg2, %none : !torch.vtensor<[64,256],bf16>, !torch.vtensor<[128,256],bf16>, !torch.none -> !torch.vtensor<[64,128],bf16>
  %3 = torch.aten.mul.Tensor %1, %2 : !torch.vtensor<[64,128],bf16>, !torch.vtensor<[64,128],bf16> -> !torch.vtensor<[64,128],bf16>
  return %3 : !torch.vtensor<[64,128],bf16>
}

// -----
// case: workloads/gated_mlp/geglu-f16
func.func @main(%arg0: !torch.vtensor<[64,256],f16>, %arg1: !torch.vtensor<[128,256],f16>, %arg2: !torch.vtensor<[128,256],f16>) -> !torch.vtensor<[64,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[64,256],f16>, !torch.vtensor<[128,256],f16>, !torch.none -> !torch.vtensor<[64,128],f16>
  %str = torch.constant.str "none"
  %1 = torch.aten.gelu %0, %str : !torch.vtensor<[64,128],f16>, !torch.str -> !torch.vtensor<[64,128],f16>
  %2 = torch.aten.linear %arg0, %arg2, %none : !torch.vtensor<[64,256],f16>, !torch.vtensor<[128,256],f16>, !torch.none -> !torch.vtensor<[64,128],f16>
  %3 = torch.aten.mul.Tensor %1, %2 : !torch.vtensor<[64,128],f16>, !torch.vtensor<[64,128],f16> -> !torch.vtensor<[64,128],f16>
  return %3 : !torch.vtensor<[64,128],f16>
}

// -----
// case: workloads/gated_mlp/geglu-bf16
func.func @main(%arg0: !torch.vtensor<[64,256],bf16>, %arg1: !torch.vtensor<[128,256],bf16>, %arg2: !torch.vtensor<[128,256],bf16>) -> !torch.vtensor<[64,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[64,256],bf16>, !torch.vtensor<[128,256],bf16>, !torch.none -> !torch.vtensor<[64,128],bf16>
  %str = torch.constant.str "none"
  %1 = torch.aten.gelu %0, %str : !torch.vtensor<[64,128],bf16>, !torch.str -> !torch.vtensor<[64,128],bf16>
  %2 = torch.aten.linear %arg0, %arg2, %none : !torch.vtensor<[64,256],bf16>, !torch.vtensor<[128,256],bf16>, !torch.none -> !torch.vtensor<[64,128],bf16>
  %3 = torch.aten.mul.Tensor %1, %2 : !torch.vtensor<[64,128],bf16>, !torch.vtensor<[64,128],bf16> -> !torch.vtensor<[64,128],bf16>
  return %3 : !torch.vtensor<[64,128],bf16>
}
