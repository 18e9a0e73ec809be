// iree-conformance graphs, format 1
// case: modules/ReflectionPad2d/f32-0
func.func @main(%arg0: !torch.vtensor<[3,4,5,6],f32>) -> !torch.vtensor<[3,4,12,9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,4,5,6],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,4,12,9],f32>
  return %1 : !torch.vtensor<[3,4,12,9],f32>
}

// -----
// case: modules/ReflectionPad2d/f32-1
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>) -> !torch.vtensor<[3,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,6,7],f32>
  return %1 : !torch.vtensor<[3,6,7],f32>
}

// -----
// case: modules/ReflectionPad2d/f16-2
func.func @main(%arg0: !torch.vtensor<[3,4,5,6],f16>) -> !torch.vtensor<[3,4,12,9],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,4,5,6],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,4,12,9],f16>
  return %1 : !torch.vtensor<[3,4,12,9],f16>
}

// -----
// case: modules/ReflectionPad2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,4,5,6],bf16>) -> !torch.vtensor<[3,4,12,9],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,4,5,6],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,4,12,9],bf16>
  return %1 : !torch.vtensor<[3,4,12,9],bf16>
}

// -----
// case: modules/ReflectionPad2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,4,5,6],f32>, %arg1: !torch.vtensor<[3,4,12,9],f32>) -> (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[3,4,5,6],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange %int3, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],si64>
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int-1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[3,1,1,1],si64>
  %int4 = torch.constant.int 4
  %3 = torch.aten.arange %int4, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[4],si64>
  %4 = torch.prim.ListConstruct %int1, %int-1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %3, %4 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[1,4,1,1],si64>
  %int5 = torch.constant.int 5
  %6 = torch.aten.arange %int5, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %7 = torch.prim.ListConstruct %int1, %int1, %int-1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[5],si64>, !torch.list<int> -> !torch.vtensor<[1,1,5,1],si64>
  %int6 = torch.constant.int 6
  %9 = torch.aten.arange %int6, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[6],si64>
  %10 = torch.prim.ListConstruct %int1, %int1, %int1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[6],si64>, !torch.list<int> -> !torch.vtensor<[1,1,1,6],si64>
  %12 = torch.aten.add.Scalar %8, %int3, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %13 = torch.aten.add.Scalar %11, %int1, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %14 = torch.aten.rsub.Scalar %8, %int3, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %15 = torch.aten.rsub.Scalar %11, %int1, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %int11 = torch.constant.int 11
  %16 = torch.aten.rsub.Scalar %8, %int11, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %17 = torch.aten.rsub.Scalar %11, %int11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %int0 = torch.constant.int 0
  %18 = torch.aten.ge.Scalar %12, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %19 = torch.aten.le.Scalar %12, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %20 = torch.aten.logical_and %18, %19 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %21 = torch.aten.ge.Scalar %13, %int0 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %int8 = torch.constant.int 8
  %22 = torch.aten.le.Scalar %13, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %23 = torch.aten.logical_and %21, %22 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %24 = torch.aten.logical_and %20, %23 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %int2 = torch.constant.int 2
  %25 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %26 = torch.aten.clamp %5, %int0, %int3 : !torch.vtensor<[1,4,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,1],si64>
  %27 = torch.aten.clamp %12, %int0, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %28 = torch.aten.clamp %13, %int0, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %29 = torch.prim.ListConstruct %25, %26, %27, %28 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %30 = torch.aten.index.Tensor %arg1, %29 : !torch.vtensor<[3,4,12,9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,4,5,6],f32>
  %31 = torch.aten.bitwise_not %24 : !torch.vtensor<[1,1,5,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %32 = torch.aten.masked_fill.Scalar %30, %31, %float0.000000e00 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.float -> !torch.vtensor<[3,4,5,6],f32>
  %33 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %34 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %35 = torch.aten.logical_and %33, %34 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %36 = torch.aten.ge.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %37 = torch.aten.le.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %38 = torch.aten.logical_and %36, %37 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %39 = torch.aten.logical_and %35, %38 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %40 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %41 = torch.aten.clamp %5, %int0, %int3 : !torch.vtensor<[1,4,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,1],si64>
  %42 = torch.aten.clamp %14, %int0, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %43 = torch.aten.clamp %15, %int0, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %44 = torch.prim.ListConstruct %40, %41, %42, %43 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %45 = torch.aten.index.Tensor %arg1, %44 : !torch.vtensor<[3,4,12,9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,4,5,6],f32>
  %46 = torch.aten.bitwise_not %39 : !torch.vtensor<[1,1,5,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %47 = torch.aten.masked_fill.Scalar %45, %46, %float0.000000e00 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.float -> !torch.vtensor<[3,4,5,6],f32>
  %48 = torch.aten.add.Tensor %32, %47, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %49 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %50 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %51 = torch.aten.logical_and %49, %50 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %52 = torch.aten.ge.Scalar %13, %int0 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %53 = torch.aten.le.Scalar %13, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %54 = torch.aten.logical_and %52, %53 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %55 = torch.aten.logical_and %51, %54 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %56 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %57 = torch.aten.clamp %5, %int0, %int3 : !torch.vtensor<[1,4,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,1],si64>
  %58 = torch.aten.clamp %14, %int0, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %59 = torch.aten.clamp %13, %int0, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %60 = torch.prim.ListConstruct %56, %57, %58, %59 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %61 = torch.aten.index.Tensor %arg1, %60 : !torch.vtensor<[3,4,12,9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,4,5,6],f32>
  %62 = torch.aten.bitwise_not %55 : !torch.vtensor<[1,1,5,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %63 = torch.aten.masked_fill.Scalar %61, %62, %float0.000000e00 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.float -> !torch.vtensor<[3,4,5,6],f32>
  %64 = torch.aten.add.Tensor %48, %63, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %65 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %66 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %67 = torch.aten.logical_and %65, %66 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %68 = torch.aten.ge.Scalar %11, %int3 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %69 = torch.aten.le.Scalar %11, %int4 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %70 = torch.aten.logical_and %68, %69 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %71 = torch.aten.logical_and %67, %70 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %72 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %73 = torch.aten.clamp %5, %int0, %int3 : !torch.vtensor<[1,4,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,1],si64>
  %74 = torch.aten.clamp %14, %int0, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %75 = torch.aten.clamp %17, %int0, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %76 = torch.prim.ListConstruct %72, %73, %74, %75 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %77 = torch.aten.index.Tensor %arg1, %76 : !torch.vtensor<[3,4,12,9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,4,5,6],f32>
  %78 = torch.aten.bitwise_not %71 : !torch.vtensor<[1,1,5,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %79 = torch.aten.masked_fill.Scalar %77, %78, %float0.000000e00 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.float -> !torch.vtensor<[3,4,5,6],f32>
  %80 = torch.aten.add.Tensor %64, %79, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %81 = torch.aten.ge.Scalar %12, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %82 = torch.aten.le.Scalar %12, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %83 = torch.aten.logical_and %81, %82 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %84 = torch.aten.ge.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %85 = torch.aten.le.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %86 = torch.aten.logical_and %84, %85 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %87 = torch.aten.logical_and %83, %86 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %88 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %89 = torch.aten.clamp %5, %int0, %int3 : !torch.vtensor<[1,4,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,1],si64>
  %90 = torch.aten.clamp %12, %int0, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %91 = torch.aten.clamp %15, %int0, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %92 = torch.prim.ListConstruct %88, %89, %90, %91 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %93 = torch.aten.index.Tensor %arg1, %92 : !torch.vtensor<[3,4,12,9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,4,5,6],f32>
  %94 = torch.aten.bitwise_not %87 : !torch.vtensor<[1,1,5,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %95 = torch.aten.masked_fill.Scalar %93, %94, %float0.000000e00 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.float -> !torch.vtensor<[3,4,5,6],f32>
  %96 = torch.aten.add.Tensor %80, %95, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %97 = torch.aten.ge.Scalar %12, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %98 = torch.aten.le.Scalar %12, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %99 = torch.aten.logical_and %97, %98 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %100 = torch.aten.ge.Scalar %11, %int3 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %101 = torch.aten.le.Scalar %11, %int4 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %102 = torch.aten.logical_and %100, %101 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %103 = torch.aten.logical_and %99, %102 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %104 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %105 = torch.aten.clamp %5, %int0, %int3 : !torch.vtensor<[1,4,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,1],si64>
  %106 = torch.aten.clamp %12, %int0, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %107 = torch.aten.clamp %17, %int0, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %108 = torch.prim.ListConstruct %104, %105, %106, %107 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %109 = torch.aten.index.Tensor %arg1, %108 : !torch.vtensor<[3,4,12,9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,4,5,6],f32>
  %110 = torch.aten.bitwise_not %103 : !torch.vtensor<[1,1,5,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %111 = torch.aten.masked_fill.Scalar %109, %110, %float0.000000e00 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.float -> !torch.vtensor<[3,4,5,6],f32>
  %112 = torch.aten.add.Tensor %96, %111, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %113 = torch.aten.ge.Scalar %8, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %114 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %115 = torch.aten.logical_and %113, %114 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %116 = torch.aten.ge.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %117 = torch.aten.le.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %118 = torch.aten.logical_and %116, %117 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %119 = torch.aten.logical_and %115, %118 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %120 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %121 = torch.aten.clamp %5, %int0, %int3 : !torch.vtensor<[1,4,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,1],si64>
  %122 = torch.aten.clamp %16, %int0, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %123 = torch.aten.clamp %15, %int0, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %124 = torch.prim.ListConstruct %120, %121, %122, %123 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %125 = torch.aten.index.Tensor %arg1, %124 : !torch.vtensor<[3,4,12,9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,4,5,6],f32>
  %126 = torch.aten.bitwise_not %119 : !torch.vtensor<[1,1,5,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %127 = torch.aten.masked_fill.Scalar %125, %126, %float0.000000e00 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.float -> !torch.vtensor<[3,4,5,6],f32>
  %128 = torch.aten.add.Tensor %112, %127, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %129 = torch.aten.ge.Scalar %8, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %130 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %131 = torch.aten.logical_and %129, %130 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %132 = torch.aten.ge.Scalar %13, %int0 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %133 = torch.aten.le.Scalar %13, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %134 = torch.aten.logical_and %132, %133 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %135 = torch.aten.logical_and %131, %134 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %136 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %137 = torch.aten.clamp %5, %int0, %int3 : !torch.vtensor<[1,4,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,1],si64>
  %138 = torch.aten.clamp %16, %int0, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %139 = torch.aten.clamp %13, %int0, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %140 = torch.prim.ListConstruct %136, %137, %138, %139 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %141 = torch.aten.index.Tensor %arg1, %140 : !torch.vtensor<[3,4,12,9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,4,5,6],f32>
  %142 = torch.aten.bitwise_not %135 : !torch.vtensor<[1,1,5,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %143 = torch.aten.masked_fill.Scalar %141, %142, %float0.000000e00 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.float -> !torch.vtensor<[3,4,5,6],f32>
  %144 = torch.aten.add.Tensor %128, %143, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %145 = torch.aten.ge.Scalar %8, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %146 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %147 = torch.aten.logical_and %145, %146 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %148 = torch.aten.ge.Scalar %11, %int3 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %149 = torch.aten.le.Scalar %11, %int4 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %150 = torch.aten.logical_and %148, %149 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %151 = torch.aten.logical_and %147, %150 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %152 = torch.aten.clamp %2, %int0, %int2 : !torch.vtensor<[3,1,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[3,1,1,1],si64>
  %153 = torch.aten.clamp %5, %int0, %int3 : !torch.vtensor<[1,4,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,1],si64>
  %154 = torch.aten.clamp %16, %int0, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,5,1],si64>
  %155 = torch.aten.clamp %17, %int0, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,6],si64>
  %156 = torch.prim.ListConstruct %152, %153, %154, %155 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %157 = torch.aten.index.Tensor %arg1, %156 : !torch.vtensor<[3,4,12,9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3,4,5,6],f32>
  %158 = torch.aten.bitwise_not %151 : !torch.vtensor<[1,1,5,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %159 = torch.aten.masked_fill.Scalar %157, %158, %float0.000000e00 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.float -> !torch.vtensor<[3,4,5,6],f32>
  %160 = torch.aten.add.Tensor %144, %159, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %161 = torch.prim.ListConstruct %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %162 = torch.aten.pad %arg0, %161, %str, %none : !torch.vtensor<[3,4,5,6],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,4,12,9],f32>
  return %162, %160 : !torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[3,4,5,6],f32>
}
