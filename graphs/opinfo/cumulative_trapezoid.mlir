// iree-conformance graphs, format 1
// case: opinfo/cumulative_trapezoid/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[3,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.slice.Tensor %arg1, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %none = torch.constant.none
  %1 = torch.aten.slice.Tensor %arg1, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],f32>
  %2 = torch.aten.sub.Tensor %1, %0, %int1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %3 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %4 = torch.aten.slice.Tensor %arg0, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],f32>
  %5 = torch.aten.add.Tensor %3, %4, %int1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %6 = torch.aten.mul.Tensor %5, %2 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %7 = torch.aten.cumsum %6, %int1, %none : !torch.vtensor<[3,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[3,2],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %8 = torch.aten.div.Scalar %7, %float2.000000e00 : !torch.vtensor<[3,2],f32>, !torch.float -> !torch.vtensor<[3,2],f32>
  return %8 : !torch.vtensor<[3,2],f32>
}

// -----
// case: opinfo/cumulative_trapezoid/f32-1
func.func @main(%arg0: !torch.vtensor<[6],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int6 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg1, %0 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice.Tensor %1, %int0, %int0, %int-1, %int1 : !torch.vtensor<[6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %none = torch.constant.none
  %3 = torch.aten.slice.Tensor %1, %int0, %int1, %none, %int1 : !torch.vtensor<[6],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[5],f32>
  %4 = torch.aten.sub.Tensor %3, %2, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %5 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int-1, %int1 : !torch.vtensor<[6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %6 = torch.aten.slice.Tensor %arg0, %int0, %int1, %none, %int1 : !torch.vtensor<[6],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[5],f32>
  %7 = torch.aten.add.Tensor %5, %6, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %8 = torch.aten.mul.Tensor %7, %4 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %9 = torch.aten.cumsum %8, %int0, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %10 = torch.aten.div.Scalar %9, %float2.000000e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  return %10 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/cumulative_trapezoid/f16-2
func.func @main(%arg0: !torch.vtensor<[3,3],f16>, %arg1: !torch.vtensor<[3,3],f16>) -> !torch.vtensor<[2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg1, %int0, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f16>
  %none = torch.constant.none
  %1 = torch.aten.slice.Tensor %arg1, %int0, %int1, %none, %int1 : !torch.vtensor<[3,3],f16>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[2,3],f16>
  %2 = torch.aten.sub.Tensor %1, %0, %int1 : !torch.vtensor<[2,3],f16>, !torch.vtensor<[2,3],f16>, !torch.int -> !torch.vtensor<[2,3],f16>
  %3 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f16>
  %4 = torch.aten.slice.Tensor %arg0, %int0, %int1, %none, %int1 : !torch.vtensor<[3,3],f16>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[2,3],f16>
  %5 = torch.aten.add.Tensor %3, %4, %int1 : !torch.vtensor<[2,3],f16>, !torch.vtensor<[2,3],f16>, !torch.int -> !torch.vtensor<[2,3],f16>
  %6 = torch.aten.mul.Tensor %5, %2 : !torch.vtensor<[2,3],f16>, !torch.vtensor<[2,3],f16> -> !torch.vtensor<[2,3],f16>
  %7 = torch.aten.cumsum %6, %int0, %none : !torch.vtensor<[2,3],f16>, !torch.int, !torch.none -> !torch.vtensor<[2,3],f16>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %8 = torch.aten.div.Scalar %7, %float2.000000e00 : !torch.vtensor<[2,3],f16>, !torch.float -> !torch.vtensor<[2,3],f16>
  return %8 : !torch.vtensor<[2,3],f16>
}

// -----
// case: opinfo/cumulative_trapezoid/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3],bf16>, %arg1: !torch.vtensor<[3,3],bf16>) -> !torch.vtensor<[3,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.slice.Tensor %arg1, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],bf16>
  %none = torch.constant.none
  %1 = torch.aten.slice.Tensor %arg1, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],bf16>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],bf16>
  %2 = torch.aten.sub.Tensor %1, %0, %int1 : !torch.vtensor<[3,2],bf16>, !torch.vtensor<[3,2],bf16>, !torch.int -> !torch.vtensor<[3,2],bf16>
  %3 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],bf16>
  %4 = torch.aten.slice.Tensor %arg0, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],bf16>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],bf16>
  %5 = torch.aten.add.Tensor %3, %4, %int1 : !torch.vtensor<[3,2],bf16>, !torch.vtensor<[3,2],bf16>, !torch.int -> !torch.vtensor<[3,2],bf16>
  %6 = torch.aten.mul.Tensor %5, %2 : !torch.vtensor<[3,2],bf16>, !torch.vtensor<[3,2],bf16> -> !torch.vtensor<[3,2],bf16>
  %7 = torch.aten.cumsum %6, %int1, %none : !torch.vtensor<[3,2],bf16>, !torch.int, !torch.none -> !torch.vtensor<[3,2],bf16>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %8 = torch.aten.div.Scalar %7, %float2.000000e00 : !torch.vtensor<[3,2],bf16>, !torch.float -> !torch.vtensor<[3,2],bf16>
  return %8 : !torch.vtensor<[3,2],bf16>
}

// -----
// case: opinfo/cumulative_trapezoid/i32-3
func.func @main(%arg0: !torch.vtensor<[2,3],si32>, %arg1: !torch.vtensor<[2,3],si32>) -> !torch.vtensor<[2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.slice.Tensor %arg1, %int1, %int0, %int-1, %int1 : !torch.vtensor<[2,3],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2],si32>
  %none = torch.constant.none
  %1 = torch.aten.slice.Tensor %arg1, %int1, %int1, %none, %int1 : !torch.vtensor<[2,3],si32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[2,2],si32>
  %2 = torch.aten.sub.Tensor %1, %0, %int1 : !torch.vtensor<[2,2],si32>, !torch.vtensor<[2,2],si32>, !torch.int -> !torch.vtensor<[2,2],si32>
  %3 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int-1, %int1 : !torch.vtensor<[2,3],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2],si32>
  %4 = torch.aten.slice.Tensor %arg0, %int1, %int1, %none, %int1 : !torch.vtensor<[2,3],si32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[2,2],si32>
  %5 = torch.aten.add.Tensor %3, %4, %int1 : !torch.vtensor<[2,2],si32>, !torch.vtensor<[2,2],si32>, !torch.int -> !torch.vtensor<[2,2],si32>
  %6 = torch.aten.mul.Tensor %5, %2 : !torch.vtensor<[2,2],si32>, !torch.vtensor<[2,2],si32> -> !torch.vtensor<[2,2],si32>
  %7 = torch.aten.cumsum %6, %int1, %none : !torch.vtensor<[2,2],si32>, !torch.int, !torch.none -> !torch.vtensor<[2,2],si64>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %8 = torch.aten.div.Scalar %7, %float2.000000e00 : !torch.vtensor<[2,2],si64>, !torch.float -> !torch.vtensor<[2,2],f32>
  return %8 : !torch.vtensor<[2,2],f32>
}

// -----
// case: opinfo/cumulative_trapezoid/f32-plain
func.func @main(%arg0: !torch.vtensor<[6],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int-1, %int0, %int-1, %int1 : !torch.vtensor<[6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %none = torch.constant.none
  %1 = torch.aten.slice.Tensor %arg0, %int-1, %int1, %none, %int1 : !torch.vtensor<[6],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[5],f32>
  %2 = torch.aten.add.Tensor %0, %1, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %2, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %4 = torch.aten.cumsum %3, %int-1, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5],f32>
  return %4 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/cumulative_trapezoid/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>, %arg2: !torch.vtensor<[3,2],f32>) -> (!torch.vtensor<[3,2],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,3],f32>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %2 = torch.aten.slice.Tensor %1, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %3 = torch.aten.slice.Tensor %1, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],f32>
  %4 = torch.aten.sub.Tensor %3, %2, %int1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %5 = torch.aten.slice.Tensor %0, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %6 = torch.aten.slice.Tensor %0, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],f32>
  %7 = torch.aten.add.Tensor %5, %6, %int1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %8 = torch.aten.div.Scalar %arg2, %float2.000000e00 : !torch.vtensor<[3,2],f32>, !torch.float -> !torch.vtensor<[3,2],f32>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten.flip %8, %9 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %11 = torch.aten.cumsum %10, %int1, %none : !torch.vtensor<[3,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[3,2],f32>
  %12 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.flip %11, %12 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %14 = torch.aten.mul.Tensor %13, %7 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %15 = torch.aten.mul.Tensor %13, %4 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %int3 = torch.constant.int 3
  %16 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %17 = torch.aten.new_zeros %15, %16, %none, %none, %none, %false : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3],f32>
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %18 = torch.aten.slice_scatter %17, %15, %int1, %int1, %int9223372036854775807, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %19 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.new_zeros %15, %19, %none, %none, %none, %false : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3],f32>
  %21 = torch.aten.slice_scatter %20, %15, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %22 = torch.aten.add.Tensor %18, %21, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %23 = torch.aten.neg %14 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %24 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.new_zeros %14, %24, %none, %none, %none, %false : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3],f32>
  %26 = torch.aten.slice_scatter %25, %14, %int1, %int1, %int9223372036854775807, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %27 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.new_zeros %23, %27, %none, %none, %none, %false : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3],f32>
  %29 = torch.aten.slice_scatter %28, %23, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %30 = torch.aten.add.Tensor %26, %29, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %31 = torch.aten.slice.Tensor %arg1, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %32 = torch.aten.slice.Tensor %arg1, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],f32>
  %33 = torch.aten.sub.Tensor %32, %31, %int1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %34 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %35 = torch.aten.slice.Tensor %arg0, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],f32>
  %36 = torch.aten.add.Tensor %34, %35, %int1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %37 = torch.aten.mul.Tensor %36, %33 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %38 = torch.aten.cumsum %37, %int1, %none : !torch.vtensor<[3,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[3,2],f32>
  %39 = torch.aten.div.Scalar %38, %float2.000000e00 : !torch.vtensor<[3,2],f32>, !torch.float -> !torch.vtensor<[3,2],f32>
  return %39, %22, %30 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>
}
