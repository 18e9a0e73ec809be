// iree-conformance graphs, format 1
// case: modules/ReflectionPad1d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,3,7],f32>
  return %1 : !torch.vtensor<[2,3,7],f32>
}

// -----
// case: modules/ReflectionPad1d/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[2,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,5],f32>
  return %1 : !torch.vtensor<[2,5],f32>
}

// -----
// case: modules/ReflectionPad1d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,4],f16>) -> !torch.vtensor<[2,3,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[2,3,4],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,3,7],f16>
  return %1 : !torch.vtensor<[2,3,7],f16>
}

// -----
// case: modules/ReflectionPad1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],bf16>) -> !torch.vtensor<[2,3,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[2,3,4],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,3,7],bf16>
  return %1 : !torch.vtensor<[2,3,7],bf16>
}

// -----
// case: modules/ReflectionPad1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[2,3,7],f32>) -> (!torch.vtensor<[2,3,7],f32>, !torch.vtensor<[2,3,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange %int2, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2],si64>
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int-1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[2,1,1],si64>
  %int3 = torch.constant.int 3
  %3 = torch.aten.arange %int3, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],si64>
  %4 = torch.prim.ListConstruct %int1, %int-1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %3, %4 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[1,3,1],si64>
  %int4 = torch.constant.int 4
  %6 = torch.aten.arange %int4, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[4],si64>
  %7 = torch.prim.ListConstruct %int1, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[1,1,4],si64>
  %9 = torch.aten.add.Scalar %8, %int1, %int1 : !torch.vtensor<[1,1,4],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,4],si64>
  %10 = torch.aten.rsub.Scalar %8, %int1, %int1 : !torch.vtensor<[1,1,4],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,4],si64>
  %int7 = torch.constant.int 7
  %11 = torch.aten.rsub.Scalar %8, %int7, %int1 : !torch.vtensor<[1,1,4],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,4],si64>
  %int0 = torch.constant.int 0
  %12 = torch.aten.ge.Scalar %9, %int0 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %int6 = torch.constant.int 6
  %13 = torch.aten.le.Scalar %9, %int6 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %14 = torch.aten.logical_and %12, %13 : !torch.vtensor<[1,1,4],i1>, !torch.vtensor<[1,1,4],i1> -> !torch.vtensor<[1,1,4],i1>
  %15 = torch.aten.clamp %2, %int0, %int1 : !torch.vtensor<[2,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[2,1,1],si64>
  %16 = torch.aten.clamp %5, %int0, %int2 : !torch.vtensor<[1,3,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,3,1],si64>
  %17 = torch.aten.clamp %9, %int0, %int6 : !torch.vtensor<[1,1,4],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,4],si64>
  %18 = torch.prim.ListConstruct %15, %16, %17 : (!torch.vtensor<[2,1,1],si64>, !torch.vtensor<[1,3,1],si64>, !torch.vtensor<[1,1,4],si64>) -> !torch.list<optional<vtensor>>
  %19 = torch.aten.index.Tensor %arg1, %18 : !torch.vtensor<[2,3,7],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,4],f32>
  %20 = torch.aten.bitwise_not %14 : !torch.vtensor<[1,1,4],i1> -> !torch.vtensor<[1,1,4],i1>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %21 = torch.aten.masked_fill.Scalar %19, %20, %float0.000000e00 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[1,1,4],i1>, !torch.float -> !torch.vtensor<[2,3,4],f32>
  %22 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %23 = torch.aten.le.Scalar %8, %int1 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %24 = torch.aten.logical_and %22, %23 : !torch.vtensor<[1,1,4],i1>, !torch.vtensor<[1,1,4],i1> -> !torch.vtensor<[1,1,4],i1>
  %25 = torch.aten.clamp %2, %int0, %int1 : !torch.vtensor<[2,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[2,1,1],si64>
  %26 = torch.aten.clamp %5, %int0, %int2 : !torch.vtensor<[1,3,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,3,1],si64>
  %27 = torch.aten.clamp %10, %int0, %int6 : !torch.vtensor<[1,1,4],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,4],si64>
  %28 = torch.prim.ListConstruct %25, %26, %27 : (!torch.vtensor<[2,1,1],si64>, !torch.vtensor<[1,3,1],si64>, !torch.vtensor<[1,1,4],si64>) -> !torch.list<optional<vtensor>>
  %29 = torch.aten.index.Tensor %arg1, %28 : !torch.vtensor<[2,3,7],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,4],f32>
  %30 = torch.aten.bitwise_not %24 : !torch.vtensor<[1,1,4],i1> -> !torch.vtensor<[1,1,4],i1>
  %31 = torch.aten.masked_fill.Scalar %29, %30, %float0.000000e00 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[1,1,4],i1>, !torch.float -> !torch.vtensor<[2,3,4],f32>
  %32 = torch.aten.add.Tensor %21, %31, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %33 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %34 = torch.aten.le.Scalar %8, %int2 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %35 = torch.aten.logical_and %33, %34 : !torch.vtensor<[1,1,4],i1>, !torch.vtensor<[1,1,4],i1> -> !torch.vtensor<[1,1,4],i1>
  %36 = torch.aten.clamp %2, %int0, %int1 : !torch.vtensor<[2,1,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[2,1,1],si64>
  %37 = torch.aten.clamp %5, %int0, %int2 : !torch.vtensor<[1,3,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,3,1],si64>
  %38 = torch.aten.clamp %11, %int0, %int6 : !torch.vtensor<[1,1,4],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,1,4],si64>
  %39 = torch.prim.ListConstruct %36, %37, %38 : (!torch.vtensor<[2,1,1],si64>, !torch.vtensor<[1,3,1],si64>, !torch.vtensor<[1,1,4],si64>) -> !torch.list<optional<vtensor>>
  %40 = torch.aten.index.Tensor %arg1, %39 : !torch.vtensor<[2,3,7],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3,4],f32>
  %41 = torch.aten.bitwise_not %35 : !torch.vtensor<[1,1,4],i1> -> !torch.vtensor<[1,1,4],i1>
  %42 = torch.aten.masked_fill.Scalar %40, %41, %float0.000000e00 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[1,1,4],i1>, !torch.float -> !torch.vtensor<[2,3,4],f32>
  %43 = torch.aten.add.Tensor %32, %42, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %44 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %45 = torch.aten.pad %arg0, %44, %str, %none : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,3,7],f32>
  return %45, %43 : !torch.vtensor<[2,3,7],f32>, !torch.vtensor<[2,3,4],f32>
}
