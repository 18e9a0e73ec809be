// iree-conformance graphs, format 1
// case: opinfo/masked.var/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %true = torch.constant.bool true
  %3 = torch.aten.sum.dim_IntList %2, %none, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %4 = torch.aten.to.dtype %2, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %5 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %6 = torch.aten.where.self %4, %arg0, %5 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %7 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %8 = torch.aten.sum.dim_IntList %6, %7, %true, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f32>
  %9 = torch.aten.div.Tensor %8, %3 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %10 = torch.aten.sub.Tensor %arg0, %9, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,1,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.mul.Tensor %10, %10 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %13 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.where.self %12, %11, %13 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.sum.dim_IntList %14, %15, %false, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %17 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %18 = torch.aten.reshape %3, %17 : !torch.vtensor<[1,1,1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %19 = torch.aten.to.dtype %18, %int6, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %20 = torch.aten.sub.Scalar %19, %float1.000000e00, %int1 : !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  %21 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %22 = torch.aten.new_zeros %20, %21, %none, %none, %none, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %23 = torch.aten.maximum %20, %22 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %24 = torch.aten.div.Tensor %16, %23 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %25 = torch.aten.to.dtype %24, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %25 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.var/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],i1>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.aten.sum.dim_IntList %2, %3, %true, %none : !torch.vtensor<[5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %5 = torch.aten.to.dtype %2, %int11, %false, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],i1>
  %6 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %5, %arg0, %6 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %8 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %9 = torch.aten.sum.dim_IntList %7, %8, %true, %int6 : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1],f32>
  %10 = torch.aten.div.Tensor %9, %4 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],si64> -> !torch.vtensor<[1],f32>
  %int1 = torch.constant.int 1
  %11 = torch.aten.sub.Tensor %arg0, %10, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %12 = torch.aten.mul.Tensor %11, %11 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %13 = torch.aten.to.dtype %5, %int11, %false, %false, %none : !torch.vtensor<[5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],i1>
  %14 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %15 = torch.aten.where.self %13, %12, %14 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %16 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %17 = torch.aten.sum.dim_IntList %15, %16, %false, %int6 : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %18 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %19 = torch.aten.reshape %4, %18 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %20 = torch.aten.div.Tensor %17, %19 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  %21 = torch.aten.to.dtype %20, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %21 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.var/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>, %arg1: !torch.vtensor<[5,5,1],i1>) -> !torch.vtensor<[1,1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f16>) : !torch.vtensor<[],f16>
  %1 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f16>) : !torch.vtensor<[],f16>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,1],i1>, !torch.none -> !torch.vtensor<[5,5,1],i1>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.broadcast_to %2, %3 : !torch.vtensor<[5,5,1],i1>, !torch.list<int> -> !torch.vtensor<[5,5,5],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %6 = torch.aten.to.dtype %5, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %true = torch.constant.bool true
  %7 = torch.aten.sum.dim_IntList %6, %none, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %8 = torch.aten.to.dtype %6, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %9 = torch.aten.clone %0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %10 = torch.aten.where.self %8, %arg0, %9 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[5,5,5],f16>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %11 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.sum.dim_IntList %10, %11, %true, %int5 : !torch.vtensor<[5,5,5],f16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f16>
  %13 = torch.aten.div.Tensor %12, %7 : !torch.vtensor<[1,1,1],f16>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f16>
  %14 = torch.aten.sub.Tensor %arg0, %13, %int1 : !torch.vtensor<[5,5,5],f16>, !torch.vtensor<[1,1,1],f16>, !torch.int -> !torch.vtensor<[5,5,5],f16>
  %15 = torch.aten.mul.Tensor %14, %14 : !torch.vtensor<[5,5,5],f16>, !torch.vtensor<[5,5,5],f16> -> !torch.vtensor<[5,5,5],f16>
  %16 = torch.aten.to.dtype %8, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %17 = torch.aten.clone %1, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %18 = torch.aten.where.self %16, %15, %17 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[5,5,5],f16>
  %19 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.sum.dim_IntList %18, %19, %true, %int5 : !torch.vtensor<[5,5,5],f16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f16>
  %21 = torch.aten.div.Tensor %20, %7 : !torch.vtensor<[1,1,1],f16>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f16>
  %22 = torch.aten.to.dtype %21, %int5, %false, %false, %none : !torch.vtensor<[1,1,1],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],f16>
  return %22 : !torch.vtensor<[1,1,1],f16>
}

// -----
// case: opinfo/masked.var/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %1 = torch.vtensor.literal(dense<0.000000e+00> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %true = torch.constant.bool true
  %3 = torch.aten.sum.dim_IntList %2, %none, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %4 = torch.aten.to.dtype %2, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %5 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %6 = torch.aten.where.self %4, %arg0, %5 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,5,5],bf16>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %7 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %8 = torch.aten.sum.dim_IntList %6, %7, %true, %int15 : !torch.vtensor<[5,5,5],bf16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],bf16>
  %9 = torch.aten.div.Tensor %8, %3 : !torch.vtensor<[1,1,1],bf16>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],bf16>
  %10 = torch.aten.sub.Tensor %arg0, %9, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[1,1,1],bf16>, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  %11 = torch.aten.mul.Tensor %10, %10 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16> -> !torch.vtensor<[5,5,5],bf16>
  %12 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %13 = torch.aten.clone %1, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %14 = torch.aten.where.self %12, %11, %13 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,5,5],bf16>
  %15 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.sum.dim_IntList %14, %15, %false, %int15 : !torch.vtensor<[5,5,5],bf16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],bf16>
  %17 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %18 = torch.aten.reshape %3, %17 : !torch.vtensor<[1,1,1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %19 = torch.aten.to.dtype %18, %int15, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %20 = torch.aten.sub.Scalar %19, %float1.000000e00, %int1 : !torch.vtensor<[],bf16>, !torch.float, !torch.int -> !torch.vtensor<[],bf16>
  %21 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %22 = torch.aten.new_zeros %20, %21, %none, %none, %none, %false : !torch.vtensor<[],bf16>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],bf16>
  %23 = torch.aten.maximum %20, %22 : !torch.vtensor<[],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[],bf16>
  %24 = torch.aten.div.Tensor %16, %23 : !torch.vtensor<[],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[],bf16>
  %25 = torch.aten.to.dtype %24, %int15, %false, %false, %none : !torch.vtensor<[],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  return %25 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/masked.var/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,1,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.ones %0, %int4, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %3 = torch.aten.sum.dim_IntList %1, %2, %true, %int4 : !torch.vtensor<[5,5,5],si64>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[5,1,5],si64>
  %4 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.sum.dim_IntList %arg0, %4, %true, %int6 : !torch.vtensor<[5,5,5],si32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[5,1,5],f32>
  %6 = torch.aten.div.Tensor %5, %3 : !torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,1,5],si64> -> !torch.vtensor<[5,1,5],f32>
  %7 = torch.aten.sub.Tensor %arg0, %6, %int1 : !torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,1,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.mul.Tensor %7, %7 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten.sum.dim_IntList %8, %9, %true, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[5,1,5],f32>
  %11 = torch.aten.to.dtype %3, %int6, %false, %false, %none : !torch.vtensor<[5,1,5],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %12 = torch.aten.sub.Scalar %11, %float1.000000e00, %int1 : !torch.vtensor<[5,1,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,1,5],f32>
  %13 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %14 = torch.aten.new_zeros %12, %13, %none, %none, %none, %false : !torch.vtensor<[5,1,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %15 = torch.aten.maximum %12, %14 : !torch.vtensor<[5,1,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,1,5],f32>
  %16 = torch.aten.div.Tensor %10, %15 : !torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,1,5],f32> -> !torch.vtensor<[5,1,5],f32>
  %17 = torch.aten.to.dtype %16, %int6, %false, %false, %none : !torch.vtensor<[5,1,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],f32>
  return %17 : !torch.vtensor<[5,1,5],f32>
}

// -----
// case: opinfo/masked.var/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.ones %0, %int4, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,5,5],si64>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %3 = torch.aten.sum.dim_IntList %1, %2, %true, %int4 : !torch.vtensor<[5,5,5],si64>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],si64>
  %4 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %5 = torch.aten.sum.dim_IntList %arg0, %4, %true, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f32>
  %6 = torch.aten.div.Tensor %5, %3 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %7 = torch.aten.sub.Tensor %arg0, %6, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,1,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.mul.Tensor %7, %7 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.sum.dim_IntList %8, %9, %false, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %11 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %12 = torch.aten.reshape %3, %11 : !torch.vtensor<[1,1,1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %13 = torch.aten.to.dtype %12, %int6, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %14 = torch.aten.sub.Scalar %13, %float1.000000e00, %int1 : !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  %15 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %16 = torch.aten.new_zeros %14, %15, %none, %none, %none, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %17 = torch.aten.maximum %14, %16 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %18 = torch.aten.div.Tensor %10, %17 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %19 = torch.aten.to.dtype %18, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %19 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.var/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,1,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,1,5],i1>, !torch.none -> !torch.vtensor<[5,1,5],i1>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.broadcast_to %2, %3 : !torch.vtensor<[5,1,5],i1>, !torch.list<int> -> !torch.vtensor<[5,5,5],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %6 = torch.aten.to.dtype %5, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %true = torch.constant.bool true
  %7 = torch.aten.sum.dim_IntList %6, %none, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %8 = torch.aten.to.dtype %6, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %9 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %10 = torch.aten.where.self %8, %arg0, %9 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %11 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %12 = torch.aten.sum.dim_IntList %10, %11, %true, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f32>
  %13 = torch.aten.div.Tensor %12, %7 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %14 = torch.aten.sub.Tensor %arg0, %13, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,1,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.mul.Tensor %14, %14 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %16 = torch.aten.to.dtype %8, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %17 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %18 = torch.aten.where.self %16, %15, %17 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.sum.dim_IntList %18, %19, %false, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %21 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %22 = torch.aten.reshape %7, %21 : !torch.vtensor<[1,1,1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %23 = torch.aten.to.dtype %22, %int6, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %24 = torch.aten.sub.Scalar %23, %float1.000000e00, %int1 : !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  %25 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %26 = torch.aten.new_zeros %24, %25, %none, %none, %none, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %27 = torch.aten.maximum %24, %26 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %28 = torch.aten.div.Tensor %20, %27 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %29 = torch.aten.to.dtype %28, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %29 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.var/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[1,5,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg1, %none : !torch.vtensor<[1,5,5],i1>, !torch.none -> !torch.vtensor<[1,5,5],i1>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.broadcast_to %2, %3 : !torch.vtensor<[1,5,5],i1>, !torch.list<int> -> !torch.vtensor<[5,5,5],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %6 = torch.aten.to.dtype %5, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %true = torch.constant.bool true
  %7 = torch.aten.sum.dim_IntList %6, %none, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %8 = torch.aten.to.dtype %6, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %9 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %10 = torch.aten.where.self %8, %arg0, %9 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %11 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %12 = torch.aten.sum.dim_IntList %10, %11, %true, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f32>
  %13 = torch.aten.div.Tensor %12, %7 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %14 = torch.aten.sub.Tensor %arg0, %13, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,1,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.mul.Tensor %14, %14 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %16 = torch.aten.to.dtype %8, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %17 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %18 = torch.aten.where.self %16, %15, %17 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.sum.dim_IntList %18, %19, %false, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %21 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %22 = torch.aten.reshape %7, %21 : !torch.vtensor<[1,1,1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %23 = torch.aten.to.dtype %22, %int6, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %24 = torch.aten.sub.Scalar %23, %float-1.000000e00, %int1 : !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  %25 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %26 = torch.aten.new_zeros %24, %25, %none, %none, %none, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %27 = torch.aten.maximum %24, %26 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %28 = torch.aten.div.Tensor %20, %27 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %29 = torch.aten.to.dtype %28, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %29 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.var/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],i1>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],i1>, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %true = torch.constant.bool true
  %4 = torch.aten.sum.dim_IntList %3, %none, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %5 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %6 = torch.aten.clone %5, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %3, %2, %6 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %8 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %9 = torch.aten.sum.dim_IntList %7, %8, %true, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f32>
  %10 = torch.aten.div.Tensor %9, %4 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %11 = torch.aten.sub.Tensor %2, %10, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,1,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %13 = torch.aten.view %4, %12 : !torch.vtensor<[1,1,1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %false = torch.constant.bool false
  %14 = torch.aten._to_copy %13, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %15 = torch.aten.sub.Scalar %14, %float1.000000e00, %int1 : !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  %16 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %17 = torch.aten.new_zeros %15, %16, %none, %none, %none, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %18 = torch.aten.maximum %15, %17 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %19 = torch.aten.div.Tensor %arg2, %18 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %20 = torch.aten.unsqueeze %19, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %21 = torch.aten.unsqueeze %20, %int1 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %22 = torch.aten.unsqueeze %21, %int2 : !torch.vtensor<[1,1],f32>, !torch.int -> !torch.vtensor<[1,1,1],f32>
  %int5 = torch.constant.int 5
  %23 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten.expand %22, %23, %false : !torch.vtensor<[1,1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %cpu = torch.constant.device "cpu"
  %25 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %26 = torch.aten.where.self %3, %24, %25 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %27 = torch.aten.mul.Tensor %26, %11 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %28 = torch.aten.mul.Tensor %26, %11 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %29 = torch.aten.add.Tensor %28, %27, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %30 = torch.aten.neg %29 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %31 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.sum.dim_IntList %30, %31, %true, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],f32>
  %33 = torch.aten.div.Tensor %32, %4 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %34 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.expand %33, %34, %false : !torch.vtensor<[1,1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %36 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %37 = torch.aten.where.self %3, %35, %36 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %38 = torch.aten.add.Tensor %29, %37, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int11 = torch.constant.int 11
  %39 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %40 = torch.aten.sum.dim_IntList %39, %none, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %41 = torch.aten.to.dtype %39, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %42 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %43 = torch.aten.where.self %41, %arg0, %42 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %44 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.sum.dim_IntList %43, %44, %true, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f32>
  %46 = torch.aten.div.Tensor %45, %40 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %47 = torch.aten.sub.Tensor %arg0, %46, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,1,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %48 = torch.aten.mul.Tensor %47, %47 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %49 = torch.aten.to.dtype %41, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %50 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %51 = torch.aten.where.self %49, %48, %50 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %52 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.sum.dim_IntList %51, %52, %false, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %54 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %55 = torch.aten.reshape %40, %54 : !torch.vtensor<[1,1,1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %56 = torch.aten.to.dtype %55, %int6, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %57 = torch.aten.sub.Scalar %56, %float1.000000e00, %int1 : !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  %58 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %59 = torch.aten.new_zeros %57, %58, %none, %none, %none, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %60 = torch.aten.maximum %57, %59 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %61 = torch.aten.div.Tensor %53, %60 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %62 = torch.aten.to.dtype %61, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %62, %38 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/masked.var/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %true = torch.constant.bool true
  %3 = torch.aten.sum.dim_IntList %2, %none, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %4 = torch.aten.to.dtype %2, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %5 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %6 = torch.aten.where.self %4, %arg0, %5 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %7 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %8 = torch.aten.sum.dim_IntList %6, %7, %true, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f32>
  %9 = torch.aten.div.Tensor %8, %3 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %10 = torch.aten.sub.Tensor %arg0, %9, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,1,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.mul.Tensor %10, %10 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %13 = torch.aten.clone %1, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.where.self %12, %11, %13 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.sum.dim_IntList %14, %15, %false, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %17 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %18 = torch.aten.reshape %3, %17 : !torch.vtensor<[1,1,1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %19 = torch.aten.to.dtype %18, %int6, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %20 = torch.aten.sub.Scalar %19, %float1.000000e00, %int1 : !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  %21 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %22 = torch.aten.new_zeros %20, %21, %none, %none, %none, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %23 = torch.aten.maximum %20, %22 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %24 = torch.aten.div.Tensor %16, %23 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %25 = torch.aten.to.dtype %24, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %25 : !torch.vtensor<[],f32>
}
