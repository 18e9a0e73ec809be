// iree-conformance graphs, format 1
// case: opinfo/dsplit/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,6],f32>) -> (!torch.vtensor<[5,5,3],f32>, !torch.vtensor<[5,5,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int2, %int0, %int3, %int1 : !torch.vtensor<[5,5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],f32>
  %int6 = torch.constant.int 6
  %1 = torch.aten.slice.Tensor %arg0, %int2, %int3, %int6, %int1 : !torch.vtensor<[5,5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],f32>
  return %0, %1 : !torch.vtensor<[5,5,3],f32>, !torch.vtensor<[5,5,3],f32>
}

// -----
// case: opinfo/dsplit/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int2, %int0, %int1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %1 = torch.aten.slice.Tensor %arg0, %int2, %int1, %int2, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %int3 = torch.constant.int 3
  %2 = torch.aten.slice.Tensor %arg0, %int2, %int2, %int3, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %int5 = torch.constant.int 5
  %3 = torch.aten.slice.Tensor %arg0, %int2, %int3, %int5, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,2],f32>
  return %0, %1, %2, %3 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,2],f32>
}

// -----
// case: opinfo/dsplit/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,6],f16>) -> (!torch.vtensor<[5,5,3],f16>, !torch.vtensor<[5,5,3],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int2, %int0, %int3, %int1 : !torch.vtensor<[5,5,6],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],f16>
  %int6 = torch.constant.int 6
  %1 = torch.aten.slice.Tensor %arg0, %int2, %int3, %int6, %int1 : !torch.vtensor<[5,5,6],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],f16>
  return %0, %1 : !torch.vtensor<[5,5,3],f16>, !torch.vtensor<[5,5,3],f16>
}

// -----
// case: opinfo/dsplit/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,6],bf16>) -> (!torch.vtensor<[5,5,3],bf16>, !torch.vtensor<[5,5,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int2, %int0, %int3, %int1 : !torch.vtensor<[5,5,6],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],bf16>
  %int6 = torch.constant.int 6
  %1 = torch.aten.slice.Tensor %arg0, %int2, %int3, %int6, %int1 : !torch.vtensor<[5,5,6],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],bf16>
  return %0, %1 : !torch.vtensor<[5,5,3],bf16>, !torch.vtensor<[5,5,3],bf16>
}

// -----
// case: opinfo/dsplit/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> (!torch.vtensor<[5,5,1],si32>, !torch.vtensor<[5,5,1],si32>, !torch.vtensor<[5,5,1],si32>, !torch.vtensor<[5,5,2],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int2, %int0, %int1, %int1 : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,1],si32>
  %1 = torch.aten.slice.Tensor %arg0, %int2, %int1, %int2, %int1 : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,1],si32>
  %int3 = torch.constant.int 3
  %2 = torch.aten.slice.Tensor %arg0, %int2, %int2, %int3, %int1 : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,1],si32>
  %int5 = torch.constant.int 5
  %3 = torch.aten.slice.Tensor %arg0, %int2, %int3, %int5, %int1 : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,2],si32>
  return %0, %1, %2, %3 : !torch.vtensor<[5,5,1],si32>, !torch.vtensor<[5,5,1],si32>, !torch.vtensor<[5,5,1],si32>, !torch.vtensor<[5,5,2],si32>
}

// -----
// case: opinfo/dsplit/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,6],i1>) -> (!torch.vtensor<[5,5,3],i1>, !torch.vtensor<[5,5,3],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int2, %int0, %int3, %int1 : !torch.vtensor<[5,5,6],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],i1>
  %int6 = torch.constant.int 6
  %1 = torch.aten.slice.Tensor %arg0, %int2, %int3, %int6, %int1 : !torch.vtensor<[5,5,6],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],i1>
  return %0, %1 : !torch.vtensor<[5,5,3],i1>, !torch.vtensor<[5,5,3],i1>
}

// -----
// case: opinfo/dsplit/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,6],f32>, %arg1: !torch.vtensor<[5,5,3],f32>, %arg2: !torch.vtensor<[5,5,3],f32>) -> (!torch.vtensor<[5,5,3],f32>, !torch.vtensor<[5,5,3],f32>, !torch.vtensor<[5,5,6],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int5, %int5, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg2, %0, %none, %none, %none, %false : !torch.vtensor<[5,5,3],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,5,6],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice_scatter %1, %arg2, %int2, %int3, %int6, %int1 : !torch.vtensor<[5,5,6],f32>, !torch.vtensor<[5,5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,6],f32>
  %3 = torch.prim.ListConstruct %int5, %int5, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.new_zeros %arg1, %3, %none, %none, %none, %false : !torch.vtensor<[5,5,3],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,5,6],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.slice_scatter %4, %arg1, %int2, %int0, %int3, %int1 : !torch.vtensor<[5,5,6],f32>, !torch.vtensor<[5,5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,6],f32>
  %6 = torch.aten.add.Tensor %2, %5, %int1 : !torch.vtensor<[5,5,6],f32>, !torch.vtensor<[5,5,6],f32>, !torch.int -> !torch.vtensor<[5,5,6],f32>
  %7 = torch.aten.slice.Tensor %arg0, %int2, %int0, %int3, %int1 : !torch.vtensor<[5,5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],f32>
  %8 = torch.aten.slice.Tensor %arg0, %int2, %int3, %int6, %int1 : !torch.vtensor<[5,5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,3],f32>
  return %7, %8, %6 : !torch.vtensor<[5,5,3],f32>, !torch.vtensor<[5,5,3],f32>, !torch.vtensor<[5,5,6],f32>
}
