// iree-conformance graphs, format 1
// case: opinfo/topk/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int3, %int-1, %true, %true : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>
  return %values, %indices : !torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>
}

// -----
// case: opinfo/topk/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int1, %int0, %true, %true : !torch.vtensor<[],f32>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
  return %values, %indices : !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
}

// -----
// case: opinfo/topk/f16-2
func.func @main(%arg0: !torch.vtensor<[5,10,5],f16>) -> (!torch.vtensor<[5,3,5],f16>, !torch.vtensor<[5,3,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int3, %int1, %true, %true : !torch.vtensor<[5,10,5],f16>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,3,5],f16>, !torch.vtensor<[5,3,5],si64>
  return %values, %indices : !torch.vtensor<[5,3,5],f16>, !torch.vtensor<[5,3,5],si64>
}

// -----
// case: opinfo/topk/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>) -> (!torch.vtensor<[5,10,3],bf16>, !torch.vtensor<[5,10,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int3, %int-1, %true, %true : !torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,10,3],bf16>, !torch.vtensor<[5,10,3],si64>
  return %values, %indices : !torch.vtensor<[5,10,3],bf16>, !torch.vtensor<[5,10,3],si64>
}

// -----
// case: opinfo/topk/i32-3
func.func @main(%arg0: !torch.vtensor<[5,10,5],si32>) -> (!torch.vtensor<[5,3,5],si32>, !torch.vtensor<[5,3,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int-2 = torch.constant.int -2
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int3, %int-2, %true, %true : !torch.vtensor<[5,10,5],si32>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,3,5],si32>, !torch.vtensor<[5,3,5],si64>
  return %values, %indices : !torch.vtensor<[5,3,5],si32>, !torch.vtensor<[5,3,5],si64>
}

// -----
// case: opinfo/topk/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int1, %int-1, %true, %true : !torch.vtensor<[],f32>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
  return %values, %indices : !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
}

// -----
// case: opinfo/topk/f32-5
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int3, %int1, %true, %true : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],si64>
  return %values, %indices : !torch.vtensor<[5,3,5],f32>, !torch.vtensor<[5,3,5],si64>
}

// -----
// case: opinfo/topk/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,3],f32>) -> (!torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int3 = torch.constant.int 3
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %0, %int3, %int-1, %true, %true : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %1 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.new_zeros %arg1, %1, %none, %none, %none, %none : !torch.vtensor<[5,10,3],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.scatter.src %2, %int-1, %indices, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.vtensor<[5,10,3],si64>, !torch.vtensor<[5,10,3],f32> -> !torch.vtensor<[5,10,5],f32>
  %values_0, %indices_1 = torch.aten.topk %arg0, %int3, %int-1, %true, %true : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>
  return %values_0, %indices_1, %3 : !torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/topk/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int3, %int-1, %true, %true : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>
  return %values, %indices : !torch.vtensor<[5,10,3],f32>, !torch.vtensor<[5,10,3],si64>
}
