// iree-conformance graphs, format 1
// case: opinfo/linalg.norm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.linalg_norm %arg0, %none, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.norm/f32-1
func.func @main(%arg0: !torch.vtensor<[0,0],f32>) -> !torch.vtensor<[1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %true, %none : !torch.vtensor<[0,0],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  return %1 : !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/linalg.norm/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.linalg_norm %arg0, %none, %none, %false, %none : !torch.vtensor<[5],f16>, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/linalg.norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.linalg_norm %arg0, %none, %none, %false, %none : !torch.vtensor<[5,5,5],bf16>, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/linalg.norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.linalg_norm %arg0, %none, %none, %false, %none : !torch.vtensor<[5],f32>, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.norm/f32-4
func.func @main(%arg0: !torch.vtensor<[5,0],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %false, %none : !torch.vtensor<[5,0],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.norm/f32-5
func.func @main(%arg0: !torch.vtensor<[0,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[0,5],f32>, !torch.list<int> -> !torch.vtensor<[0,5],f32>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %2:3 = torch.operator "torch.aten._linalg_svd"(%1, %false, %true, %none) : (!torch.vtensor<[0,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0,5],f32>) 
  %int-1 = torch.constant.int -1
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.sum.dim_IntList %2#1, %3, %false, %none : !torch.vtensor<[0],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %4 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.linalg_vector_norm %0, %float2.000000e00, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.float, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %2 = torch.aten.div.Tensor %0, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %3 = torch.aten.eq.Scalar %1, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %4 = torch.aten.masked_fill.Scalar %2, %3, %int0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],i1>, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.mul.Tensor %arg1, %4 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.linalg_norm %arg0, %none, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %6, %5 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/linalg.norm/f32-telling
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}
