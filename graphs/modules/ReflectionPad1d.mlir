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
  %15 = torch.prim.ListConstruct %2, %5, %9 : (!torch.vtensor<[2,1,1],si64>, !torch.vtensor<[1,3,1],si64>, !torch.vtensor<[1,1,4],si64>) -> !torch.list<optional<vtensor>>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %16 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %14, %15, %float0.000000e00) : (!torch.vtensor<[2,3,7],f32>, !torch.vtensor<[1,1,4],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[2,3,4],f32> 
  %17 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %18 = torch.aten.le.Scalar %8, %int1 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %19 = torch.aten.logical_and %17, %18 : !torch.vtensor<[1,1,4],i1>, !torch.vtensor<[1,1,4],i1> -> !torch.vtensor<[1,1,4],i1>
  %20 = torch.prim.ListConstruct %2, %5, %10 : (!torch.vtensor<[2,1,1],si64>, !torch.vtensor<[1,3,1],si64>, !torch.vtensor<[1,1,4],si64>) -> !torch.list<optional<vtensor>>
  %21 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %19, %20, %float0.000000e00) : (!torch.vtensor<[2,3,7],f32>, !torch.vtensor<[1,1,4],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[2,3,4],f32> 
  %22 = torch.aten.add.Tensor %16, %21, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %23 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %24 = torch.aten.le.Scalar %8, %int2 : !torch.vtensor<[1,1,4],si64>, !torch.int -> !torch.vtensor<[1,1,4],i1>
  %25 = torch.aten.logical_and %23, %24 : !torch.vtensor<[1,1,4],i1>, !torch.vtensor<[1,1,4],i1> -> !torch.vtensor<[1,1,4],i1>
  %26 = torch.prim.ListConstruct %2, %5, %11 : (!torch.vtensor<[2,1,1],si64>, !torch.vtensor<[1,3,1],si64>, !torch.vtensor<[1,1,4],si64>) -> !torch.list<optional<vtensor>>
  %27 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %25, %26, %float0.000000e00) : (!torch.vtensor<[2,3,7],f32>, !torch.vtensor<[1,1,4],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[2,3,4],f32> 
  %28 = torch.aten.add.Tensor %22, %27, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %29 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %30 = torch.aten.pad %arg0, %29, %str, %none : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,3,7],f32>
  return %30, %28 : !torch.vtensor<[2,3,7],f32>, !torch.vtensor<[2,3,4],f32>
}
