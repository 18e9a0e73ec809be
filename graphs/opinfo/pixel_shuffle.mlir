// iree-conformance graphs, format 1
// case: opinfo/pixel_shuffle/f32-0
func.func @main(%arg0: !torch.vtensor<[1,9,2,2],f32>) -> !torch.vtensor<[1,9,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.pixel_shuffle %arg0, %int1 : !torch.vtensor<[1,9,2,2],f32>, !torch.int -> !torch.vtensor<[1,9,2,2],f32>
  return %0 : !torch.vtensor<[1,9,2,2],f32>
}

// -----
// case: opinfo/pixel_shuffle/f32-1
func.func @main(%arg0: !torch.vtensor<[1,9,2,2],f32>) -> !torch.vtensor<[1,1,6,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.aten.pixel_shuffle %arg0, %int3 : !torch.vtensor<[1,9,2,2],f32>, !torch.int -> !torch.vtensor<[1,1,6,6],f32>
  return %0 : !torch.vtensor<[1,1,6,6],f32>
}

// -----
// case: opinfo/pixel_shuffle/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,1,1],f16>) -> !torch.vtensor<[1,0,1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.pixel_shuffle %arg0, %int1 : !torch.vtensor<[1,0,1,1],f16>, !torch.int -> !torch.vtensor<[1,0,1,1],f16>
  return %0 : !torch.vtensor<[1,0,1,1],f16>
}

// -----
// case: opinfo/pixel_shuffle/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,9,2,2],bf16>) -> !torch.vtensor<[1,9,2,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.pixel_shuffle %arg0, %int1 : !torch.vtensor<[1,9,2,2],bf16>, !torch.int -> !torch.vtensor<[1,9,2,2],bf16>
  return %0 : !torch.vtensor<[1,9,2,2],bf16>
}

// -----
// case: opinfo/pixel_shuffle/i32-3
func.func @main(%arg0: !torch.vtensor<[1,1,0,1],si32>) -> !torch.vtensor<[1,1,0,1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.pixel_shuffle %arg0, %int1 : !torch.vtensor<[1,1,0,1],si32>, !torch.int -> !torch.vtensor<[1,1,0,1],si32>
  return %0 : !torch.vtensor<[1,1,0,1],si32>
}

// -----
// case: opinfo/pixel_shuffle/bool-0
func.func @main(%arg0: !torch.vtensor<[1,9,2,2],i1>) -> !torch.vtensor<[1,9,2,2],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.pixel_shuffle %arg0, %int1 : !torch.vtensor<[1,9,2,2],i1>, !torch.int -> !torch.vtensor<[1,9,2,2],i1>
  return %0 : !torch.vtensor<[1,9,2,2],i1>
}

// -----
// case: opinfo/pixel_shuffle/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,9,2,2],f32>, %arg1: !torch.vtensor<[1,9,2,2],f32>) -> (!torch.vtensor<[1,9,2,2],f32>, !torch.vtensor<[1,9,2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.pixel_unshuffle %arg1, %int1 : !torch.vtensor<[1,9,2,2],f32>, !torch.int -> !torch.vtensor<[1,9,2,2],f32>
  %1 = torch.aten.pixel_shuffle %arg0, %int1 : !torch.vtensor<[1,9,2,2],f32>, !torch.int -> !torch.vtensor<[1,9,2,2],f32>
  return %1, %0 : !torch.vtensor<[1,9,2,2],f32>, !torch.vtensor<[1,9,2,2],f32>
}
