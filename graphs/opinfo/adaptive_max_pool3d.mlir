// iree-conformance graphs, format 1
// case: opinfo/adaptive_max_pool3d/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3,4,4,6],f32>) -> (!torch.vtensor<[3,3,2,3,6],f32>, !torch.vtensor<[3,3,2,3,6],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int2, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[3,3,4,4,6],f32>, !torch.list<int> -> !torch.vtensor<[3,3,2,3,6],f32>, !torch.vtensor<[3,3,2,3,6],si64>
  return %result0, %result1 : !torch.vtensor<[3,3,2,3,6],f32>, !torch.vtensor<[3,3,2,3,6],si64>
}

// -----
// case: opinfo/adaptive_max_pool3d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3,4,4,6],f32>) -> !torch.vtensor<[1,3,3,4,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int3, %int4, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[1,3,4,4,6],f32>, !torch.list<int> -> !torch.vtensor<[1,3,3,4,2],f32>, !torch.vtensor<[1,3,3,4,2],si64>
  return %result0 : !torch.vtensor<[1,3,3,4,2],f32>
}

// -----
// case: opinfo/adaptive_max_pool3d/f16-2
func.func @main(%arg0: !torch.vtensor<[4,4,3,5],f16>) -> (!torch.vtensor<[4,1,1,1],f16>, !torch.vtensor<[4,1,1,1],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[4,4,3,5],f16>, !torch.list<int> -> !torch.vtensor<[4,1,1,1],f16>, !torch.vtensor<[4,1,1,1],si64>
  return %result0, %result1 : !torch.vtensor<[4,1,1,1],f16>, !torch.vtensor<[4,1,1,1],si64>
}

// -----
// case: opinfo/adaptive_max_pool3d/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3,4,4,6],bf16>) -> (!torch.vtensor<[3,3,2,3,6],bf16>, !torch.vtensor<[3,3,2,3,6],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int2, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[3,3,4,4,6],bf16>, !torch.list<int> -> !torch.vtensor<[3,3,2,3,6],bf16>, !torch.vtensor<[3,3,2,3,6],si64>
  return %result0, %result1 : !torch.vtensor<[3,3,2,3,6],bf16>, !torch.vtensor<[3,3,2,3,6],si64>
}

// -----
// case: opinfo/adaptive_max_pool3d/f32-plain
func.func @main(%arg0: !torch.vtensor<[4,4,3,5],f32>) -> (!torch.vtensor<[4,4,3,5],f32>, !torch.vtensor<[4,4,3,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int4, %int3, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[4,4,3,5],f32>, !torch.list<int> -> !torch.vtensor<[4,4,3,5],f32>, !torch.vtensor<[4,4,3,5],si64>
  return %result0, %result1 : !torch.vtensor<[4,4,3,5],f32>, !torch.vtensor<[4,4,3,5],si64>
}

// -----
// case: opinfo/adaptive_max_pool3d/f32-4
func.func @main(%arg0: !torch.vtensor<[3,3,4,4,6],f32>) -> !torch.vtensor<[3,3,2,3,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int2, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[3,3,4,4,6],f32>, !torch.list<int> -> !torch.vtensor<[3,3,2,3,6],f32>, !torch.vtensor<[3,3,2,3,6],si64>
  return %result0 : !torch.vtensor<[3,3,2,3,6],f32>
}

// -----
// case: opinfo/adaptive_max_pool3d/f32-5
func.func @main(%arg0: !torch.vtensor<[3,3,4,4,6],f32>) -> !torch.vtensor<[3,3,4,3,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int4, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %arg0, %0 : !torch.vtensor<[3,3,4,4,6],f32>, !torch.list<int> -> !torch.vtensor<[3,3,4,3,2],f32>, !torch.vtensor<[3,3,4,3,2],si64>
  return %result0 : !torch.vtensor<[3,3,4,3,2],f32>
}

// -----
// case: opinfo/adaptive_max_pool3d/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3,4,4,6],f32>, %arg1: !torch.vtensor<[3,3,2,3,6],f32>) -> (!torch.vtensor<[3,3,2,3,6],f32>, !torch.vtensor<[3,3,2,3,6],si64>, !torch.vtensor<[3,3,4,4,6],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,3,4,4,6],f32>, !torch.none -> !torch.vtensor<[3,3,4,4,6],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %1 = torch.prim.ListConstruct %int2, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool3d %0, %1 : !torch.vtensor<[3,3,4,4,6],f32>, !torch.list<int> -> !torch.vtensor<[3,3,2,3,6],f32>, !torch.vtensor<[3,3,2,3,6],si64>
  %2 = torch.operator "torch.aten.adaptive_max_pool3d_backward"(%arg1, %0, %result1) : (!torch.vtensor<[3,3,2,3,6],f32>, !torch.vtensor<[3,3,4,4,6],f32>, !torch.vtensor<[3,3,2,3,6],si64>) -> !torch.vtensor<[3,3,4,4,6],f32> 
  %3 = torch.prim.ListConstruct %int2, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %result0_0, %result1_1 = torch.aten.adaptive_max_pool3d %arg0, %3 : !torch.vtensor<[3,3,4,4,6],f32>, !torch.list<int> -> !torch.vtensor<[3,3,2,3,6],f32>, !torch.vtensor<[3,3,2,3,6],si64>
  return %result0_0, %result1_1, %2 : !torch.vtensor<[3,3,2,3,6],f32>, !torch.vtensor<[3,3,2,3,6],si64>, !torch.vtensor<[3,3,4,4,6],f32>
}
