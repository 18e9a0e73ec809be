// iree-conformance graphs, format 1
// case: opinfo/masked.sum/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.sum.dim_IntList %3, %4, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.sum/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>, %arg1: !torch.vtensor<[3,2,1,2],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,2,1,2],i1>, !torch.vtensor<[3,2,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2,1,2],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %4 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.sum.dim_IntList %3, %4, %false, %int6 : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.sum/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>, %arg1: !torch.vtensor<[2],i1>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f16>) : !torch.vtensor<[],f16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[2],f16>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int5 = torch.constant.int 5
  %5 = torch.aten.sum.dim_IntList %3, %4, %true, %int5 : !torch.vtensor<[2],f16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1],f16>
  return %5 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/masked.sum/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[3,5],bf16>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %5 = torch.aten.sum.dim_IntList %3, %4, %false, %int15 : !torch.vtensor<[3,5],bf16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],bf16>
  return %5 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/masked.sum/i32-3
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],si32>, %arg1: !torch.vtensor<[3,2,1,1],i1>) -> !torch.vtensor<[3,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,2,1,1],i1>, !torch.none -> !torch.vtensor<[3,2,1,1],i1>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int3, %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.broadcast_to %1, %2 : !torch.vtensor<[3,2,1,1],i1>, !torch.list<int> -> !torch.vtensor<[3,2,1,2],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %4 = torch.aten.to.dtype %3, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %6 = torch.aten.clone %0, %none : !torch.vtensor<[],si32>, !torch.none -> !torch.vtensor<[],si32>
  %7 = torch.aten.where.self %5, %arg0, %6 : !torch.vtensor<[3,2,1,2],i1>, !torch.vtensor<[3,2,1,2],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3,2,1,2],si32>
  %8 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %9 = torch.aten.sum.dim_IntList %7, %8, %false, %int4 : !torch.vtensor<[3,2,1,2],si32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[3,1],si64>
  return %9 : !torch.vtensor<[3,1],si64>
}

// -----
// case: opinfo/masked.sum/bool-0
func.func @main(%arg0: !torch.vtensor<[3,5],i1>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %int11 = torch.constant.int 11
  %1 = torch.prims.convert_element_type %0, %int11 : !torch.vtensor<[],ui8>, !torch.int -> !torch.vtensor<[],i1>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %3 = torch.aten.clone %1, %none : !torch.vtensor<[],i1>, !torch.none -> !torch.vtensor<[],i1>
  %4 = torch.aten.where.self %2, %arg0, %3 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %5 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %6 = torch.aten.sum.dim_IntList %4, %5, %false, %int4 : !torch.vtensor<[3,5],i1>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],si64>
  return %6 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/masked.sum/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int6 = torch.constant.int 6
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %false, %int6 : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.sum/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.sum.dim_IntList %3, %4, %false, %int6 : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.sum/f32-5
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
  %6 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %5, %arg0, %6 : !torch.vtensor<[3,2,1,2],i1>, !torch.vtensor<[3,2,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2,1,2],f32>
  %8 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int6 = torch.constant.int 6
  %9 = torch.aten.sum.dim_IntList %7, %8, %true, %int6 : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[3,2,1,2],f32>
  return %9 : !torch.vtensor<[3,2,1,2],f32>
}

// -----
// case: opinfo/masked.sum/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,5],i1>, !torch.none -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %2 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.unsqueeze %2, %int1 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %4 = torch.prim.ListConstruct %int3, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.aten.expand %3, %4, %false : !torch.vtensor<[1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,5],f32>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %6 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %1, %5, %6 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int11 = torch.constant.int 11
  %8 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %9 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %10 = torch.aten.where.self %8, %arg0, %9 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %11 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.sum.dim_IntList %10, %11, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %12, %7 : !torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>
}

// -----
// case: opinfo/masked.sum/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.sum.dim_IntList %3, %4, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}
