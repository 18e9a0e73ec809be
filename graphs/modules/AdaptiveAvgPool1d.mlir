// iree-conformance graphs, format 1
// case: modules/AdaptiveAvgPool1d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,3,5],f32>) -> !torch.vtensor<[1,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool1d %arg0, %0 : !torch.vtensor<[1,3,5],f32>, !torch.list<int> -> !torch.vtensor<[1,3,3],f32>
  return %1 : !torch.vtensor<[1,3,3],f32>
}

// -----
// case: modules/AdaptiveAvgPool1d/f32-1
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool1d %arg0, %0 : !torch.vtensor<[3,5],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  return %1 : !torch.vtensor<[3,3],f32>
}

// -----
// case: modules/AdaptiveAvgPool1d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,3,5],f16>) -> !torch.vtensor<[1,3,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool1d %arg0, %0 : !torch.vtensor<[1,3,5],f16>, !torch.list<int> -> !torch.vtensor<[1,3,1],f16>
  return %1 : !torch.vtensor<[1,3,1],f16>
}

// -----
// case: modules/AdaptiveAvgPool1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,3,5],bf16>) -> !torch.vtensor<[1,3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool1d %arg0, %0 : !torch.vtensor<[1,3,5],bf16>, !torch.list<int> -> !torch.vtensor<[1,3,3],bf16>
  return %1 : !torch.vtensor<[1,3,3],bf16>
}

// -----
// case: modules/AdaptiveAvgPool1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,3,5],f32>, %arg1: !torch.vtensor<[1,3,3],f32>) -> (!torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,3,5],f32>, !torch.none -> !torch.vtensor<[1,3,5],f32>
  %int-2 = torch.constant.int -2
  %1 = torch.aten.unsqueeze %0, %int-2 : !torch.vtensor<[1,3,5],f32>, !torch.int -> !torch.vtensor<[1,3,1,5],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.unsqueeze %arg1, %int2 : !torch.vtensor<[1,3,3],f32>, !torch.int -> !torch.vtensor<[1,3,1,3],f32>
  %3 = torch.aten._adaptive_avg_pool2d_backward %2, %1 : !torch.vtensor<[1,3,1,3],f32>, !torch.vtensor<[1,3,1,5],f32> -> !torch.vtensor<[1,3,1,5],f32>
  %4 = torch.aten.squeeze.dim %3, %int-2 : !torch.vtensor<[1,3,1,5],f32>, !torch.int -> !torch.vtensor<[1,3,5],f32>
  %int3 = torch.constant.int 3
  %5 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.adaptive_avg_pool1d %arg0, %5 : !torch.vtensor<[1,3,5],f32>, !torch.list<int> -> !torch.vtensor<[1,3,3],f32>
  return %6, %4 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,5],f32>
}
