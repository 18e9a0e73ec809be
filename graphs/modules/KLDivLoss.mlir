// iree-conformance graphs, format 1
// case: modules/KLDivLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0 = torch.aten.kl_div %arg0, %arg1, %int1, %false : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>, !torch.int, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: modules/KLDivLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %0 = torch.aten.kl_div %arg0, %arg1, %int2, %false : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: modules/KLDivLoss/f16-2
func.func @main(%arg0: !torch.vtensor<[10,10],f16>, %arg1: !torch.vtensor<[10,10],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %0 = torch.aten.kl_div %arg0, %arg1, %int2, %false : !torch.vtensor<[10,10],f16>, !torch.vtensor<[10,10],f16>, !torch.int, !torch.bool -> !torch.vtensor<[],f16>
  %int10 = torch.constant.int 10
  %1 = torch.aten.div.Scalar %0, %int10 : !torch.vtensor<[],f16>, !torch.int -> !torch.vtensor<[],f16>
  return %1 : !torch.vtensor<[],f16>
}

// -----
// case: modules/KLDivLoss/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,10],bf16>, %arg1: !torch.vtensor<[10,10],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0 = torch.aten.kl_div %arg0, %arg1, %int1, %false : !torch.vtensor<[10,10],bf16>, !torch.vtensor<[10,10],bf16>, !torch.int, !torch.bool -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: modules/KLDivLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10,10],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[10,10],f32>, !torch.none -> !torch.vtensor<[10,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,10],f32>, !torch.none -> !torch.vtensor<[10,10],f32>
  %int10 = torch.constant.int 10
  %2 = torch.prim.ListConstruct %int10, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %arg2, %2, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[10,10],f32>
  %int100 = torch.constant.int 100
  %4 = torch.aten.div.Scalar %3, %int100 : !torch.vtensor<[10,10],f32>, !torch.int -> !torch.vtensor<[10,10],f32>
  %5 = torch.aten.neg %4 : !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %6 = torch.aten.mul.Tensor %4, %1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %7 = torch.aten.div.Tensor %6, %1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %8 = torch.aten.xlogy.Tensor %4, %1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %9 = torch.aten.le.Scalar %1, %float0.000000e00 : !torch.vtensor<[10,10],f32>, !torch.float -> !torch.vtensor<[10,10],i1>
  %10 = torch.aten.eq.Scalar %1, %float0.000000e00 : !torch.vtensor<[10,10],f32>, !torch.float -> !torch.vtensor<[10,10],i1>
  %11 = torch.aten.bitwise_and.Tensor %10, %9 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %12 = torch.aten.masked_fill.Scalar %8, %11, %float0.000000e00 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1>, !torch.float -> !torch.vtensor<[10,10],f32>
  %int1 = torch.constant.int 1
  %13 = torch.aten.add.Tensor %12, %7, %int1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>, !torch.int -> !torch.vtensor<[10,10],f32>
  %14 = torch.aten.mul.Tensor %5, %1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %15 = torch.aten.mul.Tensor %5, %0 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %16 = torch.aten.add.Tensor %13, %15, %int1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>, !torch.int -> !torch.vtensor<[10,10],f32>
  %17 = torch.aten.kl_div %arg0, %arg1, %int1, %false : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>, !torch.int, !torch.bool -> !torch.vtensor<[],f32>
  return %17, %14, %16 : !torch.vtensor<[],f32>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>
}

// -----
// case: modules/KLDivLoss/f32-telling
func.func @main(%arg0: !torch.vtensor<[4,10],f32>, %arg1: !torch.vtensor<[4,10],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %0 = torch.aten.kl_div %arg0, %arg1, %int2, %false : !torch.vtensor<[4,10],f32>, !torch.vtensor<[4,10],f32>, !torch.int, !torch.bool -> !torch.vtensor<[],f32>
  %int4 = torch.constant.int 4
  %1 = torch.aten.div.Scalar %0, %int4 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}
