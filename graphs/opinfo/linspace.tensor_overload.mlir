// iree-conformance graphs, format 1
// case: opinfo/linspace.tensor_overload/f32-0
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int0, %int6, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f32>
  return %1 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/linspace.tensor_overload/f32-1
func.func @main(%arg0: !torch.vtensor<[],si64>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %2 = torch.aten.empty.memory_format %1, %int6, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %3 = torch.aten.copy %2, %0, %false : !torch.vtensor<[1],f32>, !torch.vtensor<[],f64>, !torch.bool -> !torch.vtensor<[1],f32>
  return %3 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/linspace.tensor_overload/f16-2
func.func @main(%arg0: !torch.vtensor<[],si64>) -> !torch.vtensor<[50],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int7, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %int0 = torch.constant.int 0
  %int50 = torch.constant.int 50
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange.start %int0, %int50, %none, %int0, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[50],si64>
  %float-2.000000e00 = torch.constant.float -2.000000e+00
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Scalar %0, %float-2.000000e00, %int1 : !torch.vtensor<[],f64>, !torch.float, !torch.int -> !torch.vtensor<[],f64>
  %int49 = torch.constant.int 49
  %3 = torch.aten.div.Scalar %2, %int49 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
  %float2.500000e01 = torch.constant.float 2.500000e+01
  %4 = torch.aten.lt.Scalar %1, %float2.500000e01 : !torch.vtensor<[50],si64>, !torch.float -> !torch.vtensor<[50],i1>
  %int6 = torch.constant.int 6
  %5 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[50],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[50],f32>
  %6 = torch.aten.mul.Tensor %3, %5 : !torch.vtensor<[],f64>, !torch.vtensor<[50],f32> -> !torch.vtensor<[50],f32>
  %7 = torch.aten.add.Scalar %6, %float-2.000000e00, %int1 : !torch.vtensor<[50],f32>, !torch.float, !torch.int -> !torch.vtensor<[50],f32>
  %8 = torch.aten.rsub.Scalar %1, %int49, %int1 : !torch.vtensor<[50],si64>, !torch.int, !torch.int -> !torch.vtensor<[50],si64>
  %9 = torch.aten.to.dtype %8, %int6, %false, %false, %none : !torch.vtensor<[50],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[50],f32>
  %10 = torch.aten.mul.Tensor %3, %9 : !torch.vtensor<[],f64>, !torch.vtensor<[50],f32> -> !torch.vtensor<[50],f32>
  %11 = torch.aten.sub.Tensor %0, %10, %int1 : !torch.vtensor<[],f64>, !torch.vtensor<[50],f32>, !torch.int -> !torch.vtensor<[50],f32>
  %12 = torch.aten.where.self %4, %7, %11 : !torch.vtensor<[50],i1>, !torch.vtensor<[50],f32>, !torch.vtensor<[50],f32> -> !torch.vtensor<[50],f32>
  %int5 = torch.constant.int 5
  %13 = torch.aten.to.dtype %12, %int5, %false, %false, %none : !torch.vtensor<[50],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[50],f16>
  return %13 : !torch.vtensor<[50],f16>
}

// -----
// case: opinfo/linspace.tensor_overload/bf16-0
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[0],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int0, %int15, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],bf16>
  return %1 : !torch.vtensor<[0],bf16>
}

// -----
// case: opinfo/linspace.tensor_overload/i32-3
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[0],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int0, %int3, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],si32>
  return %1 : !torch.vtensor<[0],si32>
}

// -----
// case: opinfo/linspace.tensor_overload/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int0, %int6, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f32>
  return %1 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/linspace.tensor_overload/f32-5
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int0, %int6, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[0],f32>
  return %1 : !torch.vtensor<[0],f32>
}
