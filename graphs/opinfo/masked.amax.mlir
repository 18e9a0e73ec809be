// iree-conformance graphs, format 1
// case: opinfo/masked.amax/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.amax %3, %4, %false : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  %int6 = torch.constant.int 6
  %6 = torch.aten.to.dtype %5, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.amax/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>, %arg1: !torch.vtensor<[3,2,1,2],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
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
  %5 = torch.aten.amax %3, %4, %false : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  %int6 = torch.constant.int 6
  %6 = torch.aten.to.dtype %5, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.amax/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>, %arg1: !torch.vtensor<[2],i1>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFC00> : tensor<f16>) : !torch.vtensor<[],f16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[2],f16>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.aten.amax %3, %4, %true : !torch.vtensor<[2],f16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1],f16>
  %int5 = torch.constant.int 5
  %6 = torch.aten.to.dtype %5, %int5, %false, %false, %none : !torch.vtensor<[1],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],f16>
  return %6 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/masked.amax/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF80> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[3,5],bf16>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.amax %3, %4, %false : !torch.vtensor<[3,5],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],bf16>
  %int15 = torch.constant.int 15
  %6 = torch.aten.to.dtype %5, %int15, %false, %false, %none : !torch.vtensor<[],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  return %6 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/masked.amax/i32-3
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],si32>, %arg1: !torch.vtensor<[3,2,1,1],i1>) -> !torch.vtensor<[3,1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<-2147483648> : tensor<si32>) : !torch.vtensor<[],si32>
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
  %9 = torch.aten.amax %7, %8, %false : !torch.vtensor<[3,2,1,2],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,1],si32>
  %10 = torch.aten.to.dtype %9, %int3, %false, %false, %none : !torch.vtensor<[3,1],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,1],si32>
  return %10 : !torch.vtensor<[3,1],si32>
}

// -----
// case: opinfo/masked.amax/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.amax %arg0, %0, %false : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.amax/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.amax %3, %4, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  %int6 = torch.constant.int 6
  %6 = torch.aten.to.dtype %5, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.amax/f32-5
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>, %arg1: !torch.vtensor<[3,1,1,2],i1>) -> !torch.vtensor<[3,2,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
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
  %9 = torch.aten.amax %7, %8, %true : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,2,1,2],f32>
  %int6 = torch.constant.int 6
  %10 = torch.aten.to.dtype %9, %int6, %false, %false, %none : !torch.vtensor<[3,2,1,2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],f32>
  return %10 : !torch.vtensor<[3,2,1,2],f32>
}

// -----
// case: opinfo/masked.amax/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[3,5],f32>
  %2 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,5],i1>, !torch.none -> !torch.vtensor<[3,5],i1>
  %3 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %4 = torch.aten.clone %3, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.where.self %2, %1, %4 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.aten.amax %5, %6, %false : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  %10 = torch.aten.eq.Tensor %9, %5 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %11 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %arg2, %11 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  %13 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %14 = torch.aten.sum.dim_IntList %10, %13, %true, %none : !torch.vtensor<[3,5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],si64>
  %15 = torch.aten.div.Tensor %12, %14 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],si64> -> !torch.vtensor<[1,1],f32>
  %16 = torch.aten.mul.Tensor %15, %10 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],f32>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %17 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %18 = torch.aten.where.self %2, %16, %17 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int11 = torch.constant.int 11
  %19 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %20 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %21 = torch.aten.where.self %19, %arg0, %20 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %22 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.amax %21, %22, %false : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  %24 = torch.aten.to.dtype %23, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %24, %18 : !torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>
}

// -----
// case: opinfo/masked.amax/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.amax %3, %4, %false : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  %int6 = torch.constant.int 6
  %6 = torch.aten.to.dtype %5, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}
