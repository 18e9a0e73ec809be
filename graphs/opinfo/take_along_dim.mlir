// iree-conformance graphs, format 1
// case: opinfo/take_along_dim/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg1, %0, %false : !torch.vtensor<[5,5],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],si64>
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.expand %arg0, %2, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.remainder.Scalar %1, %int5 : !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[5,5],si64>
  %int0 = torch.constant.int 0
  %5 = torch.aten.gather %3, %int0, %4, %false : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %5 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/take_along_dim/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[1,2],si64>) -> !torch.vtensor<[5,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int5, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg1, %0, %false : !torch.vtensor<[1,2],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,2],si64>
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.expand %arg0, %2, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.remainder.Scalar %1, %int5 : !torch.vtensor<[5,2],si64>, !torch.int -> !torch.vtensor<[5,2],si64>
  %int1 = torch.constant.int 1
  %5 = torch.aten.gather %3, %int1, %4, %false : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[5,2],si64>, !torch.bool -> !torch.vtensor<[5,2],f32>
  return %5 : !torch.vtensor<[5,2],f32>
}

// -----
// case: opinfo/take_along_dim/f16-2
func.func @main(%arg0: !torch.vtensor<[1,5],f16>, %arg1: !torch.vtensor<[5,2],si64>) -> !torch.vtensor<[5,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int5, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg1, %0, %false : !torch.vtensor<[5,2],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,2],si64>
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.expand %arg0, %2, %false : !torch.vtensor<[1,5],f16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f16>
  %4 = torch.aten.remainder.Scalar %1, %int5 : !torch.vtensor<[5,2],si64>, !torch.int -> !torch.vtensor<[5,2],si64>
  %int1 = torch.constant.int 1
  %5 = torch.aten.gather %3, %int1, %4, %false : !torch.vtensor<[5,5],f16>, !torch.int, !torch.vtensor<[5,2],si64>, !torch.bool -> !torch.vtensor<[5,2],f16>
  return %5 : !torch.vtensor<[5,2],f16>
}

// -----
// case: opinfo/take_along_dim/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg1, %0, %false : !torch.vtensor<[5,5],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],si64>
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.expand %arg0, %2, %false : !torch.vtensor<[5,5],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],bf16>
  %4 = torch.aten.remainder.Scalar %1, %int5 : !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[5,5],si64>
  %int0 = torch.constant.int 0
  %5 = torch.aten.gather %3, %int0, %4, %false : !torch.vtensor<[5,5],bf16>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],bf16>
  return %5 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/take_along_dim/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg1, %0, %false : !torch.vtensor<[5,5],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],si64>
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.expand %arg0, %2, %false : !torch.vtensor<[5,5],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],si32>
  %4 = torch.aten.remainder.Scalar %1, %int5 : !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[5,5],si64>
  %int1 = torch.constant.int 1
  %5 = torch.aten.gather %3, %int1, %4, %false : !torch.vtensor<[5,5],si32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %5 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/take_along_dim/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg1, %0, %false : !torch.vtensor<[5,5],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],si64>
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.expand %arg0, %2, %false : !torch.vtensor<[5,5],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],i1>
  %4 = torch.aten.remainder.Scalar %1, %int5 : !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[5,5],si64>
  %int0 = torch.constant.int 0
  %5 = torch.aten.gather %3, %int0, %4, %false : !torch.vtensor<[5,5],i1>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],i1>
  return %5 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/take_along_dim/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,2],si64>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[5,5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.view %arg1, %2 : !torch.vtensor<[5,2],si64>, !torch.list<int> -> !torch.vtensor<[10],si64>
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %4 = torch.aten.gather %1, %int0, %3, %false : !torch.vtensor<[25],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.bool -> !torch.vtensor<[10],f32>
  return %4 : !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/take_along_dim/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],si64>, !torch.none -> !torch.vtensor<[5,5],si64>
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[5,5],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],si64>
  %3 = torch.aten.remainder.Scalar %2, %int5 : !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[5,5],si64>
  %4 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.new_zeros %arg2, %4, %none, %none, %none, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.scatter_add %5, %int0, %3, %arg2 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %7 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %arg1, %7, %false : !torch.vtensor<[5,5],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],si64>
  %9 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %arg0, %9, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %11 = torch.aten.remainder.Scalar %8, %int5 : !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[5,5],si64>
  %12 = torch.aten.gather %10, %int0, %11, %false : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %12, %6 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
