// iree-conformance graphs, format 1
// case: opinfo/triplet_margin_with_distance_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,10],f32>, %arg2: !torch.vtensor<[5,10],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float2.000000e00, %2, %false, %none : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %4 = torch.aten.sub.Tensor %arg0, %arg2, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.add.Scalar %4, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.linalg_vector_norm %5, %float2.000000e00, %6, %false, %none : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %8 = torch.aten.add.Scalar %3, %float9.999990e-07, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %9 = torch.aten.sub.Tensor %8, %7, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %10 = torch.aten.clamp_min %9, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %11 = torch.aten.mean %10, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %11 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/triplet_margin_with_distance_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,10],f32>, %arg2: !torch.vtensor<[5,10],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float2.000000e00, %2, %false, %none : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %4 = torch.aten.sub.Tensor %arg0, %arg2, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.add.Scalar %4, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.linalg_vector_norm %5, %float2.000000e00, %6, %false, %none : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %8 = torch.aten.add.Scalar %3, %float1.000000e00, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %9 = torch.aten.sub.Tensor %8, %7, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %10 = torch.aten.clamp_min %9, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %11 = torch.aten.mean %10, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %11 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/triplet_margin_with_distance_loss/f16-2
func.func @main(%arg0: !torch.vtensor<[5,10],f16>, %arg1: !torch.vtensor<[5,10],f16>, %arg2: !torch.vtensor<[5,10],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10],f16>, !torch.vtensor<[5,10],f16>, !torch.int -> !torch.vtensor<[5,10],f16>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f16>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f16>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float2.000000e00, %2, %false, %none : !torch.vtensor<[5,10],f16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f16>
  %4 = torch.aten.sub.Tensor %arg0, %arg2, %int1 : !torch.vtensor<[5,10],f16>, !torch.vtensor<[5,10],f16>, !torch.int -> !torch.vtensor<[5,10],f16>
  %5 = torch.aten.add.Scalar %4, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f16>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f16>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.linalg_vector_norm %5, %float2.000000e00, %6, %false, %none : !torch.vtensor<[5,10],f16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f16>
  %float1.000000e01 = torch.constant.float 1.000000e+01
  %8 = torch.aten.add.Scalar %3, %float1.000000e01, %int1 : !torch.vtensor<[5],f16>, !torch.float, !torch.int -> !torch.vtensor<[5],f16>
  %9 = torch.aten.sub.Tensor %8, %7, %int1 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],f16>
  %int0 = torch.constant.int 0
  %10 = torch.aten.clamp_min %9, %int0 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],f16>
  %11 = torch.aten.mean %10, %none : !torch.vtensor<[5],f16>, !torch.none -> !torch.vtensor<[],f16>
  return %11 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/triplet_margin_with_distance_loss/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10],bf16>, %arg1: !torch.vtensor<[5,10],bf16>, %arg2: !torch.vtensor<[5,10],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10],bf16>, !torch.vtensor<[5,10],bf16>, !torch.int -> !torch.vtensor<[5,10],bf16>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],bf16>, !torch.float, !torch.int -> !torch.vtensor<[5,10],bf16>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float2.000000e00, %2, %false, %none : !torch.vtensor<[5,10],bf16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  %4 = torch.aten.sub.Tensor %arg0, %arg2, %int1 : !torch.vtensor<[5,10],bf16>, !torch.vtensor<[5,10],bf16>, !torch.int -> !torch.vtensor<[5,10],bf16>
  %5 = torch.aten.add.Scalar %4, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],bf16>, !torch.float, !torch.int -> !torch.vtensor<[5,10],bf16>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.linalg_vector_norm %5, %float2.000000e00, %6, %false, %none : !torch.vtensor<[5,10],bf16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  %8 = torch.aten.add.Scalar %3, %float9.999990e-07, %int1 : !torch.vtensor<[5],bf16>, !torch.float, !torch.int -> !torch.vtensor<[5],bf16>
  %9 = torch.aten.sub.Tensor %8, %7, %int1 : !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5],bf16>
  %int0 = torch.constant.int 0
  %10 = torch.aten.clamp_min %9, %int0 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5],bf16>
  %11 = torch.aten.mean %10, %none : !torch.vtensor<[5],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  return %11 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/triplet_margin_with_distance_loss/i32-3
func.func @main(%arg0: !torch.vtensor<[5,10],si32>, %arg1: !torch.vtensor<[5,10],si32>, %arg2: !torch.vtensor<[5,10],si32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10],si32>, !torch.vtensor<[5,10],si32>, !torch.int -> !torch.vtensor<[5,10],si32>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],si32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float2.000000e00, %2, %false, %none : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %4 = torch.aten.sub.Tensor %arg0, %arg2, %int1 : !torch.vtensor<[5,10],si32>, !torch.vtensor<[5,10],si32>, !torch.int -> !torch.vtensor<[5,10],si32>
  %5 = torch.aten.add.Scalar %4, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],si32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.linalg_vector_norm %5, %float2.000000e00, %6, %false, %none : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %8 = torch.aten.sub.Tensor %arg1, %arg2, %int1 : !torch.vtensor<[5,10],si32>, !torch.vtensor<[5,10],si32>, !torch.int -> !torch.vtensor<[5,10],si32>
  %9 = torch.aten.add.Scalar %8, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],si32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %10 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.linalg_vector_norm %9, %float2.000000e00, %10, %false, %none : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %12 = torch.aten.minimum %7, %11 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %13 = torch.aten.add.Scalar %3, %float1.000000e00, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %14 = torch.aten.sub.Tensor %13, %12, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %15 = torch.aten.clamp_min %14, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %16 = torch.aten.mean %15, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %16 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/triplet_margin_with_distance_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,10],f32>, %arg2: !torch.vtensor<[5,10],f32>, %arg3: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[5,10],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[5,10],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.sub.Tensor %0, %1, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %4 = torch.aten.add.Scalar %3, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %5 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.aten.norm.ScalarOpt_dim %4, %float2.000000e00, %5, %false : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool -> !torch.vtensor<[5],f32>
  %7 = torch.aten.sub.Tensor %0, %2, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %8 = torch.aten.add.Scalar %7, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten.norm.ScalarOpt_dim %8, %float2.000000e00, %9, %false : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool -> !torch.vtensor<[5],f32>
  %11 = torch.aten.add.Scalar %6, %float9.999990e-07, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %12 = torch.aten.sub.Tensor %11, %10, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int5 = torch.constant.int 5
  %13 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %14 = torch.aten.expand %arg3, %13, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5],f32>
  %15 = torch.aten.div.Scalar %14, %int5 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %16 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %17 = torch.aten.ge.Scalar %12, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],i1>
  %18 = torch.aten.where.self %17, %15, %16 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %19 = torch.aten.neg %18 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %20 = torch.aten.unsqueeze %19, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %21 = torch.aten.unsqueeze %10, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %22 = torch.aten.div.Tensor %8, %21 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,10],f32>
  %23 = torch.aten.eq.Scalar %21, %int0 : !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,1],i1>
  %24 = torch.aten.masked_fill.Scalar %22, %23, %int0 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,1],i1>, !torch.int -> !torch.vtensor<[5,10],f32>
  %25 = torch.aten.mul.Tensor %20, %24 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %26 = torch.aten.neg %25 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %27 = torch.aten.unsqueeze %18, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %28 = torch.aten.unsqueeze %6, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %29 = torch.aten.div.Tensor %4, %28 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,10],f32>
  %30 = torch.aten.eq.Scalar %28, %int0 : !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,1],i1>
  %31 = torch.aten.masked_fill.Scalar %29, %30, %int0 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,1],i1>, !torch.int -> !torch.vtensor<[5,10],f32>
  %32 = torch.aten.mul.Tensor %27, %31 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %33 = torch.aten.neg %32 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %34 = torch.aten.add.Tensor %25, %32, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %35 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %36 = torch.aten.add.Scalar %35, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %int-1 = torch.constant.int -1
  %37 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %38 = torch.aten.linalg_vector_norm %36, %float2.000000e00, %37, %false, %none : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %39 = torch.aten.sub.Tensor %arg0, %arg2, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %40 = torch.aten.add.Scalar %39, %float9.999990e-07, %int1 : !torch.vtensor<[5,10],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,10],f32>
  %41 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %42 = torch.aten.linalg_vector_norm %40, %float2.000000e00, %41, %false, %none : !torch.vtensor<[5,10],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %43 = torch.aten.add.Scalar %38, %float9.999990e-07, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %44 = torch.aten.sub.Tensor %43, %42, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %45 = torch.aten.clamp_min %44, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %46 = torch.aten.mean %45, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %46, %34, %33, %26 : !torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>
}
