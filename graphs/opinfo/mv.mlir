// iree-conformance graphs, format 1
// case: opinfo/mv/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[10],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mv %arg0, %arg1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/mv/f16-2
func.func @main(%arg0: !torch.vtensor<[5,10],f16>, %arg1: !torch.vtensor<[10],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mv %arg0, %arg1 : !torch.vtensor<[5,10],f16>, !torch.vtensor<[10],f16> -> !torch.vtensor<[5],f16>
  return %0 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/mv/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10],bf16>, %arg1: !torch.vtensor<[10],bf16>) -> !torch.vtensor<[5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mv %arg0, %arg1 : !torch.vtensor<[5,10],bf16>, !torch.vtensor<[10],bf16> -> !torch.vtensor<[5],bf16>
  return %0 : !torch.vtensor<[5],bf16>
}

// -----
// case: opinfo/mv/i32-3
func.func @main(%arg0: !torch.vtensor<[5,10],si32>, %arg1: !torch.vtensor<[10],si32>) -> !torch.vtensor<[5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mv %arg0, %arg1 : !torch.vtensor<[5,10],si32>, !torch.vtensor<[10],si32> -> !torch.vtensor<[5],si32>
  return %0 : !torch.vtensor<[5],si32>
}

// -----
// case: opinfo/mv/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[10],f32>, %arg2: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int5, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %arg2, %2 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[5,1],f32>
  %4 = torch.aten.mul.Tensor %3, %1 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.t %0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[10,5],f32>
  %6 = torch.aten.mv %5, %arg2 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[10],f32>
  %7 = torch.aten.mv %arg0, %arg1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5],f32>
  return %7, %4, %6 : !torch.vtensor<[5],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/mv/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[10],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mv %arg0, %arg1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}
