// iree-conformance graphs, format 1
// case: opinfo/interpolate.linear/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %int3 = torch.constant.int 3
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int3, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],si64>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[3],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %3 = torch.aten.mul.Scalar %2, %float1.500000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %4 = torch.aten.clamp %3, %float0.000000e00, %none : !torch.vtensor<[3],f32>, !torch.float, !torch.none -> !torch.vtensor<[3],f32>
  %5 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %int4 = torch.constant.int 4
  %7 = torch.aten.to.dtype %6, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %int1 = torch.constant.int 1
  %8 = torch.aten.add.Scalar %7, %int1, %int1 : !torch.vtensor<[3],si64>, !torch.int, !torch.int -> !torch.vtensor<[3],si64>
  %9 = torch.aten.clamp %8, %none, %int3 : !torch.vtensor<[3],si64>, !torch.none, !torch.int -> !torch.vtensor<[3],si64>
  %10 = torch.prim.ListConstruct %none, %none, %7 : (!torch.none, !torch.none, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %11 = torch.aten.index.Tensor %0, %10 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3],f32>
  %12 = torch.prim.ListConstruct %none, %none, %9 : (!torch.none, !torch.none, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %0, %12 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3],f32>
  %14 = torch.aten.sub.Tensor %6, %7, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %15 = torch.aten.clamp %14, %float0.000000e00, %float1.000000e00 : !torch.vtensor<[3],f32>, !torch.float, !torch.float -> !torch.vtensor<[3],f32>
  %16 = torch.aten.to.dtype %15, %int6, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %17 = torch.aten.sub.Tensor %13, %11, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %18 = torch.aten.mul.Tensor %17, %16 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3,3],f32>
  %19 = torch.aten.add.Tensor %11, %18, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %20 = torch.aten.to.dtype %19, %int6, %false, %false, %none : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3],f32>
  return %20 : !torch.vtensor<[2,3,3],f32>
}

// -----
// case: opinfo/interpolate.linear/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int6, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[6],si64>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[6],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Scalar %2, %float5.000000e-01, %int1 : !torch.vtensor<[6],f32>, !torch.float, !torch.int -> !torch.vtensor<[6],f32>
  %float5.882350e-01 = torch.constant.float 0.58823529411764708
  %4 = torch.aten.mul.Scalar %3, %float5.882350e-01 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %5 = torch.aten.sub.Scalar %4, %float5.000000e-01, %int1 : !torch.vtensor<[6],f32>, !torch.float, !torch.int -> !torch.vtensor<[6],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %6 = torch.aten.clamp %5, %float0.000000e00, %none : !torch.vtensor<[6],f32>, !torch.float, !torch.none -> !torch.vtensor<[6],f32>
  %7 = torch.prim.ListConstruct %int6 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.reshape %6, %7 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %int4 = torch.constant.int 4
  %9 = torch.aten.to.dtype %8, %int4, %false, %false, %none : !torch.vtensor<[6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],si64>
  %10 = torch.aten.add.Scalar %9, %int1, %int1 : !torch.vtensor<[6],si64>, !torch.int, !torch.int -> !torch.vtensor<[6],si64>
  %int3 = torch.constant.int 3
  %11 = torch.aten.clamp %10, %none, %int3 : !torch.vtensor<[6],si64>, !torch.none, !torch.int -> !torch.vtensor<[6],si64>
  %12 = torch.prim.ListConstruct %none, %none, %9 : (!torch.none, !torch.none, !torch.vtensor<[6],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %0, %12 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,6],f32>
  %14 = torch.prim.ListConstruct %none, %none, %11 : (!torch.none, !torch.none, !torch.vtensor<[6],si64>) -> !torch.list<optional<vtensor>>
  %15 = torch.aten.index.Tensor %0, %14 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,6],f32>
  %16 = torch.aten.sub.Tensor %8, %9, %int1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>, !torch.int -> !torch.vtensor<[6],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %17 = torch.aten.clamp %16, %float0.000000e00, %float1.000000e00 : !torch.vtensor<[6],f32>, !torch.float, !torch.float -> !torch.vtensor<[6],f32>
  %18 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],f32>
  %19 = torch.aten.sub.Tensor %15, %13, %int1 : !torch.vtensor<[2,3,6],f32>, !torch.vtensor<[2,3,6],f32>, !torch.int -> !torch.vtensor<[2,3,6],f32>
  %20 = torch.aten.mul.Tensor %19, %18 : !torch.vtensor<[2,3,6],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[2,3,6],f32>
  %21 = torch.aten.add.Tensor %13, %20, %int1 : !torch.vtensor<[2,3,6],f32>, !torch.vtensor<[2,3,6],f32>, !torch.int -> !torch.vtensor<[2,3,6],f32>
  %22 = torch.aten.to.dtype %21, %int6, %false, %false, %none : !torch.vtensor<[2,3,6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,6],f32>
  return %22 : !torch.vtensor<[2,3,6],f32>
}

// -----
// case: opinfo/interpolate.linear/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,4],f16>) -> !torch.vtensor<[2,3,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %int2 = torch.constant.int 2
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int2, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2],si64>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[2],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Scalar %2, %float5.000000e-01, %int1 : !torch.vtensor<[2],f32>, !torch.float, !torch.int -> !torch.vtensor<[2],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %4 = torch.aten.mul.Scalar %3, %float2.000000e00 : !torch.vtensor<[2],f32>, !torch.float -> !torch.vtensor<[2],f32>
  %5 = torch.aten.sub.Scalar %4, %float5.000000e-01, %int1 : !torch.vtensor<[2],f32>, !torch.float, !torch.int -> !torch.vtensor<[2],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %6 = torch.aten.clamp %5, %float0.000000e00, %none : !torch.vtensor<[2],f32>, !torch.float, !torch.none -> !torch.vtensor<[2],f32>
  %7 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.reshape %6, %7 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %int4 = torch.constant.int 4
  %9 = torch.aten.to.dtype %8, %int4, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %10 = torch.aten.add.Scalar %9, %int1, %int1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int -> !torch.vtensor<[2],si64>
  %int3 = torch.constant.int 3
  %11 = torch.aten.clamp %10, %none, %int3 : !torch.vtensor<[2],si64>, !torch.none, !torch.int -> !torch.vtensor<[2],si64>
  %12 = torch.prim.ListConstruct %none, %none, %9 : (!torch.none, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %0, %12 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,2],f32>
  %14 = torch.prim.ListConstruct %none, %none, %11 : (!torch.none, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %15 = torch.aten.index.Tensor %0, %14 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,2],f32>
  %16 = torch.aten.sub.Tensor %8, %9, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %17 = torch.aten.clamp %16, %float0.000000e00, %float1.000000e00 : !torch.vtensor<[2],f32>, !torch.float, !torch.float -> !torch.vtensor<[2],f32>
  %18 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %19 = torch.aten.sub.Tensor %15, %13, %int1 : !torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,3,2],f32>, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %20 = torch.aten.mul.Tensor %19, %18 : !torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2,3,2],f32>
  %21 = torch.aten.add.Tensor %13, %20, %int1 : !torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,3,2],f32>, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %int5 = torch.constant.int 5
  %22 = torch.aten.to.dtype %21, %int5, %false, %false, %none : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,2],f16>
  return %22 : !torch.vtensor<[2,3,2],f16>
}

// -----
// case: opinfo/interpolate.linear/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],bf16>) -> !torch.vtensor<[2,3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %int3 = torch.constant.int 3
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int3, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],si64>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[3],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %3 = torch.aten.mul.Scalar %2, %float1.500000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %4 = torch.aten.clamp %3, %float0.000000e00, %none : !torch.vtensor<[3],f32>, !torch.float, !torch.none -> !torch.vtensor<[3],f32>
  %5 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %int4 = torch.constant.int 4
  %7 = torch.aten.to.dtype %6, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %int1 = torch.constant.int 1
  %8 = torch.aten.add.Scalar %7, %int1, %int1 : !torch.vtensor<[3],si64>, !torch.int, !torch.int -> !torch.vtensor<[3],si64>
  %9 = torch.aten.clamp %8, %none, %int3 : !torch.vtensor<[3],si64>, !torch.none, !torch.int -> !torch.vtensor<[3],si64>
  %10 = torch.prim.ListConstruct %none, %none, %7 : (!torch.none, !torch.none, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %11 = torch.aten.index.Tensor %0, %10 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3],f32>
  %12 = torch.prim.ListConstruct %none, %none, %9 : (!torch.none, !torch.none, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %0, %12 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3],f32>
  %14 = torch.aten.sub.Tensor %6, %7, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %15 = torch.aten.clamp %14, %float0.000000e00, %float1.000000e00 : !torch.vtensor<[3],f32>, !torch.float, !torch.float -> !torch.vtensor<[3],f32>
  %16 = torch.aten.to.dtype %15, %int6, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %17 = torch.aten.sub.Tensor %13, %11, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %18 = torch.aten.mul.Tensor %17, %16 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3,3],f32>
  %19 = torch.aten.add.Tensor %11, %18, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %int15 = torch.constant.int 15
  %20 = torch.aten.to.dtype %19, %int15, %false, %false, %none : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3],bf16>
  return %20 : !torch.vtensor<[2,3,3],bf16>
}

// -----
// case: opinfo/interpolate.linear/f32-plain
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %int3 = torch.constant.int 3
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int3, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],si64>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[3],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Scalar %2, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float1.333330e00 = torch.constant.float 1.3333333333333333
  %4 = torch.aten.mul.Scalar %3, %float1.333330e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %5 = torch.aten.sub.Scalar %4, %float5.000000e-01, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %6 = torch.aten.clamp %5, %float0.000000e00, %none : !torch.vtensor<[3],f32>, !torch.float, !torch.none -> !torch.vtensor<[3],f32>
  %7 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.reshape %6, %7 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %int4 = torch.constant.int 4
  %9 = torch.aten.to.dtype %8, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %10 = torch.aten.add.Scalar %9, %int1, %int1 : !torch.vtensor<[3],si64>, !torch.int, !torch.int -> !torch.vtensor<[3],si64>
  %11 = torch.aten.clamp %10, %none, %int3 : !torch.vtensor<[3],si64>, !torch.none, !torch.int -> !torch.vtensor<[3],si64>
  %12 = torch.prim.ListConstruct %none, %none, %9 : (!torch.none, !torch.none, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %0, %12 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3],f32>
  %14 = torch.prim.ListConstruct %none, %none, %11 : (!torch.none, !torch.none, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %15 = torch.aten.index.Tensor %0, %14 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3],f32>
  %16 = torch.aten.sub.Tensor %8, %9, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %17 = torch.aten.clamp %16, %float0.000000e00, %float1.000000e00 : !torch.vtensor<[3],f32>, !torch.float, !torch.float -> !torch.vtensor<[3],f32>
  %18 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %19 = torch.aten.sub.Tensor %15, %13, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %20 = torch.aten.mul.Tensor %19, %18 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3,3],f32>
  %21 = torch.aten.add.Tensor %13, %20, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %22 = torch.aten.to.dtype %21, %int6, %false, %false, %none : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3],f32>
  return %22 : !torch.vtensor<[2,3,3],f32>
}

// -----
// case: opinfo/interpolate.linear/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int6, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[6],si64>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[6],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %3 = torch.aten.mul.Scalar %2, %float6.000000e-01 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %4 = torch.aten.clamp %3, %float0.000000e00, %none : !torch.vtensor<[6],f32>, !torch.float, !torch.none -> !torch.vtensor<[6],f32>
  %5 = torch.prim.ListConstruct %int6 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %int4 = torch.constant.int 4
  %7 = torch.aten.to.dtype %6, %int4, %false, %false, %none : !torch.vtensor<[6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],si64>
  %int1 = torch.constant.int 1
  %8 = torch.aten.add.Scalar %7, %int1, %int1 : !torch.vtensor<[6],si64>, !torch.int, !torch.int -> !torch.vtensor<[6],si64>
  %int3 = torch.constant.int 3
  %9 = torch.aten.clamp %8, %none, %int3 : !torch.vtensor<[6],si64>, !torch.none, !torch.int -> !torch.vtensor<[6],si64>
  %10 = torch.prim.ListConstruct %none, %none, %7 : (!torch.none, !torch.none, !torch.vtensor<[6],si64>) -> !torch.list<optional<vtensor>>
  %11 = torch.aten.index.Tensor %0, %10 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,6],f32>
  %12 = torch.prim.ListConstruct %none, %none, %9 : (!torch.none, !torch.none, !torch.vtensor<[6],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %0, %12 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,6],f32>
  %14 = torch.aten.sub.Tensor %6, %7, %int1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>, !torch.int -> !torch.vtensor<[6],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %15 = torch.aten.clamp %14, %float0.000000e00, %float1.000000e00 : !torch.vtensor<[6],f32>, !torch.float, !torch.float -> !torch.vtensor<[6],f32>
  %16 = torch.aten.to.dtype %15, %int6, %false, %false, %none : !torch.vtensor<[6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],f32>
  %17 = torch.aten.sub.Tensor %13, %11, %int1 : !torch.vtensor<[2,3,6],f32>, !torch.vtensor<[2,3,6],f32>, !torch.int -> !torch.vtensor<[2,3,6],f32>
  %18 = torch.aten.mul.Tensor %17, %16 : !torch.vtensor<[2,3,6],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[2,3,6],f32>
  %19 = torch.aten.add.Tensor %11, %18, %int1 : !torch.vtensor<[2,3,6],f32>, !torch.vtensor<[2,3,6],f32>, !torch.int -> !torch.vtensor<[2,3,6],f32>
  %20 = torch.aten.to.dtype %19, %int6, %false, %false, %none : !torch.vtensor<[2,3,6],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,6],f32>
  return %20 : !torch.vtensor<[2,3,6],f32>
}

// -----
// case: opinfo/interpolate.linear/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %int2 = torch.constant.int 2
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange %int2, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2],si64>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[2],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %float3.000000e00 = torch.constant.float 3.000000e+00
  %3 = torch.aten.mul.Scalar %2, %float3.000000e00 : !torch.vtensor<[2],f32>, !torch.float -> !torch.vtensor<[2],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %4 = torch.aten.clamp %3, %float0.000000e00, %none : !torch.vtensor<[2],f32>, !torch.float, !torch.none -> !torch.vtensor<[2],f32>
  %5 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %int4 = torch.constant.int 4
  %7 = torch.aten.to.dtype %6, %int4, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %int1 = torch.constant.int 1
  %8 = torch.aten.add.Scalar %7, %int1, %int1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int -> !torch.vtensor<[2],si64>
  %int3 = torch.constant.int 3
  %9 = torch.aten.clamp %8, %none, %int3 : !torch.vtensor<[2],si64>, !torch.none, !torch.int -> !torch.vtensor<[2],si64>
  %10 = torch.prim.ListConstruct %none, %none, %7 : (!torch.none, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %11 = torch.aten.index.Tensor %0, %10 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,2],f32>
  %12 = torch.prim.ListConstruct %none, %none, %9 : (!torch.none, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %0, %12 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,2],f32>
  %14 = torch.aten.sub.Tensor %6, %7, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %15 = torch.aten.clamp %14, %float0.000000e00, %float1.000000e00 : !torch.vtensor<[2],f32>, !torch.float, !torch.float -> !torch.vtensor<[2],f32>
  %16 = torch.aten.to.dtype %15, %int6, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %17 = torch.aten.sub.Tensor %13, %11, %int1 : !torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,3,2],f32>, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %18 = torch.aten.mul.Tensor %17, %16 : !torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2,3,2],f32>
  %19 = torch.aten.add.Tensor %11, %18, %int1 : !torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,3,2],f32>, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %20 = torch.aten.to.dtype %19, %int6, %false, %false, %none : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,2],f32>
  return %20 : !torch.vtensor<[2,3,2],f32>
}

// -----
// case: opinfo/interpolate.linear/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[2,3,3],f32>) -> (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %2 = torch.operator "torch.aten.upsample_linear1d_backward"(%arg1, %0, %1, %true, %none) : (!torch.vtensor<[2,3,3],f32>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.none) -> !torch.vtensor<[2,3,4],f32> 
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %3 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %cpu = torch.constant.device "cpu"
  %4 = torch.aten.arange %int3, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],si64>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[3],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %6 = torch.aten.mul.Scalar %5, %float1.500000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %7 = torch.aten.clamp %6, %float0.000000e00, %none : !torch.vtensor<[3],f32>, !torch.float, !torch.none -> !torch.vtensor<[3],f32>
  %8 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.reshape %7, %8 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %10 = torch.aten.to.dtype %9, %int4, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %int1 = torch.constant.int 1
  %11 = torch.aten.add.Scalar %10, %int1, %int1 : !torch.vtensor<[3],si64>, !torch.int, !torch.int -> !torch.vtensor<[3],si64>
  %12 = torch.aten.clamp %11, %none, %int3 : !torch.vtensor<[3],si64>, !torch.none, !torch.int -> !torch.vtensor<[3],si64>
  %13 = torch.prim.ListConstruct %none, %none, %10 : (!torch.none, !torch.none, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %14 = torch.aten.index.Tensor %3, %13 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3],f32>
  %15 = torch.prim.ListConstruct %none, %none, %12 : (!torch.none, !torch.none, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %16 = torch.aten.index.Tensor %3, %15 : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,3],f32>
  %17 = torch.aten.sub.Tensor %9, %10, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %18 = torch.aten.clamp %17, %float0.000000e00, %float1.000000e00 : !torch.vtensor<[3],f32>, !torch.float, !torch.float -> !torch.vtensor<[3],f32>
  %19 = torch.aten.to.dtype %18, %int6, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %20 = torch.aten.sub.Tensor %16, %14, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %21 = torch.aten.mul.Tensor %20, %19 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3,3],f32>
  %22 = torch.aten.add.Tensor %14, %21, %int1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %23 = torch.aten.to.dtype %22, %int6, %false, %false, %none : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,3],f32>
  return %23, %2 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,4],f32>
}
