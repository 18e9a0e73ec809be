// iree-conformance graphs, format 1
// case: opinfo/mH/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],f32>
  return %0 : !torch.vtensor<[5,5,10],f32>
}

// -----
// case: opinfo/mH/f32-1
func.func @main(%arg0: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[10,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[10,10],f32>
  return %0 : !torch.vtensor<[10,10],f32>
}

// -----
// case: opinfo/mH/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,3],f16>) -> !torch.vtensor<[1,3,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[1,2,3],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,3,2],f16>
  return %0 : !torch.vtensor<[1,3,2],f16>
}

// -----
// case: opinfo/mH/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,5,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],bf16>
  return %0 : !torch.vtensor<[5,5,10],bf16>
}

// -----
// case: opinfo/mH/i32-3
func.func @main(%arg0: !torch.vtensor<[5,10,5],si32>) -> !torch.vtensor<[5,5,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[5,10,5],si32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],si32>
  return %0 : !torch.vtensor<[5,5,10],si32>
}

// -----
// case: opinfo/mH/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,5,10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],i1>
  return %0 : !torch.vtensor<[5,5,10],i1>
}

// -----
// case: opinfo/mH/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,5,10],f32>) -> (!torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.transpose.int %arg0, %int-2, %int-1 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],f32>
  return %1, %0 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,10,5],f32>
}
