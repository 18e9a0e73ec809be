// iree-conformance graphs, format 1
// case: opinfo/masked_scatter/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_scatter %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/masked_scatter/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],i1>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_scatter %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],i1>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/masked_scatter/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_scatter %arg0, %arg1, %arg2 : !torch.vtensor<[5],f16>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f16> -> !torch.vtensor<[5,5],f16>
  return %0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/masked_scatter/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_scatter %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/masked_scatter/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[],i1>, %arg2: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_scatter %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],si32>, !torch.vtensor<[],i1>, !torch.vtensor<[5,5],si32> -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/masked_scatter/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.masked_scatter %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1> -> !torch.vtensor<[5,5],i1>
  return %0 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/masked_scatter/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],i1>, !torch.none -> !torch.vtensor<[5,5],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.masked_fill.Scalar %arg3, %0, %int0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.int -> !torch.vtensor<[5,5],f32>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.operator "torch.aten.masked_scatter_backward"(%arg3, %0, %2) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.list<int>) -> !torch.vtensor<[5,5],f32> 
  %4 = torch.aten.masked_scatter %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %4, %1, %3 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
