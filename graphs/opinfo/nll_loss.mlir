// iree-conformance graphs, format 1
// case: opinfo/nll_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,2],f32>, %arg1: !torch.vtensor<[2,2,2],si64>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-100 = torch.constant.int -100
  %output, %total_weight = torch.aten.nll_loss2d_forward %arg0, %arg1, %arg2, %int0, %int-100 : !torch.vtensor<[2,3,2,2],f32>, !torch.vtensor<[2,2,2],si64>, !torch.vtensor<[3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[],f32>
  return %output : !torch.vtensor<[2,2,2],f32>
}

// -----
// case: opinfo/nll_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2],si64>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %output, %total_weight = torch.aten.nll_loss_forward %arg0, %arg1, %arg2, %int1, %int1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2],si64>, !torch.vtensor<[3],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %output : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nll_loss/f16-2
func.func @main(%arg0: !torch.vtensor<[3],f16>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %output, %total_weight = torch.aten.nll_loss_forward %arg0, %arg1, %none, %int2, %int0 : !torch.vtensor<[3],f16>, !torch.vtensor<[],si64>, !torch.none, !torch.int, !torch.int -> !torch.vtensor<[],f16>, !torch.vtensor<[],f16>
  return %output : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/nll_loss/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,2],bf16>, %arg1: !torch.vtensor<[2,2,2],si64>, %arg2: !torch.vtensor<[3],bf16>) -> !torch.vtensor<[2,2,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-100 = torch.constant.int -100
  %output, %total_weight = torch.aten.nll_loss2d_forward %arg0, %arg1, %arg2, %int0, %int-100 : !torch.vtensor<[2,3,2,2],bf16>, !torch.vtensor<[2,2,2],si64>, !torch.vtensor<[3],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,2],bf16>, !torch.vtensor<[],bf16>
  return %output : !torch.vtensor<[2,2,2],bf16>
}

// -----
// case: opinfo/nll_loss/f32-plain
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %int-100 = torch.constant.int -100
  %output, %total_weight = torch.aten.nll_loss_forward %arg0, %arg1, %none, %int0, %int-100 : !torch.vtensor<[3],f32>, !torch.vtensor<[],si64>, !torch.none, !torch.int, !torch.int -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %output : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nll_loss/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,2,2],f32>, %arg1: !torch.vtensor<[2,2,2],si64>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %output, %total_weight = torch.aten.nll_loss2d_forward %arg0, %arg1, %arg2, %int0, %int1 : !torch.vtensor<[2,3,2,2],f32>, !torch.vtensor<[2,2,2],si64>, !torch.vtensor<[3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[],f32>
  return %output : !torch.vtensor<[2,2,2],f32>
}

// -----
// case: opinfo/nll_loss/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3,2,2],f32>, %arg1: !torch.vtensor<[2,2,2],si64>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %output, %total_weight = torch.aten.nll_loss2d_forward %arg0, %arg1, %arg2, %int1, %int-100 : !torch.vtensor<[2,3,2,2],f32>, !torch.vtensor<[2,2,2],si64>, !torch.vtensor<[3],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %output : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nll_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,2,2],f32>, %arg1: !torch.vtensor<[2,2,2],si64>, %arg2: !torch.vtensor<[3],f32>, %arg3: !torch.vtensor<[2,2,2],f32>) -> (!torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,3,2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,2,2],f32>, !torch.none -> !torch.vtensor<[2,3,2,2],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,2,2],si64>, !torch.none -> !torch.vtensor<[2,2,2],si64>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[3],f32>, !torch.none -> !torch.vtensor<[3],f32>
  %int0 = torch.constant.int 0
  %int-100 = torch.constant.int -100
  %output, %total_weight = torch.aten.nll_loss2d_forward %0, %1, %2, %int0, %int-100 : !torch.vtensor<[2,3,2,2],f32>, !torch.vtensor<[2,2,2],si64>, !torch.vtensor<[3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[],f32>
  %3 = torch.aten.nll_loss2d_backward %arg3, %0, %1, %2, %int0, %int-100, %total_weight : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,3,2,2],f32>, !torch.vtensor<[2,2,2],si64>, !torch.vtensor<[3],f32>, !torch.int, !torch.int, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,2,2],f32>
  %output_0, %total_weight_1 = torch.aten.nll_loss2d_forward %arg0, %arg1, %arg2, %int0, %int-100 : !torch.vtensor<[2,3,2,2],f32>, !torch.vtensor<[2,2,2],si64>, !torch.vtensor<[3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[],f32>
  return %output_0, %3 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,3,2,2],f32>
}
