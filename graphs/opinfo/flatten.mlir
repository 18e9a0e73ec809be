// iree-conformance graphs, format 1
// case: opinfo/flatten/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[125],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg0, %int0, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[125],f32>
  return %0 : !torch.vtensor<[125],f32>
}

// -----
// case: opinfo/flatten/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg0, %int1, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/flatten/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg0, %int0, %int-1 : !torch.vtensor<[5],f16>, !torch.int, !torch.int -> !torch.vtensor<[5],f16>
  return %0 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/flatten/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[125],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg0, %int0, %int-1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[125],bf16>
  return %0 : !torch.vtensor<[125],bf16>
}

// -----
// case: opinfo/flatten/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg0, %int0, %int-1 : !torch.vtensor<[],si32>, !torch.int, !torch.int -> !torch.vtensor<[1],si32>
  return %0 : !torch.vtensor<[1],si32>
}

// -----
// case: opinfo/flatten/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[125],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg0, %int0, %int-1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int -> !torch.vtensor<[125],i1>
  return %0 : !torch.vtensor<[125],i1>
}

// -----
// case: opinfo/flatten/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg0, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/flatten/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[125],f32>) -> (!torch.vtensor<[125],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg1, %0 : !torch.vtensor<[125],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %2 = torch.aten.flatten.using_ints %arg0, %int0, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[125],f32>
  return %2, %1 : !torch.vtensor<[125],f32>, !torch.vtensor<[5,5,5],f32>
}
