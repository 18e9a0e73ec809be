// iree-conformance graphs, format 1
// case: opinfo/adaptive_avg_pool3d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,8,4,3,7],f32>) -> !torch.vtensor<[1,8,4,3,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int7 = torch.constant.int 7
  %0 = torch.prim.ListConstruct %int4, %int3, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[1,8,4,3,7],f32>, !torch.list<int> -> !torch.vtensor<[1,8,4,3,7],f32>
  return %1 : !torch.vtensor<[1,8,4,3,7],f32>
}

// -----
// case: opinfo/adaptive_avg_pool3d/f32-1
func.func @main(%arg0: !torch.vtensor<[8,4,3,7],f32>) -> !torch.vtensor<[8,1,1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[8,4,3,7],f32>, !torch.list<int> -> !torch.vtensor<[8,1,1,1],f32>
  return %1 : !torch.vtensor<[8,1,1,1],f32>
}

// -----
// case: opinfo/adaptive_avg_pool3d/f16-2
func.func @main(%arg0: !torch.vtensor<[0,8,8,8,8],f16>) -> !torch.vtensor<[0,8,5,7,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int7 = torch.constant.int 7
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int5, %int7, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[0,8,8,8,8],f16>, !torch.list<int> -> !torch.vtensor<[0,8,5,7,4],f16>
  return %1 : !torch.vtensor<[0,8,5,7,4],f16>
}

// -----
// case: opinfo/adaptive_avg_pool3d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,8,4,3,7],bf16>) -> !torch.vtensor<[1,8,4,3,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int7 = torch.constant.int 7
  %0 = torch.prim.ListConstruct %int4, %int3, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[1,8,4,3,7],bf16>, !torch.list<int> -> !torch.vtensor<[1,8,4,3,7],bf16>
  return %1 : !torch.vtensor<[1,8,4,3,7],bf16>
}

// -----
// case: opinfo/adaptive_avg_pool3d/f32-plain
func.func @main(%arg0: !torch.vtensor<[8,4,3,7],f32>) -> !torch.vtensor<[8,4,3,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int7 = torch.constant.int 7
  %0 = torch.prim.ListConstruct %int4, %int3, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.adaptive_avg_pool3d %arg0, %0 : !torch.vtensor<[8,4,3,7],f32>, !torch.list<int> -> !torch.vtensor<[8,4,3,7],f32>
  return %1 : !torch.vtensor<[8,4,3,7],f32>
}

// -----
// case: opinfo/adaptive_avg_pool3d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,8,4,3,7],f32>, %arg1: !torch.vtensor<[1,8,4,3,7],f32>) -> (!torch.vtensor<[1,8,4,3,7],f32>, !torch.vtensor<[1,8,4,3,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,8,4,3,7],f32>, !torch.none -> !torch.vtensor<[1,8,4,3,7],f32>
  %1 = torch.aten._adaptive_avg_pool3d_backward %arg1, %0 : !torch.vtensor<[1,8,4,3,7],f32>, !torch.vtensor<[1,8,4,3,7],f32> -> !torch.vtensor<[1,8,4,3,7],f32>
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int7 = torch.constant.int 7
  %2 = torch.prim.ListConstruct %int4, %int3, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.adaptive_avg_pool3d %arg0, %2 : !torch.vtensor<[1,8,4,3,7],f32>, !torch.list<int> -> !torch.vtensor<[1,8,4,3,7],f32>
  return %3, %1 : !torch.vtensor<[1,8,4,3,7],f32>, !torch.vtensor<[1,8,4,3,7],f32>
}
