// iree-conformance graphs, format 1
// case: opinfo/adaptive_max_pool2d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,4,4],f32>) -> (!torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[2,4,4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>
  return %result0, %result1 : !torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>
}

// -----
// case: opinfo/adaptive_max_pool2d/f32-1
func.func @main(%arg0: !torch.vtensor<[4,4,4],f32>) -> !torch.vtensor<[4,1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[4,4,4],f32>, !torch.list<int> -> !torch.vtensor<[4,1,1],f32>, !torch.vtensor<[4,1,1],si64>
  return %result0 : !torch.vtensor<[4,1,1],f32>
}

// -----
// case: opinfo/adaptive_max_pool2d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,4,4,3],f16>) -> (!torch.vtensor<[1,4,3,3],f16>, !torch.vtensor<[1,4,3,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[1,4,4,3],f16>, !torch.list<int> -> !torch.vtensor<[1,4,3,3],f16>, !torch.vtensor<[1,4,3,3],si64>
  return %result0, %result1 : !torch.vtensor<[1,4,3,3],f16>, !torch.vtensor<[1,4,3,3],si64>
}

// -----
// case: opinfo/adaptive_max_pool2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,4,4],bf16>) -> (!torch.vtensor<[2,4,4,3],bf16>, !torch.vtensor<[2,4,4,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[2,4,4,4],bf16>, !torch.list<int> -> !torch.vtensor<[2,4,4,3],bf16>, !torch.vtensor<[2,4,4,3],si64>
  return %result0, %result1 : !torch.vtensor<[2,4,4,3],bf16>, !torch.vtensor<[2,4,4,3],si64>
}

// -----
// case: opinfo/adaptive_max_pool2d/f32-plain
func.func @main(%arg0: !torch.vtensor<[4,4,3],f32>) -> (!torch.vtensor<[4,4,3],f32>, !torch.vtensor<[4,4,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[4,4,3],f32>, !torch.list<int> -> !torch.vtensor<[4,4,3],f32>, !torch.vtensor<[4,4,3],si64>
  return %result0, %result1 : !torch.vtensor<[4,4,3],f32>, !torch.vtensor<[4,4,3],si64>
}

// -----
// case: opinfo/adaptive_max_pool2d/f32-4
func.func @main(%arg0: !torch.vtensor<[1,4,4,3],f32>) -> (!torch.vtensor<[1,4,3,3],f32>, !torch.vtensor<[1,4,3,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[1,4,4,3],f32>, !torch.list<int> -> !torch.vtensor<[1,4,3,3],f32>, !torch.vtensor<[1,4,3,3],si64>
  return %result0, %result1 : !torch.vtensor<[1,4,3,3],f32>, !torch.vtensor<[1,4,3,3],si64>
}

// -----
// case: opinfo/adaptive_max_pool2d/f32-5
func.func @main(%arg0: !torch.vtensor<[2,4,4,4],f32>) -> !torch.vtensor<[2,4,4,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[2,4,4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>
  return %result0 : !torch.vtensor<[2,4,4,3],f32>
}

// -----
// case: opinfo/adaptive_max_pool2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,4,4],f32>, %arg1: !torch.vtensor<[2,4,4,3],f32>) -> (!torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>, !torch.vtensor<[2,4,4,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,4,4],f32>, !torch.none -> !torch.vtensor<[2,4,4,4],f32>
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %0, %1 : !torch.vtensor<[2,4,4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>
  %2 = torch.operator "torch.aten.adaptive_max_pool2d_backward"(%arg1, %0, %result1) : (!torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,4],f32>, !torch.vtensor<[2,4,4,3],si64>) -> !torch.vtensor<[2,4,4,4],f32> 
  %3 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0_0, %result1_1 = torch.aten.adaptive_max_pool2d %arg0, %3 : !torch.vtensor<[2,4,4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>
  return %result0_0, %result1_1, %2 : !torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>, !torch.vtensor<[2,4,4,4],f32>
}

// -----
// case: opinfo/adaptive_max_pool2d/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[2,4,4,4],f32>) -> (!torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %arg0, %0 : !torch.vtensor<[2,4,4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>
  return %result0, %result1 : !torch.vtensor<[2,4,4,3],f32>, !torch.vtensor<[2,4,4,3],si64>
}
