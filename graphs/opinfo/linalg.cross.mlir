// iree-conformance graphs, format 1
// case: opinfo/linalg.cross/f32-0
func.func @main(%arg0: !torch.vtensor<[5,3,5],f32>, %arg1: !torch.vtensor<[5,3,5],f32>) -> !torch.vtensor<[5,3,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.linalg_cross %arg0, %arg1, %int1 : !torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],f32>, !torch.int -> !torch.vtensor<[5,3,5],f32>
  return %0 : !torch.vtensor<[5,3,5],f32>
}

// -----
// case: opinfo/linalg.cross/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3],f32>, %arg1: !torch.vtensor<[5,3],f32>) -> !torch.vtensor<[5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.linalg_cross %arg0, %arg1, %int-1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[5,3],f32>, !torch.int -> !torch.vtensor<[5,3],f32>
  return %0 : !torch.vtensor<[5,3],f32>
}

// -----
// case: opinfo/linalg.cross/f16-2
func.func @main(%arg0: !torch.vtensor<[5,3],f16>, %arg1: !torch.vtensor<[5,3],f16>) -> !torch.vtensor<[5,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.linalg_cross %arg0, %arg1, %int-1 : !torch.vtensor<[5,3],f16>, !torch.vtensor<[5,3],f16>, !torch.int -> !torch.vtensor<[5,3],f16>
  return %0 : !torch.vtensor<[5,3],f16>
}

// -----
// case: opinfo/linalg.cross/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,3,5],bf16>, %arg1: !torch.vtensor<[5,3,5],bf16>) -> !torch.vtensor<[5,3,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.linalg_cross %arg0, %arg1, %int1 : !torch.vtensor<[5,3,5],bf16>, !torch.vtensor<[5,3,5],bf16>, !torch.int -> !torch.vtensor<[5,3,5],bf16>
  return %0 : !torch.vtensor<[5,3,5],bf16>
}

// -----
// case: opinfo/linalg.cross/i32-3
func.func @main(%arg0: !torch.vtensor<[5,3,5],si32>, %arg1: !torch.vtensor<[5,3,5],si32>) -> !torch.vtensor<[5,3,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.linalg_cross %arg0, %arg1, %int1 : !torch.vtensor<[5,3,5],si32>, !torch.vtensor<[5,3,5],si32>, !torch.int -> !torch.vtensor<[5,3,5],si32>
  return %0 : !torch.vtensor<[5,3,5],si32>
}

// -----
// case: opinfo/linalg.cross/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,3,5],f32>, %arg1: !torch.vtensor<[5,3,5],f32>, %arg2: !torch.vtensor<[5,3,5],f32>) -> (!torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,3,5],f32>, !torch.none -> !torch.vtensor<[5,3,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,3,5],f32>, !torch.none -> !torch.vtensor<[5,3,5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.linalg_cross %arg2, %0, %int1 : !torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],f32>, !torch.int -> !torch.vtensor<[5,3,5],f32>
  %3 = torch.aten.linalg_cross %1, %arg2, %int1 : !torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],f32>, !torch.int -> !torch.vtensor<[5,3,5],f32>
  %4 = torch.aten.linalg_cross %arg0, %arg1, %int1 : !torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],f32>, !torch.int -> !torch.vtensor<[5,3,5],f32>
  return %4, %3, %2 : !torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],f32>
}
