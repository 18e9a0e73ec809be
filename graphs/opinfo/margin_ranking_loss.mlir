// iree-conformance graphs, format 1
// case: opinfo/margin_ranking_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.neg %arg2 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.mul.Tensor %1, %0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.add.Scalar %2, %float0.000000e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %none = torch.constant.none
  %5 = torch.aten.sum %4, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/margin_ranking_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg2 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %2 = torch.aten.mul.Tensor %0, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %3 = torch.aten.add.Scalar %2, %float1.000000e00, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %none = torch.constant.none
  %5 = torch.aten.mean %4, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/margin_ranking_loss/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>, %arg2: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],f16>
  %1 = torch.aten.neg %arg2 : !torch.vtensor<[5],f16> -> !torch.vtensor<[5],f16>
  %2 = torch.aten.mul.Tensor %1, %0 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16> -> !torch.vtensor<[5],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.add.Scalar %2, %float0.000000e00, %int1 : !torch.vtensor<[5],f16>, !torch.float, !torch.int -> !torch.vtensor<[5],f16>
  %int0 = torch.constant.int 0
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],f16>
  return %4 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/margin_ranking_loss/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>, %arg2: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  %1 = torch.aten.neg %arg2 : !torch.vtensor<[5,5,5],bf16> -> !torch.vtensor<[5,5,5],bf16>
  %2 = torch.aten.mul.Tensor %1, %0 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16> -> !torch.vtensor<[5,5,5],bf16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.add.Scalar %2, %float0.000000e00, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  %int0 = torch.constant.int 0
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5,5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  %none = torch.constant.none
  %5 = torch.aten.sum %4, %none : !torch.vtensor<[5,5,5],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  return %5 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/margin_ranking_loss/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
  %1 = torch.aten.neg %arg2 : !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
  %2 = torch.aten.mul.Tensor %1, %0 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.add.Scalar %2, %float0.000000e00, %int1 : !torch.vtensor<[],si32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %none = torch.constant.none
  %5 = torch.aten.sum %4, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/margin_ranking_loss/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %1 = torch.aten.neg %arg2 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %2 = torch.aten.mul.Tensor %1, %0 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.add.Scalar %2, %float0.000000e00, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %none = torch.constant.none
  %5 = torch.aten.sum %4, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/margin_ranking_loss/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.neg %arg2 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.mul.Tensor %0, %1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.add.Scalar %2, %float0.000000e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %none = torch.constant.none
  %5 = torch.aten.mean %4, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/margin_ranking_loss/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.neg %arg2 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.mul.Tensor %1, %0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.add.Scalar %2, %float0.000000e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %4 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/margin_ranking_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>, %arg3: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.sub.Tensor %0, %1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.neg %2 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.mul.Tensor %4, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %6 = torch.aten.add.Scalar %5, %float0.000000e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.clone %6, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int5 = torch.constant.int 5
  %8 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %9 = torch.aten.expand %arg3, %8, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %10 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %11 = torch.aten.ge.Scalar %7, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %12 = torch.aten.where.self %11, %9, %10 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.aten.mul.Tensor %12, %4 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %14 = torch.aten.mul.Tensor %12, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.neg %14 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %16 = torch.aten.neg %13 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %17 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %18 = torch.aten.neg %arg2 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.aten.mul.Tensor %18, %17 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %20 = torch.aten.add.Scalar %19, %float0.000000e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %21 = torch.aten.clamp_min %20, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %22 = torch.aten.sum %21, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %22, %13, %16, %15 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
