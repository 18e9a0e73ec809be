// iree-conformance graphs, format 1
// case: opinfo/linalg.vecdot/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.sum.dim_IntList %0, %1, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %2 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/linalg.vecdot/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.dot %arg0, %arg1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.vecdot/f16-2
func.func @main(%arg0: !torch.vtensor<[1,5],f16>, %arg1: !torch.vtensor<[1,5],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[1,5],f16>, !torch.vtensor<[1,5],f16> -> !torch.vtensor<[1,5],f16>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.sum.dim_IntList %0, %1, %false, %none : !torch.vtensor<[1,5],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f16>
  return %2 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/linalg.vecdot/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5],bf16>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.sum.dim_IntList %0, %1, %false, %none : !torch.vtensor<[5,5],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  return %2 : !torch.vtensor<[5],bf16>
}

// -----
// case: opinfo/linalg.vecdot/f32-plain
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.dot %arg0, %arg1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.vecdot/f32-4
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[1],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.dot %arg0, %arg1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.vecdot/f32-5
func.func @main(%arg0: !torch.vtensor<[1,1],f32>, %arg1: !torch.vtensor<[1,1],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32> -> !torch.vtensor<[1,1],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.sum.dim_IntList %0, %1, %false, %none : !torch.vtensor<[1,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  return %2 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/linalg.vecdot/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %2, %3, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.mul.Tensor %4, %0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.mul.Tensor %4, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %8 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.sum.dim_IntList %7, %8, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %9, %6, %5 : !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
