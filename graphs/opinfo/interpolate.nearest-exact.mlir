// iree-conformance graphs, format 1
// case: opinfo/interpolate.nearest-exact/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,4,4],f32>) -> !torch.vtensor<[2,3,3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4,4,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4,4,4],f32>
  %int3 = torch.constant.int 3
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float1.333330e00 = torch.constant.float 1.3333333333333333
  %3 = torch.aten.mul.Scalar %2, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %int4 = torch.constant.int 4
  %4 = torch.aten.to.dtype %3, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %int-1 = torch.constant.int -1
  %5 = torch.aten.unsqueeze %4, %int-1 : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
  %6 = torch.aten.unsqueeze %5, %int-1 : !torch.vtensor<[3,1],si64>, !torch.int -> !torch.vtensor<[3,1,1],si64>
  %7 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %8 = torch.aten.add.Scalar %7, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %9 = torch.aten.mul.Scalar %8, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %10 = torch.aten.to.dtype %9, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %11 = torch.aten.unsqueeze %10, %int-1 : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
  %12 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %13 = torch.aten.add.Scalar %12, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %14 = torch.aten.mul.Scalar %13, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %15 = torch.aten.to.dtype %14, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %16 = torch.prim.ListConstruct %none, %none, %6, %11, %15 : (!torch.none, !torch.none, !torch.vtensor<[3,1,1],si64>, !torch.vtensor<[3,1],si64>, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %17 = torch.aten.index.Tensor %0, %16 : !torch.vtensor<[2,3,4,4,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3,3,3],f32>
  %18 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[2,3,3,3,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,3,3],f32>
  return %18 : !torch.vtensor<[2,3,3,3,3],f32>
}

// -----
// case: opinfo/interpolate.nearest-exact/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,4,4],f32>) -> !torch.vtensor<[2,3,6,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4,4],f32>
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int6, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[6],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %float5.000000e-01, %int1 : !torch.vtensor<[6],f32>, !torch.float, !torch.int -> !torch.vtensor<[6],f32>
  %float5.882350e-01 = torch.constant.float 0.58823529411764708
  %3 = torch.aten.mul.Scalar %2, %float5.882350e-01 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %int4 = torch.constant.int 4
  %4 = torch.aten.to.dtype %3, %int4, %false, %false, %none : !torch.vtensor<[6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],si64>
  %int-1 = torch.constant.int -1
  %5 = torch.aten.unsqueeze %4, %int-1 : !torch.vtensor<[6],si64>, !torch.int -> !torch.vtensor<[6,1],si64>
  %6 = torch.aten.arange %int6, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[6],f32>
  %7 = torch.aten.add.Scalar %6, %float5.000000e-01, %int1 : !torch.vtensor<[6],f32>, !torch.float, !torch.int -> !torch.vtensor<[6],f32>
  %8 = torch.aten.mul.Scalar %7, %float5.882350e-01 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %9 = torch.aten.to.dtype %8, %int4, %false, %false, %none : !torch.vtensor<[6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],si64>
  %10 = torch.prim.ListConstruct %none, %none, %5, %9 : (!torch.none, !torch.none, !torch.vtensor<[6,1],si64>, !torch.vtensor<[6],si64>) -> !torch.list<optional<vtensor>>
  %11 = torch.aten.index.Tensor %0, %10 : !torch.vtensor<[2,3,4,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,6,6],f32>
  %12 = torch.aten.to.dtype %11, %int6, %false, %false, %none : !torch.vtensor<[2,3,6,6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,6,6],f32>
  return %12 : !torch.vtensor<[2,3,6,6],f32>
}

// -----
// case: opinfo/interpolate.nearest-exact/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,4,4,4],f16>) -> !torch.vtensor<[2,3,5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4,4,4],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4,4,4],f32>
  %int5 = torch.constant.int 5
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int5, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %float5.000000e-01, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %float8.000000e-01 = torch.constant.float 8.000000e-01
  %3 = torch.aten.mul.Scalar %2, %float8.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %int4 = torch.constant.int 4
  %4 = torch.aten.to.dtype %3, %int4, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],si64>
  %int-1 = torch.constant.int -1
  %5 = torch.aten.unsqueeze %4, %int-1 : !torch.vtensor<[5],si64>, !torch.int -> !torch.vtensor<[5,1],si64>
  %6 = torch.aten.unsqueeze %5, %int-1 : !torch.vtensor<[5,1],si64>, !torch.int -> !torch.vtensor<[5,1,1],si64>
  %7 = torch.aten.arange %int5, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],f32>
  %8 = torch.aten.add.Scalar %7, %float5.000000e-01, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %9 = torch.aten.mul.Scalar %8, %float8.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %10 = torch.aten.to.dtype %9, %int4, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],si64>
  %11 = torch.aten.unsqueeze %10, %int-1 : !torch.vtensor<[5],si64>, !torch.int -> !torch.vtensor<[5,1],si64>
  %12 = torch.aten.arange %int5, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],f32>
  %13 = torch.aten.add.Scalar %12, %float5.000000e-01, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %14 = torch.aten.mul.Scalar %13, %float8.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %15 = torch.aten.to.dtype %14, %int4, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],si64>
  %16 = torch.prim.ListConstruct %none, %none, %6, %11, %15 : (!torch.none, !torch.none, !torch.vtensor<[5,1,1],si64>, !torch.vtensor<[5,1],si64>, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %17 = torch.aten.index.Tensor %0, %16 : !torch.vtensor<[2,3,4,4,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,5,5,5],f32>
  %18 = torch.aten.to.dtype %17, %int5, %false, %false, %none : !torch.vtensor<[2,3,5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,5,5,5],f16>
  return %18 : !torch.vtensor<[2,3,5,5,5],f16>
}

// -----
// case: opinfo/interpolate.nearest-exact/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,4,4],bf16>) -> !torch.vtensor<[2,3,3,3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4,4,4],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4,4,4],f32>
  %int3 = torch.constant.int 3
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float1.333330e00 = torch.constant.float 1.3333333333333333
  %3 = torch.aten.mul.Scalar %2, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %int4 = torch.constant.int 4
  %4 = torch.aten.to.dtype %3, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %int-1 = torch.constant.int -1
  %5 = torch.aten.unsqueeze %4, %int-1 : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
  %6 = torch.aten.unsqueeze %5, %int-1 : !torch.vtensor<[3,1],si64>, !torch.int -> !torch.vtensor<[3,1,1],si64>
  %7 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %8 = torch.aten.add.Scalar %7, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %9 = torch.aten.mul.Scalar %8, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %10 = torch.aten.to.dtype %9, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %11 = torch.aten.unsqueeze %10, %int-1 : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
  %12 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %13 = torch.aten.add.Scalar %12, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %14 = torch.aten.mul.Scalar %13, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %15 = torch.aten.to.dtype %14, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %16 = torch.prim.ListConstruct %none, %none, %6, %11, %15 : (!torch.none, !torch.none, !torch.vtensor<[3,1,1],si64>, !torch.vtensor<[3,1],si64>, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %17 = torch.aten.index.Tensor %0, %16 : !torch.vtensor<[2,3,4,4,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3,3,3],f32>
  %int15 = torch.constant.int 15
  %18 = torch.aten.to.dtype %17, %int15, %false, %false, %none : !torch.vtensor<[2,3,3,3,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,3,3],bf16>
  return %18 : !torch.vtensor<[2,3,3,3,3],bf16>
}

// -----
// case: opinfo/interpolate.nearest-exact/f32-plain
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %int3 = torch.constant.int 3
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float1.333330e00 = torch.constant.float 1.3333333333333333
  %3 = torch.aten.mul.Scalar %2, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %int4 = torch.constant.int 4
  %4 = torch.aten.to.dtype %3, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %5 = torch.prim.ListConstruct %none, %none, %4 : (!torch.none, !torch.none, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %6 = torch.aten.index.Tensor %0, %5 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3],f32>
  %7 = torch.aten.to.dtype %6, %int6, %false, %false, %none : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3],f32>
  return %7 : !torch.vtensor<[2,3,3],f32>
}

// -----
// case: opinfo/interpolate.nearest-exact/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,4,3,5],f32>) -> !torch.vtensor<[2,3,3,2,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4,3,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4,3,5],f32>
  %int3 = torch.constant.int 3
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float1.333330e00 = torch.constant.float 1.3333333333333333
  %3 = torch.aten.mul.Scalar %2, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %int4 = torch.constant.int 4
  %4 = torch.aten.to.dtype %3, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %int-1 = torch.constant.int -1
  %5 = torch.aten.unsqueeze %4, %int-1 : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
  %6 = torch.aten.unsqueeze %5, %int-1 : !torch.vtensor<[3,1],si64>, !torch.int -> !torch.vtensor<[3,1,1],si64>
  %int2 = torch.constant.int 2
  %7 = torch.aten.arange %int2, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2],f32>
  %8 = torch.aten.add.Scalar %7, %float5.000000e-01, %int1 : !torch.vtensor<[2],f32>, !torch.float, !torch.int -> !torch.vtensor<[2],f32>
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %9 = torch.aten.mul.Scalar %8, %float1.500000e00 : !torch.vtensor<[2],f32>, !torch.float -> !torch.vtensor<[2],f32>
  %10 = torch.aten.to.dtype %9, %int4, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %11 = torch.aten.unsqueeze %10, %int-1 : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,1],si64>
  %12 = torch.aten.arange %int4, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[4],f32>
  %13 = torch.aten.add.Scalar %12, %float5.000000e-01, %int1 : !torch.vtensor<[4],f32>, !torch.float, !torch.int -> !torch.vtensor<[4],f32>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %14 = torch.aten.mul.Scalar %13, %float1.250000e00 : !torch.vtensor<[4],f32>, !torch.float -> !torch.vtensor<[4],f32>
  %15 = torch.aten.to.dtype %14, %int4, %false, %false, %none : !torch.vtensor<[4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si64>
  %16 = torch.prim.ListConstruct %none, %none, %6, %11, %15 : (!torch.none, !torch.none, !torch.vtensor<[3,1,1],si64>, !torch.vtensor<[2,1],si64>, !torch.vtensor<[4],si64>) -> !torch.list<optional<vtensor>>
  %17 = torch.aten.index.Tensor %0, %16 : !torch.vtensor<[2,3,4,3,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3,2,4],f32>
  %18 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[2,3,3,2,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,2,4],f32>
  return %18 : !torch.vtensor<[2,3,3,2,4],f32>
}

// -----
// case: opinfo/interpolate.nearest-exact/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3,4,3,5],f32>) -> !torch.vtensor<[2,3,5,4,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4,3,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4,3,5],f32>
  %int5 = torch.constant.int 5
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int5, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %1, %float5.000000e-01, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %float8.000000e-01 = torch.constant.float 8.000000e-01
  %3 = torch.aten.mul.Scalar %2, %float8.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %int4 = torch.constant.int 4
  %4 = torch.aten.to.dtype %3, %int4, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],si64>
  %int-1 = torch.constant.int -1
  %5 = torch.aten.unsqueeze %4, %int-1 : !torch.vtensor<[5],si64>, !torch.int -> !torch.vtensor<[5,1],si64>
  %6 = torch.aten.unsqueeze %5, %int-1 : !torch.vtensor<[5,1],si64>, !torch.int -> !torch.vtensor<[5,1,1],si64>
  %7 = torch.aten.arange %int4, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[4],f32>
  %8 = torch.aten.add.Scalar %7, %float5.000000e-01, %int1 : !torch.vtensor<[4],f32>, !torch.float, !torch.int -> !torch.vtensor<[4],f32>
  %float7.500000e-01 = torch.constant.float 7.500000e-01
  %9 = torch.aten.mul.Scalar %8, %float7.500000e-01 : !torch.vtensor<[4],f32>, !torch.float -> !torch.vtensor<[4],f32>
  %10 = torch.aten.to.dtype %9, %int4, %false, %false, %none : !torch.vtensor<[4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si64>
  %11 = torch.aten.unsqueeze %10, %int-1 : !torch.vtensor<[4],si64>, !torch.int -> !torch.vtensor<[4,1],si64>
  %12 = torch.aten.arange %int6, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[6],f32>
  %13 = torch.aten.add.Scalar %12, %float5.000000e-01, %int1 : !torch.vtensor<[6],f32>, !torch.float, !torch.int -> !torch.vtensor<[6],f32>
  %float8.333330e-01 = torch.constant.float 0.83333333333333337
  %14 = torch.aten.mul.Scalar %13, %float8.333330e-01 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %15 = torch.aten.to.dtype %14, %int4, %false, %false, %none : !torch.vtensor<[6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],si64>
  %16 = torch.prim.ListConstruct %none, %none, %6, %11, %15 : (!torch.none, !torch.none, !torch.vtensor<[5,1,1],si64>, !torch.vtensor<[4,1],si64>, !torch.vtensor<[6],si64>) -> !torch.list<optional<vtensor>>
  %17 = torch.aten.index.Tensor %0, %16 : !torch.vtensor<[2,3,4,3,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,5,4,6],f32>
  %18 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[2,3,5,4,6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,5,4,6],f32>
  return %18 : !torch.vtensor<[2,3,5,4,6],f32>
}

// -----
// case: opinfo/interpolate.nearest-exact/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,4,4],f32>, %arg1: !torch.vtensor<[2,3,3,3,3],f32>) -> (!torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,4,4,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int2, %int3, %int4, %int4, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %2 = torch.operator "torch.aten._upsample_nearest_exact3d_backward"(%arg1, %0, %1, %none, %none, %none) : (!torch.vtensor<[2,3,3,3,3],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none) -> !torch.vtensor<[2,3,4,4,4],f32> 
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %3 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4,4,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4,4,4],f32>
  %cpu = torch.constant.device "cpu"
  %4 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %5 = torch.aten.add.Scalar %4, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float1.333330e00 = torch.constant.float 1.3333333333333333
  %6 = torch.aten.mul.Scalar %5, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %7 = torch.aten.to.dtype %6, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %int-1 = torch.constant.int -1
  %8 = torch.aten.unsqueeze %7, %int-1 : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
  %9 = torch.aten.unsqueeze %8, %int-1 : !torch.vtensor<[3,1],si64>, !torch.int -> !torch.vtensor<[3,1,1],si64>
  %10 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %11 = torch.aten.add.Scalar %10, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %12 = torch.aten.mul.Scalar %11, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %13 = torch.aten.to.dtype %12, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %14 = torch.aten.unsqueeze %13, %int-1 : !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3,1],si64>
  %15 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %16 = torch.aten.add.Scalar %15, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %17 = torch.aten.mul.Scalar %16, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %18 = torch.aten.to.dtype %17, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %19 = torch.prim.ListConstruct %none, %none, %9, %14, %18 : (!torch.none, !torch.none, !torch.vtensor<[3,1,1],si64>, !torch.vtensor<[3,1],si64>, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %20 = torch.aten.index.Tensor %3, %19 : !torch.vtensor<[2,3,4,4,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3,3,3],f32>
  %21 = torch.aten.to.dtype %20, %int6, %false, %false, %none : !torch.vtensor<[2,3,3,3,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3,3,3],f32>
  return %21, %2 : !torch.vtensor<[2,3,3,3,3],f32>, !torch.vtensor<[2,3,4,4,4],f32>
}
