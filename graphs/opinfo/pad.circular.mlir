// iree-conformance graphs, format 1
// case: opinfo/pad.circular/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],f32>) -> !torch.vtensor<[3,3,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,6,7],f32>
  return %1 : !torch.vtensor<[3,3,6,7],f32>
}

// -----
// case: opinfo/pad.circular/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3,3,3,3],f32>) -> !torch.vtensor<[1,3,5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,3,3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,5,5,5],f32>
  return %1 : !torch.vtensor<[1,3,5,5,5],f32>
}

// -----
// case: opinfo/pad.circular/f16-2
func.func @main(%arg0: !torch.vtensor<[1,3,4,4],f16>) -> !torch.vtensor<[1,3,3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %int-2 = torch.constant.int -2
  %0 = torch.prim.ListConstruct %int-1, %int1, %int-2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,4,4],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,3,4],f16>
  return %1 : !torch.vtensor<[1,3,3,4],f16>
}

// -----
// case: opinfo/pad.circular/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],bf16>) -> !torch.vtensor<[3,3,6,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,3,5,5],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,6,7],bf16>
  return %1 : !torch.vtensor<[3,3,6,7],bf16>
}

// -----
// case: opinfo/pad.circular/i32-3
func.func @main(%arg0: !torch.vtensor<[1,3,3],si32>) -> !torch.vtensor<[1,3,6],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,3],si32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,6],si32>
  return %1 : !torch.vtensor<[1,3,6],si32>
}

// -----
// case: opinfo/pad.circular/bool-0
func.func @main(%arg0: !torch.vtensor<[2,3,3],i1>) -> !torch.vtensor<[2,3,6],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[2,3,3],i1>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,3,6],i1>
  return %1 : !torch.vtensor<[2,3,6],i1>
}

// -----
// case: opinfo/pad.circular/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,3,3],f32>) -> !torch.vtensor<[1,3,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,6],f32>
  return %1 : !torch.vtensor<[1,3,6],f32>
}

// -----
// case: opinfo/pad.circular/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],f32>, %arg1: !torch.vtensor<[3,3,6,7],f32>) -> (!torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %int7 = torch.constant.int 7
  %0 = torch.prim.ListConstruct %int3, %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int126 = torch.constant.int 126
  %int42 = torch.constant.int 42
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int126, %int42, %int7, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %2 = torch.aten.new_empty_strided %arg1, %0, %1, %none, %none, %none, %none : !torch.vtensor<[3,3,6,7],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,3,6,7],f32>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %2, %arg1, %false : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,6,7],f32>, !torch.bool -> !torch.vtensor<[3,3,6,7],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %4 = torch.aten.slice.Tensor %3, %int2, %int5, %int6, %int1 : !torch.vtensor<[3,3,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,1,7],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.clone %4, %int0 : !torch.vtensor<[3,3,1,7],f32>, !torch.int -> !torch.vtensor<[3,3,1,7],f32>
  %6 = torch.aten.zeros_like %5, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,3,1,7],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,3,1,7],f32>
  %7 = torch.aten.copy %4, %6, %false : !torch.vtensor<[3,3,1,7],f32>, !torch.vtensor<[3,3,1,7],f32>, !torch.bool -> !torch.vtensor<[3,3,1,7],f32>
  %8 = torch.aten.slice_scatter %3, %7, %int2, %int5, %int6, %int1 : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,1,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,6,7],f32>
  %9 = torch.prim.ListConstruct %int3, %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.new_zeros %5, %9, %none, %none, %none, %false : !torch.vtensor<[3,3,1,7],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3,6,7],f32>
  %11 = torch.aten.slice_scatter %10, %5, %int2, %int0, %int1, %int1 : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,1,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,6,7],f32>
  %12 = torch.aten.add.Tensor %8, %11, %int1 : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,6,7],f32>, !torch.int -> !torch.vtensor<[3,3,6,7],f32>
  %13 = torch.prim.ListConstruct %int3, %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.prim.ListConstruct %int126, %int42, %int7, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.new_empty_strided %12, %13, %14, %none, %none, %none, %none : !torch.vtensor<[3,3,6,7],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,3,6,7],f32>
  %16 = torch.aten.copy %15, %12, %false : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,6,7],f32>, !torch.bool -> !torch.vtensor<[3,3,6,7],f32>
  %17 = torch.aten.slice.Tensor %16, %int3, %int5, %int7, %int1 : !torch.vtensor<[3,3,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,6,2],f32>
  %18 = torch.aten.clone %17, %int0 : !torch.vtensor<[3,3,6,2],f32>, !torch.int -> !torch.vtensor<[3,3,6,2],f32>
  %19 = torch.aten.zeros_like %18, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,3,6,2],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,3,6,2],f32>
  %20 = torch.aten.copy %17, %19, %false : !torch.vtensor<[3,3,6,2],f32>, !torch.vtensor<[3,3,6,2],f32>, !torch.bool -> !torch.vtensor<[3,3,6,2],f32>
  %21 = torch.aten.slice_scatter %16, %20, %int3, %int5, %int7, %int1 : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,6,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,6,7],f32>
  %22 = torch.prim.ListConstruct %int3, %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.new_zeros %18, %22, %none, %none, %none, %false : !torch.vtensor<[3,3,6,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3,6,7],f32>
  %24 = torch.aten.slice_scatter %23, %18, %int3, %int0, %int2, %int1 : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,6,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,6,7],f32>
  %25 = torch.aten.add.Tensor %21, %24, %int1 : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,6,7],f32>, !torch.int -> !torch.vtensor<[3,3,6,7],f32>
  %26 = torch.prim.ListConstruct %int3, %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.prim.ListConstruct %int126, %int42, %int7, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.new_empty_strided %25, %26, %27, %none, %none, %none, %none : !torch.vtensor<[3,3,6,7],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,3,6,7],f32>
  %29 = torch.aten.copy %28, %25, %false : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,6,7],f32>, !torch.bool -> !torch.vtensor<[3,3,6,7],f32>
  %30 = torch.aten.slice.Tensor %29, %int3, %int0, %int5, %int1 : !torch.vtensor<[3,3,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,6,5],f32>
  %31 = torch.aten.slice.Tensor %30, %int2, %int0, %int5, %int1 : !torch.vtensor<[3,3,6,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %32 = torch.aten.clone %31, %int0 : !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %33 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %34 = torch.aten.new_zeros %32, %33, %none, %none, %none, %false : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3,5,5],f32>
  %35 = torch.aten.slice_scatter %34, %32, %int2, %int0, %int5, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %36 = torch.prim.ListConstruct %int3, %int3, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %37 = torch.aten.new_zeros %35, %36, %none, %none, %none, %false : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3,5,5],f32>
  %38 = torch.aten.slice_scatter %37, %35, %int3, %int0, %int5, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %39 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %40 = torch.aten.pad %arg0, %39, %str, %none : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,6,7],f32>
  return %40, %38 : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,5,5],f32>
}
