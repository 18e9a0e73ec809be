// iree-conformance graphs, format 1
// case: opinfo/index_reduce.prod/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "prod"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/index_reduce.prod/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "prod"
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int0, %arg1, %arg2, %str, %false) : (!torch.vtensor<[],f32>, !torch.int, !torch.vtensor<[1],si64>, !torch.vtensor<[],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/index_reduce.prod/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "prod"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5],f16>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10],f16>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5],f16> 
  return %0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/index_reduce.prod/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "prod"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],bf16>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],bf16> 
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/index_reduce.prod/i32-3
func.func @main(%arg0: !torch.vtensor<[1],si32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[1],si32>) -> !torch.vtensor<[1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "prod"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int0, %arg1, %arg2, %str, %true) : (!torch.vtensor<[1],si32>, !torch.int, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si32>, !torch.str, !torch.bool) -> !torch.vtensor<[1],si32> 
  return %0 : !torch.vtensor<[1],si32>
}

// -----
// case: opinfo/index_reduce.prod/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "prod"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_reduce.prod/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10,5],f32>, %arg3: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],si64>, !torch.none -> !torch.vtensor<[10],si64>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int1 = torch.constant.int 1
  %str = torch.constant.str "prod"
  %true = torch.constant.bool true
  %3 = torch.operator "torch.aten.index_reduce"(%0, %int1, %1, %2, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  %int0 = torch.constant.int 0
  %4 = torch.aten.eq.Scalar %0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %5 = torch.aten.masked_fill.Scalar %0, %4, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],i1>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.operator "torch.aten.index_reduce"(%5, %int1, %1, %2, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  %7 = torch.aten.mul.Tensor %arg3, %6 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.div.Tensor %7, %5 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.eq.Scalar %2, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %10 = torch.aten.zeros_like %0, %none, %none, %none, %none, %none : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %11 = torch.aten._to_copy %9, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %12 = torch.prim.ListConstruct %none, %1 : (!torch.none, !torch.vtensor<[10],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index_put %10, %12, %11, %true : !torch.vtensor<[5,5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,10,5],f32>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %14 = torch.aten.index_select %13, %int1, %1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[5,10,5],f32>
  %15 = torch.aten.eq.Scalar %14, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],i1>
  %16 = torch.aten.bitwise_and.Tensor %9, %15 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1> -> !torch.vtensor<[5,10,5],i1>
  %17 = torch.aten.masked_fill.Scalar %2, %16, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %18 = torch.operator "torch.aten.index_reduce"(%0, %int1, %1, %17, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  %19 = torch.aten.masked_fill.Scalar %2, %9, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],i1>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %20 = torch.aten.mul.Tensor %arg3, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %21 = torch.aten.index_select %20, %int1, %1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[5,10,5],f32>
  %22 = torch.aten.div.Tensor %21, %19 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %23 = torch.aten.mul.Tensor %arg3, %18 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %24 = torch.aten.index_select %23, %int1, %1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[5,10,5],f32>
  %25 = torch.aten.where.self %16, %24, %22 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %26 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  return %26, %8, %25 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,10,5],f32>
}
