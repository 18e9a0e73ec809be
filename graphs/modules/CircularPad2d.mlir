// iree-conformance graphs, format 1
// case: modules/CircularPad2d/f32-0
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>) -> !torch.vtensor<[3,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,6,7],f32>
  return %1 : !torch.vtensor<[3,6,7],f32>
}

// -----
// case: modules/CircularPad2d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,1,3,3],f32>) -> !torch.vtensor<[1,1,7,9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int3, %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,1,3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,7,9],f32>
  return %1 : !torch.vtensor<[1,1,7,9],f32>
}

// -----
// case: modules/CircularPad2d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,1,2,3],f16>) -> !torch.vtensor<[1,1,5,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,1,2,3],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,5,6],f16>
  return %1 : !torch.vtensor<[1,1,5,6],f16>
}

// -----
// case: modules/CircularPad2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,4,5],bf16>) -> !torch.vtensor<[3,6,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,4,5],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,6,7],bf16>
  return %1 : !torch.vtensor<[3,6,7],bf16>
}

// -----
// case: modules/CircularPad2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[3,6,7],f32>) -> (!torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %int7 = torch.constant.int 7
  %0 = torch.prim.ListConstruct %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int42 = torch.constant.int 42
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int42, %int7, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %2 = torch.aten.new_empty_strided %arg1, %0, %1, %none, %none, %none, %none : !torch.vtensor<[3,6,7],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7],f32>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %2, %arg1, %false : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,7],f32>, !torch.bool -> !torch.vtensor<[3,6,7],f32>
  %int5 = torch.constant.int 5
  %4 = torch.aten.slice.Tensor %3, %int1, %int5, %int6, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,7],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.clone %4, %int0 : !torch.vtensor<[3,1,7],f32>, !torch.int -> !torch.vtensor<[3,1,7],f32>
  %6 = torch.aten.zeros_like %5, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,1,7],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,1,7],f32>
  %7 = torch.aten.copy %4, %6, %false : !torch.vtensor<[3,1,7],f32>, !torch.vtensor<[3,1,7],f32>, !torch.bool -> !torch.vtensor<[3,1,7],f32>
  %8 = torch.aten.slice_scatter %3, %7, %int1, %int5, %int6, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,1,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %9 = torch.prim.ListConstruct %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.new_zeros %5, %9, %none, %none, %none, %false : !torch.vtensor<[3,1,7],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7],f32>
  %int2 = torch.constant.int 2
  %11 = torch.aten.slice_scatter %10, %5, %int1, %int1, %int2, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,1,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %12 = torch.aten.add.Tensor %8, %11, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,7],f32>, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %13 = torch.prim.ListConstruct %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.prim.ListConstruct %int42, %int7, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.new_empty_strided %12, %13, %14, %none, %none, %none, %none : !torch.vtensor<[3,6,7],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7],f32>
  %16 = torch.aten.copy %15, %12, %false : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,7],f32>, !torch.bool -> !torch.vtensor<[3,6,7],f32>
  %17 = torch.aten.slice.Tensor %16, %int1, %int0, %int1, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,7],f32>
  %18 = torch.aten.clone %17, %int0 : !torch.vtensor<[3,1,7],f32>, !torch.int -> !torch.vtensor<[3,1,7],f32>
  %19 = torch.aten.zeros_like %18, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,1,7],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,1,7],f32>
  %20 = torch.aten.copy %17, %19, %false : !torch.vtensor<[3,1,7],f32>, !torch.vtensor<[3,1,7],f32>, !torch.bool -> !torch.vtensor<[3,1,7],f32>
  %21 = torch.aten.slice_scatter %16, %20, %int1, %int0, %int1, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,1,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %22 = torch.prim.ListConstruct %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.new_zeros %18, %22, %none, %none, %none, %false : !torch.vtensor<[3,1,7],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7],f32>
  %int4 = torch.constant.int 4
  %24 = torch.aten.slice_scatter %23, %18, %int1, %int4, %int5, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,1,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %25 = torch.aten.add.Tensor %21, %24, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,7],f32>, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %26 = torch.prim.ListConstruct %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.prim.ListConstruct %int42, %int7, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.new_empty_strided %25, %26, %27, %none, %none, %none, %none : !torch.vtensor<[3,6,7],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7],f32>
  %29 = torch.aten.copy %28, %25, %false : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,7],f32>, !torch.bool -> !torch.vtensor<[3,6,7],f32>
  %30 = torch.aten.slice.Tensor %29, %int2, %int6, %int7, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,1],f32>
  %31 = torch.aten.clone %30, %int0 : !torch.vtensor<[3,6,1],f32>, !torch.int -> !torch.vtensor<[3,6,1],f32>
  %32 = torch.aten.zeros_like %31, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,6,1],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,6,1],f32>
  %33 = torch.aten.copy %30, %32, %false : !torch.vtensor<[3,6,1],f32>, !torch.vtensor<[3,6,1],f32>, !torch.bool -> !torch.vtensor<[3,6,1],f32>
  %34 = torch.aten.slice_scatter %29, %33, %int2, %int6, %int7, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %35 = torch.prim.ListConstruct %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %36 = torch.aten.new_zeros %31, %35, %none, %none, %none, %false : !torch.vtensor<[3,6,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7],f32>
  %37 = torch.aten.slice_scatter %36, %31, %int2, %int1, %int2, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %38 = torch.aten.add.Tensor %34, %37, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,7],f32>, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %39 = torch.prim.ListConstruct %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.prim.ListConstruct %int42, %int7, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %41 = torch.aten.new_empty_strided %38, %39, %40, %none, %none, %none, %none : !torch.vtensor<[3,6,7],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7],f32>
  %42 = torch.aten.copy %41, %38, %false : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,7],f32>, !torch.bool -> !torch.vtensor<[3,6,7],f32>
  %43 = torch.aten.slice.Tensor %42, %int2, %int0, %int1, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,1],f32>
  %44 = torch.aten.clone %43, %int0 : !torch.vtensor<[3,6,1],f32>, !torch.int -> !torch.vtensor<[3,6,1],f32>
  %45 = torch.aten.zeros_like %44, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,6,1],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,6,1],f32>
  %46 = torch.aten.copy %43, %45, %false : !torch.vtensor<[3,6,1],f32>, !torch.vtensor<[3,6,1],f32>, !torch.bool -> !torch.vtensor<[3,6,1],f32>
  %47 = torch.aten.slice_scatter %42, %46, %int2, %int0, %int1, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %48 = torch.prim.ListConstruct %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %49 = torch.aten.new_zeros %44, %48, %none, %none, %none, %false : !torch.vtensor<[3,6,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7],f32>
  %50 = torch.aten.slice_scatter %49, %44, %int2, %int5, %int6, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %51 = torch.aten.add.Tensor %47, %50, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,7],f32>, !torch.int -> !torch.vtensor<[3,6,7],f32>
  %52 = torch.prim.ListConstruct %int3, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.prim.ListConstruct %int42, %int7, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %54 = torch.aten.new_empty_strided %51, %52, %53, %none, %none, %none, %none : !torch.vtensor<[3,6,7],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7],f32>
  %55 = torch.aten.copy %54, %51, %false : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,6,7],f32>, !torch.bool -> !torch.vtensor<[3,6,7],f32>
  %56 = torch.aten.slice.Tensor %55, %int2, %int1, %int6, %int1 : !torch.vtensor<[3,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,5],f32>
  %57 = torch.aten.slice.Tensor %56, %int1, %int1, %int5, %int1 : !torch.vtensor<[3,6,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %58 = torch.aten.clone %57, %int0 : !torch.vtensor<[3,4,5],f32>, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %59 = torch.prim.ListConstruct %int3, %int4, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %60 = torch.aten.new_zeros %58, %59, %none, %none, %none, %false : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,4,5],f32>
  %61 = torch.aten.slice_scatter %60, %58, %int1, %int0, %int4, %int1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,4,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %62 = torch.prim.ListConstruct %int3, %int4, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %63 = torch.aten.new_zeros %61, %62, %none, %none, %none, %false : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,4,5],f32>
  %64 = torch.aten.slice_scatter %63, %61, %int2, %int0, %int5, %int1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,4,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %65 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %66 = torch.aten.pad %arg0, %65, %str, %none : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,6,7],f32>
  return %66, %64 : !torch.vtensor<[3,6,7],f32>, !torch.vtensor<[3,4,5],f32>
}
