// iree-conformance graphs, format 1
// case: opinfo/masked.cumsum/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %4 = torch.aten.cumsum %3, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %5 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.cumsum/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %4 = torch.aten.cumsum %3, %int0, %int6 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  return %5 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/masked.cumsum/f16-2
func.func @main(%arg0: !torch.vtensor<[5,0,0],f16>, %arg1: !torch.vtensor<[5,0,0],i1>) -> !torch.vtensor<[5,0,0],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f16>) : !torch.vtensor<[],f16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,0,0],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,0,0],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,0,0],i1>, !torch.vtensor<[5,0,0],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[5,0,0],f16>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %4 = torch.aten.cumsum %3, %int2, %int5 : !torch.vtensor<[5,0,0],f16>, !torch.int, !torch.int -> !torch.vtensor<[5,0,0],f16>
  %5 = torch.aten.to.dtype %4, %int5, %false, %false, %none : !torch.vtensor<[5,0,0],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,0,0],f16>
  return %5 : !torch.vtensor<[5,0,0],f16>
}

// -----
// case: opinfo/masked.cumsum/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %int2 = torch.constant.int 2
  %int15 = torch.constant.int 15
  %4 = torch.aten.cumsum %3, %int2, %int15 : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],bf16>
  %5 = torch.aten.to.dtype %4, %int15, %false, %false, %none : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],bf16>
  return %5 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/masked.cumsum/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],si32>, !torch.none -> !torch.vtensor<[],si32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[5],si32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %4 = torch.aten.cumsum %3, %int0, %int3 : !torch.vtensor<[5],si32>, !torch.int, !torch.int -> !torch.vtensor<[5],si32>
  %5 = torch.aten.to.dtype %4, %int3, %false, %false, %none : !torch.vtensor<[5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],si32>
  return %5 : !torch.vtensor<[5],si32>
}

// -----
// case: opinfo/masked.cumsum/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %4 = torch.aten.cumsum %3, %int0, %int6 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %5 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/masked.cumsum/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %4 = torch.aten.cumsum %3, %int0, %int6 : !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.cumsum/f32-5
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,1],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,1],i1>, !torch.none -> !torch.vtensor<[5,10,1],i1>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %2 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.broadcast_to %1, %2 : !torch.vtensor<[5,10,1],i1>, !torch.list<int> -> !torch.vtensor<[5,10,5],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %4 = torch.aten.to.dtype %3, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %6 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %5, %arg0, %6 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %8 = torch.aten.cumsum %7, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.aten.to.dtype %8, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %9 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.cumsum/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],i1>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],i1>, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.flip %arg2, %2 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.cumsum %3, %int2, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.flip %4, %5 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %7 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %8 = torch.aten.where.self %1, %6, %7 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %9 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %10 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %11 = torch.aten.where.self %9, %arg0, %10 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %12 = torch.aten.cumsum %11, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %13 = torch.aten.to.dtype %12, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %13, %8 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}
