// iree-conformance graphs, format 1
// case: opinfo/Tensor.T/f32-0
func.func @main(%arg0: !torch.vtensor<[10,20],f32>) -> !torch.vtensor<[20,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg0 : !torch.vtensor<[10,20],f32> -> !torch.vtensor<[20,10],f32>
  return %0 : !torch.vtensor<[20,10],f32>
}

// -----
// case: opinfo/Tensor.T/f16-2
func.func @main(%arg0: !torch.vtensor<[10,20],f16>) -> !torch.vtensor<[20,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg0 : !torch.vtensor<[10,20],f16> -> !torch.vtensor<[20,10],f16>
  return %0 : !torch.vtensor<[20,10],f16>
}

// -----
// case: opinfo/Tensor.T/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,20],bf16>) -> !torch.vtensor<[20,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg0 : !torch.vtensor<[10,20],bf16> -> !torch.vtensor<[20,10],bf16>
  return %0 : !torch.vtensor<[20,10],bf16>
}

// -----
// case: opinfo/Tensor.T/i32-3
func.func @main(%arg0: !torch.vtensor<[10,20],si32>) -> !torch.vtensor<[20,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg0 : !torch.vtensor<[10,20],si32> -> !torch.vtensor<[20,10],si32>
  return %0 : !torch.vtensor<[20,10],si32>
}

// -----
// case: opinfo/Tensor.T/bool-0
func.func @main(%arg0: !torch.vtensor<[10,20],i1>) -> !torch.vtensor<[20,10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg0 : !torch.vtensor<[10,20],i1> -> !torch.vtensor<[20,10],i1>
  return %0 : !torch.vtensor<[20,10],i1>
}

// -----
// case: opinfo/Tensor.T/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,20],f32>, %arg1: !torch.vtensor<[20,10],f32>) -> (!torch.vtensor<[20,10],f32>, !torch.vtensor<[10,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[20,10],f32>, !torch.list<int> -> !torch.vtensor<[10,20],f32>
  %2 = torch.aten.numpy_T %arg0 : !torch.vtensor<[10,20],f32> -> !torch.vtensor<[20,10],f32>
  return %2, %1 : !torch.vtensor<[20,10],f32>, !torch.vtensor<[10,20],f32>
}
