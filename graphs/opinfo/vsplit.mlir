// iree-conformance graphs, format 1
// case: opinfo/vsplit/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.slice.Tensor %arg0, %int0, %int1, %int2, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],f32>
  %int3 = torch.constant.int 3
  %2 = torch.aten.slice.Tensor %arg0, %int0, %int2, %int3, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],f32>
  %int5 = torch.constant.int 5
  %3 = torch.aten.slice.Tensor %arg0, %int0, %int3, %int5, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  return %0, %1, %2, %3 : !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/vsplit/f32-1
func.func @main(%arg0: !torch.vtensor<[6,5],f32>) -> (!torch.vtensor<[3,5],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int3, %int1 : !torch.vtensor<[6,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5],f32>
  %int6 = torch.constant.int 6
  %1 = torch.aten.slice.Tensor %arg0, %int0, %int3, %int6, %int1 : !torch.vtensor<[6,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5],f32>
  return %0, %1 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,5],f32>
}

// -----
// case: opinfo/vsplit/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> (!torch.vtensor<[1,5,5],f16>, !torch.vtensor<[1,5,5],f16>, !torch.vtensor<[1,5,5],f16>, !torch.vtensor<[2,5,5],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int1, %int1 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],f16>
  %int2 = torch.constant.int 2
  %1 = torch.aten.slice.Tensor %arg0, %int0, %int1, %int2, %int1 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],f16>
  %int3 = torch.constant.int 3
  %2 = torch.aten.slice.Tensor %arg0, %int0, %int2, %int3, %int1 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],f16>
  %int5 = torch.constant.int 5
  %3 = torch.aten.slice.Tensor %arg0, %int0, %int3, %int5, %int1 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f16>
  return %0, %1, %2, %3 : !torch.vtensor<[1,5,5],f16>, !torch.vtensor<[1,5,5],f16>, !torch.vtensor<[1,5,5],f16>, !torch.vtensor<[2,5,5],f16>
}

// -----
// case: opinfo/vsplit/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[1,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>, !torch.vtensor<[2,5,5],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int1, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],bf16>
  %int2 = torch.constant.int 2
  %1 = torch.aten.slice.Tensor %arg0, %int0, %int1, %int2, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],bf16>
  %int3 = torch.constant.int 3
  %2 = torch.aten.slice.Tensor %arg0, %int0, %int2, %int3, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],bf16>
  %int5 = torch.constant.int 5
  %3 = torch.aten.slice.Tensor %arg0, %int0, %int3, %int5, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],bf16>
  return %0, %1, %2, %3 : !torch.vtensor<[1,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>, !torch.vtensor<[2,5,5],bf16>
}

// -----
// case: opinfo/vsplit/i32-3
func.func @main(%arg0: !torch.vtensor<[6,5],si32>) -> (!torch.vtensor<[3,5],si32>, !torch.vtensor<[3,5],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int3, %int1 : !torch.vtensor<[6,5],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5],si32>
  %int6 = torch.constant.int 6
  %1 = torch.aten.slice.Tensor %arg0, %int0, %int3, %int6, %int1 : !torch.vtensor<[6,5],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5],si32>
  return %0, %1 : !torch.vtensor<[3,5],si32>, !torch.vtensor<[3,5],si32>
}

// -----
// case: opinfo/vsplit/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> (!torch.vtensor<[1,5,5],i1>, !torch.vtensor<[1,5,5],i1>, !torch.vtensor<[1,5,5],i1>, !torch.vtensor<[2,5,5],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int1, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],i1>
  %int2 = torch.constant.int 2
  %1 = torch.aten.slice.Tensor %arg0, %int0, %int1, %int2, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],i1>
  %int3 = torch.constant.int 3
  %2 = torch.aten.slice.Tensor %arg0, %int0, %int2, %int3, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],i1>
  %int5 = torch.constant.int 5
  %3 = torch.aten.slice.Tensor %arg0, %int0, %int3, %int5, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],i1>
  return %0, %1, %2, %3 : !torch.vtensor<[1,5,5],i1>, !torch.vtensor<[1,5,5],i1>, !torch.vtensor<[1,5,5],i1>, !torch.vtensor<[2,5,5],i1>
}

// -----
// case: opinfo/vsplit/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[1,5,5],f32>, %arg2: !torch.vtensor<[1,5,5],f32>, %arg3: !torch.vtensor<[1,5,5],f32>, %arg4: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg4, %0, %none, %none, %none, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice_scatter %1, %arg4, %int0, %int3, %int5, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.new_zeros %arg3, %3, %none, %none, %none, %false : !torch.vtensor<[1,5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %int2 = torch.constant.int 2
  %5 = torch.aten.slice_scatter %4, %arg3, %int0, %int2, %int3, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.aten.add.Tensor %2, %5, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.new_zeros %arg2, %7, %none, %none, %none, %false : !torch.vtensor<[1,5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.slice_scatter %8, %arg2, %int0, %int1, %int2, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.add.Tensor %6, %9, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.new_zeros %arg1, %11, %none, %none, %none, %false : !torch.vtensor<[1,5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.aten.slice_scatter %12, %arg1, %int0, %int0, %int1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %14 = torch.aten.add.Tensor %10, %13, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],f32>
  %16 = torch.aten.slice.Tensor %arg0, %int0, %int1, %int2, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],f32>
  %17 = torch.aten.slice.Tensor %arg0, %int0, %int2, %int3, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],f32>
  %18 = torch.aten.slice.Tensor %arg0, %int0, %int3, %int5, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  return %15, %16, %17, %18, %14 : !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
