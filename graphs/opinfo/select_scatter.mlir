// iree-conformance graphs, format 1
// case: opinfo/select_scatter/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.aten.select_scatter %arg0, %arg1, %int1, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/select_scatter/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.aten.select_scatter %arg0, %arg1, %int0, %int2 : !torch.vtensor<[5],f32>, !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/select_scatter/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>, %arg1: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.select_scatter %arg0, %arg1, %int-1, %int-1 : !torch.vtensor<[5,5,5],f16>, !torch.vtensor<[5,5],f16>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f16>
  return %0 : !torch.vtensor<[5,5,5],f16>
}

// -----
// case: opinfo/select_scatter/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.aten.select_scatter %arg0, %arg1, %int1, %int2 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/select_scatter/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>, %arg1: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int2 = torch.constant.int 2
  %0 = torch.aten.select_scatter %arg0, %arg1, %int-1, %int2 : !torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5],si32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],si32>
  return %0 : !torch.vtensor<[5,5,5],si32>
}

// -----
// case: opinfo/select_scatter/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>, %arg1: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.aten.select_scatter %arg0, %arg1, %int1, %int2 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],i1>
  return %0 : !torch.vtensor<[5,5,5],i1>
}

// -----
// case: opinfo/select_scatter/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.zeros %0, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %2 = torch.aten.select_scatter %arg2, %1, %int1, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.select.int %arg2, %int1, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.select_scatter %arg0, %arg1, %int1, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %4, %2, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>
}
