// iree-conformance graphs, format 1
// case: opinfo/index_reduce.amin/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "amin"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/index_reduce.amin/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "amin"
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int0, %arg1, %arg2, %str, %false) : (!torch.vtensor<[],f32>, !torch.int, !torch.vtensor<[1],si64>, !torch.vtensor<[],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/index_reduce.amin/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "amin"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5],f16>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10],f16>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5],f16> 
  return %0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/index_reduce.amin/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "amin"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],bf16>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],bf16> 
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/index_reduce.amin/i32-3
func.func @main(%arg0: !torch.vtensor<[1],si32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[1],si32>) -> !torch.vtensor<[1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "amin"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int0, %arg1, %arg2, %str, %true) : (!torch.vtensor<[1],si32>, !torch.int, !torch.vtensor<[1],si64>, !torch.vtensor<[1],si32>, !torch.str, !torch.bool) -> !torch.vtensor<[1],si32> 
  return %0 : !torch.vtensor<[1],si32>
}

// -----
// case: opinfo/index_reduce.amin/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %str = torch.constant.str "amin"
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_reduce.amin/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5,10,5],f32>, %arg3: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],si64>, !torch.none -> !torch.vtensor<[10],si64>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int1 = torch.constant.int 1
  %str = torch.constant.str "amin"
  %true = torch.constant.bool true
  %3 = torch.operator "torch.aten.index_reduce"(%0, %int1, %1, %2, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  %4 = torch.aten.index_select %3, %int1, %1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[5,10,5],f32>
  %5 = torch.aten.eq.Tensor %0, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],i1>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %6 = torch.aten._to_copy %5, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.eq.Tensor %2, %4 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %8 = torch.aten._to_copy %7, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.prim.ListConstruct %none, %1 : (!torch.none, !torch.vtensor<[10],si64>) -> !torch.list<optional<vtensor>>
  %10 = torch.aten.index_put %6, %9, %8, %true : !torch.vtensor<[5,5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,10,5],f32>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.div.Tensor %arg3, %10 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.mul.Tensor %6, %11 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.aten.index_select %11, %int1, %1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[5,10,5],f32>
  %14 = torch.aten.mul.Tensor %8, %13 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %15 = torch.operator "torch.aten.index_reduce"(%arg0, %int1, %arg1, %arg2, %str, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,5],f32>, !torch.str, !torch.bool) -> !torch.vtensor<[5,5,5],f32> 
  return %15, %12, %14 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,10,5],f32>
}
