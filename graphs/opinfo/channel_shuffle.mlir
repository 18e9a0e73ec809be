// iree-conformance graphs, format 1
// case: opinfo/channel_shuffle/f32-0
func.func @main(%arg0: !torch.vtensor<[2,6,8,8],f32>) -> !torch.vtensor<[2,6,8,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.aten.channel_shuffle %arg0, %int3 : !torch.vtensor<[2,6,8,8],f32>, !torch.int -> !torch.vtensor<[2,6,8,8],f32>
  return %0 : !torch.vtensor<[2,6,8,8],f32>
}

// -----
// case: opinfo/channel_shuffle/f32-1
func.func @main(%arg0: !torch.vtensor<[1,4,10,10],f32>) -> !torch.vtensor<[1,4,10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.aten.channel_shuffle %arg0, %int2 : !torch.vtensor<[1,4,10,10],f32>, !torch.int -> !torch.vtensor<[1,4,10,10],f32>
  return %0 : !torch.vtensor<[1,4,10,10],f32>
}

// -----
// case: opinfo/channel_shuffle/f16-2
func.func @main(%arg0: !torch.vtensor<[2,8,5,5],f16>) -> !torch.vtensor<[2,8,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.aten.channel_shuffle %arg0, %int4 : !torch.vtensor<[2,8,5,5],f16>, !torch.int -> !torch.vtensor<[2,8,5,5],f16>
  return %0 : !torch.vtensor<[2,8,5,5],f16>
}

// -----
// case: opinfo/channel_shuffle/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,6,8,8],bf16>) -> !torch.vtensor<[2,6,8,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.aten.channel_shuffle %arg0, %int3 : !torch.vtensor<[2,6,8,8],bf16>, !torch.int -> !torch.vtensor<[2,6,8,8],bf16>
  return %0 : !torch.vtensor<[2,6,8,8],bf16>
}

// -----
// case: opinfo/channel_shuffle/i32-3
func.func @main(%arg0: !torch.vtensor<[2,6,8,8],si32>) -> !torch.vtensor<[2,6,8,8],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.aten.channel_shuffle %arg0, %int3 : !torch.vtensor<[2,6,8,8],si32>, !torch.int -> !torch.vtensor<[2,6,8,8],si32>
  return %0 : !torch.vtensor<[2,6,8,8],si32>
}

// -----
// case: opinfo/channel_shuffle/bool-0
func.func @main(%arg0: !torch.vtensor<[2,6,8,8],i1>) -> !torch.vtensor<[2,6,8,8],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.aten.channel_shuffle %arg0, %int3 : !torch.vtensor<[2,6,8,8],i1>, !torch.int -> !torch.vtensor<[2,6,8,8],i1>
  return %0 : !torch.vtensor<[2,6,8,8],i1>
}

// -----
// case: opinfo/channel_shuffle/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,6,8,8],f32>, %arg1: !torch.vtensor<[2,6,8,8],f32>) -> (!torch.vtensor<[2,6,8,8],f32>, !torch.vtensor<[2,6,8,8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.aten.channel_shuffle %arg1, %int2 : !torch.vtensor<[2,6,8,8],f32>, !torch.int -> !torch.vtensor<[2,6,8,8],f32>
  %int3 = torch.constant.int 3
  %1 = torch.aten.channel_shuffle %arg0, %int3 : !torch.vtensor<[2,6,8,8],f32>, !torch.int -> !torch.vtensor<[2,6,8,8],f32>
  return %1, %0 : !torch.vtensor<[2,6,8,8],f32>, !torch.vtensor<[2,6,8,8],f32>
}
