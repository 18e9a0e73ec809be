// iree-conformance graphs, format 1
// case: opinfo/trapz/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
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
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %none : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %9 = torch.aten.div.Scalar %8, %float2.000000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  return %9 : !torch.vtensor<[3],f32>
}

// -----
// case: opinfo/trapz/f32-1
func.func @main(%arg0: !torch.vtensor<[6],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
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
  %9 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.aten.sum.dim_IntList %8, %9, %false, %none : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %11 = torch.aten.div.Scalar %10, %float2.000000e00 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  return %11 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/trapz/f16-2
func.func @main(%arg0: !torch.vtensor<[3,3],f16>, %arg1: !torch.vtensor<[3,3],f16>) -> !torch.vtensor<[3],f16> attributes {torch.assume_strict_symbolic_shapes} {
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
  %7 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %none : !torch.vtensor<[2,3],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3],f16>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %9 = torch.aten.div.Scalar %8, %float2.000000e00 : !torch.vtensor<[3],f16>, !torch.float -> !torch.vtensor<[3],f16>
  return %9 : !torch.vtensor<[3],f16>
}

// -----
// case: opinfo/trapz/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3],bf16>, %arg1: !torch.vtensor<[3,3],bf16>) -> !torch.vtensor<[3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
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
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %none : !torch.vtensor<[3,2],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3],bf16>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %9 = torch.aten.div.Scalar %8, %float2.000000e00 : !torch.vtensor<[3],bf16>, !torch.float -> !torch.vtensor<[3],bf16>
  return %9 : !torch.vtensor<[3],bf16>
}

// -----
// case: opinfo/trapz/i32-3
func.func @main(%arg0: !torch.vtensor<[2,3],si32>, %arg1: !torch.vtensor<[2,3],si32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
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
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %none : !torch.vtensor<[2,2],si32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %9 = torch.aten.div.Scalar %8, %float2.000000e00 : !torch.vtensor<[2],si64>, !torch.float -> !torch.vtensor<[2],f32>
  return %9 : !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/trapz/f32-plain
func.func @main(%arg0: !torch.vtensor<[6],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.select.int %arg0, %int-1, %int-1 : !torch.vtensor<[6],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.select.int %arg0, %int-1, %int0 : !torch.vtensor<[6],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Tensor %1, %0, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %2, %float5.000000e-01 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %4 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %5 = torch.aten.sum.dim_IntList %arg0, %4, %false, %none : !torch.vtensor<[6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %6 = torch.aten.sub.Tensor %5, %3, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %7 = torch.aten.mul.Scalar %6, %float1.000000e00 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  return %7 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/trapz/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>, %arg2: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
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
  %8 = torch.aten.div.Scalar %arg2, %float2.000000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %9 = torch.aten.unsqueeze %8, %int1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %10 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %11 = torch.aten.expand %9, %10, %false : !torch.vtensor<[3,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,2],f32>
  %12 = torch.aten.mul.Tensor %11, %7 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %13 = torch.aten.mul.Tensor %11, %4 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %14 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.new_zeros %13, %14, %none, %none, %none, %false : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3],f32>
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %16 = torch.aten.slice_scatter %15, %13, %int1, %int1, %int9223372036854775807, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %17 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.new_zeros %13, %17, %none, %none, %none, %false : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3],f32>
  %19 = torch.aten.slice_scatter %18, %13, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %20 = torch.aten.add.Tensor %16, %19, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %21 = torch.aten.neg %12 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %22 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.new_zeros %12, %22, %none, %none, %none, %false : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3],f32>
  %24 = torch.aten.slice_scatter %23, %12, %int1, %int1, %int9223372036854775807, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %25 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.new_zeros %21, %25, %none, %none, %none, %false : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,3],f32>
  %27 = torch.aten.slice_scatter %26, %21, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %28 = torch.aten.add.Tensor %24, %27, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %29 = torch.aten.slice.Tensor %arg1, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %30 = torch.aten.slice.Tensor %arg1, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],f32>
  %31 = torch.aten.sub.Tensor %30, %29, %int1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %32 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int-1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %33 = torch.aten.slice.Tensor %arg0, %int1, %int1, %none, %int1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,2],f32>
  %34 = torch.aten.add.Tensor %32, %33, %int1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %35 = torch.aten.mul.Tensor %34, %31 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %36 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %37 = torch.aten.sum.dim_IntList %35, %36, %false, %none : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %38 = torch.aten.div.Scalar %37, %float2.000000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  return %38, %20, %28 : !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>
}
