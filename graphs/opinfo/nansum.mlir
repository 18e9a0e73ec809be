// iree-conformance graphs, format 1
// case: opinfo/nansum/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],f32>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nansum/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[3,2,1,2],f32> -> !torch.vtensor<[3,2,1,2],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.vtensor<[3,2,1,2],f32> -> !torch.vtensor<[3,2,1,2],f32>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %1, %2, %false, %none : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nansum/f16-2
func.func @main(%arg0: !torch.vtensor<[3],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[3],f16> -> !torch.vtensor<[3],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[3],i1>, !torch.int, !torch.vtensor<[3],f16> -> !torch.vtensor<[3],f16>
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %1, %2, %true, %none : !torch.vtensor<[3],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f16>
  return %3 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/nansum/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],bf16> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],bf16> -> !torch.vtensor<[3,5],bf16>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],bf16>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  return %2 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/nansum/i32-3
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],si32>) -> !torch.vtensor<[3,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[3,2,1,2],si32> -> !torch.vtensor<[3,2,1,2],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.vtensor<[3,2,1,2],si32> -> !torch.vtensor<[3,2,1,2],si32>
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %1, %2, %false, %none : !torch.vtensor<[3,2,1,2],si32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,1],si64>
  return %3 : !torch.vtensor<[3,1],si64>
}

// -----
// case: opinfo/nansum/bool-0
func.func @main(%arg0: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],si64>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],si64>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  return %2 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/nansum/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[2],i1>, !torch.int, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nansum/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[],i1>, !torch.int, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %1, %2, %false, %none : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nansum/f32-5
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %1, %2, %true, %none : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  return %3 : !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/nansum/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[3,5],f32>
  %1 = torch.aten.isnan %0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.logical_not %1 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int3, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %arg1, %3, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,5],f32>
  %5 = torch.aten.mul.Tensor %4, %2 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],f32>
  %6 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %7 = torch.aten.where.ScalarSelf %6, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %8 = torch.aten.sum.dim_IntList %7, %none, %false, %none : !torch.vtensor<[3,5],f32>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %8, %5 : !torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>
}

// -----
// case: opinfo/nansum/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.where.ScalarSelf %0, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],f32>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}
