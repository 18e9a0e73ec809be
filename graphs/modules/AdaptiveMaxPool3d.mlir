// iree-conformance graphs, format 1
// case: modules/AdaptiveMaxPool3d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,12,9,3],f32>) -> !torch.vtensor<[2,3,3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[2,3,12,9,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,3,3,3],si64>
  return %result0 : !torch.vtensor<[2,3,3,3,3],f32>
}

// -----
// case: modules/AdaptiveMaxPool3d/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,6,4,10],f32>) -> !torch.vtensor<[2,3,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int3, %int4, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[2,3,6,4,10],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,4,5],f32>, !torch.vtensor<[2,3,3,4,5],si64>
  return %result0 : !torch.vtensor<[2,3,3,4,5],f32>
}

// -----
// case: modules/AdaptiveMaxPool3d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,5,6,7],f16>) -> !torch.vtensor<[2,3,3,6,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int3, %int6, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[2,3,5,6,7],f16>, !torch.list<int> -> !torch.vtensor<[2,3,3,6,5],f16>, !torch.vtensor<[2,3,3,6,5],si64>
  return %result0 : !torch.vtensor<[2,3,3,6,5],f16>
}

// -----
// case: modules/AdaptiveMaxPool3d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,12,9,3],bf16>) -> !torch.vtensor<[2,3,3,3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[2,3,12,9,3],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,3,3,3],bf16>, !torch.vtensor<[2,3,3,3,3],si64>
  return %result0 : !torch.vtensor<[2,3,3,3,3],bf16>
}

// -----
// case: modules/AdaptiveMaxPool3d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,12,9,3],f32>, %arg1: !torch.vtensor<[2,3,3,3,3],f32>) -> (!torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,12,9,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,12,9,3],f32>, !torch.none -> !torch.vtensor<[2,3,12,9,3],f32>
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %0, %1 : !torch.vtensor<[2,3,12,9,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,3,3,3],si64>
  %2 = torch.operator "torch.aten.adaptive_max_pool3d_backward"(%arg1, %0, %result1) : (!torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,12,9,3],f32>, !torch.vtensor<[2,3,3,3,3],si64>) -> !torch.vtensor<[2,3,12,9,3],f32> 
  %3 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0_0, %result1_1 = torch.aten.adaptive_max_pool3d %arg0, %3 : !torch.vtensor<[2,3,12,9,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,3,3,3],si64>
  return %result0_0, %2 : !torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,12,9,3],f32>
}
