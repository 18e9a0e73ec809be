// iree-conformance graphs, format 1
// case: opinfo/kthvalue/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.kthvalue %arg0, %int2, %int-1, %false : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>
}

// -----
// case: opinfo/kthvalue/f32-1
// export-error: invalid MLIR: 'torch.aten.kthvalue' op dim expected to be in range of [0, -1], but got 0

// -----
// case: opinfo/kthvalue/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> (!torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.kthvalue %arg0, %int2, %int1, %false : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],si64>
}

// -----
// case: opinfo/kthvalue/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.kthvalue %arg0, %int2, %int-1, %false : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],si64>
}

// -----
// case: opinfo/kthvalue/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> (!torch.vtensor<[5,5],si32>, !torch.vtensor<[5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.kthvalue %arg0, %int2, %int-1, %false : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[5,5],si32>, !torch.vtensor<[5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5],si32>, !torch.vtensor<[5,5],si64>
}

// -----
// case: opinfo/kthvalue/f32-4
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.kthvalue %arg0, %int2, %int0, %false : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
  return %values, %indices : !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
}

// -----
// case: opinfo/kthvalue/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,1,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.kthvalue %arg0, %int2, %int1, %true : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,1,5],si64>
  return %values, %indices : !torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,1,5],si64>
}

// -----
// case: opinfo/kthvalue/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.kthvalue %0, %int2, %int-1, %false : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %2 = torch.aten.unsqueeze %indices, %int-1 : !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[5,5,1],si64>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.new_zeros %1, %3, %none, %none, %none, %none : !torch.vtensor<[5,5,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.scatter.src %4, %int-1, %2, %1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[5,5,1],si64>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %values_0, %indices_1 = torch.aten.kthvalue %arg0, %int2, %int-1, %false : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>
  return %values_0, %indices_1, %5 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/kthvalue/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.kthvalue %arg0, %int2, %int-1, %false : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>
  return %values, %indices : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>
}
