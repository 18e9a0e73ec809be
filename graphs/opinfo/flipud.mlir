// iree-conformance graphs, format 1
// case: opinfo/flipud/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.flipud %arg0 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/flipud/f32-1
func.func @main(%arg0: !torch.vtensor<[5,0,10],f32>) -> !torch.vtensor<[5,0,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.flipud %arg0 : !torch.vtensor<[5,0,10],f32> -> !torch.vtensor<[5,0,10],f32>
  return %0 : !torch.vtensor<[5,0,10],f32>
}

// -----
// case: opinfo/flipud/f16-2
func.func @main(%arg0: !torch.vtensor<[5,10,5],f16>) -> !torch.vtensor<[5,10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.flipud %arg0 : !torch.vtensor<[5,10,5],f16> -> !torch.vtensor<[5,10,5],f16>
  return %0 : !torch.vtensor<[5,10,5],f16>
}

// -----
// case: opinfo/flipud/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.flipud %arg0 : !torch.vtensor<[5,10,5],bf16> -> !torch.vtensor<[5,10,5],bf16>
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/flipud/i32-3
func.func @main(%arg0: !torch.vtensor<[5,0,10],si32>) -> !torch.vtensor<[5,0,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.flipud %arg0 : !torch.vtensor<[5,0,10],si32> -> !torch.vtensor<[5,0,10],si32>
  return %0 : !torch.vtensor<[5,0,10],si32>
}

// -----
// case: opinfo/flipud/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.flipud %arg0 : !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  return %0 : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/flipud/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg1, %0 : !torch.vtensor<[5,10,5],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.flipud %arg0 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  return %2, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}
