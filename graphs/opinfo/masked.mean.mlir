// iree-conformance graphs, format 1
// case: opinfo/masked.mean/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %3 = torch.aten.to.dtype %1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %4 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.where.self %3, %arg0, %4 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %7 = torch.aten.sum.dim_IntList %5, %6, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %8 = torch.aten.div.Tensor %7, %2 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %8 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.mean/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>, %arg1: !torch.vtensor<[3,2,1,2],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.sum.dim_IntList %1, %2, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %4 = torch.aten.to.dtype %1, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %5 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %6 = torch.aten.where.self %4, %arg0, %5 : !torch.vtensor<[3,2,1,2],i1>, !torch.vtensor<[3,2,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2,1,2],f32>
  %7 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %int6 : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %9 = torch.aten.div.Tensor %8, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %9 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.mean/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>, %arg1: !torch.vtensor<[2],i1>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f16>) : !torch.vtensor<[],f16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],i1>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %3 = torch.aten.sum.dim_IntList %1, %2, %true, %none : !torch.vtensor<[2],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %4 = torch.aten.to.dtype %1, %int11, %false, %false, %none : !torch.vtensor<[2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],i1>
  %5 = torch.aten.clone %0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %6 = torch.aten.where.self %4, %arg0, %5 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[2],f16>
  %7 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int5 = torch.constant.int 5
  %8 = torch.aten.sum.dim_IntList %6, %7, %true, %int5 : !torch.vtensor<[2],f16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1],f16>
  %9 = torch.aten.div.Tensor %8, %3 : !torch.vtensor<[1],f16>, !torch.vtensor<[1],si64> -> !torch.vtensor<[1],f16>
  return %9 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/masked.mean/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %3 = torch.aten.to.dtype %1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %4 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %5 = torch.aten.where.self %3, %arg0, %4 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[3,5],bf16>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %7 = torch.aten.sum.dim_IntList %5, %6, %false, %int15 : !torch.vtensor<[3,5],bf16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],bf16>
  %8 = torch.aten.div.Tensor %7, %2 : !torch.vtensor<[],bf16>, !torch.vtensor<[],si64> -> !torch.vtensor<[],bf16>
  return %8 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/masked.mean/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.ones %0, %int4, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2],si64>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.sum.dim_IntList %1, %2, %false, %int4 : !torch.vtensor<[2],si64>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],si64>
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.sum.dim_IntList %arg0, %4, %false, %int6 : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %6 = torch.aten.div.Tensor %5, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.mean/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.sum.dim_IntList %1, %2, %false, %none : !torch.vtensor<[],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %4 = torch.aten.to.dtype %1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %5 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %6 = torch.aten.where.self %4, %arg0, %5 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %7 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %int6 : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %9 = torch.aten.div.Tensor %8, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %9 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.mean/f32-5
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>, %arg1: !torch.vtensor<[3,1,1,2],i1>) -> !torch.vtensor<[3,2,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,1,1,2],i1>, !torch.none -> !torch.vtensor<[3,1,1,2],i1>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int3, %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.broadcast_to %1, %2 : !torch.vtensor<[3,1,1,2],i1>, !torch.list<int> -> !torch.vtensor<[3,2,1,2],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %4 = torch.aten.to.dtype %3, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %6 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.sum.dim_IntList %5, %6, %true, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],si64>
  %8 = torch.aten.to.dtype %5, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %9 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %10 = torch.aten.where.self %8, %arg0, %9 : !torch.vtensor<[3,2,1,2],i1>, !torch.vtensor<[3,2,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2,1,2],f32>
  %11 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %12 = torch.aten.sum.dim_IntList %10, %11, %true, %int6 : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[3,2,1,2],f32>
  %13 = torch.aten.div.Tensor %12, %7 : !torch.vtensor<[3,2,1,2],f32>, !torch.vtensor<[3,2,1,2],si64> -> !torch.vtensor<[3,2,1,2],f32>
  return %13 : !torch.vtensor<[3,2,1,2],f32>
}

// -----
// case: opinfo/masked.mean/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,5],i1>, !torch.none -> !torch.vtensor<[3,5],i1>
  %false = torch.constant.bool false
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %3 = torch.aten.div.Tensor %arg2, %2 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.unsqueeze %3, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.unsqueeze %4, %int1 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %6 = torch.prim.ListConstruct %int3, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %5, %6, %false : !torch.vtensor<[1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,5],f32>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %8 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %9 = torch.aten.where.self %1, %7, %8 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int11 = torch.constant.int 11
  %10 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %11 = torch.aten.sum.dim_IntList %10, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %12 = torch.aten.to.dtype %10, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %13 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.where.self %12, %arg0, %13 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %15 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.sum.dim_IntList %14, %15, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %17 = torch.aten.div.Tensor %16, %11 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %17, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>
}

// -----
// case: opinfo/masked.mean/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.sum.dim_IntList %1, %none, %false, %none : !torch.vtensor<[3,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %3 = torch.aten.to.dtype %1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %4 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.where.self %3, %arg0, %4 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %7 = torch.aten.sum.dim_IntList %5, %6, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %8 = torch.aten.div.Tensor %7, %2 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  return %8 : !torch.vtensor<[],f32>
}
