// iree-conformance graphs, format 1
// case: opinfo/nanmean/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %1 = torch.aten.logical_not %0 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %3 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %4 = torch.aten.where.ScalarSelf %3, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %5 = torch.aten.sum.dim_IntList %4, %none, %false, %none : !torch.vtensor<[3,5],f32>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %6 = torch.aten.div.Tensor %5, %2 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nanmean/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[3,2,1,2],f32>, !torch.vtensor<[3,2,1,2],f32> -> !torch.vtensor<[3,2,1,2],i1>
  %1 = torch.aten.logical_not %0 : !torch.vtensor<[3,2,1,2],i1> -> !torch.vtensor<[3,2,1,2],i1>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %1, %2, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %4 = torch.aten.isnan %arg0 : !torch.vtensor<[3,2,1,2],f32> -> !torch.vtensor<[3,2,1,2],i1>
  %5 = torch.aten.where.ScalarSelf %4, %int0, %arg0 : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.vtensor<[3,2,1,2],f32> -> !torch.vtensor<[3,2,1,2],f32>
  %6 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.sum.dim_IntList %5, %6, %false, %none : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %8 = torch.aten.div.Tensor %7, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %8 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nanmean/f16-2
func.func @main(%arg0: !torch.vtensor<[3],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[3],f16>, !torch.vtensor<[3],f16> -> !torch.vtensor<[3],i1>
  %1 = torch.aten.logical_not %0 : !torch.vtensor<[3],i1> -> !torch.vtensor<[3],i1>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %1, %2, %true, %none : !torch.vtensor<[3],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %4 = torch.aten.isnan %arg0 : !torch.vtensor<[3],f16> -> !torch.vtensor<[3],i1>
  %5 = torch.aten.where.ScalarSelf %4, %int0, %arg0 : !torch.vtensor<[3],i1>, !torch.int, !torch.vtensor<[3],f16> -> !torch.vtensor<[3],f16>
  %6 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.sum.dim_IntList %5, %6, %true, %none : !torch.vtensor<[3],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f16>
  %8 = torch.aten.div.Tensor %7, %3 : !torch.vtensor<[1],f16>, !torch.vtensor<[1],si64> -> !torch.vtensor<[1],f16>
  return %8 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/nanmean/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[3,5],bf16>, !torch.vtensor<[3,5],bf16> -> !torch.vtensor<[3,5],i1>
  %1 = torch.aten.logical_not %0 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %3 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],bf16> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %4 = torch.aten.where.ScalarSelf %3, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],bf16> -> !torch.vtensor<[3,5],bf16>
  %5 = torch.aten.sum.dim_IntList %4, %none, %false, %none : !torch.vtensor<[3,5],bf16>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  %6 = torch.aten.div.Tensor %5, %2 : !torch.vtensor<[],bf16>, !torch.vtensor<[],si64> -> !torch.vtensor<[],bf16>
  return %6 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/nanmean/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],i1>
  %1 = torch.aten.logical_not %0 : !torch.vtensor<[2],i1> -> !torch.vtensor<[2],i1>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[2],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %3 = torch.aten.isnan %arg0 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],i1>
  %int0 = torch.constant.int 0
  %4 = torch.aten.where.ScalarSelf %3, %int0, %arg0 : !torch.vtensor<[2],i1>, !torch.int, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %5 = torch.aten.sum.dim_IntList %4, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %6 = torch.aten.div.Tensor %5, %2 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nanmean/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %1 = torch.aten.logical_not %0 : !torch.vtensor<[],i1> -> !torch.vtensor<[],i1>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %1, %2, %false, %none : !torch.vtensor<[],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %4 = torch.aten.isnan %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %int0 = torch.constant.int 0
  %5 = torch.aten.where.ScalarSelf %4, %int0, %arg0 : !torch.vtensor<[],i1>, !torch.int, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.sum.dim_IntList %5, %6, %false, %none : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %8 = torch.aten.div.Tensor %7, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %8 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nanmean/f32-5
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %1 = torch.aten.logical_not %0 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %1, %2, %true, %none : !torch.vtensor<[3,5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],si64>
  %4 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %5 = torch.aten.where.ScalarSelf %4, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %6 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.sum.dim_IntList %5, %6, %true, %none : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  %8 = torch.aten.div.Tensor %7, %3 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],si64> -> !torch.vtensor<[1,1],f32>
  return %8 : !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/nanmean/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[3,5],f32>
  %1 = torch.aten.ne.Tensor %0, %0 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.logical_not %1 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %false = torch.constant.bool false
  %3 = torch.aten.sum.dim_IntList %2, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %4 = torch.aten.div.Tensor %arg1, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  %5 = torch.aten.isnan %0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %6 = torch.aten.logical_not %5 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %7 = torch.prim.ListConstruct %int3, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %4, %7, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,5],f32>
  %9 = torch.aten.mul.Tensor %8, %6 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],f32>
  %10 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %11 = torch.aten.logical_not %10 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %12 = torch.aten.sum.dim_IntList %11, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %13 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %14 = torch.aten.where.ScalarSelf %13, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %15 = torch.aten.sum.dim_IntList %14, %none, %false, %none : !torch.vtensor<[3,5],f32>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %16 = torch.aten.div.Tensor %15, %12 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %16, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>
}

// -----
// case: opinfo/nanmean/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %1 = torch.aten.logical_not %0 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %3 = torch.aten.isnan %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %4 = torch.aten.where.ScalarSelf %3, %int0, %arg0 : !torch.vtensor<[3,5],i1>, !torch.int, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %5 = torch.aten.sum.dim_IntList %4, %none, %false, %none : !torch.vtensor<[3,5],f32>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %6 = torch.aten.div.Tensor %5, %2 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}
