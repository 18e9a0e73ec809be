// iree-conformance graphs, format 1
// case: opinfo/nanquantile/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %0 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[3,5],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %1, %int-1, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.bool -> !torch.vtensor<[15],f32>, !torch.vtensor<[15],si64>
  %2 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.view %values, %2 : !torch.vtensor<[15],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %4 = torch.aten.isnan %3 : !torch.vtensor<[15],f32> -> !torch.vtensor<[15],i1>
  %5 = torch.aten.logical_not %4 : !torch.vtensor<[15],i1> -> !torch.vtensor<[15],i1>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %7 = torch.aten.sum.dim_IntList %5, %6, %true, %none : !torch.vtensor<[15],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %int1 = torch.constant.int 1
  %8 = torch.aten.sub.Scalar %7, %int1, %int1 : !torch.vtensor<[1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %9 = torch.aten.mul.Tensor %arg1, %8 : !torch.vtensor<[2],f32>, !torch.vtensor<[1],si64> -> !torch.vtensor<[2],f32>
  %int0 = torch.constant.int 0
  %10 = torch.aten.lt.Scalar %9, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],i1>
  %11 = torch.aten.masked_fill.Scalar %9, %10, %int0 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %12 = torch.aten._to_copy %11, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %13 = torch.aten.gather %3, %int-1, %12, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %14 = torch.aten.sub.Tensor %11, %12, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %15 = torch.aten.ceil %11 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %16 = torch.aten._to_copy %15, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %17 = torch.aten.gather %3, %int-1, %16, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %18 = torch.aten.lerp.Tensor %13, %17, %14 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %19 = torch.aten.unsqueeze %18, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %20 = torch.aten.transpose.int %19, %int0, %int-1 : !torch.vtensor<[1,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %21 = torch.aten.squeeze.dim %20, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2],f32>
  return %21 : !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/nanquantile/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>) -> !torch.vtensor<[2,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %0 = torch.aten.scalar_tensor %float5.000000e-01, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[3,2,1,2],f32>, !torch.int -> !torch.vtensor<[3,2,1,2,1],f32>
  %2 = torch.aten.transpose.int %1, %int0, %int-1 : !torch.vtensor<[3,2,1,2,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,2,1,2,3],f32>
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %2, %int-1, %false : !torch.vtensor<[1,2,1,2,3],f32>, !torch.int, !torch.bool -> !torch.vtensor<[1,2,1,2,3],f32>, !torch.vtensor<[1,2,1,2,3],si64>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int2, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %values, %3 : !torch.vtensor<[1,2,1,2,3],f32>, !torch.list<int> -> !torch.vtensor<[2,1,2,3],f32>
  %5 = torch.aten.isnan %4 : !torch.vtensor<[2,1,2,3],f32> -> !torch.vtensor<[2,1,2,3],i1>
  %6 = torch.aten.logical_not %5 : !torch.vtensor<[2,1,2,3],i1> -> !torch.vtensor<[2,1,2,3],i1>
  %7 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %8 = torch.aten.sum.dim_IntList %6, %7, %true, %none : !torch.vtensor<[2,1,2,3],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,2,1],si64>
  %9 = torch.aten.sub.Scalar %8, %int1, %int1 : !torch.vtensor<[2,1,2,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[2,1,2,1],si64>
  %10 = torch.aten.mul.Tensor %0, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[2,1,2,1],si64> -> !torch.vtensor<[2,1,2,1],f32>
  %11 = torch.aten.lt.Scalar %10, %int0 : !torch.vtensor<[2,1,2,1],f32>, !torch.int -> !torch.vtensor<[2,1,2,1],i1>
  %12 = torch.aten.masked_fill.Scalar %10, %11, %int0 : !torch.vtensor<[2,1,2,1],f32>, !torch.vtensor<[2,1,2,1],i1>, !torch.int -> !torch.vtensor<[2,1,2,1],f32>
  %int4 = torch.constant.int 4
  %13 = torch.aten._to_copy %12, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2,1,2,1],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2,1,2,1],si64>
  %14 = torch.aten.gather %4, %int-1, %13, %false : !torch.vtensor<[2,1,2,3],f32>, !torch.int, !torch.vtensor<[2,1,2,1],si64>, !torch.bool -> !torch.vtensor<[2,1,2,1],f32>
  %15 = torch.aten.sub.Tensor %12, %13, %int1 : !torch.vtensor<[2,1,2,1],f32>, !torch.vtensor<[2,1,2,1],si64>, !torch.int -> !torch.vtensor<[2,1,2,1],f32>
  %16 = torch.aten.ceil %12 : !torch.vtensor<[2,1,2,1],f32> -> !torch.vtensor<[2,1,2,1],f32>
  %17 = torch.aten._to_copy %16, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2,1,2,1],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2,1,2,1],si64>
  %18 = torch.aten.gather %4, %int-1, %17, %false : !torch.vtensor<[2,1,2,3],f32>, !torch.int, !torch.vtensor<[2,1,2,1],si64>, !torch.bool -> !torch.vtensor<[2,1,2,1],f32>
  %19 = torch.aten.lerp.Tensor %14, %18, %15 : !torch.vtensor<[2,1,2,1],f32>, !torch.vtensor<[2,1,2,1],f32>, !torch.vtensor<[2,1,2,1],f32> -> !torch.vtensor<[2,1,2,1],f32>
  %20 = torch.aten.squeeze.dim %19, %int-1 : !torch.vtensor<[2,1,2,1],f32>, !torch.int -> !torch.vtensor<[2,1,2],f32>
  return %20 : !torch.vtensor<[2,1,2],f32>
}

// -----
// case: opinfo/nanquantile/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %0 = torch.aten.scalar_tensor %float5.000000e-01, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int-1, %false : !torch.vtensor<[2],f32>, !torch.int, !torch.bool -> !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.view %values, %1 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %3 = torch.aten.isnan %2 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],i1>
  %4 = torch.aten.logical_not %3 : !torch.vtensor<[2],i1> -> !torch.vtensor<[2],i1>
  %5 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %6 = torch.aten.sum.dim_IntList %4, %5, %true, %none : !torch.vtensor<[2],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %int1 = torch.constant.int 1
  %7 = torch.aten.sub.Scalar %6, %int1, %int1 : !torch.vtensor<[1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %8 = torch.aten.mul.Tensor %0, %7 : !torch.vtensor<[],f32>, !torch.vtensor<[1],si64> -> !torch.vtensor<[1],f32>
  %9 = torch.aten.lt.Scalar %8, %int0 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1],i1>
  %10 = torch.aten.masked_fill.Scalar %8, %9, %int0 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],i1>, !torch.int -> !torch.vtensor<[1],f32>
  %int4 = torch.constant.int 4
  %11 = torch.aten._to_copy %10, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[1],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %12 = torch.aten.gather %2, %int-1, %11, %false : !torch.vtensor<[2],f32>, !torch.int, !torch.vtensor<[1],si64>, !torch.bool -> !torch.vtensor<[1],f32>
  %13 = torch.aten.sub.Tensor %10, %11, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],si64>, !torch.int -> !torch.vtensor<[1],f32>
  %14 = torch.aten.ceil %10 : !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  %15 = torch.aten._to_copy %14, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[1],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %16 = torch.aten.gather %2, %int-1, %15, %false : !torch.vtensor<[2],f32>, !torch.int, !torch.vtensor<[1],si64>, !torch.bool -> !torch.vtensor<[1],f32>
  %17 = torch.aten.lerp.Tensor %12, %16, %13 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  %18 = torch.aten.squeeze.dim %17, %int-1 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %18 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/nanquantile/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %1, %int-1, %false : !torch.vtensor<[1],f32>, !torch.int, !torch.bool -> !torch.vtensor<[1],f32>, !torch.vtensor<[1],si64>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.view %values, %2 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %4 = torch.aten.isnan %3 : !torch.vtensor<[1],f32> -> !torch.vtensor<[1],i1>
  %5 = torch.aten.logical_not %4 : !torch.vtensor<[1],i1> -> !torch.vtensor<[1],i1>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %7 = torch.aten.sum.dim_IntList %5, %6, %true, %none : !torch.vtensor<[1],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %8 = torch.aten.sub.Scalar %7, %int1, %int1 : !torch.vtensor<[1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %9 = torch.aten.mul.Tensor %arg1, %8 : !torch.vtensor<[2],f32>, !torch.vtensor<[1],si64> -> !torch.vtensor<[2],f32>
  %int0 = torch.constant.int 0
  %10 = torch.aten.lt.Scalar %9, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],i1>
  %11 = torch.aten.masked_fill.Scalar %9, %10, %int0 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %12 = torch.aten._to_copy %11, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %13 = torch.aten.gather %3, %int-1, %12, %false : !torch.vtensor<[1],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %14 = torch.aten.sub.Tensor %11, %12, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %15 = torch.aten.ceil %11 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %16 = torch.aten._to_copy %15, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %17 = torch.aten.gather %3, %int-1, %16, %false : !torch.vtensor<[1],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %18 = torch.aten.lerp.Tensor %13, %17, %14 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %19 = torch.aten.unsqueeze %18, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %20 = torch.aten.transpose.int %19, %int0, %int-1 : !torch.vtensor<[1,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %21 = torch.aten.squeeze.dim %20, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2],f32>
  return %21 : !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/nanquantile/f32-5
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[3,5],f32>, !torch.int -> !torch.vtensor<[3,5,1],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.transpose.int %0, %int0, %int-1 : !torch.vtensor<[3,5,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,5,3],f32>
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %1, %int-1, %false : !torch.vtensor<[1,5,3],f32>, !torch.int, !torch.bool -> !torch.vtensor<[1,5,3],f32>, !torch.vtensor<[1,5,3],si64>
  %int5 = torch.constant.int 5
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int5, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %values, %2 : !torch.vtensor<[1,5,3],f32>, !torch.list<int> -> !torch.vtensor<[5,3],f32>
  %4 = torch.aten.isnan %3 : !torch.vtensor<[5,3],f32> -> !torch.vtensor<[5,3],i1>
  %5 = torch.aten.logical_not %4 : !torch.vtensor<[5,3],i1> -> !torch.vtensor<[5,3],i1>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %7 = torch.aten.sum.dim_IntList %5, %6, %true, %none : !torch.vtensor<[5,3],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1],si64>
  %int1 = torch.constant.int 1
  %8 = torch.aten.sub.Scalar %7, %int1, %int1 : !torch.vtensor<[5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[5,1],si64>
  %9 = torch.aten.mul.Tensor %arg1, %8 : !torch.vtensor<[2],f32>, !torch.vtensor<[5,1],si64> -> !torch.vtensor<[5,2],f32>
  %10 = torch.aten.lt.Scalar %9, %int0 : !torch.vtensor<[5,2],f32>, !torch.int -> !torch.vtensor<[5,2],i1>
  %11 = torch.aten.masked_fill.Scalar %9, %10, %int0 : !torch.vtensor<[5,2],f32>, !torch.vtensor<[5,2],i1>, !torch.int -> !torch.vtensor<[5,2],f32>
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %12 = torch.aten._to_copy %11, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[5,2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,2],si64>
  %13 = torch.aten.gather %3, %int-1, %12, %false : !torch.vtensor<[5,3],f32>, !torch.int, !torch.vtensor<[5,2],si64>, !torch.bool -> !torch.vtensor<[5,2],f32>
  %14 = torch.aten.sub.Tensor %11, %12, %int1 : !torch.vtensor<[5,2],f32>, !torch.vtensor<[5,2],si64>, !torch.int -> !torch.vtensor<[5,2],f32>
  %15 = torch.aten.ceil %11 : !torch.vtensor<[5,2],f32> -> !torch.vtensor<[5,2],f32>
  %16 = torch.aten._to_copy %15, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[5,2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,2],si64>
  %17 = torch.aten.gather %3, %int-1, %16, %false : !torch.vtensor<[5,3],f32>, !torch.int, !torch.vtensor<[5,2],si64>, !torch.bool -> !torch.vtensor<[5,2],f32>
  %18 = torch.aten.lerp.Tensor %13, %17, %14 : !torch.vtensor<[5,2],f32>, !torch.vtensor<[5,2],f32>, !torch.vtensor<[5,2],f32> -> !torch.vtensor<[5,2],f32>
  %19 = torch.aten.unsqueeze %18, %int0 : !torch.vtensor<[5,2],f32>, !torch.int -> !torch.vtensor<[1,5,2],f32>
  %20 = torch.aten.transpose.int %19, %int0, %int-1 : !torch.vtensor<[1,5,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %21 = torch.aten.squeeze.dim %20, %int-1 : !torch.vtensor<[2,5,1],f32>, !torch.int -> !torch.vtensor<[2,5],f32>
  return %21 : !torch.vtensor<[2,5],f32>
}

// -----
// case: opinfo/nanquantile/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[2],f32>, %arg2: !torch.vtensor<[2],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[3,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2],f32>, !torch.none -> !torch.vtensor<[2],f32>
  %int15 = torch.constant.int 15
  %2 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.view %0, %2 : !torch.vtensor<[3,5],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %3, %int-1, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.bool -> !torch.vtensor<[15],f32>, !torch.vtensor<[15],si64>
  %4 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.view %values, %4 : !torch.vtensor<[15],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %6 = torch.aten.isnan %5 : !torch.vtensor<[15],f32> -> !torch.vtensor<[15],i1>
  %7 = torch.aten.logical_not %6 : !torch.vtensor<[15],i1> -> !torch.vtensor<[15],i1>
  %8 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.aten.sum.dim_IntList %7, %8, %true, %none : !torch.vtensor<[15],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %int1 = torch.constant.int 1
  %10 = torch.aten.sub.Scalar %9, %int1, %int1 : !torch.vtensor<[1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %11 = torch.aten.mul.Tensor %1, %10 : !torch.vtensor<[2],f32>, !torch.vtensor<[1],si64> -> !torch.vtensor<[2],f32>
  %int0 = torch.constant.int 0
  %12 = torch.aten.lt.Scalar %11, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],i1>
  %13 = torch.aten.masked_fill.Scalar %11, %12, %int0 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %14 = torch.aten._to_copy %13, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %15 = torch.aten.gather %5, %int-1, %14, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %16 = torch.aten.sub.Tensor %13, %14, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %17 = torch.aten.ceil %13 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %18 = torch.aten._to_copy %17, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %19 = torch.aten.gather %5, %int-1, %18, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %20 = torch.aten.clone %15, %none : !torch.vtensor<[2],f32>, !torch.none -> !torch.vtensor<[2],f32>
  %21 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2,1],f32>
  %22 = torch.aten.transpose.int %21, %int0, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,2],f32>
  %23 = torch.aten.squeeze.dim %22, %int0 : !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %24 = torch.aten.mul.Tensor %23, %16 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %25 = torch.aten.empty_like %16, %none, %none, %none, %none, %int1 : !torch.vtensor<[2],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[2],f32>
  %26 = torch.aten.fill.Scalar %25, %int1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %27 = torch.aten.sub.Tensor %26, %16, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %28 = torch.aten.mul.Tensor %23, %27 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %29 = torch.aten.sub.Tensor %19, %20, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %30 = torch.aten.mul.Tensor %23, %29 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %31 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %32 = torch.aten.new_zeros %24, %31, %none, %none, %none, %none : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[15],f32>
  %33 = torch.aten.scatter_add %32, %int-1, %18, %24 : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.vtensor<[2],f32> -> !torch.vtensor<[15],f32>
  %34 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %35 = torch.aten.new_zeros %28, %34, %none, %none, %none, %none : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[15],f32>
  %36 = torch.aten.scatter_add %35, %int-1, %14, %28 : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.vtensor<[2],f32> -> !torch.vtensor<[15],f32>
  %37 = torch.aten.add.Tensor %33, %36, %int1 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15],f32>
  %38 = torch.aten.masked_fill.Scalar %30, %12, %int0 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %39 = torch.aten.mul.Tensor %38, %10 : !torch.vtensor<[2],f32>, !torch.vtensor<[1],si64> -> !torch.vtensor<[2],f32>
  %40 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %41 = torch.aten.view %37, %40 : !torch.vtensor<[15],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %42 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %43 = torch.aten.new_zeros %41, %42, %none, %none, %none, %none : !torch.vtensor<[15],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[15],f32>
  %44 = torch.aten.scatter.src %43, %int-1, %indices, %41 : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[15],si64>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %45 = torch.prim.ListConstruct %int3, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.aten.view %44, %45 : !torch.vtensor<[15],f32>, !torch.list<int> -> !torch.vtensor<[3,5],f32>
  %47 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %48 = torch.aten.view %arg0, %47 : !torch.vtensor<[3,5],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %values_0, %indices_1 = torch.aten.sort %48, %int-1, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.bool -> !torch.vtensor<[15],f32>, !torch.vtensor<[15],si64>
  %49 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %50 = torch.aten.view %values_0, %49 : !torch.vtensor<[15],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %51 = torch.aten.isnan %50 : !torch.vtensor<[15],f32> -> !torch.vtensor<[15],i1>
  %52 = torch.aten.logical_not %51 : !torch.vtensor<[15],i1> -> !torch.vtensor<[15],i1>
  %53 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %54 = torch.aten.sum.dim_IntList %52, %53, %true, %none : !torch.vtensor<[15],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %55 = torch.aten.sub.Scalar %54, %int1, %int1 : !torch.vtensor<[1],si64>, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %56 = torch.aten.mul.Tensor %arg1, %55 : !torch.vtensor<[2],f32>, !torch.vtensor<[1],si64> -> !torch.vtensor<[2],f32>
  %57 = torch.aten.lt.Scalar %56, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],i1>
  %58 = torch.aten.masked_fill.Scalar %56, %57, %int0 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %59 = torch.aten._to_copy %58, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %60 = torch.aten.gather %50, %int-1, %59, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %61 = torch.aten.sub.Tensor %58, %59, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %62 = torch.aten.ceil %58 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %63 = torch.aten._to_copy %62, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %64 = torch.aten.gather %50, %int-1, %63, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %65 = torch.aten.lerp.Tensor %60, %64, %61 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %66 = torch.aten.unsqueeze %65, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %67 = torch.aten.transpose.int %66, %int0, %int-1 : !torch.vtensor<[1,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %68 = torch.aten.squeeze.dim %67, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2],f32>
  return %68, %46, %39 : !torch.vtensor<[2],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[2],f32>
}
