// iree-conformance graphs, format 1
// case: opinfo/diff/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3,3],f32>, %arg1: !torch.vtensor<[3,3,3],f32>, %arg2: !torch.vtensor<[3,3,3],f32>) -> !torch.vtensor<[3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %none : !torch.vtensor<[3,3,3],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,3,3],f32>
  %false = torch.constant.bool false
  %1 = torch.aten.copy %0, %arg0, %false : !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>, !torch.bool -> !torch.vtensor<[3,3,3],f32>
  return %1 : !torch.vtensor<[3,3,3],f32>
}

// -----
// case: opinfo/diff/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[1,5],f32>, %arg2: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[7,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg0, %arg2 : (!torch.vtensor<[1,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[2,5],f32>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %1 = torch.aten.cat %0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,5],f32>
  %int7 = torch.constant.int 7
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice.Tensor %1, %int0, %int0, %int7, %int1 : !torch.vtensor<[8,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[7,5],f32>
  %int8 = torch.constant.int 8
  %3 = torch.aten.slice.Tensor %1, %int0, %int1, %int8, %int1 : !torch.vtensor<[8,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[7,5],f32>
  %4 = torch.aten.sub.Tensor %3, %2, %int1 : !torch.vtensor<[7,5],f32>, !torch.vtensor<[7,5],f32>, !torch.int -> !torch.vtensor<[7,5],f32>
  return %4 : !torch.vtensor<[7,5],f32>
}

// -----
// case: opinfo/diff/f16-2
func.func @main(%arg0: !torch.vtensor<[3,3,3],f16>, %arg1: !torch.vtensor<[3,1,3],f16>, %arg2: !torch.vtensor<[3,1,3],f16>) -> !torch.vtensor<[3,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg0, %arg2 : (!torch.vtensor<[3,1,3],f16>, !torch.vtensor<[3,3,3],f16>, !torch.vtensor<[3,1,3],f16>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %1 = torch.aten.cat %0, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,3],f16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %2 = torch.aten.slice.Tensor %1, %int1, %int0, %int4, %int1 : !torch.vtensor<[3,5,3],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,3],f16>
  %int5 = torch.constant.int 5
  %3 = torch.aten.slice.Tensor %1, %int1, %int1, %int5, %int1 : !torch.vtensor<[3,5,3],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,3],f16>
  %4 = torch.aten.sub.Tensor %3, %2, %int1 : !torch.vtensor<[3,4,3],f16>, !torch.vtensor<[3,4,3],f16>, !torch.int -> !torch.vtensor<[3,4,3],f16>
  %int3 = torch.constant.int 3
  %5 = torch.aten.slice.Tensor %4, %int1, %int0, %int3, %int1 : !torch.vtensor<[3,4,3],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,3],f16>
  %6 = torch.aten.slice.Tensor %4, %int1, %int1, %int4, %int1 : !torch.vtensor<[3,4,3],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,3],f16>
  %7 = torch.aten.sub.Tensor %6, %5, %int1 : !torch.vtensor<[3,3,3],f16>, !torch.vtensor<[3,3,3],f16>, !torch.int -> !torch.vtensor<[3,3,3],f16>
  return %7 : !torch.vtensor<[3,3,3],f16>
}

// -----
// case: opinfo/diff/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3,3],bf16>, %arg1: !torch.vtensor<[3,3,3],bf16>, %arg2: !torch.vtensor<[3,3,3],bf16>) -> !torch.vtensor<[3,3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %none : !torch.vtensor<[3,3,3],bf16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,3,3],bf16>
  %false = torch.constant.bool false
  %1 = torch.aten.copy %0, %arg0, %false : !torch.vtensor<[3,3,3],bf16>, !torch.vtensor<[3,3,3],bf16>, !torch.bool -> !torch.vtensor<[3,3,3],bf16>
  return %1 : !torch.vtensor<[3,3,3],bf16>
}

// -----
// case: opinfo/diff/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>) -> !torch.vtensor<[2],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int4, %int1 : !torch.vtensor<[5],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4],si32>
  %int5 = torch.constant.int 5
  %1 = torch.aten.slice.Tensor %arg0, %int0, %int1, %int5, %int1 : !torch.vtensor<[5],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4],si32>
  %2 = torch.aten.sub.Tensor %1, %0, %int1 : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32>, !torch.int -> !torch.vtensor<[4],si32>
  %int3 = torch.constant.int 3
  %3 = torch.aten.slice.Tensor %2, %int0, %int0, %int3, %int1 : !torch.vtensor<[4],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3],si32>
  %4 = torch.aten.slice.Tensor %2, %int0, %int1, %int4, %int1 : !torch.vtensor<[4],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3],si32>
  %5 = torch.aten.sub.Tensor %4, %3, %int1 : !torch.vtensor<[3],si32>, !torch.vtensor<[3],si32>, !torch.int -> !torch.vtensor<[3],si32>
  %int2 = torch.constant.int 2
  %6 = torch.aten.slice.Tensor %5, %int0, %int0, %int2, %int1 : !torch.vtensor<[3],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2],si32>
  %7 = torch.aten.slice.Tensor %5, %int0, %int1, %int3, %int1 : !torch.vtensor<[3],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2],si32>
  %8 = torch.aten.sub.Tensor %7, %6, %int1 : !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32>, !torch.int -> !torch.vtensor<[2],si32>
  return %8 : !torch.vtensor<[2],si32>
}

// -----
// case: opinfo/diff/bool-0
func.func @main(%arg0: !torch.vtensor<[3,3,3],i1>, %arg1: !torch.vtensor<[3,3,3],i1>, %arg2: !torch.vtensor<[3,3,3],i1>) -> !torch.vtensor<[3,3,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %none : !torch.vtensor<[3,3,3],i1>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,3,3],i1>
  %false = torch.constant.bool false
  %1 = torch.aten.copy %0, %arg0, %false : !torch.vtensor<[3,3,3],i1>, !torch.vtensor<[3,3,3],i1>, !torch.bool -> !torch.vtensor<[3,3,3],i1>
  return %1 : !torch.vtensor<[3,3,3],i1>
}

// -----
// case: opinfo/diff/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %none : !torch.vtensor<[5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],f32>
  %false = torch.constant.bool false
  %1 = torch.aten.copy %0, %arg0, %false : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool -> !torch.vtensor<[5],f32>
  return %1 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/diff/f32-4
func.func @main(%arg0: !torch.vtensor<[3,3,3],f32>, %arg1: !torch.vtensor<[3,3,1],f32>, %arg2: !torch.vtensor<[3,3,1],f32>) -> !torch.vtensor<[3,3,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg0, %arg2 : (!torch.vtensor<[3,3,1],f32>, !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,1],f32>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %1 = torch.aten.cat %0, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int4, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,4],f32>
  %int5 = torch.constant.int 5
  %3 = torch.aten.slice.Tensor %1, %int2, %int1, %int5, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,4],f32>
  %4 = torch.aten.sub.Tensor %3, %2, %int1 : !torch.vtensor<[3,3,4],f32>, !torch.vtensor<[3,3,4],f32>, !torch.int -> !torch.vtensor<[3,3,4],f32>
  %int3 = torch.constant.int 3
  %5 = torch.aten.slice.Tensor %4, %int2, %int0, %int3, %int1 : !torch.vtensor<[3,3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,3],f32>
  %6 = torch.aten.slice.Tensor %4, %int2, %int1, %int4, %int1 : !torch.vtensor<[3,3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,3],f32>
  %7 = torch.aten.sub.Tensor %6, %5, %int1 : !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>, !torch.int -> !torch.vtensor<[3,3,3],f32>
  %8 = torch.aten.slice.Tensor %7, %int2, %int0, %int2, %int1 : !torch.vtensor<[3,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,2],f32>
  %9 = torch.aten.slice.Tensor %7, %int2, %int1, %int3, %int1 : !torch.vtensor<[3,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,2],f32>
  %10 = torch.aten.sub.Tensor %9, %8, %int1 : !torch.vtensor<[3,3,2],f32>, !torch.vtensor<[3,3,2],f32>, !torch.int -> !torch.vtensor<[3,3,2],f32>
  %11 = torch.aten.slice.Tensor %10, %int2, %int0, %int1, %int1 : !torch.vtensor<[3,3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %12 = torch.aten.slice.Tensor %10, %int2, %int1, %int2, %int1 : !torch.vtensor<[3,3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %13 = torch.aten.sub.Tensor %12, %11, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.vtensor<[3,3,1],f32>, !torch.int -> !torch.vtensor<[3,3,1],f32>
  return %13 : !torch.vtensor<[3,3,1],f32>
}

// -----
// case: opinfo/diff/f32-5
func.func @main(%arg0: !torch.vtensor<[3,3,3],f32>, %arg1: !torch.vtensor<[3,3,3],f32>, %arg2: !torch.vtensor<[3,3,3],f32>) -> !torch.vtensor<[3,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg0, %arg2 : (!torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %1 = torch.aten.cat %0, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,3,9],f32>
  %int0 = torch.constant.int 0
  %int8 = torch.constant.int 8
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int8, %int1 : !torch.vtensor<[3,3,9],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,8],f32>
  %int9 = torch.constant.int 9
  %3 = torch.aten.slice.Tensor %1, %int2, %int1, %int9, %int1 : !torch.vtensor<[3,3,9],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,8],f32>
  %4 = torch.aten.sub.Tensor %3, %2, %int1 : !torch.vtensor<[3,3,8],f32>, !torch.vtensor<[3,3,8],f32>, !torch.int -> !torch.vtensor<[3,3,8],f32>
  %int7 = torch.constant.int 7
  %5 = torch.aten.slice.Tensor %4, %int2, %int0, %int7, %int1 : !torch.vtensor<[3,3,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,7],f32>
  %6 = torch.aten.slice.Tensor %4, %int2, %int1, %int8, %int1 : !torch.vtensor<[3,3,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,7],f32>
  %7 = torch.aten.sub.Tensor %6, %5, %int1 : !torch.vtensor<[3,3,7],f32>, !torch.vtensor<[3,3,7],f32>, !torch.int -> !torch.vtensor<[3,3,7],f32>
  %int6 = torch.constant.int 6
  %8 = torch.aten.slice.Tensor %7, %int2, %int0, %int6, %int1 : !torch.vtensor<[3,3,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,6],f32>
  %9 = torch.aten.slice.Tensor %7, %int2, %int1, %int7, %int1 : !torch.vtensor<[3,3,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,6],f32>
  %10 = torch.aten.sub.Tensor %9, %8, %int1 : !torch.vtensor<[3,3,6],f32>, !torch.vtensor<[3,3,6],f32>, !torch.int -> !torch.vtensor<[3,3,6],f32>
  %int5 = torch.constant.int 5
  %11 = torch.aten.slice.Tensor %10, %int2, %int0, %int5, %int1 : !torch.vtensor<[3,3,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %12 = torch.aten.slice.Tensor %10, %int2, %int1, %int6, %int1 : !torch.vtensor<[3,3,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %13 = torch.aten.sub.Tensor %12, %11, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,3,5],f32>, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %int4 = torch.constant.int 4
  %14 = torch.aten.slice.Tensor %13, %int2, %int0, %int4, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,4],f32>
  %15 = torch.aten.slice.Tensor %13, %int2, %int1, %int5, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,4],f32>
  %16 = torch.aten.sub.Tensor %15, %14, %int1 : !torch.vtensor<[3,3,4],f32>, !torch.vtensor<[3,3,4],f32>, !torch.int -> !torch.vtensor<[3,3,4],f32>
  return %16 : !torch.vtensor<[3,3,4],f32>
}

// -----
// case: opinfo/diff/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3,3],f32>, %arg1: !torch.vtensor<[3,3,3],f32>, %arg2: !torch.vtensor<[3,3,3],f32>, %arg3: !torch.vtensor<[3,3,3],f32>) -> (!torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.zeros_like %arg1, %none, %none, %none, %false, %none : !torch.vtensor<[3,3,3],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3,3,3],f32>
  %1 = torch.aten.zeros_like %arg2, %none, %none, %none, %false, %none : !torch.vtensor<[3,3,3],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3,3,3],f32>
  %2 = torch.aten.zeros_like %arg0, %none, %none, %none, %none, %none : !torch.vtensor<[3,3,3],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,3,3],f32>
  %3 = torch.aten.copy %2, %arg0, %false : !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>, !torch.bool -> !torch.vtensor<[3,3,3],f32>
  return %3, %arg3, %0, %1 : !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],f32>
}
