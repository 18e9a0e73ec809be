// iree-conformance graphs, format 1
// case: opinfo/sort/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %true = torch.constant.bool true
  %values, %indices = torch.aten.sort %arg0, %int-3, %true : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/sort/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %int-3 = torch.constant.int -3
  %0:2 = torch.operator "torch.aten.sort.stable"(%arg0, %true, %int-3, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/sort/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> (!torch.vtensor<[5,5,5],f16>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %int-2 = torch.constant.int -2
  %0:2 = torch.operator "torch.aten.sort.stable"(%arg0, %false, %int-2, %false) : (!torch.vtensor<[5,5,5],f16>, !torch.bool, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5,5],f16>, !torch.vtensor<[5,5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5,5],f16>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/sort/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %true = torch.constant.bool true
  %values, %indices = torch.aten.sort %arg0, %int-3, %true : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/sort/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> (!torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int-2, %false : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/sort/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> (!torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %true = torch.constant.bool true
  %values, %indices = torch.aten.sort %arg0, %int-3, %true : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/sort/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.sort.stable"(%arg0, %true, %int-1, %false) : (!torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/sort/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int0, %false : !torch.vtensor<[],f32>, !torch.int, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
  return %values, %indices : !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
}

// -----
// case: opinfo/sort/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.sort %arg0, %int-1, %true : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/sort/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int-3 = torch.constant.int -3
  %true = torch.constant.bool true
  %values, %indices = torch.aten.sort %0, %int-3, %true : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.new_zeros %arg1, %1, %none, %none, %none, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.scatter.src %2, %int-3, %indices, %arg1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[5,5,5],si64>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %values_0, %indices_1 = torch.aten.sort %arg0, %int-3, %true : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
  return %values_0, %indices_1, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/sort/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-3 = torch.constant.int -3
  %true = torch.constant.bool true
  %values, %indices = torch.aten.sort %arg0, %int-3, %true : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
}
