// iree-conformance graphs, format 1
// case: opinfo/amax/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.amax %arg0, %0, %false : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/amax/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.amax %arg0, %0, %false : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/amax/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.amax %arg0, %0, %true : !torch.vtensor<[2],f16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1],f16>
  return %1 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/amax/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.amax %arg0, %0, %false : !torch.vtensor<[3,5],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],bf16>
  return %1 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/amax/i32-3
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],si32>) -> !torch.vtensor<[3,1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.amax %arg0, %0, %false : !torch.vtensor<[3,2,1,2],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,1],si32>
  return %1 : !torch.vtensor<[3,1],si32>
}

// -----
// case: opinfo/amax/bool-0
func.func @main(%arg0: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.amax %arg0, %0, %false : !torch.vtensor<[3,5],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],i1>
  return %1 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/amax/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.amax %arg0, %0, %false : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/amax/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.amax %arg0, %0, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/amax/f32-5
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.amax %arg0, %0, %true : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1],f32>
  return %1 : !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/amax/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[3,5],f32>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.amax %0, %1, %false : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  %3 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %4 = torch.aten.view %2, %3 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %5 = torch.aten.eq.Tensor %4, %0 : !torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %6 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %7 = torch.aten.view %arg1, %6 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %8 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.aten.sum.dim_IntList %5, %8, %true, %none : !torch.vtensor<[3,5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],si64>
  %10 = torch.aten.div.Tensor %7, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[1,1],si64> -> !torch.vtensor<[1,1],f32>
  %11 = torch.aten.mul.Tensor %10, %5 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],f32>
  %12 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %13 = torch.aten.amax %arg0, %12, %false : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  return %13, %11 : !torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>
}

// -----
// case: opinfo/amax/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.amax %arg0, %0, %false : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}
