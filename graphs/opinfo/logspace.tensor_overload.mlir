// iree-conformance graphs, format 1
// case: opinfo/logspace.tensor_overload/f32-0
func.func @main(%arg0: !torch.vtensor<[],si64>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int0, %int7, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f64>
  %int10 = torch.constant.int 10
  %2 = torch.aten.pow.Scalar %int10, %1 : !torch.int, !torch.vtensor<[0],f64> -> !torch.vtensor<[0],f64>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int6, %false, %false, %none : !torch.vtensor<[0],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[0],f32>
  return %3 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/logspace.tensor_overload/f32-1
func.func @main(%arg0: !torch.vtensor<[],si64>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %2 = torch.aten.empty.memory_format %1, %int7, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[1],f64>
  %3 = torch.aten.copy %2, %0, %false : !torch.vtensor<[1],f64>, !torch.vtensor<[],f64>, !torch.bool -> !torch.vtensor<[1],f64>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %4 = torch.aten.pow.Scalar %float2.000000e00, %3 : !torch.float, !torch.vtensor<[1],f64> -> !torch.vtensor<[1],f64>
  %int6 = torch.constant.int 6
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[1],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  return %5 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/logspace.tensor_overload/f16-2
func.func @main(%arg0: !torch.vtensor<[],si64>) -> !torch.vtensor<[2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange.start %int0, %int2, %none, %int0, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[2],si64>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Scalar %0, %int0, %int1 : !torch.vtensor<[],f64>, !torch.int, !torch.int -> !torch.vtensor<[],f64>
  %3 = torch.aten.div.Scalar %2, %int1 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %4 = torch.aten.lt.Scalar %1, %float1.000000e00 : !torch.vtensor<[2],si64>, !torch.float -> !torch.vtensor<[2],i1>
  %5 = torch.aten.to.dtype %1, %int7, %false, %false, %none : !torch.vtensor<[2],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f64>
  %6 = torch.aten.mul.Tensor %3, %5 : !torch.vtensor<[],f64>, !torch.vtensor<[2],f64> -> !torch.vtensor<[2],f64>
  %7 = torch.aten.add.Scalar %6, %int0, %int1 : !torch.vtensor<[2],f64>, !torch.int, !torch.int -> !torch.vtensor<[2],f64>
  %8 = torch.aten.rsub.Scalar %1, %int1, %int1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int -> !torch.vtensor<[2],si64>
  %9 = torch.aten.to.dtype %8, %int7, %false, %false, %none : !torch.vtensor<[2],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f64>
  %10 = torch.aten.mul.Tensor %3, %9 : !torch.vtensor<[],f64>, !torch.vtensor<[2],f64> -> !torch.vtensor<[2],f64>
  %11 = torch.aten.sub.Tensor %0, %10, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[2],f64>, !torch.int -> !torch.vtensor<[2],f64>
  %12 = torch.aten.where.self %4, %7, %11 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],f64>, !torch.vtensor<[2],f64> -> !torch.vtensor<[2],f64>
  %float3.000000e00 = torch.constant.float 3.000000e+00
  %13 = torch.aten.pow.Scalar %float3.000000e00, %12 : !torch.float, !torch.vtensor<[2],f64> -> !torch.vtensor<[2],f64>
  %int5 = torch.constant.int 5
  %14 = torch.aten.to.dtype %13, %int5, %false, %false, %none : !torch.vtensor<[2],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  return %14 : !torch.vtensor<[2],f16>
}

// -----
// case: opinfo/logspace.tensor_overload/bf16-0
func.func @main(%arg0: !torch.vtensor<[],si64>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[0],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int0, %int7, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f64>
  %int10 = torch.constant.int 10
  %2 = torch.aten.pow.Scalar %int10, %1 : !torch.int, !torch.vtensor<[0],f64> -> !torch.vtensor<[0],f64>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int15, %false, %false, %none : !torch.vtensor<[0],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[0],bf16>
  return %3 : !torch.vtensor<[0],bf16>
}

// -----
// case: opinfo/logspace.tensor_overload/i32-3
func.func @main(%arg0: !torch.vtensor<[],si64>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[4],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %1 = torch.aten.to.dtype %arg1, %int3, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %int7 = torch.constant.int 7
  %2 = torch.aten.to.dtype %0, %int7, %false, %false, %none : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %3 = torch.aten.to.dtype %1, %int7, %false, %false, %none : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %4 = torch.aten.arange.start %int0, %int4, %none, %int0, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[4],si64>
  %int1 = torch.constant.int 1
  %5 = torch.aten.sub.Tensor %3, %2, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
  %6 = torch.aten.div.Scalar %5, %int3 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %7 = torch.aten.lt.Scalar %4, %float2.000000e00 : !torch.vtensor<[4],si64>, !torch.float -> !torch.vtensor<[4],i1>
  %8 = torch.aten.to.dtype %4, %int7, %false, %false, %none : !torch.vtensor<[4],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f64>
  %9 = torch.aten.mul.Tensor %6, %8 : !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
  %10 = torch.aten.add.Tensor %2, %9, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
  %11 = torch.aten.rsub.Scalar %4, %int3, %int1 : !torch.vtensor<[4],si64>, !torch.int, !torch.int -> !torch.vtensor<[4],si64>
  %12 = torch.aten.to.dtype %11, %int7, %false, %false, %none : !torch.vtensor<[4],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f64>
  %13 = torch.aten.mul.Tensor %6, %12 : !torch.vtensor<[],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
  %14 = torch.aten.sub.Tensor %3, %13, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[4],f64>, !torch.int -> !torch.vtensor<[4],f64>
  %15 = torch.aten.where.self %7, %10, %14 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f64>, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
  %float1.100000e00 = torch.constant.float 1.100000e+00
  %16 = torch.aten.pow.Scalar %float1.100000e00, %15 : !torch.float, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
  %17 = torch.aten.to.dtype %16, %int3, %false, %false, %none : !torch.vtensor<[4],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si32>
  return %17 : !torch.vtensor<[4],si32>
}

// -----
// case: opinfo/logspace.tensor_overload/f32-4
func.func @main(%arg0: !torch.vtensor<[],si64>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int0, %int7, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f64>
  %float5.000000e00 = torch.constant.float 5.000000e+00
  %2 = torch.aten.pow.Scalar %float5.000000e00, %1 : !torch.float, !torch.vtensor<[0],f64> -> !torch.vtensor<[0],f64>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int6, %false, %false, %none : !torch.vtensor<[0],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[0],f32>
  return %3 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/logspace.tensor_overload/f32-5
func.func @main(%arg0: !torch.vtensor<[],si64>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int0, %int7, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f64>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %2 = torch.aten.pow.Scalar %float2.000000e00, %1 : !torch.float, !torch.vtensor<[0],f64> -> !torch.vtensor<[0],f64>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int6, %false, %false, %none : !torch.vtensor<[0],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[0],f32>
  return %3 : !torch.vtensor<[0],f32>
}
