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
  %25 = torch.prim.ListConstruct %2, %5, %12, %13 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %26 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %24, %25, %float0.000000e00) : (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[3,4,5,6],f32> 
  %27 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %28 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %29 = torch.aten.logical_and %27, %28 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %30 = torch.aten.ge.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %31 = torch.aten.le.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %32 = torch.aten.logical_and %30, %31 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %33 = torch.aten.logical_and %29, %32 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %34 = torch.prim.ListConstruct %2, %5, %14, %15 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %35 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %33, %34, %float0.000000e00) : (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[3,4,5,6],f32> 
  %36 = torch.aten.add.Tensor %26, %35, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %37 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %38 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %39 = torch.aten.logical_and %37, %38 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %40 = torch.aten.ge.Scalar %13, %int0 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %41 = torch.aten.le.Scalar %13, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %42 = torch.aten.logical_and %40, %41 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %43 = torch.aten.logical_and %39, %42 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %44 = torch.prim.ListConstruct %2, %5, %14, %13 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %45 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %43, %44, %float0.000000e00) : (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[3,4,5,6],f32> 
  %46 = torch.aten.add.Tensor %36, %45, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %47 = torch.aten.ge.Scalar %8, %int1 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %48 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %49 = torch.aten.logical_and %47, %48 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %50 = torch.aten.ge.Scalar %11, %int3 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %51 = torch.aten.le.Scalar %11, %int4 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %52 = torch.aten.logical_and %50, %51 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %53 = torch.aten.logical_and %49, %52 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %54 = torch.prim.ListConstruct %2, %5, %14, %17 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %55 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %53, %54, %float0.000000e00) : (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[3,4,5,6],f32> 
  %56 = torch.aten.add.Tensor %46, %55, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %57 = torch.aten.ge.Scalar %12, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %58 = torch.aten.le.Scalar %12, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %59 = torch.aten.logical_and %57, %58 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %60 = torch.aten.ge.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %61 = torch.aten.le.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %62 = torch.aten.logical_and %60, %61 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %63 = torch.aten.logical_and %59, %62 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %64 = torch.prim.ListConstruct %2, %5, %12, %15 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %65 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %63, %64, %float0.000000e00) : (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[3,4,5,6],f32> 
  %66 = torch.aten.add.Tensor %56, %65, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %67 = torch.aten.ge.Scalar %12, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %68 = torch.aten.le.Scalar %12, %int11 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %69 = torch.aten.logical_and %67, %68 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %70 = torch.aten.ge.Scalar %11, %int3 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %71 = torch.aten.le.Scalar %11, %int4 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %72 = torch.aten.logical_and %70, %71 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %73 = torch.aten.logical_and %69, %72 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %74 = torch.prim.ListConstruct %2, %5, %12, %17 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %75 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %73, %74, %float0.000000e00) : (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[3,4,5,6],f32> 
  %76 = torch.aten.add.Tensor %66, %75, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %77 = torch.aten.ge.Scalar %8, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %78 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %79 = torch.aten.logical_and %77, %78 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %80 = torch.aten.ge.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %81 = torch.aten.le.Scalar %11, %int1 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %82 = torch.aten.logical_and %80, %81 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %83 = torch.aten.logical_and %79, %82 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %84 = torch.prim.ListConstruct %2, %5, %16, %15 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %85 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %83, %84, %float0.000000e00) : (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[3,4,5,6],f32> 
  %86 = torch.aten.add.Tensor %76, %85, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %87 = torch.aten.ge.Scalar %8, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %88 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %89 = torch.aten.logical_and %87, %88 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %90 = torch.aten.ge.Scalar %13, %int0 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %91 = torch.aten.le.Scalar %13, %int8 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %92 = torch.aten.logical_and %90, %91 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %93 = torch.aten.logical_and %89, %92 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %94 = torch.prim.ListConstruct %2, %5, %16, %13 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %95 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %93, %94, %float0.000000e00) : (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[3,4,5,6],f32> 
  %96 = torch.aten.add.Tensor %86, %95, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %97 = torch.aten.ge.Scalar %8, %int0 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %98 = torch.aten.le.Scalar %8, %int3 : !torch.vtensor<[1,1,5,1],si64>, !torch.int -> !torch.vtensor<[1,1,5,1],i1>
  %99 = torch.aten.logical_and %97, %98 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,5,1],i1> -> !torch.vtensor<[1,1,5,1],i1>
  %100 = torch.aten.ge.Scalar %11, %int3 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %101 = torch.aten.le.Scalar %11, %int4 : !torch.vtensor<[1,1,1,6],si64>, !torch.int -> !torch.vtensor<[1,1,1,6],i1>
  %102 = torch.aten.logical_and %100, %101 : !torch.vtensor<[1,1,1,6],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,1,6],i1>
  %103 = torch.aten.logical_and %99, %102 : !torch.vtensor<[1,1,5,1],i1>, !torch.vtensor<[1,1,1,6],i1> -> !torch.vtensor<[1,1,5,6],i1>
  %104 = torch.prim.ListConstruct %2, %5, %16, %17 : (!torch.vtensor<[3,1,1,1],si64>, !torch.vtensor<[1,4,1,1],si64>, !torch.vtensor<[1,1,5,1],si64>, !torch.vtensor<[1,1,1,6],si64>) -> !torch.list<optional<vtensor>>
  %105 = torch.operator "torch.aten._unsafe_masked_index"(%arg1, %103, %104, %float0.000000e00) : (!torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[1,1,5,6],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[3,4,5,6],f32> 
  %106 = torch.aten.add.Tensor %96, %105, %int1 : !torch.vtensor<[3,4,5,6],f32>, !torch.vtensor<[3,4,5,6],f32>, !torch.int -> !torch.vtensor<[3,4,5,6],f32>
  %int2 = torch.constant.int 2
  %107 = torch.prim.ListConstruct %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %108 = torch.aten.pad %arg0, %107, %str, %none : !torch.vtensor<[3,4,5,6],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,4,12,9],f32>
  return %108, %106 : !torch.vtensor<[3,4,12,9],f32>, !torch.vtensor<[3,4,5,6],f32>
}
