// iree-conformance graphs, format 1
// case: opinfo/quantile/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %0 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[3,5],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %1, %int-1, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.bool -> !torch.vtensor<[15],f32>, !torch.vtensor<[15],si64>
  %2 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.view %values, %2 : !torch.vtensor<[15],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %int14 = torch.constant.int 14
  %4 = torch.aten.mul.Scalar %arg1, %int14 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %5 = torch.aten.isnan %3 : !torch.vtensor<[15],f32> -> !torch.vtensor<[15],i1>
  %true = torch.constant.bool true
  %6 = torch.aten.any.dim %5, %int-1, %true : !torch.vtensor<[15],i1>, !torch.int, !torch.bool -> !torch.vtensor<[1],i1>
  %int2 = torch.constant.int 2
  %7 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %6, %7, %false : !torch.vtensor<[1],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2],i1>
  %9 = torch.aten.masked_fill.Scalar %4, %8, %int14 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %int4 = torch.constant.int 4
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %10 = torch.aten._to_copy %9, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %11 = torch.aten.gather %3, %int-1, %10, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %int1 = torch.constant.int 1
  %12 = torch.aten.sub.Tensor %9, %10, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %13 = torch.aten.ceil %9 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %14 = torch.aten._to_copy %13, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %15 = torch.aten.gather %3, %int-1, %14, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %16 = torch.aten.lerp.Tensor %11, %15, %12 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %17 = torch.aten.unsqueeze %16, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %18 = torch.aten.transpose.int %17, %int0, %int-1 : !torch.vtensor<[1,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %19 = torch.aten.squeeze.dim %18, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2],f32>
  return %19 : !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/quantile/f32-1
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
  %5 = torch.aten.mul.Scalar %0, %int2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %6 = torch.aten.isnan %4 : !torch.vtensor<[2,1,2,3],f32> -> !torch.vtensor<[2,1,2,3],i1>
  %true = torch.constant.bool true
  %7 = torch.aten.any.dim %6, %int-1, %true : !torch.vtensor<[2,1,2,3],i1>, !torch.int, !torch.bool -> !torch.vtensor<[2,1,2,1],i1>
  %8 = torch.prim.ListConstruct %int2, %int1, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.expand %5, %8, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1,2,1],f32>
  %10 = torch.aten.masked_fill.Scalar %9, %7, %int2 : !torch.vtensor<[2,1,2,1],f32>, !torch.vtensor<[2,1,2,1],i1>, !torch.int -> !torch.vtensor<[2,1,2,1],f32>
  %int4 = torch.constant.int 4
  %11 = torch.aten._to_copy %10, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2,1,2,1],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2,1,2,1],si64>
  %12 = torch.aten.gather %4, %int-1, %11, %false : !torch.vtensor<[2,1,2,3],f32>, !torch.int, !torch.vtensor<[2,1,2,1],si64>, !torch.bool -> !torch.vtensor<[2,1,2,1],f32>
  %13 = torch.aten.sub.Tensor %10, %11, %int1 : !torch.vtensor<[2,1,2,1],f32>, !torch.vtensor<[2,1,2,1],si64>, !torch.int -> !torch.vtensor<[2,1,2,1],f32>
  %14 = torch.aten.ceil %10 : !torch.vtensor<[2,1,2,1],f32> -> !torch.vtensor<[2,1,2,1],f32>
  %15 = torch.aten._to_copy %14, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2,1,2,1],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2,1,2,1],si64>
  %16 = torch.aten.gather %4, %int-1, %15, %false : !torch.vtensor<[2,1,2,3],f32>, !torch.int, !torch.vtensor<[2,1,2,1],si64>, !torch.bool -> !torch.vtensor<[2,1,2,1],f32>
  %17 = torch.aten.lerp.Tensor %12, %16, %13 : !torch.vtensor<[2,1,2,1],f32>, !torch.vtensor<[2,1,2,1],f32>, !torch.vtensor<[2,1,2,1],f32> -> !torch.vtensor<[2,1,2,1],f32>
  %18 = torch.aten.squeeze.dim %17, %int-1 : !torch.vtensor<[2,1,2,1],f32>, !torch.int -> !torch.vtensor<[2,1,2],f32>
  return %18 : !torch.vtensor<[2,1,2],f32>
}

// -----
// case: opinfo/quantile/f32-plain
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
  %int1 = torch.constant.int 1
  %3 = torch.aten.mul.Scalar %0, %int1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %4 = torch.aten.isnan %2 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],i1>
  %true = torch.constant.bool true
  %5 = torch.aten.any.dim %4, %int-1, %true : !torch.vtensor<[2],i1>, !torch.int, !torch.bool -> !torch.vtensor<[1],i1>
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %3, %6, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1],f32>
  %8 = torch.aten.masked_fill.Scalar %7, %5, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],i1>, !torch.int -> !torch.vtensor<[1],f32>
  %int4 = torch.constant.int 4
  %9 = torch.aten._to_copy %8, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[1],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %10 = torch.aten.gather %2, %int-1, %9, %false : !torch.vtensor<[2],f32>, !torch.int, !torch.vtensor<[1],si64>, !torch.bool -> !torch.vtensor<[1],f32>
  %11 = torch.aten.sub.Tensor %8, %9, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],si64>, !torch.int -> !torch.vtensor<[1],f32>
  %12 = torch.aten.ceil %8 : !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  %13 = torch.aten._to_copy %12, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[1],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %14 = torch.aten.gather %2, %int-1, %13, %false : !torch.vtensor<[2],f32>, !torch.int, !torch.vtensor<[1],si64>, !torch.bool -> !torch.vtensor<[1],f32>
  %15 = torch.aten.lerp.Tensor %10, %14, %11 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  %16 = torch.aten.squeeze.dim %15, %int-1 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %16 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/quantile/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %1, %int-1, %false : !torch.vtensor<[1],f32>, !torch.int, !torch.bool -> !torch.vtensor<[1],f32>, !torch.vtensor<[1],si64>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.view %values, %2 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.mul.Scalar %arg1, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %5 = torch.aten.isnan %3 : !torch.vtensor<[1],f32> -> !torch.vtensor<[1],i1>
  %true = torch.constant.bool true
  %6 = torch.aten.any.dim %5, %int-1, %true : !torch.vtensor<[1],i1>, !torch.int, !torch.bool -> !torch.vtensor<[1],i1>
  %int2 = torch.constant.int 2
  %7 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %6, %7, %false : !torch.vtensor<[1],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2],i1>
  %9 = torch.aten.masked_fill.Scalar %4, %8, %int0 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %10 = torch.aten._to_copy %9, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %11 = torch.aten.gather %3, %int-1, %10, %false : !torch.vtensor<[1],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %12 = torch.aten.sub.Tensor %9, %10, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %13 = torch.aten.ceil %9 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %14 = torch.aten._to_copy %13, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %15 = torch.aten.gather %3, %int-1, %14, %false : !torch.vtensor<[1],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %16 = torch.aten.lerp.Tensor %11, %15, %12 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %17 = torch.aten.unsqueeze %16, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %18 = torch.aten.transpose.int %17, %int0, %int-1 : !torch.vtensor<[1,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %19 = torch.aten.squeeze.dim %18, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2],f32>
  return %19 : !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/quantile/f32-5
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
  %int2 = torch.constant.int 2
  %4 = torch.aten.mul.Scalar %arg1, %int2 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %5 = torch.aten.isnan %3 : !torch.vtensor<[5,3],f32> -> !torch.vtensor<[5,3],i1>
  %true = torch.constant.bool true
  %6 = torch.aten.any.dim %5, %int-1, %true : !torch.vtensor<[5,3],i1>, !torch.int, !torch.bool -> !torch.vtensor<[5,1],i1>
  %7 = torch.prim.ListConstruct %int5, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %4, %7, %false : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,2],f32>
  %9 = torch.prim.ListConstruct %int5, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %6, %9, %false : !torch.vtensor<[5,1],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,2],i1>
  %11 = torch.aten.masked_fill.Scalar %8, %10, %int2 : !torch.vtensor<[5,2],f32>, !torch.vtensor<[5,2],i1>, !torch.int -> !torch.vtensor<[5,2],f32>
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %12 = torch.aten._to_copy %11, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[5,2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,2],si64>
  %13 = torch.aten.gather %3, %int-1, %12, %false : !torch.vtensor<[5,3],f32>, !torch.int, !torch.vtensor<[5,2],si64>, !torch.bool -> !torch.vtensor<[5,2],f32>
  %int1 = torch.constant.int 1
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
// case: opinfo/quantile/f32-grad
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
  %int14 = torch.constant.int 14
  %6 = torch.aten.mul.Scalar %1, %int14 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %7 = torch.aten.isnan %5 : !torch.vtensor<[15],f32> -> !torch.vtensor<[15],i1>
  %true = torch.constant.bool true
  %8 = torch.aten.any.dim %7, %int-1, %true : !torch.vtensor<[15],i1>, !torch.int, !torch.bool -> !torch.vtensor<[1],i1>
  %int2 = torch.constant.int 2
  %9 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %8, %9, %false : !torch.vtensor<[1],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2],i1>
  %11 = torch.aten.masked_fill.Scalar %6, %10, %int14 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %int4 = torch.constant.int 4
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %12 = torch.aten._to_copy %11, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %13 = torch.aten.gather %5, %int-1, %12, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %int1 = torch.constant.int 1
  %14 = torch.aten.sub.Tensor %11, %12, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %15 = torch.aten.ceil %11 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %16 = torch.aten._to_copy %15, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %17 = torch.aten.gather %5, %int-1, %16, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %18 = torch.aten.clone %13, %none : !torch.vtensor<[2],f32>, !torch.none -> !torch.vtensor<[2],f32>
  %19 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2,1],f32>
  %20 = torch.aten.transpose.int %19, %int0, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,2],f32>
  %21 = torch.aten.squeeze.dim %20, %int0 : !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %22 = torch.aten.mul.Tensor %21, %14 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %23 = torch.aten.empty_like %14, %none, %none, %none, %none, %int1 : !torch.vtensor<[2],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[2],f32>
  %24 = torch.aten.fill.Scalar %23, %int1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %25 = torch.aten.sub.Tensor %24, %14, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %26 = torch.aten.mul.Tensor %21, %25 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %27 = torch.aten.sub.Tensor %17, %18, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %28 = torch.aten.mul.Tensor %21, %27 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %29 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %30 = torch.aten.new_zeros %22, %29, %none, %none, %none, %none : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[15],f32>
  %31 = torch.aten.scatter_add %30, %int-1, %16, %22 : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.vtensor<[2],f32> -> !torch.vtensor<[15],f32>
  %32 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %33 = torch.aten.new_zeros %26, %32, %none, %none, %none, %none : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[15],f32>
  %34 = torch.aten.scatter_add %33, %int-1, %12, %26 : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.vtensor<[2],f32> -> !torch.vtensor<[15],f32>
  %35 = torch.aten.add.Tensor %31, %34, %int1 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15],f32>
  %36 = torch.aten.masked_fill.Scalar %28, %10, %int0 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %37 = torch.aten.mul.Scalar %36, %int14 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %38 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %39 = torch.aten.view %35, %38 : !torch.vtensor<[15],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %40 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %41 = torch.aten.new_zeros %39, %40, %none, %none, %none, %none : !torch.vtensor<[15],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[15],f32>
  %42 = torch.aten.scatter.src %41, %int-1, %indices, %39 : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[15],si64>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %43 = torch.prim.ListConstruct %int3, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %44 = torch.aten.view %42, %43 : !torch.vtensor<[15],f32>, !torch.list<int> -> !torch.vtensor<[3,5],f32>
  %45 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %46 = torch.aten.view %arg0, %45 : !torch.vtensor<[3,5],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %values_0, %indices_1 = torch.aten.sort %46, %int-1, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.bool -> !torch.vtensor<[15],f32>, !torch.vtensor<[15],si64>
  %47 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %48 = torch.aten.view %values_0, %47 : !torch.vtensor<[15],f32>, !torch.list<int> -> !torch.vtensor<[15],f32>
  %49 = torch.aten.mul.Scalar %arg1, %int14 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %50 = torch.aten.isnan %48 : !torch.vtensor<[15],f32> -> !torch.vtensor<[15],i1>
  %51 = torch.aten.any.dim %50, %int-1, %true : !torch.vtensor<[15],i1>, !torch.int, !torch.bool -> !torch.vtensor<[1],i1>
  %52 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %53 = torch.aten.expand %51, %52, %false : !torch.vtensor<[1],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2],i1>
  %54 = torch.aten.masked_fill.Scalar %49, %53, %int14 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1>, !torch.int -> !torch.vtensor<[2],f32>
  %55 = torch.aten._to_copy %54, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %56 = torch.aten.gather %48, %int-1, %55, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %57 = torch.aten.sub.Tensor %54, %55, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],f32>
  %58 = torch.aten.ceil %54 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %59 = torch.aten._to_copy %58, %int4, %int0, %cpu, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %60 = torch.aten.gather %48, %int-1, %59, %false : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.bool -> !torch.vtensor<[2],f32>
  %61 = torch.aten.lerp.Tensor %56, %60, %57 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %62 = torch.aten.unsqueeze %61, %int0 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %63 = torch.aten.transpose.int %62, %int0, %int-1 : !torch.vtensor<[1,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %64 = torch.aten.squeeze.dim %63, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2],f32>
  return %64, %44, %37 : !torch.vtensor<[2],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[2],f32>
}
