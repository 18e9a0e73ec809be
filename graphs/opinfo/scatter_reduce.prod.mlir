// iree-conformance graphs, format 1
// case: opinfo/scatter_reduce.prod/f32-0
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "prod"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],f32>
  return %0 : !torch.vtensor<[10,5],f32>
}

// -----
// case: opinfo/scatter_reduce.prod/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "prod"
  %true = torch.constant.bool true
  %0 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %true : !torch.vtensor<[],f32>, !torch.int, !torch.vtensor<[],si64>, !torch.vtensor<[],f32>, !torch.str, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/scatter_reduce.prod/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "prod"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int1, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],f16>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f16>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],f16>
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/scatter_reduce.prod/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,5],bf16>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "prod"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],bf16>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],bf16>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],bf16>
  return %0 : !torch.vtensor<[10,5],bf16>
}

// -----
// case: opinfo/scatter_reduce.prod/i32-3
func.func @main(%arg0: !torch.vtensor<[10,5],si32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[10,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %str = torch.constant.str "prod"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int-1, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],si32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],si32>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],si32>
  return %0 : !torch.vtensor<[10,5],si32>
}

// -----
// case: opinfo/scatter_reduce.prod/bool-0
func.func @main(%arg0: !torch.vtensor<[10,5],i1>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "prod"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],i1>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],i1>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],i1>
  return %0 : !torch.vtensor<[10,5],i1>
}

// -----
// case: opinfo/scatter_reduce.prod/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[10,5],f32>) -> (!torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[10,5],f32>, !torch.none -> !torch.vtensor<[10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],si64>, !torch.none -> !torch.vtensor<[5,5],si64>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %str = torch.constant.str "prod"
  %false = torch.constant.bool false
  %3 = torch.aten.scatter_reduce.two %0, %int0, %1, %2, %str, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],f32>
  %4 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],i1>
  %int1 = torch.constant.int 1
  %5 = torch.aten.masked_fill.Scalar %0, %4, %int1 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],i1>, !torch.int -> !torch.vtensor<[10,5],f32>
  %6 = torch.aten.scatter_reduce.two %5, %int0, %1, %2, %str, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],f32>
  %7 = torch.aten.mul.Tensor %arg3, %6 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %8 = torch.aten.div.Tensor %7, %5 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %9 = torch.aten.eq.Scalar %2, %int0 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],i1>
  %10 = torch.aten.zeros_like %0, %none, %none, %none, %none, %none : !torch.vtensor<[10,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[10,5],f32>
  %int6 = torch.constant.int 6
  %11 = torch.aten._to_copy %9, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,5],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %12 = torch.aten.scatter_add %10, %int0, %1, %11 : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[10,5],f32>
  %13 = torch.aten.gather %12, %int0, %1, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %14 = torch.aten.eq.Scalar %13, %int1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],i1>
  %15 = torch.aten.bitwise_and.Tensor %9, %14 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1> -> !torch.vtensor<[5,5],i1>
  %16 = torch.aten.masked_fill.Scalar %2, %15, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.int -> !torch.vtensor<[5,5],f32>
  %17 = torch.aten.scatter_reduce.two %0, %int0, %1, %16, %str, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],f32>
  %18 = torch.aten.masked_fill.Scalar %2, %9, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],i1>, !torch.int -> !torch.vtensor<[5,5],f32>
  %19 = torch.aten.mul.Tensor %arg3, %3 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %20 = torch.aten.gather %19, %int0, %1, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %21 = torch.aten.div.Tensor %20, %18 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %22 = torch.aten.mul.Tensor %arg3, %17 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %23 = torch.aten.gather %22, %int0, %1, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %24 = torch.aten.where.self %15, %23, %21 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %25 = torch.aten.scatter.value %8, %int0, %1, %int0 : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[10,5],f32>
  %26 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],f32>
  return %26, %25, %24 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>
}
