// iree-conformance graphs, format 1
// case: opinfo/sum_to_size/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,1,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %true, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],f32>
  return %1 : !torch.vtensor<[5,1,5],f32>
}

// -----
// case: opinfo/sum_to_size/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,1,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %true, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],f32>
  return %1 : !torch.vtensor<[5,1,5],f32>
}

// -----
// case: opinfo/sum_to_size/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[1,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %true, %none : !torch.vtensor<[5,5],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,5],f16>
  return %1 : !torch.vtensor<[1,5],f16>
}

// -----
// case: opinfo/sum_to_size/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,1,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %true, %none : !torch.vtensor<[5,5,5],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],bf16>
  return %1 : !torch.vtensor<[5,1,5],bf16>
}

// -----
// case: opinfo/sum_to_size/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[1,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %true, %none : !torch.vtensor<[5,5],si32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,5],si64>
  return %1 : !torch.vtensor<[1,5],si64>
}

// -----
// case: opinfo/sum_to_size/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[5,1,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],si64>
  return %1 : !torch.vtensor<[5,1,5],si64>
}

// -----
// case: opinfo/sum_to_size/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %true, %none : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  return %1 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/sum_to_size/f32-4
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %true, %none : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  return %1 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/sum_to_size/f32-5
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.sum %arg0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/sum_to_size/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,1,5],f32>) -> (!torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg1, %0, %false : !torch.vtensor<[5,1,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %arg0, %2, %true, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],f32>
  return %3, %1 : !torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,5,5],f32>
}
