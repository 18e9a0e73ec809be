// iree-conformance graphs, format 1
// case: opinfo/signal.windows.kaiser/f32-0
func.func @main() -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.empty.memory_format %0, %int6, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[0],f32>
  return %1 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/signal.windows.kaiser/f32-1
func.func @main() -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.ones %0, %int6, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  return %1 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/signal.windows.kaiser/f32-4
func.func @main() -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.200000e+01> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %2 = torch.aten.neg %1 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %3 = torch.aten.mul.Scalar %1, %float2.000000e00 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %int3 = torch.constant.int 3
  %4 = torch.aten.div.Scalar %3, %int3 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %5 = torch.aten.mul.Scalar %4, %int3 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %6 = torch.aten.add.Tensor %2, %5, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %7 = torch.aten.minimum %1, %6 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %8 = torch.aten.to.dtype %2, %int7, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %9 = torch.aten.to.dtype %7, %int7, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %10 = torch.aten.arange.start %int0, %int4, %none, %int0, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[4],si64>
  %11 = torch.aten.sub.Tensor %9, %8, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
  %12 = torch.aten.div.Scalar %11, %int3 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
  %13 = torch.aten.lt.Scalar %10, %float2.000000e00 : !torch.vtensor<[4],si64>, !torch.float -> !torch.vtensor<[4],i1>
  %int6 = torch.constant.int 6
  %14 = torch.aten.to.dtype %10, %int6, %false, %false, %none : !torch.vtensor<[4],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
  %15 = torch.aten.mul.Tensor %12, %14 : !torch.vtensor<[],f64>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %16 = torch.aten.add.Tensor %8, %15, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %17 = torch.aten.rsub.Scalar %10, %int3, %int1 : !torch.vtensor<[4],si64>, !torch.int, !torch.int -> !torch.vtensor<[4],si64>
  %18 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[4],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
  %19 = torch.aten.mul.Tensor %12, %18 : !torch.vtensor<[],f64>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %20 = torch.aten.sub.Tensor %9, %19, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %21 = torch.aten.where.self %13, %16, %20 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %22 = torch.aten.mul.Tensor %1, %1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int2 = torch.constant.int 2
  %23 = torch.aten.pow.Tensor_Scalar %21, %int2 : !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %24 = torch.aten.sub.Tensor %22, %23, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %25 = torch.aten.sqrt %24 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %26 = torch.operator "torch.aten.i0"(%25) : (!torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> 
  %27 = torch.operator "torch.aten.i0"(%1) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  %28 = torch.aten.div.Tensor %26, %27 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  return %28 : !torch.vtensor<[4],f32>
}

// -----
// case: opinfo/signal.windows.kaiser/f32-5
func.func @main() -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.200000e+01> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %2 = torch.aten.neg %1 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %3 = torch.aten.mul.Scalar %1, %float2.000000e00 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %int4 = torch.constant.int 4
  %4 = torch.aten.div.Scalar %3, %int4 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %5 = torch.aten.mul.Scalar %4, %int4 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %6 = torch.aten.add.Tensor %2, %5, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %7 = torch.aten.minimum %1, %6 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %8 = torch.aten.to.dtype %2, %int7, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %9 = torch.aten.to.dtype %7, %int7, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %int0 = torch.constant.int 0
  %int5 = torch.constant.int 5
  %cpu = torch.constant.device "cpu"
  %10 = torch.aten.arange.start %int0, %int5, %none, %int0, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %11 = torch.aten.sub.Tensor %9, %8, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
  %12 = torch.aten.div.Scalar %11, %int4 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
  %float2.500000e00 = torch.constant.float 2.500000e+00
  %13 = torch.aten.lt.Scalar %10, %float2.500000e00 : !torch.vtensor<[5],si64>, !torch.float -> !torch.vtensor<[5],i1>
  %int6 = torch.constant.int 6
  %14 = torch.aten.to.dtype %10, %int6, %false, %false, %none : !torch.vtensor<[5],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %15 = torch.aten.mul.Tensor %12, %14 : !torch.vtensor<[],f64>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %16 = torch.aten.add.Tensor %8, %15, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %17 = torch.aten.rsub.Scalar %10, %int4, %int1 : !torch.vtensor<[5],si64>, !torch.int, !torch.int -> !torch.vtensor<[5],si64>
  %18 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[5],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %19 = torch.aten.mul.Tensor %12, %18 : !torch.vtensor<[],f64>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %20 = torch.aten.sub.Tensor %9, %19, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %21 = torch.aten.where.self %13, %16, %20 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %22 = torch.aten.mul.Tensor %1, %1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int2 = torch.constant.int 2
  %23 = torch.aten.pow.Tensor_Scalar %21, %int2 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %24 = torch.aten.sub.Tensor %22, %23, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %25 = torch.aten.sqrt %24 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %26 = torch.operator "torch.aten.i0"(%25) : (!torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> 
  %27 = torch.operator "torch.aten.i0"(%1) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  %28 = torch.aten.div.Tensor %26, %27 : !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  return %28 : !torch.vtensor<[5],f32>
}
