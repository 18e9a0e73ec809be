// iree-conformance graphs, format 1
// case: opinfo/masked.logaddexp/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],i1>, %arg3: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg2, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %3 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %4 = torch.aten.where.self %2, %arg0, %3 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.to.dtype %arg3, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %6 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %5, %arg1, %6 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %8 = torch.aten.logaddexp %4, %7 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int6 = torch.constant.int 6
  %9 = torch.aten.to.dtype %8, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %9 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.logaddexp/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],i1>, %arg3: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg2, %int11, %false, %false, %none : !torch.vtensor<[5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],i1>
  %3 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %4 = torch.aten.where.self %2, %arg0, %3 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.to.dtype %arg3, %int11, %false, %false, %none : !torch.vtensor<[5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],i1>
  %6 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %5, %arg1, %6 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %8 = torch.aten.logaddexp %4, %7 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int6 = torch.constant.int 6
  %9 = torch.aten.to.dtype %8, %int6, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  return %9 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/masked.logaddexp/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>, %arg2: !torch.vtensor<[5],i1>, %arg3: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFC00> : tensor<f16>) : !torch.vtensor<[],f16>
  %1 = torch.vtensor.literal(dense<0xFC00> : tensor<f16>) : !torch.vtensor<[],f16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg2, %int11, %false, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],i1>
  %3 = torch.aten.clone %0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %4 = torch.aten.where.self %2, %arg0, %3 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[5],f16>
  %5 = torch.aten.to.dtype %arg3, %int11, %false, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],i1>
  %6 = torch.aten.clone %1, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %7 = torch.aten.where.self %5, %arg1, %6 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[5],f16>
  %8 = torch.aten.logaddexp %4, %7 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16> -> !torch.vtensor<[5],f16>
  %int5 = torch.constant.int 5
  %9 = torch.aten.to.dtype %8, %int5, %false, %false, %none : !torch.vtensor<[5],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f16>
  return %9 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/masked.logaddexp/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>, %arg2: !torch.vtensor<[5,10,5],i1>, %arg3: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF80> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %1 = torch.vtensor.literal(dense<0xFF80> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg2, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %3 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %4 = torch.aten.where.self %2, %arg0, %3 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %5 = torch.aten.to.dtype %arg3, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %6 = torch.aten.clone %1, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %7 = torch.aten.where.self %5, %arg1, %6 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %8 = torch.aten.logaddexp %4, %7 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %int15 = torch.constant.int 15
  %9 = torch.aten.to.dtype %8, %int15, %false, %false, %none : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],bf16>
  return %9 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/masked.logaddexp/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logaddexp %arg0, %arg1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %1 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/masked.logaddexp/f32-4
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[1,10,5],i1>, %arg3: !torch.vtensor<[1,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[1,10,5],i1>, !torch.none -> !torch.vtensor<[1,10,5],i1>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %3 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.broadcast_to %2, %3 : !torch.vtensor<[1,10,5],i1>, !torch.list<int> -> !torch.vtensor<[5,10,5],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %6 = torch.aten.to.dtype %5, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %7 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %8 = torch.aten.where.self %6, %arg0, %7 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.aten.clone %arg3, %none : !torch.vtensor<[1,10,5],i1>, !torch.none -> !torch.vtensor<[1,10,5],i1>
  %10 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.broadcast_to %9, %10 : !torch.vtensor<[1,10,5],i1>, !torch.list<int> -> !torch.vtensor<[5,10,5],i1>
  %12 = torch.aten.to.dtype %11, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %13 = torch.aten.to.dtype %12, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %14 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %15 = torch.aten.where.self %13, %arg1, %14 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %16 = torch.aten.logaddexp %8, %15 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int6 = torch.constant.int 6
  %17 = torch.aten.to.dtype %16, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %17 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.logaddexp/f32-5
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,1,5],i1>, %arg3: !torch.vtensor<[5,1,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,1,5],i1>, !torch.none -> !torch.vtensor<[5,1,5],i1>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %3 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.broadcast_to %2, %3 : !torch.vtensor<[5,1,5],i1>, !torch.list<int> -> !torch.vtensor<[5,10,5],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %6 = torch.aten.to.dtype %5, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %7 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %8 = torch.aten.where.self %6, %arg0, %7 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.aten.clone %arg3, %none : !torch.vtensor<[5,1,5],i1>, !torch.none -> !torch.vtensor<[5,1,5],i1>
  %10 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.broadcast_to %9, %10 : !torch.vtensor<[5,1,5],i1>, !torch.list<int> -> !torch.vtensor<[5,10,5],i1>
  %12 = torch.aten.to.dtype %11, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %13 = torch.aten.to.dtype %12, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %14 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %15 = torch.aten.where.self %13, %arg1, %14 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %16 = torch.aten.logaddexp %8, %15 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int6 = torch.constant.int 6
  %17 = torch.aten.to.dtype %16, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %17 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.logaddexp/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],i1>, %arg3: !torch.vtensor<[5,10,5],i1>, %arg4: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,10,5],i1>, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %5 = torch.aten.clone %arg3, %none : !torch.vtensor<[5,10,5],i1>, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %6 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %7 = torch.aten.clone %6, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %8 = torch.aten.where.self %4, %2, %7 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %10 = torch.aten.clone %9, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %11 = torch.aten.where.self %5, %3, %10 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int1 = torch.constant.int 1
  %12 = torch.aten.sub.Tensor %8, %11, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %13 = torch.aten.exp %12 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %14 = torch.aten.add.Scalar %13, %int1, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %15 = torch.aten.div.Tensor %arg4, %14 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %16 = torch.aten.sub.Tensor %11, %8, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %17 = torch.aten.exp %16 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %18 = torch.aten.add.Scalar %17, %int1, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %19 = torch.aten.div.Tensor %arg4, %18 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %20 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %21 = torch.aten.where.self %5, %15, %20 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %22 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %23 = torch.aten.where.self %4, %19, %22 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %24 = torch.aten.to.dtype %arg2, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %25 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %26 = torch.aten.where.self %24, %arg0, %25 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %27 = torch.aten.to.dtype %arg3, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %28 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %29 = torch.aten.where.self %27, %arg1, %28 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %30 = torch.aten.logaddexp %26, %29 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %31 = torch.aten.to.dtype %30, %int6, %false, %false, %none : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  return %31, %23, %21 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}
