// iree-conformance graphs, format 1
// case: opinfo/logsumexp/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.logsumexp %arg0, %0, %true : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1],f32>
  return %1 : !torch.vtensor<[5,1],f32>
}

// -----
// case: opinfo/logsumexp/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.logsumexp %arg0, %0, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/logsumexp/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %0 = torch.prim.ListConstruct %int-2 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.logsumexp %arg0, %0, %false : !torch.vtensor<[5,5],f16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5],f16>
  return %1 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/logsumexp/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.logsumexp %arg0, %0, %true : !torch.vtensor<[5,5],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1],bf16>
  return %1 : !torch.vtensor<[5,1],bf16>
}

// -----
// case: opinfo/logsumexp/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.logsumexp %arg0, %0, %true : !torch.vtensor<[],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/logsumexp/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.logsumexp %arg0, %0, %true : !torch.vtensor<[5,5],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1],f32>
  return %1 : !torch.vtensor<[5,1],f32>
}

// -----
// case: opinfo/logsumexp/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,1],f32>) -> (!torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %2 = torch.aten.logsumexp %0, %1, %true : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1],f32>
  %3 = torch.aten.sub.Tensor %0, %2, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.exp %3 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.mul.Tensor %arg1, %4 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.logsumexp %arg0, %6, %true : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1],f32>
  return %7, %5 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/logsumexp/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.logsumexp %arg0, %0, %true : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1],f32>
  return %1 : !torch.vtensor<[5,1],f32>
}
