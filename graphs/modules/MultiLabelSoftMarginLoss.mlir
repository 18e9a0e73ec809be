// iree-conformance graphs, format 1
// case: modules/MultiLabelSoftMarginLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,10],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.mul.Tensor %arg1, %0 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[5,10],si64>
  %3 = torch.aten.neg %arg0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %4 = torch.aten.log_sigmoid %3 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.mul.Tensor %2, %4 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %6 = torch.aten.add.Tensor %1, %5, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %7 = torch.aten.neg %6 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %8 = torch.vtensor.literal(dense_resource<w_f3290767f2c63e40> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %9 = torch.aten.mul.Tensor %7, %8 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %10 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %11 = torch.aten.sum.dim_IntList %9, %10, %false, %none : !torch.vtensor<[5,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %int10 = torch.constant.int 10
  %12 = torch.aten.div.Scalar %11, %int10 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %13 = torch.aten.mean %12, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %13 : !torch.vtensor<[],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_f3290767f2c63e40: "0x04000000E8D1EBC0C359EBC0CA12AB40FD45BBC07F927340467D9D40DC915C40ACF5E13FF6DA47BFC8925B40"
    }
  }
#-}

// -----
// case: modules/MultiLabelSoftMarginLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,10],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.mul.Tensor %arg1, %0 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[5,10],si64>
  %3 = torch.aten.neg %arg0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %4 = torch.aten.log_sigmoid %3 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.mul.Tensor %2, %4 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %6 = torch.aten.add.Tensor %1, %5, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %7 = torch.aten.neg %6 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %8 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %9 = torch.aten.sum.dim_IntList %7, %8, %false, %none : !torch.vtensor<[5,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %int10 = torch.constant.int 10
  %10 = torch.aten.div.Scalar %9, %int10 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %11 = torch.aten.sum %10, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %11 : !torch.vtensor<[],f32>
}

// -----
// case: modules/MultiLabelSoftMarginLoss/f16-2
func.func @main(%arg0: !torch.vtensor<[5,10],f16>, %arg1: !torch.vtensor<[5,10],si64>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5,10],f16> -> !torch.vtensor<[5,10],f16>
  %1 = torch.aten.mul.Tensor %arg1, %0 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],f16> -> !torch.vtensor<[5,10],f16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[5,10],si64>
  %3 = torch.aten.neg %arg0 : !torch.vtensor<[5,10],f16> -> !torch.vtensor<[5,10],f16>
  %4 = torch.aten.log_sigmoid %3 : !torch.vtensor<[5,10],f16> -> !torch.vtensor<[5,10],f16>
  %5 = torch.aten.mul.Tensor %2, %4 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],f16> -> !torch.vtensor<[5,10],f16>
  %6 = torch.aten.add.Tensor %1, %5, %int1 : !torch.vtensor<[5,10],f16>, !torch.vtensor<[5,10],f16>, !torch.int -> !torch.vtensor<[5,10],f16>
  %7 = torch.aten.neg %6 : !torch.vtensor<[5,10],f16> -> !torch.vtensor<[5,10],f16>
  %8 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %9 = torch.aten.sum.dim_IntList %7, %8, %false, %none : !torch.vtensor<[5,10],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f16>
  %int10 = torch.constant.int 10
  %10 = torch.aten.div.Scalar %9, %int10 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[5],f16>
  %11 = torch.aten.mean %10, %none : !torch.vtensor<[5],f16>, !torch.none -> !torch.vtensor<[],f16>
  return %11 : !torch.vtensor<[],f16>
}

// -----
// case: modules/MultiLabelSoftMarginLoss/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10],bf16>, %arg1: !torch.vtensor<[5,10],si64>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5,10],bf16> -> !torch.vtensor<[5,10],bf16>
  %1 = torch.aten.mul.Tensor %arg1, %0 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],bf16> -> !torch.vtensor<[5,10],bf16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[5,10],si64>
  %3 = torch.aten.neg %arg0 : !torch.vtensor<[5,10],bf16> -> !torch.vtensor<[5,10],bf16>
  %4 = torch.aten.log_sigmoid %3 : !torch.vtensor<[5,10],bf16> -> !torch.vtensor<[5,10],bf16>
  %5 = torch.aten.mul.Tensor %2, %4 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],bf16> -> !torch.vtensor<[5,10],bf16>
  %6 = torch.aten.add.Tensor %1, %5, %int1 : !torch.vtensor<[5,10],bf16>, !torch.vtensor<[5,10],bf16>, !torch.int -> !torch.vtensor<[5,10],bf16>
  %7 = torch.aten.neg %6 : !torch.vtensor<[5,10],bf16> -> !torch.vtensor<[5,10],bf16>
  %8 = torch.vtensor.literal(dense_resource<w_007856fa2922cc0a> : tensor<10xbf16>) : !torch.vtensor<[10],bf16>
  %9 = torch.aten.mul.Tensor %7, %8 : !torch.vtensor<[5,10],bf16>, !torch.vtensor<[10],bf16> -> !torch.vtensor<[5,10],bf16>
  %10 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %11 = torch.aten.sum.dim_IntList %9, %10, %false, %none : !torch.vtensor<[5,10],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  %int10 = torch.constant.int 10
  %12 = torch.aten.div.Scalar %11, %int10 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5],bf16>
  %13 = torch.aten.mean %12, %none : !torch.vtensor<[5],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  return %13 : !torch.vtensor<[],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_007856fa2922cc0a: "0x02000000953F91BF4340E84094BD0AC1A83F0FC14FC0A93F"
    }
  }
#-}

// -----
// case: modules/MultiLabelSoftMarginLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,10],si64>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10],si64>, !torch.none -> !torch.vtensor<[5,10],si64>
  %output, %buffer = torch.aten.log_sigmoid_forward %0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %1, %int1, %int1 : !torch.vtensor<[5,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[5,10],si64>
  %3 = torch.aten.neg %0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %output_0, %buffer_1 = torch.aten.log_sigmoid_forward %3 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>
  %int5 = torch.constant.int 5
  %4 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.aten.expand %arg2, %4, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5],f32>
  %6 = torch.aten.div.Scalar %5, %int5 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int10 = torch.constant.int 10
  %7 = torch.aten.div.Scalar %6, %int10 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %8 = torch.aten.unsqueeze %7, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %9 = torch.prim.ListConstruct %int5, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %8, %9, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,10],f32>
  %11 = torch.vtensor.literal(dense_resource<w_831010397e7cf682> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %12 = torch.aten.mul.Tensor %10, %11 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %13 = torch.aten.neg %12 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %14 = torch.aten.mul.Tensor %13, %2 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],si64> -> !torch.vtensor<[5,10],f32>
  %15 = torch.aten.log_sigmoid_backward %14, %3, %buffer_1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %16 = torch.aten.neg %15 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %17 = torch.aten.mul.Tensor %13, %1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],si64> -> !torch.vtensor<[5,10],f32>
  %18 = torch.aten.log_sigmoid_backward %17, %0, %buffer : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %19 = torch.aten.add.Tensor %16, %18, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %20 = torch.aten.log_sigmoid %arg0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %21 = torch.aten.mul.Tensor %arg1, %20 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %22 = torch.aten.rsub.Scalar %arg1, %int1, %int1 : !torch.vtensor<[5,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[5,10],si64>
  %23 = torch.aten.neg %arg0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %24 = torch.aten.log_sigmoid %23 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %25 = torch.aten.mul.Tensor %22, %24 : !torch.vtensor<[5,10],si64>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %26 = torch.aten.add.Tensor %21, %25, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %27 = torch.aten.neg %26 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %28 = torch.aten.mul.Tensor %27, %11 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %29 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %30 = torch.aten.sum.dim_IntList %28, %29, %false, %none : !torch.vtensor<[5,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %31 = torch.aten.div.Scalar %30, %int10 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %32 = torch.aten.mean %31, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %32, %19 : !torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_831010397e7cf682: "0x040000007E499CC02692DE40CC3C5C409F0760C0C3EBF9409E97C240789B984042E167BFE0D3C03DAE9BE1C0"
    }
  }
#-}
