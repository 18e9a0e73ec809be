// iree-conformance graphs, format 1
// case: workloads/qkv_projection/128-f16
func.func @main(%arg0: !torch.vtensor<[2,128,192],f16>, %arg1: !torch.vtensor<[128,192],f16>, %arg2: !torch.vtensor<[128,192],f16>, %arg3: !torch.vtensor<[128,192],f16>) -> (!torch.vtensor<[2,128,128],f16>, !torch.vtensor<[2,128,128],f16>, !torch.vtensor<[2,128,128],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[2,128,192],f16>, !torch.vtensor<[128,192],f16>, !torch.none -> !torch.vtensor<[2,128,128],f16>
  %1 = torch.aten.linear %arg0, %arg2, %none : !torch.vtensor<[2,128,192],f16>, !torch.vtensor<[128,192],f16>, !torch.none -> !torch.vtensor<[2,128,128],f16>
  %2 = torch.aten.linear %arg0, %arg3, %none : !torch.vtensor<[2,128,192],f16>, !torch.vtensor<[128,192],f16>, !torch.none -> !torch.vtensor<[2,128,128],f16>
  return %0, %1, %2 : !torch.vtensor<[2,128,128],f16>, !torch.vtensor<[2,128,128],f16>, !torch.vtensor<[2,128,128],f16>
}

// -----
// case: workloads/qkv_projection/128-bf16
func.func @main(%arg0: !torch.vtensor<[2,128,192],bf16>, %arg1: !torch.vtensor<[128,192],bf16>, %arg2: !torch.vtensor<[128,192],bf16>, %arg3: !torch.vtensor<[128,192],bf16>) -> (!torch.vtensor<[2,128,128],bf16>, !torch.vtensor<[2,128,128],bf16>, !torch.vtensor<[2,128,128],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[2,128,192],bf16>, !torch.vtensor<[128,192],bf16>, !torch.none -> !torch.vtensor<[2,128,128],bf16>
  %1 = torch.aten.linear %arg0, %arg2, %none : !torch.vtensor<[2,128,192],bf16>, !torch.vtensor<[128,192],bf16>, !torch.none -> !torch.vtensor<[2,128,128],bf16>
  %2 = torch.aten.linear %arg0, %arg3, %none : !torch.vtensor<[2,128,192],bf16>, !torch.vtensor<[128,192],bf16>, !torch.none -> !torch.vtensor<[2,128,128],bf16>
  return %0, %1, %2 : !torch.vtensor<[2,128,128],bf16>, !torch.vtensor<[2,128,128],bf16>, !torch.vtensor<[2,128,128],bf16>
}

// -----
// case: workloads/qkv_projection/77-f16
func.func @main(%arg0: !torch.vtensor<[2,77,192],f16>, %arg1: !torch.vtensor<[128,192],f16>, %arg2: !torch.vtensor<[128,192],f16>, %arg3: !torch.vtensor<[128,192],f16>) -> (!torch.vtensor<[2,77,128],f16>, !torch.vtensor<[2,77,128],f16>, !torch.vtensor<[2,77,128],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[2,77,192],f16>, !torch.vtensor<[128,192],f16>, !torch.none -> !torch.vtensor<[2,77,128],f16>
  %1 = torch.aten.linear %arg0, %arg2, %none : !torch.vtensor<[2,77,192],f16>, !torch.vtensor<[128,192],f16>, !torch.none -> !torch.vtensor<[2,77,128],f16>
  %2 = torch.aten.linear %arg0, %arg3, %none : !torch.vtensor<[2,77,192],f16>, !torch.vtensor<[128,192],f16>, !torch.none -> !torch.vtensor<[2,77,128],f16>
  return %0, %1, %2 : !torch.vtensor<[2,77,128],f16>, !torch.vtensor<[2,77,128],f16>, !torch.vtensor<[2,77,128],f16>
}

// -----
// case: workloads/qkv_projection/77-bf16
func.func @main(%arg0: !torch.vtensor<[2,77,192],bf16>, %arg1: !torch.vtensor<[128,192],bf16>, %arg2: !torch.vtensor<[128,192],bf16>, %arg3: !torch.vtensor<[128,192],bf16>) -> (!torch.vtensor<[2,77,128],bf16>, !torch.vtensor<[2,77,128],bf16>, !torch.vtensor<[2,77,128],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[2,77,192],bf16>, !torch.vtensor<[128,192],bf16>, !torch.none -> !torch.vtensor<[2,77,128],bf16>
  %1 = torch.aten.linear %arg0, %arg2, %none : !torch.vtensor<[2,77,192],bf16>, !torch.vtensor<[128,192],bf16>, !torch.none -> !torch.vtensor<[2,77,128],bf16>
  %2 = torch.aten.linear %arg0, %arg3, %none : !torch.vtensor<[2,77,192],bf16>, !torch.vtensor<[128,192],bf16>, !torch.none -> !torch.vtensor<[2,77,128],bf16>
  return %0, %1, %2 : !torch.vtensor<[2,77,128],bf16>, !torch.vtensor<[2,77,128],bf16>, !torch.vtensor<[2,77,128],bf16>
}
