// iree-conformance graphs, format 1
// case: opinfo/masked.norm/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.linalg_vector_norm %3, %float2.000000e00, %4, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.norm/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>, %arg1: !torch.vtensor<[3,2,1,2],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,2,1,2],i1>, !torch.vtensor<[3,2,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2,1,2],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %4 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.linalg_vector_norm %3, %float2.000000e00, %4, %false, %int6 : !torch.vtensor<[3,2,1,2],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.norm/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f16>) : !torch.vtensor<[],f16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[],i1>, !torch.vtensor<[],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[],f16>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int5 = torch.constant.int 5
  %5 = torch.aten.linalg_vector_norm %3, %int1, %4, %true, %int5 : !torch.vtensor<[],f16>, !torch.int, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f16>
  return %5 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/masked.norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[3,5],bf16>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %5 = torch.aten.linalg_vector_norm %3, %float2.000000e00, %4, %false, %int15 : !torch.vtensor<[3,5],bf16>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],bf16>
  return %5 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/masked.norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int6 = torch.constant.int 6
  %1 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %0, %false, %int6 : !torch.vtensor<[2],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.norm/f32-4
func.func @main(%arg0: !torch.vtensor<[2],f32>, %arg1: !torch.vtensor<[2],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.linalg_vector_norm %3, %float2.000000e00, %4, %false, %int6 : !torch.vtensor<[2],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.norm/f32-5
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
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %8 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int6 = torch.constant.int 6
  %9 = torch.aten.linalg_vector_norm %7, %float2.000000e00, %8, %true, %int6 : !torch.vtensor<[3,2,1,2],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[3,2,1,2],f32>
  return %9 : !torch.vtensor<[3,2,1,2],f32>
}

// -----
// case: opinfo/masked.norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[3,5],f32>
  %2 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,5],i1>, !torch.none -> !torch.vtensor<[3,5],i1>
  %3 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %4 = torch.aten.clone %3, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.where.self %2, %1, %4 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int6 = torch.constant.int 6
  %7 = torch.aten.linalg_vector_norm %5, %float2.000000e00, %6, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %8 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %9 = torch.aten.unsqueeze %8, %int1 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %10 = torch.aten.unsqueeze %7, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %11 = torch.aten.unsqueeze %10, %int1 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %12 = torch.aten.div.Tensor %5, %11 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[1,1],f32> -> !torch.vtensor<[3,5],f32>
  %13 = torch.aten.eq.Scalar %11, %int0 : !torch.vtensor<[1,1],f32>, !torch.int -> !torch.vtensor<[1,1],i1>
  %14 = torch.aten.masked_fill.Scalar %12, %13, %int0 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[1,1],i1>, !torch.int -> !torch.vtensor<[3,5],f32>
  %15 = torch.aten.mul.Tensor %9, %14 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %cpu = torch.constant.device "cpu"
  %16 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %17 = torch.aten.where.self %2, %15, %16 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %18 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %19 = torch.aten.where.self %arg1, %arg0, %18 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %20 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.linalg_vector_norm %19, %float2.000000e00, %20, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %21, %17 : !torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>
}

// -----
// case: opinfo/masked.norm/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.linalg_vector_norm %3, %float2.000000e00, %4, %false, %int6 : !torch.vtensor<[3,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}
