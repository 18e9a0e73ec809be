// iree-conformance graphs, format 1
// case: opinfo/adaptive_avg_pool1d/f32-0
func.func @main(%arg0: !torch.vtensor<[3,8,8],f32>) -> !torch.vtensor<[3,8,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool1d %arg0, %0 : !torch.vtensor<[3,8,8],f32>, !torch.list<int> -> !torch.vtensor<[3,8,5],f32>
  return %1 : !torch.vtensor<[3,8,5],f32>
}

// -----
// case: opinfo/adaptive_avg_pool1d/f32-1
func.func @main(%arg0: !torch.vtensor<[8,8],f32>) -> !torch.vtensor<[8,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool1d %arg0, %0 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,5],f32>
  return %1 : !torch.vtensor<[8,5],f32>
}

// -----
// case: opinfo/adaptive_avg_pool1d/f16-2
func.func @main(%arg0: !torch.vtensor<[3,8,8],f16>) -> !torch.vtensor<[3,8,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool1d %arg0, %0 : !torch.vtensor<[3,8,8],f16>, !torch.list<int> -> !torch.vtensor<[3,8,1],f16>
  return %1 : !torch.vtensor<[3,8,1],f16>
}

// -----
// case: opinfo/adaptive_avg_pool1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,8,8],bf16>) -> !torch.vtensor<[3,8,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool1d %arg0, %0 : !torch.vtensor<[3,8,8],bf16>, !torch.list<int> -> !torch.vtensor<[3,8,5],bf16>
  return %1 : !torch.vtensor<[3,8,5],bf16>
}

// -----
// case: opinfo/adaptive_avg_pool1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,8,8],f32>, %arg1: !torch.vtensor<[3,8,5],f32>) -> (!torch.vtensor<[3,8,5],f32>, !torch.vtensor<[3,8,8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,8,8],f32>, !torch.none -> !torch.vtensor<[3,8,8],f32>
  %int-2 = torch.constant.int -2
  %1 = torch.aten.unsqueeze %0, %int-2 : !torch.vtensor<[3,8,8],f32>, !torch.int -> !torch.vtensor<[3,8,1,8],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.unsqueeze %arg1, %int2 : !torch.vtensor<[3,8,5],f32>, !torch.int -> !torch.vtensor<[3,8,1,5],f32>
  %3 = torch.aten._adaptive_avg_pool2d_backward %2, %1 : !torch.vtensor<[3,8,1,5],f32>, !torch.vtensor<[3,8,1,8],f32> -> !torch.vtensor<[3,8,1,8],f32>
  %4 = torch.aten.squeeze.dim %3, %int-2 : !torch.vtensor<[3,8,1,8],f32>, !torch.int -> !torch.vtensor<[3,8,8],f32>
  %int5 = torch.constant.int 5
  %5 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.adaptive_avg_pool1d %arg0, %5 : !torch.vtensor<[3,8,8],f32>, !torch.list<int> -> !torch.vtensor<[3,8,5],f32>
  return %6, %4 : !torch.vtensor<[3,8,5],f32>, !torch.vtensor<[3,8,8],f32>
}
