// iree-conformance graphs, format 1
// case: opinfo/pad.reflect/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],f32>) -> !torch.vtensor<[3,3,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,6,7],f32>
  return %1 : !torch.vtensor<[3,3,6,7],f32>
}

// -----
// case: opinfo/pad.reflect/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3,3,3,3],f32>) -> !torch.vtensor<[1,3,5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,3,3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,5,5,5],f32>
  return %1 : !torch.vtensor<[1,3,5,5,5],f32>
}

// -----
// case: opinfo/pad.reflect/f16-2
func.func @main(%arg0: !torch.vtensor<[1,3,4,4],f16>) -> !torch.vtensor<[1,3,3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %int-2 = torch.constant.int -2
  %0 = torch.prim.ListConstruct %int-1, %int1, %int-2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,4,4],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,3,4],f16>
  return %1 : !torch.vtensor<[1,3,3,4],f16>
}

// -----
// case: opinfo/pad.reflect/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],bf16>) -> !torch.vtensor<[3,3,6,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,3,5,5],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,6,7],bf16>
  return %1 : !torch.vtensor<[3,3,6,7],bf16>
}

// -----
// case: opinfo/pad.reflect/i32-3
func.func @main(%arg0: !torch.vtensor<[1,3,3],si32>) -> !torch.vtensor<[1,3,6],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,3],si32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,6],si32>
  return %1 : !torch.vtensor<[1,3,6],si32>
}

// -----
// case: opinfo/pad.reflect/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,6],f32>
  return %1 : !torch.vtensor<[1,6],f32>
}

// -----
// case: opinfo/pad.reflect/f32-4
func.func @main(%arg0: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,6],f32>
  return %1 : !torch.vtensor<[1,6],f32>
}

// -----
// case: opinfo/pad.reflect/f32-5
func.func @main(%arg0: !torch.vtensor<[0,3,3],f32>) -> !torch.vtensor<[0,3,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[0,3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[0,3,6],f32>
  return %1 : !torch.vtensor<[0,3,6],f32>
}

// -----
// case: opinfo/pad.reflect/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],f32>, %arg1: !torch.vtensor<[3,3,6,7],f32>) -> (!torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange %int3, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],si64>
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int-1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[3,1,1,1],si64>
  %3 = torch.aten.arange %int3, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],si64>
  %4 = torch.prim.ListConstruct %int1, %int-1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %3, %4 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[1,3,1,1],si64>
  %int5 = torch.constant.int 5
  %6 = torch.aten.arange %int5, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %7 = torch.prim.ListConstruct %int1, %int1, %int-1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[5],si64>, !torch.list<int> -> !torch.vtensor<[1,1,5,1],si64>
  %9 = torch.aten.arange %int5, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %10 = torch.prim.ListConstruct %int1, %int1, %int1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[5],si64>, !torch.list<int> -> !torch.vtensor<[1,1,1,5],si64>
  %int0 = torch.constant.int 0
  %12 = torch.aten.add.Scalar %8, %int0, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %13 = torch.aten.add.Scalar %11, %int0, %int1 : !torch.vtensor<[1,1,1,5],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,5],si64>
  %int8 = torch.constant.int 8
  %14 = torch.aten.rsub.Scalar %8, %int8, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %15 = torch.aten.rsub.Scalar %11, %int8, %int1 : !torch.vtensor<[1,1,1,5],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,5],si64>
  %16 = torch.aten.ge.Scalar %12, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %17 = torch.aten.le.Scalar %12, %int5 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %18 = torch.aten.logical_and %16, %17 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %19 = torch.aten.ge.Scalar %13, %int0 : !torch.vtensor<[1,1,1,5],si64>, !torch.int -> !torch.vtensor<[1,1,1,5],i1>
  %int6 = torch.constant.int 6
  %20 = torch.aten.le.Scalar %13, %int6 : !torch.vtensor<[1,1,1,5],si64>, !torch.int -> !torch.vtensor<[1,1,1,5],i1>
  %21 = torch.aten.logical_and %19, %20 : !torch.vtensor<[1,1,1,5],i1>, !torch.vtensor<[1,1,1,5],i1> -> !torch.vtensor<[1,1,1,5],i1>
  %22 = torch.aten.logical_and %18, %21 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,5],i1> -> !torch.vtensor<[1,1,5,5],i1>
  %int2 = torch.constant.int 2
  %23 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %24 = torch.aten.clamp %5, %int0, %int2 : !torch.vtensor<[1,3,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,3,1,1],si64>
  %25 = torch.aten.clamp %12, %int0, %int5 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %26 = torch.aten.clamp %13, %int0, %int6 : !torch.vtensor<[1,1,1,5],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,5],si64>
  %27 = torch.prim.ListConstruct %23, %24, %25, %26 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,3,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,5],si64>) -> !torch.list<optional<vtensor>>
  %28 = torch.aten.index.Tensor %arg1, %27 : !torch.vtensor<[3,3,6,7],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,3,5,5],f32>
  %29 = torch.aten.bitwise_not %22 : !torch.vtensor<[1,1,5,5],i1> -> !torch.vtensor<[1,1,5,5],i1>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %30 = torch.aten.masked_fill.Scalar %28, %29, %float0.000000e00 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[1,1,5,5],i1>, !torch.float -> !torch.vtensor<[3,3,5,5],f32>
  %31 = torch.aten.ge.Scalar %12, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %32 = torch.aten.le.Scalar %12, %int5 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %33 = torch.aten.logical_and %31, %32 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %34 = torch.aten.ge.Scalar %11, %int2 : !torch.vtensor<[1,1,1,5],si64>, !torch.int -> !torch.vtensor<[1,1,1,5],i1>
  %35 = torch.aten.le.Scalar %11, %int3 : !torch.vtensor<[1,1,1,5],si64>, !torch.int -> !torch.vtensor<[1,1,1,5],i1>
  %36 = torch.aten.logical_and %34, %35 : !torch.vtensor<[1,1,1,5],i1>, !torch.vtensor<[1,1,1,5],i1> -> !torch.vtensor<[1,1,1,5],i1>
  %37 = torch.aten.logical_and %33, %36 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,5],i1> -> !torch.vtensor<[1,1,5,5],i1>
  %38 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %39 = torch.aten.clamp %5, %int0, %int2 : !torch.vtensor<[1,3,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,3,1,1],si64>
  %40 = torch.aten.clamp %12, %int0, %int5 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %41 = torch.aten.clamp %15, %int0, %int6 : !torch.vtensor<[1,1,1,5],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,5],si64>
  %42 = torch.prim.ListConstruct %38, %39, %40, %41 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,3,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,5],si64>) -> !torch.list<optional<vtensor>>
  %43 = torch.aten.index.Tensor %arg1, %42 : !torch.vtensor<[3,3,6,7],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,3,5,5],f32>
  %44 = torch.aten.bitwise_not %37 : !torch.vtensor<[1,1,5,5],i1> -> !torch.vtensor<[1,1,5,5],i1>
  %45 = torch.aten.masked_fill.Scalar %43, %44, %float0.000000e00 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[1,1,5,5],i1>, !torch.float -> !torch.vtensor<[3,3,5,5],f32>
  %46 = torch.aten.add.Tensor %30, %45, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %47 = torch.aten.ge.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %48 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %49 = torch.aten.logical_and %47, %48 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %50 = torch.aten.ge.Scalar %13, %int0 : !torch.vtensor<[1,1,1,5],si64>, !torch.int -> !torch.vtensor<[1,1,1,5],i1>
  %51 = torch.aten.le.Scalar %13, %int6 : !torch.vtensor<[1,1,1,5],si64>, !torch.int -> !torch.vtensor<[1,1,1,5],i1>
  %52 = torch.aten.logical_and %50, %51 : !torch.vtensor<[1,1,1,5],i1>, !torch.vtensor<[1,1,1,5],i1> -> !torch.vtensor<[1,1,1,5],i1>
  %53 = torch.aten.logical_and %49, %52 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,5],i1> -> !torch.vtensor<[1,1,5,5],i1>
  %54 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %55 = torch.aten.clamp %5, %int0, %int2 : !torch.vtensor<[1,3,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,3,1,1],si64>
  %56 = torch.aten.clamp %14, %int0, %int5 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %57 = torch.aten.clamp %13, %int0, %int6 : !torch.vtensor<[1,1,1,5],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,5],si64>
  %58 = torch.prim.ListConstruct %54, %55, %56, %57 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,3,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,5],si64>) -> !torch.list<optional<vtensor>>
  %59 = torch.aten.index.Tensor %arg1, %58 : !torch.vtensor<[3,3,6,7],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,3,5,5],f32>
  %60 = torch.aten.bitwise_not %53 : !torch.vtensor<[1,1,5,5],i1> -> !torch.vtensor<[1,1,5,5],i1>
  %61 = torch.aten.masked_fill.Scalar %59, %60, %float0.000000e00 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[1,1,5,5],i1>, !torch.float -> !torch.vtensor<[3,3,5,5],f32>
  %62 = torch.aten.add.Tensor %46, %61, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %63 = torch.aten.ge.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %64 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %65 = torch.aten.logical_and %63, %64 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %66 = torch.aten.ge.Scalar %11, %int2 : !torch.vtensor<[1,1,1,5],si64>, !torch.int -> !torch.vtensor<[1,1,1,5],i1>
  %67 = torch.aten.le.Scalar %11, %int3 : !torch.vtensor<[1,1,1,5],si64>, !torch.int -> !torch.vtensor<[1,1,1,5],i1>
  %68 = torch.aten.logical_and %66, %67 : !torch.vtensor<[1,1,1,5],i1>, !torch.vtensor<[1,1,1,5],i1> -> !torch.vtensor<[1,1,1,5],i1>
  %69 = torch.aten.logical_and %65, %68 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,5],i1> -> !torch.vtensor<[1,1,5,5],i1>
  %70 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %71 = torch.aten.clamp %5, %int0, %int2 : !torch.vtensor<[1,3,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,3,1,1],si64>
  %72 = torch.aten.clamp %14, %int0, %int5 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %73 = torch.aten.clamp %15, %int0, %int6 : !torch.vtensor<[1,1,1,5],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,5],si64>
  %74 = torch.prim.ListConstruct %70, %71, %72, %73 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,3,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,5],si64>) -> !torch.list<optional<vtensor>>
  %75 = torch.aten.index.Tensor %arg1, %74 : !torch.vtensor<[3,3,6,7],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,3,5,5],f32>
  %76 = torch.aten.bitwise_not %69 : !torch.vtensor<[1,1,5,5],i1> -> !torch.vtensor<[1,1,5,5],i1>
  %77 = torch.aten.masked_fill.Scalar %75, %76, %float0.000000e00 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[1,1,5,5],i1>, !torch.float -> !torch.vtensor<[3,3,5,5],f32>
  %78 = torch.aten.add.Tensor %62, %77, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %79 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %80 = torch.aten.pad %arg0, %79, %str, %none : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,6,7],f32>
  return %80, %78 : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,5,5],f32>
}
