// iree-conformance graphs, format 1
// case: opinfo/hinge_embedding_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.empty_like %arg0, %none, %none, %none, %none, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float-6.576240e00 = torch.constant.float -6.5762412640159145
  %2 = torch.aten.fill.Scalar %1, %float-6.576240e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.sub.Tensor %2, %arg0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %6 = torch.aten.where.self %5, %4, %0 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int-1 = torch.constant.int -1
  %7 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %8 = torch.aten.where.self %7, %arg0, %0 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.add.Tensor %6, %8, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %9 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/hinge_embedding_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float7.860260e-01 = torch.constant.float 0.78602691173932726
  %int1 = torch.constant.int 1
  %0 = torch.aten.rsub.Scalar %arg0, %float7.860260e-01, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.clamp_min %0, %int0 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %2 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],i1>
  %3 = torch.aten.where.ScalarOther %2, %1, %int0 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %int-1 = torch.constant.int -1
  %4 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],i1>
  %5 = torch.aten.where.ScalarOther %4, %arg0, %int0 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.add.Tensor %3, %5, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %none = torch.constant.none
  %7 = torch.aten.mean %6, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %7 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/hinge_embedding_loss/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %int0 : !torch.vtensor<[5],f16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.empty_like %arg0, %none, %none, %none, %none, %int1 : !torch.vtensor<[5],f16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5],f16>
  %float-5.236170e00 = torch.constant.float -5.2361689872816592
  %2 = torch.aten.fill.Scalar %1, %float-5.236170e00 : !torch.vtensor<[5],f16>, !torch.float -> !torch.vtensor<[5],f16>
  %3 = torch.aten.sub.Tensor %2, %arg0, %int1 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],f16>
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],f16>
  %5 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],i1>
  %6 = torch.aten.where.self %5, %4, %0 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16> -> !torch.vtensor<[5],f16>
  %int-1 = torch.constant.int -1
  %7 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],i1>
  %8 = torch.aten.where.self %7, %arg0, %0 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16> -> !torch.vtensor<[5],f16>
  %9 = torch.aten.add.Tensor %6, %8, %int1 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],f16>
  %10 = torch.aten.sum %9, %none : !torch.vtensor<[5],f16>, !torch.none -> !torch.vtensor<[],f16>
  return %10 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/hinge_embedding_loss/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %int0 : !torch.vtensor<[5,5,5],bf16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.empty_like %arg0, %none, %none, %none, %none, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  %float8.663140e00 = torch.constant.float 8.6631462555504761
  %2 = torch.aten.fill.Scalar %1, %float8.663140e00 : !torch.vtensor<[5,5,5],bf16>, !torch.float -> !torch.vtensor<[5,5,5],bf16>
  %3 = torch.aten.sub.Tensor %2, %arg0, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5,5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  %5 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %6 = torch.aten.where.self %5, %4, %0 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16> -> !torch.vtensor<[5,5,5],bf16>
  %int-1 = torch.constant.int -1
  %7 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[5,5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %8 = torch.aten.where.self %7, %arg0, %0 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16> -> !torch.vtensor<[5,5,5],bf16>
  %9 = torch.aten.add.Tensor %6, %8, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  return %9 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/hinge_embedding_loss/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %int0 : !torch.vtensor<[5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.empty_like %arg0, %none, %none, %none, %none, %int1 : !torch.vtensor<[5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5],f32>
  %float-3.656940e00 = torch.constant.float -3.6569389742890381
  %2 = torch.aten.fill.Scalar %1, %float-3.656940e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %3 = torch.aten.sub.Tensor %2, %arg0, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %5 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],i1>
  %6 = torch.aten.where.self %5, %4, %0 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int-1 = torch.constant.int -1
  %7 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],i1>
  %8 = torch.aten.where.self %7, %arg0, %0 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %9 = torch.aten.add.Tensor %6, %8, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  return %9 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/hinge_embedding_loss/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float8.031310e00 = torch.constant.float 8.0313134757764501
  %int1 = torch.constant.int 1
  %0 = torch.aten.rsub.Scalar %arg0, %float8.031310e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.clamp_min %0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %3 = torch.aten.where.ScalarOther %2, %1, %int0 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int-1 = torch.constant.int -1
  %4 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %5 = torch.aten.where.ScalarOther %4, %arg0, %int0 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.aten.add.Tensor %3, %5, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %none = torch.constant.none
  %7 = torch.aten.mean %6, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %7 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/hinge_embedding_loss/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.empty_like %arg0, %none, %none, %none, %none, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float3.062050e00 = torch.constant.float 3.0620484567950932
  %2 = torch.aten.fill.Scalar %1, %float3.062050e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.sub.Tensor %2, %arg0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.clamp_min %3, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %6 = torch.aten.where.self %5, %4, %0 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int-1 = torch.constant.int -1
  %7 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %8 = torch.aten.where.self %7, %arg0, %0 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.add.Tensor %6, %8, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.sum %9, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %10 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/hinge_embedding_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.empty_like %0, %none, %none, %none, %none, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float5.433800e00 = torch.constant.float 5.4338022944114641
  %3 = torch.aten.fill.Scalar %2, %float5.433800e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.sub.Tensor %3, %0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.clone %4, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.aten.ne.Scalar %1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %int-1 = torch.constant.int -1
  %7 = torch.aten.ne.Scalar %1, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %8 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %9 = torch.aten.where.self %7, %arg2, %8 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %11 = torch.aten.where.self %6, %arg2, %10 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %12 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %13 = torch.aten.ge.Scalar %5, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %14 = torch.aten.where.self %13, %11, %12 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.neg %14 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %16 = torch.aten.add.Tensor %9, %15, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %false = torch.constant.bool false
  %17 = torch.aten.zeros_like %arg1, %none, %none, %none, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %18 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.aten.empty_like %arg0, %none, %none, %none, %none, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %20 = torch.aten.fill.Scalar %19, %float5.433800e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %21 = torch.aten.sub.Tensor %20, %arg0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %22 = torch.aten.clamp_min %21, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %23 = torch.aten.ne.Scalar %arg1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %24 = torch.aten.where.self %23, %22, %18 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %25 = torch.aten.ne.Scalar %arg1, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %26 = torch.aten.where.self %25, %arg0, %18 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %27 = torch.aten.add.Tensor %24, %26, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %27, %16, %17 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
