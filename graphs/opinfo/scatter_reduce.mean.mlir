// iree-conformance graphs, format 1
// case: opinfo/scatter_reduce.mean/f32-0
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "mean"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],f32>
  return %0 : !torch.vtensor<[10,5],f32>
}

// -----
// case: opinfo/scatter_reduce.mean/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "mean"
  %true = torch.constant.bool true
  %0 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %true : !torch.vtensor<[],f32>, !torch.int, !torch.vtensor<[],si64>, !torch.vtensor<[],f32>, !torch.str, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/scatter_reduce.mean/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "mean"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int1, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],f16>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f16>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],f16>
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/scatter_reduce.mean/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,5],bf16>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "mean"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],bf16>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],bf16>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],bf16>
  return %0 : !torch.vtensor<[10,5],bf16>
}

// -----
// case: opinfo/scatter_reduce.mean/i32-3
func.func @main(%arg0: !torch.vtensor<[10,5],si32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[10,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %str = torch.constant.str "mean"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int-1, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],si32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],si32>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],si32>
  return %0 : !torch.vtensor<[10,5],si32>
}

// -----
// case: opinfo/scatter_reduce.mean/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[10,5],f32>) -> (!torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],si64>, !torch.none -> !torch.vtensor<[5,5],si64>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %2 = torch.aten.zeros_like %arg3, %none, %none, %none, %none, %none : !torch.vtensor<[10,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[10,5],f32>
  %3 = torch.aten.ones_like %1, %none, %none, %none, %none, %none : !torch.vtensor<[5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.scatter_add %2, %int0, %0, %3 : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[10,5],f32>
  %5 = torch.aten.eq.Scalar %4, %int0 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],i1>
  %int1 = torch.constant.int 1
  %6 = torch.aten.masked_fill.Scalar %4, %5, %int1 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],i1>, !torch.int -> !torch.vtensor<[10,5],f32>
  %7 = torch.aten.div.Tensor %arg3, %6 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %false = torch.constant.bool false
  %8 = torch.aten.gather %6, %int0, %0, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %9 = torch.aten.gather %arg3, %int0, %0, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %10 = torch.aten.div.Tensor %9, %8 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %11 = torch.aten.scatter.value %7, %int0, %0, %int0 : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[10,5],f32>
  %str = torch.constant.str "mean"
  %12 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32>, !torch.str, !torch.bool -> !torch.vtensor<[10,5],f32>
  return %12, %11, %10 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>
}
