// iree-conformance graphs, format 1
// case: opinfo/cross_entropy/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,1,2,3],f32>, %arg1: !torch.vtensor<[2,3,1,2,3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.cross_entropy_loss %arg0, %arg1, %none, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3,1,2,3],f32>, !torch.vtensor<[2,3,1,2,3],f32>, !torch.none, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/cross_entropy/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,3],f32>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.cross_entropy_loss %arg0, %arg1, %arg2, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/cross_entropy/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,1,2],f16>, %arg1: !torch.vtensor<[2,3,1,2],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.cross_entropy_loss %arg0, %arg1, %none, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3,1,2],f16>, !torch.vtensor<[2,3,1,2],f16>, !torch.none, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/cross_entropy/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,1,2,3],bf16>, %arg1: !torch.vtensor<[2,3,1,2,3],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.cross_entropy_loss %arg0, %arg1, %none, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3,1,2,3],bf16>, !torch.vtensor<[2,3,1,2,3],bf16>, !torch.none, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/cross_entropy/f32-plain
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.cross_entropy_loss %arg0, %arg1, %none, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2],si64>, !torch.none, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/cross_entropy/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2],si64>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.cross_entropy_loss %arg0, %arg1, %arg2, %int2, %int-100, %float0.000000e00 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2],si64>, !torch.vtensor<[3],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/cross_entropy/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3,1,2,3],f32>, %arg1: !torch.vtensor<[2,1,2,3],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %0 = torch.aten.cross_entropy_loss %arg0, %arg1, %none, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3,1,2,3],f32>, !torch.vtensor<[2,1,2,3],si64>, !torch.none, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/cross_entropy/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,1,2,3],f32>, %arg1: !torch.vtensor<[2,3,1,2,3],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[2,3,1,2,3],f32>, !torch.vtensor<[2,3,1,2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,1,2,3],f32>, !torch.none -> !torch.vtensor<[2,3,1,2,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,3,1,2,3],f32>, !torch.none -> !torch.vtensor<[2,3,1,2,3],f32>
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %2 = torch.aten._log_softmax %0, %int1, %false : !torch.vtensor<[2,3,1,2,3],f32>, !torch.int, !torch.bool -> !torch.vtensor<[2,3,1,2,3],f32>
  %int12 = torch.constant.int 12
  %3 = torch.aten.div.Scalar %arg2, %int12 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %4 = torch.aten.neg %3 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %5 = torch.prim.ListConstruct %int2, %int3, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.expand %4, %5, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,1,2,3],f32>
  %7 = torch.aten.mul.Tensor %6, %2 : !torch.vtensor<[2,3,1,2,3],f32>, !torch.vtensor<[2,3,1,2,3],f32> -> !torch.vtensor<[2,3,1,2,3],f32>
  %8 = torch.aten.mul.Tensor %6, %1 : !torch.vtensor<[2,3,1,2,3],f32>, !torch.vtensor<[2,3,1,2,3],f32> -> !torch.vtensor<[2,3,1,2,3],f32>
  %int6 = torch.constant.int 6
  %9 = torch.aten._log_softmax_backward_data %8, %2, %int1, %int6 : !torch.vtensor<[2,3,1,2,3],f32>, !torch.vtensor<[2,3,1,2,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,1,2,3],f32>
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %10 = torch.aten.cross_entropy_loss %arg0, %arg1, %none, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3,1,2,3],f32>, !torch.vtensor<[2,3,1,2,3],f32>, !torch.none, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %10, %9, %7 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,1,2,3],f32>, !torch.vtensor<[2,3,1,2,3],f32>
}
