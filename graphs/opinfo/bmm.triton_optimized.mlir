// iree-conformance graphs, format 1
// case: opinfo/bmm.triton_optimized/f32-0
func.func @main(%arg0: !torch.vtensor<[1,512,1],f32>, %arg1: !torch.vtensor<[1,1,128],f32>) -> !torch.vtensor<[1,512,128],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bmm %arg0, %arg1 : !torch.vtensor<[1,512,1],f32>, !torch.vtensor<[1,1,128],f32> -> !torch.vtensor<[1,512,128],f32>
  return %0 : !torch.vtensor<[1,512,128],f32>
}

// -----
// case: opinfo/bmm.triton_optimized/f32-1
func.func @main(%arg0: !torch.vtensor<[4,64,1],f32>, %arg1: !torch.vtensor<[4,1,64],f32>) -> !torch.vtensor<[4,64,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bmm %arg0, %arg1 : !torch.vtensor<[4,64,1],f32>, !torch.vtensor<[4,1,64],f32> -> !torch.vtensor<[4,64,64],f32>
  return %0 : !torch.vtensor<[4,64,64],f32>
}

// -----
// case: opinfo/bmm.triton_optimized/f16-2
func.func @main(%arg0: !torch.vtensor<[1,512,1],f16>, %arg1: !torch.vtensor<[1,1,128],f16>) -> !torch.vtensor<[1,512,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bmm %arg0, %arg1 : !torch.vtensor<[1,512,1],f16>, !torch.vtensor<[1,1,128],f16> -> !torch.vtensor<[1,512,128],f16>
  return %0 : !torch.vtensor<[1,512,128],f16>
}

// -----
// case: opinfo/bmm.triton_optimized/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,512,1],bf16>, %arg1: !torch.vtensor<[1,1,128],bf16>) -> !torch.vtensor<[1,512,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bmm %arg0, %arg1 : !torch.vtensor<[1,512,1],bf16>, !torch.vtensor<[1,1,128],bf16> -> !torch.vtensor<[1,512,128],bf16>
  return %0 : !torch.vtensor<[1,512,128],bf16>
}
