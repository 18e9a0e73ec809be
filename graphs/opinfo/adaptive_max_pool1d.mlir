// iree-conformance graphs, format 1
// case: opinfo/adaptive_max_pool1d/f32-0
func.func @main(%arg0: !torch.vtensor<[3,4,4],f32>) -> (!torch.vtensor<[3,4,3],f32>, !torch.vtensor<[3,4,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool1d %arg0, %0 : !torch.vtensor<[3,4,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4,3],f32>, !torch.vtensor<[3,4,3],si64>
  return %result0, %result1 : !torch.vtensor<[3,4,3],f32>, !torch.vtensor<[3,4,3],si64>
}

// -----
// case: opinfo/adaptive_max_pool1d/f32-1
func.func @main(%arg0: !torch.vtensor<[4,4],f32>) -> !torch.vtensor<[4,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool1d %arg0, %0 : !torch.vtensor<[4,4],f32>, !torch.list<int> -> !torch.vtensor<[4,1],f32>, !torch.vtensor<[4,1],si64>
  return %result0 : !torch.vtensor<[4,1],f32>
}

// -----
// case: opinfo/adaptive_max_pool1d/f16-2
func.func @main(%arg0: !torch.vtensor<[3,4,4],f16>) -> !torch.vtensor<[3,4,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool1d %arg0, %0 : !torch.vtensor<[3,4,4],f16>, !torch.list<int> -> !torch.vtensor<[3,4,3],f16>, !torch.vtensor<[3,4,3],si64>
  return %result0 : !torch.vtensor<[3,4,3],f16>
}

// -----
// case: opinfo/adaptive_max_pool1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,4,4],bf16>) -> (!torch.vtensor<[3,4,3],bf16>, !torch.vtensor<[3,4,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool1d %arg0, %0 : !torch.vtensor<[3,4,4],bf16>, !torch.list<int> -> !torch.vtensor<[3,4,3],bf16>, !torch.vtensor<[3,4,3],si64>
  return %result0, %result1 : !torch.vtensor<[3,4,3],bf16>, !torch.vtensor<[3,4,3],si64>
}

// -----
// case: opinfo/adaptive_max_pool1d/f32-plain
func.func @main(%arg0: !torch.vtensor<[4,4],f32>) -> (!torch.vtensor<[4,3],f32>, !torch.vtensor<[4,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool1d %arg0, %0 : !torch.vtensor<[4,4],f32>, !torch.list<int> -> !torch.vtensor<[4,3],f32>, !torch.vtensor<[4,3],si64>
  return %result0, %result1 : !torch.vtensor<[4,3],f32>, !torch.vtensor<[4,3],si64>
}

// -----
// case: opinfo/adaptive_max_pool1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,4,4],f32>, %arg1: !torch.vtensor<[3,4,3],f32>) -> (!torch.vtensor<[3,4,3],f32>, !torch.vtensor<[3,4,3],si64>, !torch.vtensor<[3,4,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,4,4],f32>, !torch.none -> !torch.vtensor<[3,4,4],f32>
  %int-2 = torch.constant.int -2
  %1 = torch.aten.unsqueeze %0, %int-2 : !torch.vtensor<[3,4,4],f32>, !torch.int -> !torch.vtensor<[3,4,1,4],f32>
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0, %result1 = torch.aten.adaptive_max_pool2d %1, %2 : !torch.vtensor<[3,4,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4,1,3],f32>, !torch.vtensor<[3,4,1,3],si64>
  %int2 = torch.constant.int 2
  %3 = torch.aten.unsqueeze %arg1, %int2 : !torch.vtensor<[3,4,3],f32>, !torch.int -> !torch.vtensor<[3,4,1,3],f32>
  %4 = torch.operator "torch.aten.adaptive_max_pool2d_backward"(%3, %1, %result1) : (!torch.vtensor<[3,4,1,3],f32>, !torch.vtensor<[3,4,1,4],f32>, !torch.vtensor<[3,4,1,3],si64>) -> !torch.vtensor<[3,4,1,4],f32> 
  %5 = torch.aten.squeeze.dim %4, %int-2 : !torch.vtensor<[3,4,1,4],f32>, !torch.int -> !torch.vtensor<[3,4,4],f32>
  %6 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %result0_0, %result1_1 = torch.aten.adaptive_max_pool1d %arg0, %6 : !torch.vtensor<[3,4,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4,3],f32>, !torch.vtensor<[3,4,3],si64>
  return %result0_0, %result1_1, %5 : !torch.vtensor<[3,4,3],f32>, !torch.vtensor<[3,4,3],si64>, !torch.vtensor<[3,4,4],f32>
}
