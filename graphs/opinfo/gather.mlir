// iree-conformance graphs, format 1
// case: opinfo/gather/f32-0
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int0, %arg1, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/gather/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[0],ui8>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int0, %arg1, %false : !torch.vtensor<[5],f32>, !torch.int, !torch.vtensor<[0],ui8>, !torch.bool -> !torch.vtensor<[0],f32>
  return %0 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/gather/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[1],si64>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int0, %arg1, %false : !torch.vtensor<[],f16>, !torch.int, !torch.vtensor<[1],si64>, !torch.bool -> !torch.vtensor<[1],f16>
  return %0 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/gather/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,5],bf16>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int0, %arg1, %false : !torch.vtensor<[10,5],bf16>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/gather/i32-3
func.func @main(%arg0: !torch.vtensor<[10,5],si32>, %arg1: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int0, %arg1, %false : !torch.vtensor<[10,5],si32>, !torch.int, !torch.vtensor<[5,5],si32>, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/gather/bool-0
func.func @main(%arg0: !torch.vtensor<[10,5],i1>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int0, %arg1, %false : !torch.vtensor<[10,5],i1>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],i1>
  return %0 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/gather/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],si64>, !torch.none -> !torch.vtensor<[5,5],si64>
  %int10 = torch.constant.int 10
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int10, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.new_zeros %arg2, %1, %none, %none, %none, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[10,5],f32>
  %int0 = torch.constant.int 0
  %3 = torch.aten.scatter_add %2, %int0, %0, %arg2 : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[10,5],f32>
  %false = torch.constant.bool false
  %4 = torch.aten.gather %arg0, %int0, %arg1, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %4, %3 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[10,5],f32>
}

// -----
// case: opinfo/gather/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int0, %arg1, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}
