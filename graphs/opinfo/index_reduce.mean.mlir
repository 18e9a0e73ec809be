// iree-conformance graphs, format 1
// case: opinfo/index_reduce.mean/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "mean"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/index_reduce.mean/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "mean"
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int0, %arg1, %arg2, %str, %false) : (!torch.vtensor<[],f32>, !torch.int, !torch.vtensor<[1],si64>, !torch.vtensor<[],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/index_reduce.mean/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "mean"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5],f16>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10],f16>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5],f16> 
  return %0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/index_reduce.mean/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "mean"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],bf16>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],bf16> 
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/index_reduce.mean/i32-3
func.func @main(%arg0: !torch.vtensor<[1],si32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[1],si32>) -> !torch.vtensor<[1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "mean"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int0, %arg1, %arg2, %str, %true) : (!torch.vtensor<[1],si32>, !torch.int, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si32>, !torch.str, !torch.bool) -> !torch.vtensor<[1],si32> 
  return %0 : !torch.vtensor<[1],si32>
}

// -----
// case: opinfo/index_reduce.mean/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "mean"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_reduce.mean/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10,5],f32>, %arg3: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],si64>, !torch.none -> !torch.vtensor<[10],si64>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.ones_like %arg3, %none, %none, %none, %none, %none : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.ones_like %1, %none, %none, %none, %none, %none : !torch.vtensor<[5,10,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.prim.ListConstruct %none, %0 : (!torch.none, !torch.vtensor<[10],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %5 = torch.aten.index_put %2, %4, %3, %true : !torch.vtensor<[5,5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,10,5],f32>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.eq.Scalar %5, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %int1 = torch.constant.int 1
  %7 = torch.aten.masked_fill.Scalar %5, %6, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],i1>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.div.Tensor %arg3, %7 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.index_select %7, %int1, %0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[5,10,5],f32>
  %10 = torch.aten.index_select %arg3, %int1, %0 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[5,10,5],f32>
  %11 = torch.aten.div.Tensor %10, %9 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %str = torch.constant.str "mean"
  %12 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  return %12, %8, %11 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,10,5],f32>
}
