// iree-conformance graphs, format 1
// case: modules/CircularPad3d/f32-0
func.func @main(%arg0: !torch.vtensor<[3,4,5,6],f32>) -> !torch.vtensor<[3,6,7,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,4,5,6],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,6,7,8],f32>
  return %1 : !torch.vtensor<[3,6,7,8],f32>
}

// -----
// case: modules/CircularPad3d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,1,2,2,3],f32>) -> !torch.vtensor<[1,1,5,5,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2, %int1, %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,1,2,2,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,5,5,6],f32>
  return %1 : !torch.vtensor<[1,1,5,5,6],f32>
}

// -----
// case: modules/CircularPad3d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,1,2,2,3],f16>) -> !torch.vtensor<[1,1,6,5,9],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int3, %int3, %int2, %int1, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,1,2,2,3],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,6,5,9],f16>
  return %1 : !torch.vtensor<[1,1,6,5,9],f16>
}

// -----
// case: modules/CircularPad3d/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,4,5,6],bf16>) -> !torch.vtensor<[3,6,7,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,4,5,6],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,6,7,8],bf16>
  return %1 : !torch.vtensor<[3,6,7,8],bf16>
}

// -----
// case: modules/CircularPad3d/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,4,5,6],f32>, %arg1: !torch.vtensor<[3,6,7,8],f32>) -> (!torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,4,5,6],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %int7 = torch.constant.int 7
  %int8 = torch.constant.int 8
  %0 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int336 = torch.constant.int 336
  %int56 = torch.constant.int 56
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int336, %int56, %int8, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %2 = torch.aten.new_empty_strided %arg1, %0, %1, %none, %none, %none, %none : !torch.vtensor<[3,6,7,8],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7,8],f32>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %2, %arg1, %false : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %int5 = torch.constant.int 5
  %4 = torch.aten.slice.Tensor %3, %int1, %int5, %int6, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,7,8],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.clone %4, %int0 : !torch.vtensor<[3,1,7,8],f32>, !torch.int -> !torch.vtensor<[3,1,7,8],f32>
  %6 = torch.aten.zeros_like %5, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,1,7,8],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,1,7,8],f32>
  %7 = torch.aten.copy %4, %6, %false : !torch.vtensor<[3,1,7,8],f32>, !torch.vtensor<[3,1,7,8],f32>, !torch.bool -> !torch.vtensor<[3,1,7,8],f32>
  %8 = torch.aten.slice_scatter %3, %7, %int1, %int5, %int6, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,1,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %9 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.new_zeros %5, %9, %none, %none, %none, %false : !torch.vtensor<[3,1,7,8],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %int2 = torch.constant.int 2
  %11 = torch.aten.slice_scatter %10, %5, %int1, %int1, %int2, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,1,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %12 = torch.aten.add.Tensor %8, %11, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %13 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.prim.ListConstruct %int336, %int56, %int8, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.new_empty_strided %12, %13, %14, %none, %none, %none, %none : !torch.vtensor<[3,6,7,8],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7,8],f32>
  %16 = torch.aten.copy %15, %12, %false : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %17 = torch.aten.slice.Tensor %16, %int1, %int0, %int1, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,7,8],f32>
  %18 = torch.aten.clone %17, %int0 : !torch.vtensor<[3,1,7,8],f32>, !torch.int -> !torch.vtensor<[3,1,7,8],f32>
  %19 = torch.aten.zeros_like %18, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,1,7,8],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,1,7,8],f32>
  %20 = torch.aten.copy %17, %19, %false : !torch.vtensor<[3,1,7,8],f32>, !torch.vtensor<[3,1,7,8],f32>, !torch.bool -> !torch.vtensor<[3,1,7,8],f32>
  %21 = torch.aten.slice_scatter %16, %20, %int1, %int0, %int1, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,1,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %22 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.new_zeros %18, %22, %none, %none, %none, %false : !torch.vtensor<[3,1,7,8],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %int4 = torch.constant.int 4
  %24 = torch.aten.slice_scatter %23, %18, %int1, %int4, %int5, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,1,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %25 = torch.aten.add.Tensor %21, %24, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %26 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.prim.ListConstruct %int336, %int56, %int8, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.new_empty_strided %25, %26, %27, %none, %none, %none, %none : !torch.vtensor<[3,6,7,8],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7,8],f32>
  %29 = torch.aten.copy %28, %25, %false : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %30 = torch.aten.slice.Tensor %29, %int2, %int6, %int7, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,1,8],f32>
  %31 = torch.aten.clone %30, %int0 : !torch.vtensor<[3,6,1,8],f32>, !torch.int -> !torch.vtensor<[3,6,1,8],f32>
  %32 = torch.aten.zeros_like %31, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,6,1,8],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,6,1,8],f32>
  %33 = torch.aten.copy %30, %32, %false : !torch.vtensor<[3,6,1,8],f32>, !torch.vtensor<[3,6,1,8],f32>, !torch.bool -> !torch.vtensor<[3,6,1,8],f32>
  %34 = torch.aten.slice_scatter %29, %33, %int2, %int6, %int7, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,1,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %35 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %36 = torch.aten.new_zeros %31, %35, %none, %none, %none, %false : !torch.vtensor<[3,6,1,8],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %37 = torch.aten.slice_scatter %36, %31, %int2, %int1, %int2, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,1,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %38 = torch.aten.add.Tensor %34, %37, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %39 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.prim.ListConstruct %int336, %int56, %int8, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %41 = torch.aten.new_empty_strided %38, %39, %40, %none, %none, %none, %none : !torch.vtensor<[3,6,7,8],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7,8],f32>
  %42 = torch.aten.copy %41, %38, %false : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %43 = torch.aten.slice.Tensor %42, %int2, %int0, %int1, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,1,8],f32>
  %44 = torch.aten.clone %43, %int0 : !torch.vtensor<[3,6,1,8],f32>, !torch.int -> !torch.vtensor<[3,6,1,8],f32>
  %45 = torch.aten.zeros_like %44, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,6,1,8],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,6,1,8],f32>
  %46 = torch.aten.copy %43, %45, %false : !torch.vtensor<[3,6,1,8],f32>, !torch.vtensor<[3,6,1,8],f32>, !torch.bool -> !torch.vtensor<[3,6,1,8],f32>
  %47 = torch.aten.slice_scatter %42, %46, %int2, %int0, %int1, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,1,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %48 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %49 = torch.aten.new_zeros %44, %48, %none, %none, %none, %false : !torch.vtensor<[3,6,1,8],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %50 = torch.aten.slice_scatter %49, %44, %int2, %int5, %int6, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,1,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %51 = torch.aten.add.Tensor %47, %50, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %52 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.prim.ListConstruct %int336, %int56, %int8, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %54 = torch.aten.new_empty_strided %51, %52, %53, %none, %none, %none, %none : !torch.vtensor<[3,6,7,8],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7,8],f32>
  %55 = torch.aten.copy %54, %51, %false : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %56 = torch.aten.slice.Tensor %55, %int3, %int7, %int8, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,1],f32>
  %57 = torch.aten.clone %56, %int0 : !torch.vtensor<[3,6,7,1],f32>, !torch.int -> !torch.vtensor<[3,6,7,1],f32>
  %58 = torch.aten.zeros_like %57, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,6,7,1],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,6,7,1],f32>
  %59 = torch.aten.copy %56, %58, %false : !torch.vtensor<[3,6,7,1],f32>, !torch.vtensor<[3,6,7,1],f32>, !torch.bool -> !torch.vtensor<[3,6,7,1],f32>
  %60 = torch.aten.slice_scatter %55, %59, %int3, %int7, %int8, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %61 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %62 = torch.aten.new_zeros %57, %61, %none, %none, %none, %false : !torch.vtensor<[3,6,7,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %63 = torch.aten.slice_scatter %62, %57, %int3, %int1, %int2, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %64 = torch.aten.add.Tensor %60, %63, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %65 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %66 = torch.prim.ListConstruct %int336, %int56, %int8, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %67 = torch.aten.new_empty_strided %64, %65, %66, %none, %none, %none, %none : !torch.vtensor<[3,6,7,8],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7,8],f32>
  %68 = torch.aten.copy %67, %64, %false : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %69 = torch.aten.slice.Tensor %68, %int3, %int0, %int1, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,1],f32>
  %70 = torch.aten.clone %69, %int0 : !torch.vtensor<[3,6,7,1],f32>, !torch.int -> !torch.vtensor<[3,6,7,1],f32>
  %71 = torch.aten.zeros_like %70, %none, %none, %none, %none, %int0 : !torch.vtensor<[3,6,7,1],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3,6,7,1],f32>
  %72 = torch.aten.copy %69, %71, %false : !torch.vtensor<[3,6,7,1],f32>, !torch.vtensor<[3,6,7,1],f32>, !torch.bool -> !torch.vtensor<[3,6,7,1],f32>
  %73 = torch.aten.slice_scatter %68, %72, %int3, %int0, %int1, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %74 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %75 = torch.aten.new_zeros %70, %74, %none, %none, %none, %false : !torch.vtensor<[3,6,7,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %76 = torch.aten.slice_scatter %75, %70, %int3, %int6, %int7, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %77 = torch.aten.add.Tensor %73, %76, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.int -> !torch.vtensor<[3,6,7,8],f32>
  %78 = torch.prim.ListConstruct %int3, %int6, %int7, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %79 = torch.prim.ListConstruct %int336, %int56, %int8, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %80 = torch.aten.new_empty_strided %77, %78, %79, %none, %none, %none, %none : !torch.vtensor<[3,6,7,8],f32>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,6,7,8],f32>
  %81 = torch.aten.copy %80, %77, %false : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,6,7,8],f32>, !torch.bool -> !torch.vtensor<[3,6,7,8],f32>
  %82 = torch.aten.slice.Tensor %81, %int3, %int1, %int7, %int1 : !torch.vtensor<[3,6,7,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,7,6],f32>
  %83 = torch.aten.slice.Tensor %82, %int2, %int1, %int6, %int1 : !torch.vtensor<[3,6,7,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,6,5,6],f32>
  %84 = torch.aten.slice.Tensor %83, %int1, %int1, %int5, %int1 : !torch.vtensor<[3,6,5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %85 = torch.aten.clone %84, %int0 : !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %86 = torch.prim.ListConstruct %int3, %int4, %int5, %int6 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %87 = torch.aten.new_zeros %85, %86, %none, %none, %none, %false : !torch.vtensor<[3,4,5,6],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,4,5,6],f32>
  %88 = torch.aten.slice_scatter %87, %85, %int1, %int0, %int4, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %89 = torch.prim.ListConstruct %int3, %int4, %int5, %int6 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %90 = torch.aten.new_zeros %88, %89, %none, %none, %none, %false : !torch.vtensor<[3,4,5,6],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,4,5,6],f32>
  %91 = torch.aten.slice_scatter %90, %88, %int2, %int0, %int5, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %92 = torch.prim.ListConstruct %int3, %int4, %int5, %int6 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %93 = torch.aten.new_zeros %91, %92, %none, %none, %none, %false : !torch.vtensor<[3,4,5,6],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,4,5,6],f32>
  %94 = torch.aten.slice_scatter %93, %91, %int3, %int0, %int6, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %95 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "circular"
  %96 = torch.aten.pad %arg0, %95, %str, %none : !torch.vtensor<[3,4,5,6],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,6,7,8],f32>
  return %96, %94 : !torch.vtensor<[3,6,7,8],f32>, !torch.vtensor<[3,4,5,6],f32>
}
