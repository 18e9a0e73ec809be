// iree-conformance graphs, format 1
// case: opinfo/masked.softmin/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.neg %3 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %5 = torch.aten.softmax.int %4, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  return %5 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.softmin/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.neg %3 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %5 = torch.aten.softmax.int %4, %int0, %int6 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  return %5 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/masked.softmin/f16-2
func.func @main(%arg0: !torch.vtensor<[5,0,0],f16>) -> !torch.vtensor<[5,0,0],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[5,0,0],f16> -> !torch.vtensor<[5,0,0],f16>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %1 = torch.aten.softmax.int %0, %int2, %int5 : !torch.vtensor<[5,0,0],f16>, !torch.int, !torch.int -> !torch.vtensor<[5,0,0],f16>
  return %1 : !torch.vtensor<[5,0,0],f16>
}

// -----
// case: opinfo/masked.softmin/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7F80> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %4 = torch.aten.neg %3 : !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %int2 = torch.constant.int 2
  %int15 = torch.constant.int 15
  %5 = torch.aten.softmax.int %4, %int2, %int15 : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],bf16>
  return %5 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/masked.softmin/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %1 = torch.aten.softmax.int %0, %int0, %int6 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  return %1 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/masked.softmin/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %4 = torch.aten.neg %3 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %5 = torch.aten.softmax.int %4, %int0, %int6 : !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.softmin/f32-5
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,1],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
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
  %8 = torch.aten.neg %7 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %9 = torch.aten.softmax.int %8, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  return %9 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.softmin/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],i1>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],i1>, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %3 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %4 = torch.aten.clone %3, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.where.self %2, %1, %4 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %6 = torch.aten.neg %5 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %7 = torch.aten._softmax %6, %int2, %false : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,10,5],f32>
  %int6 = torch.constant.int 6
  %8 = torch.aten._softmax_backward_data %arg2, %7, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.aten.neg %8 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %10 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %11 = torch.aten.where.self %2, %9, %10 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int11 = torch.constant.int 11
  %12 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %13 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.where.self %12, %arg0, %13 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %15 = torch.aten.neg %14 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %16 = torch.aten.softmax.int %15, %int2, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  return %16, %11 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}
