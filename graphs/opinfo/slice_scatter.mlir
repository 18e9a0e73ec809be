// iree-conformance graphs, format 1
// case: opinfo/slice_scatter/f32-0
func.func @main(%arg0: !torch.vtensor<[20,20,20],f32>, %arg1: !torch.vtensor<[5,20,20],f32>) -> !torch.vtensor<[20,20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %int2 = torch.constant.int 2
  %0 = torch.aten.slice_scatter %arg0, %arg1, %int0, %int10, %int20, %int2 : !torch.vtensor<[20,20,20],f32>, !torch.vtensor<[5,20,20],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[20,20,20],f32>
  return %0 : !torch.vtensor<[20,20,20],f32>
}

// -----
// case: opinfo/slice_scatter/f32-1
func.func @main(%arg0: !torch.vtensor<[20,20,20],f32>, %arg1: !torch.vtensor<[20,5,20],f32>) -> !torch.vtensor<[20,20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %int2 = torch.constant.int 2
  %0 = torch.aten.slice_scatter %arg0, %arg1, %int1, %int10, %int20, %int2 : !torch.vtensor<[20,20,20],f32>, !torch.vtensor<[20,5,20],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[20,20,20],f32>
  return %0 : !torch.vtensor<[20,20,20],f32>
}

// -----
// case: opinfo/slice_scatter/f16-2
func.func @main(%arg0: !torch.vtensor<[20,20,20],f16>, %arg1: !torch.vtensor<[20,20,5],f16>) -> !torch.vtensor<[20,20,20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %0 = torch.aten.slice_scatter %arg0, %arg1, %int2, %int10, %int20, %int2 : !torch.vtensor<[20,20,20],f16>, !torch.vtensor<[20,20,5],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[20,20,20],f16>
  return %0 : !torch.vtensor<[20,20,20],f16>
}

// -----
// case: opinfo/slice_scatter/bf16-0
func.func @main(%arg0: !torch.vtensor<[20,20,20],bf16>, %arg1: !torch.vtensor<[5,20,20],bf16>) -> !torch.vtensor<[20,20,20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %int2 = torch.constant.int 2
  %0 = torch.aten.slice_scatter %arg0, %arg1, %int0, %int10, %int20, %int2 : !torch.vtensor<[20,20,20],bf16>, !torch.vtensor<[5,20,20],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[20,20,20],bf16>
  return %0 : !torch.vtensor<[20,20,20],bf16>
}

// -----
// case: opinfo/slice_scatter/i32-3
func.func @main(%arg0: !torch.vtensor<[20,20,20],si32>, %arg1: !torch.vtensor<[5,20,20],si32>) -> !torch.vtensor<[20,20,20],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %int2 = torch.constant.int 2
  %0 = torch.aten.slice_scatter %arg0, %arg1, %int0, %int10, %int20, %int2 : !torch.vtensor<[20,20,20],si32>, !torch.vtensor<[5,20,20],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[20,20,20],si32>
  return %0 : !torch.vtensor<[20,20,20],si32>
}

// -----
// case: opinfo/slice_scatter/bool-0
func.func @main(%arg0: !torch.vtensor<[20,20,20],i1>, %arg1: !torch.vtensor<[5,20,20],i1>) -> !torch.vtensor<[20,20,20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %int2 = torch.constant.int 2
  %0 = torch.aten.slice_scatter %arg0, %arg1, %int0, %int10, %int20, %int2 : !torch.vtensor<[20,20,20],i1>, !torch.vtensor<[5,20,20],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[20,20,20],i1>
  return %0 : !torch.vtensor<[20,20,20],i1>
}

// -----
// case: opinfo/slice_scatter/f32-grad
func.func @main(%arg0: !torch.vtensor<[20,20,20],f32>, %arg1: !torch.vtensor<[5,20,20],f32>, %arg2: !torch.vtensor<[20,20,20],f32>) -> (!torch.vtensor<[20,20,20],f32>, !torch.vtensor<[20,20,20],f32>, !torch.vtensor<[5,20,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int20 = torch.constant.int 20
  %0 = torch.prim.ListConstruct %int5, %int20, %int20 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.zeros %0, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,20,20],f32>
  %int10 = torch.constant.int 10
  %int2 = torch.constant.int 2
  %2 = torch.aten.slice_scatter %arg2, %1, %int0, %int10, %int20, %int2 : !torch.vtensor<[20,20,20],f32>, !torch.vtensor<[5,20,20],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[20,20,20],f32>
  %3 = torch.aten.slice.Tensor %arg2, %int0, %int10, %int20, %int2 : !torch.vtensor<[20,20,20],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,20,20],f32>
  %4 = torch.aten.slice_scatter %arg0, %arg1, %int0, %int10, %int20, %int2 : !torch.vtensor<[20,20,20],f32>, !torch.vtensor<[5,20,20],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[20,20,20],f32>
  return %4, %2, %3 : !torch.vtensor<[20,20,20],f32>, !torch.vtensor<[20,20,20],f32>, !torch.vtensor<[5,20,20],f32>
}
