// iree-conformance graphs, format 1
// case: modules/Tanhshrink/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.tanh %arg0 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %arg0, %0, %int1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.int -> !torch.vtensor<[2,3,4,5],f32>
  return %1 : !torch.vtensor<[2,3,4,5],f32>
}

// -----
// case: modules/Tanhshrink/f32-1
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.tanh %arg0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %arg0, %0, %int1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  return %1 : !torch.vtensor<[4],f32>
}

// -----
// case: modules/Tanhshrink/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.tanh %arg0 : !torch.vtensor<[],f16> -> !torch.vtensor<[],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %arg0, %0, %int1 : !torch.vtensor<[],f16>, !torch.vtensor<[],f16>, !torch.int -> !torch.vtensor<[],f16>
  return %1 : !torch.vtensor<[],f16>
}

// -----
// case: modules/Tanhshrink/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],bf16>) -> !torch.vtensor<[2,3,4,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.tanh %arg0 : !torch.vtensor<[2,3,4,5],bf16> -> !torch.vtensor<[2,3,4,5],bf16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.sub.Tensor %arg0, %0, %int1 : !torch.vtensor<[2,3,4,5],bf16>, !torch.vtensor<[2,3,4,5],bf16>, !torch.int -> !torch.vtensor<[2,3,4,5],bf16>
  return %1 : !torch.vtensor<[2,3,4,5],bf16>
}

// -----
// case: modules/Tanhshrink/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>, %arg1: !torch.vtensor<[2,3,4,5],f32>) -> (!torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4,5],f32>, !torch.none -> !torch.vtensor<[2,3,4,5],f32>
  %1 = torch.aten.tanh %0 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %2 = torch.aten.neg %arg1 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %3 = torch.aten.tanh_backward %2, %1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.add.Tensor %arg1, %3, %int1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.int -> !torch.vtensor<[2,3,4,5],f32>
  %5 = torch.aten.tanh %arg0 : !torch.vtensor<[2,3,4,5],f32> -> !torch.vtensor<[2,3,4,5],f32>
  %6 = torch.aten.sub.Tensor %arg0, %5, %int1 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>, !torch.int -> !torch.vtensor<[2,3,4,5],f32>
  return %6, %4 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[2,3,4,5],f32>
}
