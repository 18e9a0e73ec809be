// iree-conformance graphs, format 1
// case: modules/HingeEmbeddingLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[10],f32>, %arg1: !torch.vtensor<[10],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.rsub.Scalar %arg0, %float1.000000e00, %int1 : !torch.vtensor<[10],f32>, !torch.float, !torch.int -> !torch.vtensor<[10],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.clamp_min %0, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %2 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],i1>
  %3 = torch.aten.where.ScalarOther %2, %1, %int0 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %int-1 = torch.constant.int -1
  %4 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],i1>
  %5 = torch.aten.where.ScalarOther %4, %arg0, %int0 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %6 = torch.aten.add.Tensor %3, %5, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %none = torch.constant.none
  %7 = torch.aten.mean %6, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %7 : !torch.vtensor<[],f32>
}

// -----
// case: modules/HingeEmbeddingLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %int0 : !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.empty_like %arg0, %none, %none, %none, %none, %int1 : !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %2 = torch.aten.fill.Scalar %1, %float1.000000e00 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %3 = torch.aten.sub.Tensor %2, %arg0, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %5 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %6 = torch.aten.where.self %5, %4, %0 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int-1 = torch.constant.int -1
  %7 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %8 = torch.aten.where.self %7, %arg0, %0 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %9 = torch.aten.add.Tensor %6, %8, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %10 = torch.aten.sum %9, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %10 : !torch.vtensor<[],f32>
}

// -----
// case: modules/HingeEmbeddingLoss/f16-2
func.func @main(%arg0: !torch.vtensor<[10],f16>, %arg1: !torch.vtensor<[10],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.rsub.Scalar %arg0, %float1.000000e00, %int1 : !torch.vtensor<[10],f16>, !torch.float, !torch.int -> !torch.vtensor<[10],f16>
  %int0 = torch.constant.int 0
  %1 = torch.aten.clamp_min %0, %int0 : !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[10],f16>
  %2 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[10],i1>
  %3 = torch.aten.where.ScalarOther %2, %1, %int0 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[10],f16>
  %int-1 = torch.constant.int -1
  %4 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[10],i1>
  %5 = torch.aten.where.ScalarOther %4, %arg0, %int0 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[10],f16>
  %6 = torch.aten.add.Tensor %3, %5, %int1 : !torch.vtensor<[10],f16>, !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[10],f16>
  %none = torch.constant.none
  %7 = torch.aten.mean %6, %none : !torch.vtensor<[10],f16>, !torch.none -> !torch.vtensor<[],f16>
  return %7 : !torch.vtensor<[],f16>
}

// -----
// case: modules/HingeEmbeddingLoss/bf16-0
func.func @main(%arg0: !torch.vtensor<[10],bf16>, %arg1: !torch.vtensor<[10],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.rsub.Scalar %arg0, %float1.000000e00, %int1 : !torch.vtensor<[10],bf16>, !torch.float, !torch.int -> !torch.vtensor<[10],bf16>
  %int0 = torch.constant.int 0
  %1 = torch.aten.clamp_min %0, %int0 : !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[10],bf16>
  %2 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[10],i1>
  %3 = torch.aten.where.ScalarOther %2, %1, %int0 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[10],bf16>
  %int-1 = torch.constant.int -1
  %4 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[10],i1>
  %5 = torch.aten.where.ScalarOther %4, %arg0, %int0 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[10],bf16>
  %6 = torch.aten.add.Tensor %3, %5, %int1 : !torch.vtensor<[10],bf16>, !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[10],bf16>
  %none = torch.constant.none
  %7 = torch.aten.mean %6, %none : !torch.vtensor<[10],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  return %7 : !torch.vtensor<[],bf16>
}

// -----
// case: modules/HingeEmbeddingLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[10],f32>, %arg1: !torch.vtensor<[10],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.empty_like %0, %none, %none, %none, %none, %int1 : !torch.vtensor<[10],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[10],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %3 = torch.aten.fill.Scalar %2, %float1.000000e00 : !torch.vtensor<[10],f32>, !torch.float -> !torch.vtensor<[10],f32>
  %4 = torch.aten.sub.Tensor %3, %0, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %5 = torch.aten.clone %4, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %6 = torch.aten.ne.Scalar %1, %int1 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],i1>
  %int-1 = torch.constant.int -1
  %7 = torch.aten.ne.Scalar %1, %int-1 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],i1>
  %int10 = torch.constant.int 10
  %8 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %9 = torch.aten.expand %arg2, %8, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[10],f32>
  %10 = torch.aten.div.Scalar %9, %int10 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %11 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %12 = torch.aten.where.self %7, %10, %11 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[10],f32>
  %13 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.where.self %6, %10, %13 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[10],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %15 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %16 = torch.aten.ge.Scalar %5, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],i1>
  %17 = torch.aten.where.self %16, %14, %15 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[10],f32>
  %18 = torch.aten.neg %17 : !torch.vtensor<[10],f32> -> !torch.vtensor<[10],f32>
  %19 = torch.aten.add.Tensor %12, %18, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %20 = torch.aten.zeros_like %arg1, %none, %none, %none, %false, %none : !torch.vtensor<[10],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[10],f32>
  %21 = torch.aten.rsub.Scalar %arg0, %float1.000000e00, %int1 : !torch.vtensor<[10],f32>, !torch.float, !torch.int -> !torch.vtensor<[10],f32>
  %22 = torch.aten.clamp_min %21, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %23 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],i1>
  %24 = torch.aten.where.ScalarOther %23, %22, %int0 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %25 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],i1>
  %26 = torch.aten.where.ScalarOther %25, %arg0, %int0 : !torch.vtensor<[10],i1>, !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %27 = torch.aten.add.Tensor %24, %26, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %28 = torch.aten.mean %27, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %28, %19, %20 : !torch.vtensor<[],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>
}
