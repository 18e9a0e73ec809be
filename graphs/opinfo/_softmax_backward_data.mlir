// iree-conformance graphs, format 1
// case: opinfo/_softmax_backward_data/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int6 = torch.constant.int 6
  %0 = torch.aten._softmax_backward_data %arg0, %arg1, %int-1, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/_softmax_backward_data/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %0 = torch.aten._softmax_backward_data %arg0, %arg1, %int0, %int6 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/_softmax_backward_data/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int5 = torch.constant.int 5
  %0 = torch.aten._softmax_backward_data %arg0, %arg1, %int0, %int5 : !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>, !torch.int, !torch.int -> !torch.vtensor<[5],f16>
  return %0 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/_softmax_backward_data/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int15 = torch.constant.int 15
  %0 = torch.aten._softmax_backward_data %arg0, %arg1, %int-1, %int15 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],bf16>
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/_softmax_backward_data/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int-1 = torch.constant.int -1
  %int6 = torch.constant.int 6
  %2 = torch.aten._softmax_backward_data %arg2, %1, %int-1, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.aten.sum.dim_IntList %3, %4, %true, %none : !torch.vtensor<[5,10,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,10,1],f32>
  %6 = torch.aten.mul.Tensor %0, %5 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,5],f32>
  %7 = torch.aten.mul.Tensor %1, %0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %8 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.sum.dim_IntList %7, %8, %true, %none : !torch.vtensor<[5,10,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,10,1],f32>
  %10 = torch.aten.mul.Tensor %9, %arg2 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %11 = torch.aten.mul.Tensor %0, %arg2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int1 = torch.constant.int 1
  %12 = torch.aten.sub.Tensor %11, %10, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %13 = torch.aten.sub.Tensor %12, %6, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %14 = torch.aten._softmax_backward_data %arg0, %arg1, %int-1, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  return %14, %2, %13 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}
