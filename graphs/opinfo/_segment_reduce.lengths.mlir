// iree-conformance graphs, format 1
// case: opinfo/_segment_reduce.lengths/f32-0
func.func @main(%arg0: !torch.vtensor<[10,5,5],f32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "max"
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.segment_reduce"(%arg0, %str, %arg1, %none, %none, %int0, %true, %int1) : (!torch.vtensor<[10,5,5],f32>, !torch.str, !torch.vtensor<[5],si64>, !torch.none, !torch.none, !torch.int, !torch.bool, !torch.int) -> !torch.vtensor<[5,5,5],f32> 
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/_segment_reduce.lengths/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,4],si64>) -> !torch.vtensor<[5,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "mean"
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.operator "torch.aten.segment_reduce"(%arg0, %str, %arg1, %none, %none, %int1, %false, %int2) : (!torch.vtensor<[5,5],f32>, !torch.str, !torch.vtensor<[5,4],si64>, !torch.none, !torch.none, !torch.int, !torch.bool, !torch.int) -> !torch.vtensor<[5,4],f32> 
  return %0 : !torch.vtensor<[5,4],f32>
}

// -----
// case: opinfo/_segment_reduce.lengths/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "min"
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.segment_reduce"(%arg0, %str, %arg1, %none, %none, %int0, %false, %int1) : (!torch.vtensor<[5],f16>, !torch.str, !torch.vtensor<[4],si64>, !torch.none, !torch.none, !torch.int, !torch.bool, !torch.int) -> !torch.vtensor<[4],f16> 
  return %0 : !torch.vtensor<[4],f16>
}

// -----
// case: opinfo/_segment_reduce.lengths/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,5,5],bf16>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "max"
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.segment_reduce"(%arg0, %str, %arg1, %none, %none, %int0, %true, %int1) : (!torch.vtensor<[10,5,5],bf16>, !torch.str, !torch.vtensor<[5],si64>, !torch.none, !torch.none, !torch.int, !torch.bool, !torch.int) -> !torch.vtensor<[5,5,5],bf16> 
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/_segment_reduce.lengths/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "max"
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.segment_reduce"(%arg0, %str, %arg1, %none, %none, %int0, %false, %int1) : (!torch.vtensor<[5],f32>, !torch.str, !torch.vtensor<[4],si64>, !torch.none, !torch.none, !torch.int, !torch.bool, !torch.int) -> !torch.vtensor<[4],f32> 
  return %0 : !torch.vtensor<[4],f32>
}

// -----
// case: opinfo/_segment_reduce.lengths/f32-4
func.func @main(%arg0: !torch.vtensor<[10,5,5],f32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "prod"
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.segment_reduce"(%arg0, %str, %arg1, %none, %none, %int0, %true, %int1) : (!torch.vtensor<[10,5,5],f32>, !torch.str, !torch.vtensor<[5],si64>, !torch.none, !torch.none, !torch.int, !torch.bool, !torch.int) -> !torch.vtensor<[5,5,5],f32> 
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/_segment_reduce.lengths/f32-5
func.func @main(%arg0: !torch.vtensor<[10,5,5],f32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "max"
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %int2 = torch.constant.int 2
  %0 = torch.operator "torch.aten.segment_reduce"(%arg0, %str, %arg1, %none, %none, %int0, %true, %int2) : (!torch.vtensor<[10,5,5],f32>, !torch.str, !torch.vtensor<[5],si64>, !torch.none, !torch.none, !torch.int, !torch.bool, !torch.int) -> !torch.vtensor<[5,5,5],f32> 
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/_segment_reduce.lengths/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,5,5],f32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[10,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[10,5,5],f32>, !torch.none -> !torch.vtensor<[10,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],si64>, !torch.none -> !torch.vtensor<[5],si64>
  %str = torch.constant.str "max"
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %2 = torch.operator "torch.aten.segment_reduce"(%0, %str, %1, %none, %none, %int0, %true, %int1) : (!torch.vtensor<[10,5,5],f32>, !torch.str, !torch.vtensor<[5],si64>, !torch.none, !torch.none, !torch.int, !torch.bool, !torch.int) -> !torch.vtensor<[5,5,5],f32> 
  %3 = torch.operator "torch.aten._segment_reduce_backward"(%arg2, %2, %0, %str, %1, %none, %int0, %int1) : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[10,5,5],f32>, !torch.str, !torch.vtensor<[5],si64>, !torch.none, !torch.int, !torch.int) -> !torch.vtensor<[10,5,5],f32> 
  %4 = torch.operator "torch.aten.segment_reduce"(%arg0, %str, %arg1, %none, %none, %int0, %true, %int1) : (!torch.vtensor<[10,5,5],f32>, !torch.str, !torch.vtensor<[5],si64>, !torch.none, !torch.none, !torch.int, !torch.bool, !torch.int) -> !torch.vtensor<[5,5,5],f32> 
  return %4, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[10,5,5],f32>
}
