// iree-conformance graphs, format 1
// case: opinfo/inner/f32-0
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/inner/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %4 = torch.aten.dot %1, %3 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[],f32>
  %5 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %6 = torch.aten.view %4, %5 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/inner/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[],f16>, !torch.vtensor<[5,5],f16> -> !torch.vtensor<[5,5],f16>
  return %0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/inner/bf16-0
func.func @main(%arg0: !torch.vtensor<[],bf16>, %arg1: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[],bf16>, !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/inner/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[5],si32>, !torch.list<int> -> !torch.vtensor<[5],si32>
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[5],si32>, !torch.list<int> -> !torch.vtensor<[5],si32>
  %4 = torch.aten.dot %1, %3 : !torch.vtensor<[5],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[],si32>
  %5 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %6 = torch.aten.view %4, %5 : !torch.vtensor<[],si32>, !torch.list<int> -> !torch.vtensor<[],si32>
  return %6 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/inner/f32-grad
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %2 = torch.aten.mul.Tensor %arg2, %0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %3 = torch.aten.mul.Tensor %arg2, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.sum %3, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %5, %4, %2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>
}
