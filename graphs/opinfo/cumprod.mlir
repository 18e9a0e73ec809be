// iree-conformance graphs, format 1
// case: opinfo/cumprod/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumprod %arg0, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/cumprod/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %0 = torch.aten.cumprod %arg0, %int1, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/cumprod/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten.cumprod %arg0, %int2, %none : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f16>
  return %0 : !torch.vtensor<[5,5,5],f16>
}

// -----
// case: opinfo/cumprod/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumprod %arg0, %int0, %none : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/cumprod/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumprod %arg0, %int0, %none : !torch.vtensor<[],si32>, !torch.int, !torch.none -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/cumprod/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.cumprod %0, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.mul.Tensor %1, %arg1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %int5 = torch.constant.int 5
  %4 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %5 = torch.aten.zeros %4, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.aten.cumsum %3, %int0, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],si64>
  %7 = torch.aten.eq.Scalar %6, %int0 : !torch.vtensor<[5,5,5],si64>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %8 = torch.aten.bitwise_not %7 : !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],i1>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %9 = torch.aten.masked_fill.Scalar %2, %8, %float0.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],i1>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.flip %9, %10 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.cumsum %11, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %14 = torch.aten.flip %12, %13 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.div.Tensor %14, %0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %16 = torch.aten.where.self %7, %15, %5 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %17 = torch.aten.eq.Scalar %6, %int1 : !torch.vtensor<[5,5,5],si64>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %true = torch.constant.bool true
  %values, %indices = torch.aten.max.dim %17, %int0, %true : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool -> !torch.vtensor<[1,5,5],i1>, !torch.vtensor<[1,5,5],si64>
  %18 = torch.aten.zeros_like %17, %none, %none, %none, %none, %none : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5,5],i1>
  %19 = torch.aten.scatter.value %18, %int0, %indices, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.vtensor<[1,5,5],si64>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %20 = torch.aten.logical_and %19, %17 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],i1>
  %21 = torch.aten.bitwise_not %20 : !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],i1>
  %22 = torch.aten.bitwise_and.Tensor %17, %21 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],i1>
  %23 = torch.aten.bitwise_not %22 : !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],i1>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %24 = torch.aten.masked_fill.Scalar %0, %23, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],i1>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %25 = torch.aten.cumprod %24, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %26 = torch.aten.ne.Scalar %6, %int1 : !torch.vtensor<[5,5,5],si64>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %27 = torch.aten.masked_fill.Scalar %arg1, %26, %float0.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],i1>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %28 = torch.aten.sub.Scalar %indices, %int1, %int1 : !torch.vtensor<[1,5,5],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,5,5],si64>
  %29 = torch.aten.relu %28 : !torch.vtensor<[1,5,5],si64> -> !torch.vtensor<[1,5,5],si64>
  %false = torch.constant.bool false
  %30 = torch.aten.gather %1, %int0, %29, %false : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[1,5,5],si64>, !torch.bool -> !torch.vtensor<[1,5,5],f32>
  %31 = torch.aten.eq.Scalar %indices, %int0 : !torch.vtensor<[1,5,5],si64>, !torch.int -> !torch.vtensor<[1,5,5],i1>
  %32 = torch.aten.masked_fill.Scalar %30, %31, %float1.000000e00 : !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],i1>, !torch.float -> !torch.vtensor<[1,5,5],f32>
  %33 = torch.aten.mul.Tensor %25, %27 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %34 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %35 = torch.aten.sum.dim_IntList %33, %34, %true, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,5,5],f32>
  %36 = torch.aten.mul.Tensor %35, %32 : !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[1,5,5],f32> -> !torch.vtensor<[1,5,5],f32>
  %37 = torch.aten.where.self %20, %36, %16 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %38 = torch.aten.cumprod %arg0, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %38, %37 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/cumprod/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.cumprod %arg0, %int0, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}
