// iree-conformance graphs, format 1
// case: opinfo/logspace/f32-0
func.func @main() -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-3 = torch.constant.int -3
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int0, %int-3, %int0, %int7, %int0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f64>
  %int10 = torch.constant.int 10
  %1 = torch.aten.pow.Scalar %int10, %0 : !torch.int, !torch.vtensor<[0],f64> -> !torch.vtensor<[0],f64>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[0],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[0],f32>
  return %2 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/logspace/f32-1
func.func @main() -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int0, %int0, %int1, %int7, %int0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[1],f64>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %1 = torch.aten.pow.Scalar %float2.000000e00, %0 : !torch.float, !torch.vtensor<[1],f64> -> !torch.vtensor<[1],f64>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[1],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  return %2 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/logspace/f16-2
func.func @main() -> !torch.vtensor<[2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %float1.200000e00 = torch.constant.float 1.200000e+00
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int0, %float1.200000e00, %int2, %int7, %int0, %cpu, %false : !torch.int, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[2],f64>
  %float3.000000e00 = torch.constant.float 3.000000e+00
  %1 = torch.aten.pow.Scalar %float3.000000e00, %0 : !torch.float, !torch.vtensor<[2],f64> -> !torch.vtensor<[2],f64>
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int5, %false, %false, %none : !torch.vtensor<[2],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  return %2 : !torch.vtensor<[2],f16>
}

// -----
// case: opinfo/logspace/bf16-0
func.func @main() -> !torch.vtensor<[0],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-3 = torch.constant.int -3
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int0, %int-3, %int0, %int7, %int0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f64>
  %int10 = torch.constant.int 10
  %1 = torch.aten.pow.Scalar %int10, %0 : !torch.int, !torch.vtensor<[0],f64> -> !torch.vtensor<[0],f64>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int15, %false, %false, %none : !torch.vtensor<[0],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[0],bf16>
  return %2 : !torch.vtensor<[0],bf16>
}

// -----
// case: opinfo/logspace/i32-3
func.func @main() -> !torch.vtensor<[4],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int0, %int2, %int4, %int7, %int0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[4],f64>
  %float1.100000e00 = torch.constant.float 1.100000e+00
  %1 = torch.aten.pow.Scalar %float1.100000e00, %0 : !torch.float, !torch.vtensor<[4],f64> -> !torch.vtensor<[4],f64>
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int3, %false, %false, %none : !torch.vtensor<[4],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si32>
  return %2 : !torch.vtensor<[4],si32>
}

// -----
// case: opinfo/logspace/f32-4
func.func @main() -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int0, %int4, %int0, %int7, %int0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f64>
  %float5.000000e00 = torch.constant.float 5.000000e+00
  %1 = torch.aten.pow.Scalar %float5.000000e00, %0 : !torch.float, !torch.vtensor<[0],f64> -> !torch.vtensor<[0],f64>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[0],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[0],f32>
  return %2 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/logspace/f32-5
func.func @main() -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-3 = torch.constant.int -3
  %int7 = torch.constant.int 7
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int0, %int-3, %int0, %int7, %int0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f64>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %1 = torch.aten.pow.Scalar %float2.000000e00, %0 : !torch.float, !torch.vtensor<[0],f64> -> !torch.vtensor<[0],f64>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[0],f64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[0],f32>
  return %2 : !torch.vtensor<[0],f32>
}
