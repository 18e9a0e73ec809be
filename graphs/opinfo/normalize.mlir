// iree-conformance graphs, format 1
// case: opinfo/normalize/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %0, %true, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,4,5],f32>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %2 = torch.aten.clamp_min %1, %float9.999990e-13 : !torch.vtensor<[2,1,4,5],f32>, !torch.float -> !torch.vtensor<[2,1,4,5],f32>
  %3 = torch.aten.expand_as %2, %arg0 : !torch.vtensor<[2,1,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %4 = torch.aten.div.Tensor %arg0, %3 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  return %4 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: opinfo/normalize/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3,4,5],f32>) -> !torch.vtensor<[1,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %float0.000000e00, %0, %true, %none : !torch.vtensor<[1,3,4,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3,4,1],f32>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %2 = torch.aten.clamp_min %1, %float9.999990e-13 : !torch.vtensor<[1,3,4,1],f32>, !torch.float -> !torch.vtensor<[1,3,4,1],f32>
  %3 = torch.aten.expand_as %2, %arg0 : !torch.vtensor<[1,3,4,1],f32>, !torch.vtensor<[1,3,4,5],f32> -> !torch.vtensor<[1,3,4,5],f32>
  %4 = torch.aten.div.Tensor %arg0, %3 : !torch.vtensor<[1,3,4,5],f32>, !torch.vtensor<[1,3,4,5],f32> -> !torch.vtensor<[1,3,4,5],f32>
  return %4 : !torch.vtensor<[1,3,4,5],f32>
}

// -----
// case: opinfo/normalize/f16-2
func.func @main(%arg0: !torch.vtensor<[2,1,4,5],f16>) -> !torch.vtensor<[2,1,4,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %float1.000000e00, %0, %true, %none : !torch.vtensor<[2,1,4,5],f16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1,5],f16>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %2 = torch.aten.clamp_min %1, %float9.999990e-13 : !torch.vtensor<[2,1,1,5],f16>, !torch.float -> !torch.vtensor<[2,1,1,5],f16>
  %3 = torch.aten.expand_as %2, %arg0 : !torch.vtensor<[2,1,1,5],f16>, !torch.vtensor<[2,1,4,5],f16> -> !torch.vtensor<[2,1,4,5],f16>
  %4 = torch.aten.div.Tensor %arg0, %3 : !torch.vtensor<[2,1,4,5],f16>, !torch.vtensor<[2,1,4,5],f16> -> !torch.vtensor<[2,1,4,5],f16>
  return %4 : !torch.vtensor<[2,1,4,5],f16>
}

// -----
// case: opinfo/normalize/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],bf16>) -> !torch.vtensor<[2,3,4,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %0, %true, %none : !torch.vtensor<[2,3,4,5],bf16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,4,5],bf16>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %2 = torch.aten.clamp_min %1, %float9.999990e-13 : !torch.vtensor<[2,1,4,5],bf16>, !torch.float -> !torch.vtensor<[2,1,4,5],bf16>
  %3 = torch.aten.expand_as %2, %arg0 : !torch.vtensor<[2,1,4,5],bf16>, !torch.vtensor<[2,3,4,5],bf16> -> !torch.vtensor<[2,3,4,5],bf16>
  %4 = torch.aten.div.Tensor %arg0, %3 : !torch.vtensor<[2,3,4,5],bf16>, !torch.vtensor<[2,3,4,5],bf16> -> !torch.vtensor<[2,3,4,5],bf16>
  return %4 : !torch.vtensor<[2,3,4,5],bf16>
}

// -----
// case: opinfo/normalize/f32-plain
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %0, %true, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,4,5],f32>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %2 = torch.aten.clamp_min %1, %float9.999990e-13 : !torch.vtensor<[2,1,4,5],f32>, !torch.float -> !torch.vtensor<[2,1,4,5],f32>
  %3 = torch.aten.expand_as %2, %arg0 : !torch.vtensor<[2,1,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %4 = torch.aten.div.Tensor %arg0, %3 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  return %4 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: opinfo/normalize/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,4,5],f32>) -> (!torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %2 = torch.aten.linalg_vector_norm %0, %float2.000000e00, %1, %true, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,4,5],f32>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %3 = torch.aten.clamp_min %2, %float9.999990e-13 : !torch.vtensor<[2,1,4,5],f32>, !torch.float -> !torch.vtensor<[2,1,4,5],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %int5 = torch.constant.int 5
  %4 = torch.prim.ListConstruct %int2, %int3, %int4, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.aten.expand %3, %4, %false : !torch.vtensor<[2,1,4,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,4,5],f32>
  %6 = torch.aten.div.Tensor %0, %5 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %7 = torch.aten.div.Tensor %6, %5 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %8 = torch.aten.neg %arg1 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %9 = torch.aten.mul.Tensor %8, %7 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %10 = torch.aten.div.Tensor %arg1, %5 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.sum.dim_IntList %9, %11, %true, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,4,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %13 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.ge.Scalar %2, %float9.999990e-13 : !torch.vtensor<[2,1,4,5],f32>, !torch.float -> !torch.vtensor<[2,1,4,5],i1>
  %15 = torch.aten.where.self %14, %12, %13 : !torch.vtensor<[2,1,4,5],i1>, !torch.vtensor<[2,1,4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,1,4,5],f32>
  %16 = torch.aten.div.Tensor %0, %2 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,1,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %17 = torch.aten.eq.Scalar %2, %int0 : !torch.vtensor<[2,1,4,5],f32>, !torch.int -> !torch.vtensor<[2,1,4,5],i1>
  %18 = torch.aten.masked_fill.Scalar %16, %17, %int0 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,1,4,5],i1>, !torch.int -> !torch.vtensor<[2,3,4,5],f32>
  %19 = torch.aten.mul.Tensor %15, %18 : !torch.vtensor<[2,1,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %20 = torch.aten.add.Tensor %10, %19, %int1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.int -> !torch.vtensor<[2,3,4,5],f32>
  %21 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %22 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %21, %true, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,4,5],f32>
  %23 = torch.aten.clamp_min %22, %float9.999990e-13 : !torch.vtensor<[2,1,4,5],f32>, !torch.float -> !torch.vtensor<[2,1,4,5],f32>
  %24 = torch.prim.ListConstruct %int2, %int3, %int4, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.expand %23, %24, %false : !torch.vtensor<[2,1,4,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,4,5],f32>
  %26 = torch.aten.div.Tensor %arg0, %25 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  return %26, %20 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>
}
