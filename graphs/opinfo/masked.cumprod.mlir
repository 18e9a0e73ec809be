// iree-conformance graphs, format 1
// case: opinfo/masked.cumprod/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %4 = torch.aten.cumprod %3, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %5 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.cumprod/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %4 = torch.aten.cumprod %3, %int0, %int6 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  return %5 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/masked.cumprod/f16-2
func.func @main(%arg0: !torch.vtensor<[5,0,0],f16>, %arg1: !torch.vtensor<[5,0,0],i1>) -> !torch.vtensor<[5,0,0],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f16>) : !torch.vtensor<[],f16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,0,0],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,0,0],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,0,0],i1>, !torch.vtensor<[5,0,0],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[5,0,0],f16>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %4 = torch.aten.cumprod %3, %int2, %int5 : !torch.vtensor<[5,0,0],f16>, !torch.int, !torch.int -> !torch.vtensor<[5,0,0],f16>
  %5 = torch.aten.to.dtype %4, %int5, %false, %false, %none : !torch.vtensor<[5,0,0],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,0,0],f16>
  return %5 : !torch.vtensor<[5,0,0],f16>
}

// -----
// case: opinfo/masked.cumprod/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %int2 = torch.constant.int 2
  %int15 = torch.constant.int 15
  %4 = torch.aten.cumprod %3, %int2, %int15 : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],bf16>
  %5 = torch.aten.to.dtype %4, %int15, %false, %false, %none : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],bf16>
  return %5 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/masked.cumprod/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],si32>, !torch.none -> !torch.vtensor<[],si32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[5],si32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %4 = torch.aten.cumprod %3, %int0, %int3 : !torch.vtensor<[5],si32>, !torch.int, !torch.int -> !torch.vtensor<[5],si32>
  %5 = torch.aten.to.dtype %4, %int3, %false, %false, %none : !torch.vtensor<[5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],si32>
  return %5 : !torch.vtensor<[5],si32>
}

// -----
// case: opinfo/masked.cumprod/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %4 = torch.aten.cumprod %3, %int0, %int6 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %5 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/masked.cumprod/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %4 = torch.aten.cumprod %3, %int0, %int6 : !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.cumprod/f32-5
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,1],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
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
  %8 = torch.aten.cumprod %7, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.aten.to.dtype %8, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %9 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.cumprod/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],i1>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],i1>, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %3 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %4 = torch.aten.clone %3, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.where.self %2, %1, %4 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %6 = torch.aten.cumprod %5, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %7 = torch.aten.mul.Tensor %6, %arg2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %8 = torch.aten.eq.Scalar %5, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %9 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %10 = torch.aten.zeros %9, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %11 = torch.aten.cumsum %8, %int2, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],si64>
  %12 = torch.aten.eq.Scalar %11, %int0 : !torch.vtensor<[5,10,5],si64>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %13 = torch.aten.bitwise_not %12 : !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %14 = torch.aten.masked_fill.Scalar %7, %13, %float0.000000e00 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1>, !torch.float -> !torch.vtensor<[5,10,5],f32>
  %15 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten.flip %14, %15 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  %17 = torch.aten.cumsum %16, %int2, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %18 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten.flip %17, %18 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  %20 = torch.aten.div.Tensor %19, %5 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %21 = torch.aten.where.self %12, %20, %10 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int1 = torch.constant.int 1
  %22 = torch.aten.eq.Scalar %11, %int1 : !torch.vtensor<[5,10,5],si64>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %true = torch.constant.bool true
  %values, %indices = torch.aten.max.dim %22, %int2, %true : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,1],i1>, !torch.vtensor<[5,10,1],si64>
  %23 = torch.aten.zeros_like %22, %none, %none, %none, %none, %none : !torch.vtensor<[5,10,5],i1>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %24 = torch.aten.scatter.value %23, %int2, %indices, %int1 : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.vtensor<[5,10,1],si64>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %25 = torch.aten.logical_and %24, %22 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  %26 = torch.aten.bitwise_not %25 : !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  %27 = torch.aten.bitwise_and.Tensor %22, %26 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  %28 = torch.aten.bitwise_not %27 : !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %29 = torch.aten.masked_fill.Scalar %5, %28, %float1.000000e00 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1>, !torch.float -> !torch.vtensor<[5,10,5],f32>
  %30 = torch.aten.cumprod %29, %int2, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %31 = torch.aten.ne.Scalar %11, %int1 : !torch.vtensor<[5,10,5],si64>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %32 = torch.aten.masked_fill.Scalar %arg2, %31, %float0.000000e00 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1>, !torch.float -> !torch.vtensor<[5,10,5],f32>
  %33 = torch.aten.sub.Scalar %indices, %int1, %int1 : !torch.vtensor<[5,10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[5,10,1],si64>
  %34 = torch.aten.relu %33 : !torch.vtensor<[5,10,1],si64> -> !torch.vtensor<[5,10,1],si64>
  %false = torch.constant.bool false
  %35 = torch.aten.gather %6, %int2, %34, %false : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.vtensor<[5,10,1],si64>, !torch.bool -> !torch.vtensor<[5,10,1],f32>
  %36 = torch.aten.eq.Scalar %indices, %int0 : !torch.vtensor<[5,10,1],si64>, !torch.int -> !torch.vtensor<[5,10,1],i1>
  %37 = torch.aten.masked_fill.Scalar %35, %36, %float1.000000e00 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[5,10,1],i1>, !torch.float -> !torch.vtensor<[5,10,1],f32>
  %38 = torch.aten.mul.Tensor %30, %32 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %39 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %40 = torch.aten.sum.dim_IntList %38, %39, %true, %none : !torch.vtensor<[5,10,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,10,1],f32>
  %41 = torch.aten.mul.Tensor %40, %37 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,1],f32>
  %42 = torch.aten.where.self %25, %41, %21 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %43 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %44 = torch.aten.where.self %2, %42, %43 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %45 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %46 = torch.aten.where.self %arg1, %arg0, %45 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %47 = torch.aten.cumprod %46, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  return %47, %44 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}
