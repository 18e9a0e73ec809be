// iree-conformance graphs, format 1
// case: opinfo/norm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/norm/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int3, %0, %true, %none : !torch.vtensor<[],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/norm/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int-2, %0, %false, %none : !torch.vtensor<[5,5],f16>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f16>
  return %1 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %false, %none : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],bf16>
  return %1 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.linalg_vector_norm %arg0, %int2, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/norm/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.linalg_vector_norm %arg0, %int0, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/norm/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.linalg_vector_norm %arg0, %float5.000000e-01, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.float, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.linalg_vector_norm %0, %int2, %1, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %3 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,1,5],f32>
  %4 = torch.aten.unsqueeze %2, %int1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,1,5],f32>
  %5 = torch.aten.div.Tensor %0, %4 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.eq.Scalar %4, %int0 : !torch.vtensor<[5,1,5],f32>, !torch.int -> !torch.vtensor<[5,1,5],i1>
  %7 = torch.aten.masked_fill.Scalar %5, %6, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1,5],i1>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.mul.Tensor %3, %7 : !torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten.linalg_vector_norm %arg0, %int2, %9, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  return %10, %8 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
