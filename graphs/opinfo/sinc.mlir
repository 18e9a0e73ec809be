// iree-conformance graphs, format 1
// case: opinfo/sinc/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float3.141590e00 = torch.constant.float 3.1415926535897931
  %0 = torch.aten.mul.Scalar %arg0, %float3.141590e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %2 = torch.aten.sin %0 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %3 = torch.aten.div.Tensor %2, %0 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.where.ScalarSelf %1, %int1, %3 : !torch.vtensor<[20],i1>, !torch.int, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %4 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/sinc/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float3.141590e00 = torch.constant.float 3.1415926535897931
  %0 = torch.aten.mul.Scalar %arg0, %float3.141590e00 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %2 = torch.aten.sin %0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %3 = torch.aten.div.Tensor %2, %0 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.where.ScalarSelf %1, %int1, %3 : !torch.vtensor<[],i1>, !torch.int, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %4 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/sinc/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[1,0,3],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,0,3],f32>
  %float3.141590e00 = torch.constant.float 3.1415926535897931
  %1 = torch.aten.mul.Scalar %0, %float3.141590e00 : !torch.vtensor<[1,0,3],f32>, !torch.float -> !torch.vtensor<[1,0,3],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %1, %int0 : !torch.vtensor<[1,0,3],f32>, !torch.int -> !torch.vtensor<[1,0,3],i1>
  %3 = torch.aten.sin %1 : !torch.vtensor<[1,0,3],f32> -> !torch.vtensor<[1,0,3],f32>
  %4 = torch.aten.div.Tensor %3, %1 : !torch.vtensor<[1,0,3],f32>, !torch.vtensor<[1,0,3],f32> -> !torch.vtensor<[1,0,3],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.where.ScalarSelf %2, %int1, %4 : !torch.vtensor<[1,0,3],i1>, !torch.int, !torch.vtensor<[1,0,3],f32> -> !torch.vtensor<[1,0,3],f32>
  %int5 = torch.constant.int 5
  %6 = torch.aten.to.dtype %5, %int5, %false, %false, %none : !torch.vtensor<[1,0,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,0,3],f16>
  return %6 : !torch.vtensor<[1,0,3],f16>
}

// -----
// case: opinfo/sinc/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %float3.141590e00 = torch.constant.float 3.1415926535897931
  %1 = torch.aten.mul.Scalar %0, %float3.141590e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %1, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %3 = torch.aten.sin %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.div.Tensor %3, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.where.ScalarSelf %2, %int1, %4 : !torch.vtensor<[20],i1>, !torch.int, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int15 = torch.constant.int 15
  %6 = torch.aten.to.dtype %5, %int15, %false, %false, %none : !torch.vtensor<[20],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],bf16>
  return %6 : !torch.vtensor<[20],bf16>
}

// -----
// case: opinfo/sinc/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %float3.141590e00 = torch.constant.float 3.1415926535897931
  %1 = torch.aten.mul.Scalar %0, %float3.141590e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %1, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %3 = torch.aten.sin %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.div.Tensor %3, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.where.ScalarSelf %2, %int1, %4 : !torch.vtensor<[20],i1>, !torch.int, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %5 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/sinc/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[20],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[20],f32>
  %float3.141590e00 = torch.constant.float 3.1415926535897931
  %1 = torch.aten.mul.Scalar %0, %float3.141590e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.eq.Scalar %1, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %3 = torch.aten.sin %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %4 = torch.aten.div.Tensor %3, %1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.where.ScalarSelf %2, %int1, %4 : !torch.vtensor<[20],i1>, !torch.int, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %5 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/sinc/f32-grad
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[20],f32>, !torch.none -> !torch.vtensor<[20],f32>
  %float3.141590e00 = torch.constant.float 3.1415926535897931
  %1 = torch.aten.mul.Scalar %0, %float3.141590e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %2 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %3 = torch.aten.mul.Scalar %2, %float3.141590e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %4 = torch.aten.sin %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %5 = torch.aten.cos %1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %6 = torch.aten.mul.Tensor %1, %5 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.sub.Tensor %6, %4, %int1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %8 = torch.aten.div.Tensor %7, %3 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %9 = torch.aten.mul.Tensor %arg1, %8 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %10 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %11 = torch.aten.eq.Scalar %3, %float0.000000e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],i1>
  %12 = torch.aten.where.self %11, %10, %9 : !torch.vtensor<[20],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %13 = torch.aten.mul.Scalar %arg0, %float3.141590e00 : !torch.vtensor<[20],f32>, !torch.float -> !torch.vtensor<[20],f32>
  %14 = torch.aten.eq.Scalar %13, %int0 : !torch.vtensor<[20],f32>, !torch.int -> !torch.vtensor<[20],i1>
  %15 = torch.aten.sin %13 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %16 = torch.aten.div.Tensor %15, %13 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %17 = torch.aten.where.ScalarSelf %14, %int1, %16 : !torch.vtensor<[20],i1>, !torch.int, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  return %17, %12 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/sinc/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float3.141590e00 = torch.constant.float 3.1415926535897931
  %0 = torch.aten.mul.Scalar %arg0, %float3.141590e00 : !torch.vtensor<[9],f32>, !torch.float -> !torch.vtensor<[9],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[9],i1>
  %2 = torch.aten.sin %0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %3 = torch.aten.div.Tensor %2, %0 : !torch.vtensor<[9],f32>, !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.where.ScalarSelf %1, %int1, %3 : !torch.vtensor<[9],i1>, !torch.int, !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %4 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/sinc/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float3.141590e00 = torch.constant.float 3.1415926535897931
  %0 = torch.aten.mul.Scalar %arg0, %float3.141590e00 : !torch.vtensor<[16],f32>, !torch.float -> !torch.vtensor<[16],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],i1>
  %2 = torch.aten.sin %0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %3 = torch.aten.div.Tensor %2, %0 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.where.ScalarSelf %1, %int1, %3 : !torch.vtensor<[16],i1>, !torch.int, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %4 : !torch.vtensor<[16],f32>
}
