// iree-conformance graphs, format 1
// case: modules/PoissonNLLLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %int1 = torch.constant.int 1
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %false, %float1.000000e-08, %int1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: modules/PoissonNLLLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %int1 = torch.constant.int 1
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %false, %true, %float1.000000e-08, %int1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: modules/PoissonNLLLoss/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f16>, %arg1: !torch.vtensor<[2,3,4,5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %int2 = torch.constant.int 2
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %false, %float1.000000e-08, %int2 : !torch.vtensor<[2,3,4,5],f16>, !torch.vtensor<[2,3,4,5],f16>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/PoissonNLLLoss/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],bf16>, %arg1: !torch.vtensor<[2,3,4,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %int1 = torch.constant.int 1
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %false, %float1.000000e-08, %int1 : !torch.vtensor<[2,3,4,5],bf16>, !torch.vtensor<[2,3,4,5],bf16>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: modules/PoissonNLLLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,4,5],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  %2 = torch.aten.exp %0 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int2, %int3, %int4, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %arg2, %3, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,4,5],f32>
  %int120 = torch.constant.int 120
  %5 = torch.aten.div.Scalar %4, %int120 : !torch.vtensor<[2,3,4,5],f32>, !torch.int -> !torch.vtensor<[2,3,4,5],f32>
  %6 = torch.aten.neg %5 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %7 = torch.aten.mul.Tensor %5, %2 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %8 = torch.aten.mul.Tensor %6, %1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %9 = torch.aten.mul.Tensor %6, %0 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %int1 = torch.constant.int 1
  %10 = torch.aten.add.Tensor %7, %8, %int1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.int -> !torch.vtensor<[2,3,4,5],f32>
  %true = torch.constant.bool true
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %11 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %false, %float1.000000e-08, %int1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %11, %10, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>
}
