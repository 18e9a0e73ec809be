// iree-conformance graphs, format 1
// case: opinfo/H/f32-0
func.func @main(%arg0: !torch.vtensor<[10,20],f32>) -> !torch.vtensor<[20,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[10,20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20,10],f32>
  return %0 : !torch.vtensor<[20,10],f32>
}

// -----
// case: opinfo/H/f16-2
func.func @main(%arg0: !torch.vtensor<[10,20],f16>) -> !torch.vtensor<[20,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[10,20],f16>, !torch.int, !torch.int -> !torch.vtensor<[20,10],f16>
  return %0 : !torch.vtensor<[20,10],f16>
}

// -----
// case: opinfo/H/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,20],bf16>) -> !torch.vtensor<[20,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[10,20],bf16>, !torch.int, !torch.int -> !torch.vtensor<[20,10],bf16>
  return %0 : !torch.vtensor<[20,10],bf16>
}

// -----
// case: opinfo/H/i32-3
func.func @main(%arg0: !torch.vtensor<[10,20],si32>) -> !torch.vtensor<[20,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[10,20],si32>, !torch.int, !torch.int -> !torch.vtensor<[20,10],si32>
  return %0 : !torch.vtensor<[20,10],si32>
}

// -----
// case: opinfo/H/bool-0
func.func @main(%arg0: !torch.vtensor<[10,20],i1>) -> !torch.vtensor<[20,10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[10,20],i1>, !torch.int, !torch.int -> !torch.vtensor<[20,10],i1>
  return %0 : !torch.vtensor<[20,10],i1>
}

// -----
// case: opinfo/H/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,20],f32>, %arg1: !torch.vtensor<[20,10],f32>) -> (!torch.vtensor<[20,10],f32>, !torch.vtensor<[10,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[20,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[10,20],f32>
  %1 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[10,20],f32>, !torch.int, !torch.int -> !torch.vtensor<[20,10],f32>
  return %1, %0 : !torch.vtensor<[20,10],f32>, !torch.vtensor<[10,20],f32>
}
