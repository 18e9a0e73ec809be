// iree-conformance graphs, format 1
// case: opinfo/linalg.matrix_norm/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,2],f32>) -> !torch.vtensor<[2,1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %true, %none : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],f32>
  return %1 : !torch.vtensor<[2,1,1],f32>
}

// -----
// case: opinfo/linalg.matrix_norm/f32-1
func.func @main(%arg0: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %2:3 = torch.operator "torch.aten._linalg_svd"(%1, %false, %true, %none) : (!torch.vtensor<[2,2],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2,2],f32>) 
  %int-1 = torch.constant.int -1
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.sum.dim_IntList %2#1, %3, %false, %none : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %4 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.matrix_norm/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,2],f16>) -> !torch.vtensor<[2,1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %float1.000000e00, %0, %true, %none : !torch.vtensor<[2,3,2],f16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,1],f16>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.amin %1, %2, %true : !torch.vtensor<[2,3,1],f16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1,1],f16>
  return %3 : !torch.vtensor<[2,1,1],f16>
}

// -----
// case: opinfo/linalg.matrix_norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,2],bf16>) -> !torch.vtensor<[2,1,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %true, %none : !torch.vtensor<[2,3,2],bf16>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],bf16>
  return %1 : !torch.vtensor<[2,1,1],bf16>
}

// -----
// case: opinfo/linalg.matrix_norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %true, %none : !torch.vtensor<[2,2],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  return %1 : !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/linalg.matrix_norm/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,2],f32>) -> !torch.vtensor<[2,1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %float1.000000e00, %0, %true, %none : !torch.vtensor<[2,3,2],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,2],f32>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.amax %1, %2, %true : !torch.vtensor<[2,1,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1,1],f32>
  return %3 : !torch.vtensor<[2,1,1],f32>
}

// -----
// case: opinfo/linalg.matrix_norm/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3,2],f32>) -> !torch.vtensor<[2,1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %float1.000000e00, %0, %true, %none : !torch.vtensor<[2,3,2],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,2],f32>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.amin %1, %2, %true : !torch.vtensor<[2,1,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1,1],f32>
  return %3 : !torch.vtensor<[2,1,1],f32>
}

// -----
// case: opinfo/linalg.matrix_norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,2],f32>, %arg1: !torch.vtensor<[2,1,1],f32>) -> (!torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,3,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,2],f32>, !torch.none -> !torch.vtensor<[2,3,2],f32>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %2 = torch.aten.linalg_vector_norm %0, %int2, %1, %true, %none : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],f32>
  %3 = torch.aten.div.Tensor %0, %2 : !torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,3,2],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.eq.Scalar %2, %int0 : !torch.vtensor<[2,1,1],f32>, !torch.int -> !torch.vtensor<[2,1,1],i1>
  %5 = torch.aten.masked_fill.Scalar %3, %4, %int0 : !torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,1,1],i1>, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %6 = torch.aten.mul.Tensor %arg1, %5 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,3,2],f32> -> !torch.vtensor<[2,3,2],f32>
  %7 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.linalg_vector_norm %arg0, %int2, %7, %true, %none : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],f32>
  return %8, %6 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,3,2],f32>
}
