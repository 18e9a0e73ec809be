// iree-conformance graphs, format 1
// case: opinfo/binary_cross_entropy/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.binary_cross_entropy %arg0, %arg1, %none, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/binary_cross_entropy/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg2, %0, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.binary_cross_entropy %arg0, %arg1, %1, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/binary_cross_entropy/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.binary_cross_entropy %arg0, %arg1, %none, %int1 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.none, !torch.int -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/binary_cross_entropy/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.binary_cross_entropy %arg0, %arg1, %none, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.none, !torch.int -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/binary_cross_entropy/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.binary_cross_entropy %arg0, %arg1, %none, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.none, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/binary_cross_entropy/f32-4
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[1],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.binary_cross_entropy %arg0, %arg1, %none, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>, !torch.none, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/binary_cross_entropy/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg2, %0, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.binary_cross_entropy %arg0, %arg1, %1, %int2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/binary_cross_entropy/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.binary_cross_entropy_backward %arg2, %0, %1, %none, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.logit %0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.neg %3 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.mul.Tensor %4, %arg2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %int125 = torch.constant.int 125
  %6 = torch.aten.div.Scalar %5, %int125 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.binary_cross_entropy %arg0, %arg1, %none, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.int -> !torch.vtensor<[],f32>
  return %7, %2, %6 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
