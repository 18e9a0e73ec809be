// iree-conformance graphs, format 1
// case: opinfo/multilabel_soft_margin_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %1 = torch.aten.mul.Tensor %arg1, %0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %3 = torch.aten.neg %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.log_sigmoid %3 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.mul.Tensor %2, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.add.Tensor %1, %5, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.neg %6 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %8 = torch.aten.mul.Tensor %7, %arg2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %10 = torch.aten.sum.dim_IntList %8, %9, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %int5 = torch.constant.int 5
  %11 = torch.aten.div.Scalar %10, %int5 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %12 = torch.aten.mean %11, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %12 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/multilabel_soft_margin_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %1 = torch.aten.mul.Tensor %arg1, %0 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %3 = torch.aten.neg %arg0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %4 = torch.aten.log_sigmoid %3 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %5 = torch.aten.mul.Tensor %2, %4 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %6 = torch.aten.add.Tensor %1, %5, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %7 = torch.aten.neg %6 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %8 = torch.aten.mul.Tensor %7, %arg2 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int0 = torch.constant.int 0
  %9 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %10 = torch.aten.sum.dim_IntList %8, %9, %false, %none : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %int5 = torch.constant.int 5
  %11 = torch.aten.div.Scalar %10, %int5 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %12 = torch.aten.mean %11, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %12 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/multilabel_soft_margin_loss/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5,5],f16> -> !torch.vtensor<[5,5],f16>
  %1 = torch.aten.mul.Tensor %arg1, %0 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16> -> !torch.vtensor<[5,5],f16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5,5],f16>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f16>
  %3 = torch.aten.neg %arg0 : !torch.vtensor<[5,5],f16> -> !torch.vtensor<[5,5],f16>
  %4 = torch.aten.log_sigmoid %3 : !torch.vtensor<[5,5],f16> -> !torch.vtensor<[5,5],f16>
  %5 = torch.aten.mul.Tensor %2, %4 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16> -> !torch.vtensor<[5,5],f16>
  %6 = torch.aten.add.Tensor %1, %5, %int1 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>, !torch.int -> !torch.vtensor<[5,5],f16>
  %7 = torch.aten.neg %6 : !torch.vtensor<[5,5],f16> -> !torch.vtensor<[5,5],f16>
  %8 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %9 = torch.aten.sum.dim_IntList %7, %8, %false, %none : !torch.vtensor<[5,5],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f16>
  %int5 = torch.constant.int 5
  %10 = torch.aten.div.Scalar %9, %int5 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],f16>
  %11 = torch.aten.mean %10, %none : !torch.vtensor<[5],f16>, !torch.none -> !torch.vtensor<[],f16>
  return %11 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/multilabel_soft_margin_loss/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5,5],bf16>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  %1 = torch.aten.mul.Tensor %arg1, %0 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,5],bf16>
  %3 = torch.aten.neg %arg0 : !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  %4 = torch.aten.log_sigmoid %3 : !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  %5 = torch.aten.mul.Tensor %2, %4 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  %6 = torch.aten.add.Tensor %1, %5, %int1 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.int -> !torch.vtensor<[5,5],bf16>
  %7 = torch.aten.neg %6 : !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  %8 = torch.aten.mul.Tensor %7, %arg2 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %10 = torch.aten.sum.dim_IntList %8, %9, %false, %none : !torch.vtensor<[5,5],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  %int5 = torch.constant.int 5
  %11 = torch.aten.div.Scalar %10, %int5 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5],bf16>
  %12 = torch.aten.mean %11, %none : !torch.vtensor<[5],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  return %12 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/multilabel_soft_margin_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %output, %buffer = torch.aten.log_sigmoid_forward %0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  %3 = torch.aten.mul.Tensor %1, %output : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.rsub.Scalar %1, %int1, %int1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.neg %0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %output_0, %buffer_1 = torch.aten.log_sigmoid_forward %5 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  %6 = torch.aten.mul.Tensor %4, %output_0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.add.Tensor %3, %6, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %8 = torch.aten.neg %7 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int5 = torch.constant.int 5
  %9 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.aten.expand %arg3, %9, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5],f32>
  %11 = torch.aten.div.Scalar %10, %int5 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %12 = torch.aten.div.Scalar %11, %int5 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %13 = torch.aten.unsqueeze %12, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %14 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.expand %13, %14, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %16 = torch.aten.mul.Tensor %15, %8 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %17 = torch.aten.mul.Tensor %15, %2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %18 = torch.aten.neg %17 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %19 = torch.aten.mul.Tensor %18, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %20 = torch.aten.mul.Tensor %18, %output_0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %21 = torch.aten.log_sigmoid_backward %19, %5, %buffer_1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %22 = torch.aten.neg %21 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %23 = torch.aten.neg %20 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %24 = torch.aten.mul.Tensor %18, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %25 = torch.aten.mul.Tensor %18, %output : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %26 = torch.aten.add.Tensor %23, %25, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %27 = torch.aten.log_sigmoid_backward %24, %0, %buffer : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %28 = torch.aten.add.Tensor %22, %27, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %29 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %30 = torch.aten.mul.Tensor %arg1, %29 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %31 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %32 = torch.aten.neg %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %33 = torch.aten.log_sigmoid %32 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %34 = torch.aten.mul.Tensor %31, %33 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %35 = torch.aten.add.Tensor %30, %34, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %36 = torch.aten.neg %35 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %37 = torch.aten.mul.Tensor %36, %arg2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %38 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %39 = torch.aten.sum.dim_IntList %37, %38, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %40 = torch.aten.div.Scalar %39, %int5 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %41 = torch.aten.mean %40, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %41, %28, %26, %16 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
