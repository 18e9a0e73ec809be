// iree-conformance graphs, format 1
// case: modules/ELU/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,5],f32>) -> !torch.vtensor<[2,3,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.elu %arg0, %float2.000000e00, %int1, %int1 : !torch.vtensor<[2,3,2,5],f32>, !torch.float, !torch.int, !torch.int -> !torch.vtensor<[2,3,2,5],f32>
  return %0 : !torch.vtensor<[2,3,2,5],f32>
}

// -----
// case: modules/ELU/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,5],f32>) -> !torch.vtensor<[3,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.elu %arg0, %float2.000000e00, %int1, %int1 : !torch.vtensor<[3,2,5],f32>, !torch.float, !torch.int, !torch.int -> !torch.vtensor<[3,2,5],f32>
  return %0 : !torch.vtensor<[3,2,5],f32>
}

// -----
// case: modules/ELU/f16-2
func.func @main(%arg0: !torch.vtensor<[3],f16>) -> !torch.vtensor<[3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.elu %arg0, %float1.000000e00, %int1, %int1 : !torch.vtensor<[3],f16>, !torch.float, !torch.int, !torch.int -> !torch.vtensor<[3],f16>
  return %0 : !torch.vtensor<[3],f16>
}

// -----
// case: modules/ELU/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,5],bf16>) -> !torch.vtensor<[2,3,2,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.elu %arg0, %float2.000000e00, %int1, %int1 : !torch.vtensor<[2,3,2,5],bf16>, !torch.float, !torch.int, !torch.int -> !torch.vtensor<[2,3,2,5],bf16>
  return %0 : !torch.vtensor<[2,3,2,5],bf16>
}

// -----
// case: modules/ELU/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,2,5],f32>, %arg1: !torch.vtensor<[2,3,2,5],f32>) -> (!torch.vtensor<[2,3,2,5],f32>, !torch.vtensor<[2,3,2,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,2,5],f32>, !torch.none -> !torch.vtensor<[2,3,2,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %1 = torch.aten.elu_backward %arg1, %float2.000000e00, %int1, %int1, %false, %0 : !torch.vtensor<[2,3,2,5],f32>, !torch.float, !torch.int, !torch.int, !torch.bool, !torch.vtensor<[2,3,2,5],f32> -> !torch.vtensor<[2,3,2,5],f32>
  %2 = torch.aten.elu %arg0, %float2.000000e00, %int1, %int1 : !torch.vtensor<[2,3,2,5],f32>, !torch.float, !torch.int, !torch.int -> !torch.vtensor<[2,3,2,5],f32>
  return %2, %1 : !torch.vtensor<[2,3,2,5],f32>, !torch.vtensor<[2,3,2,5],f32>
}
