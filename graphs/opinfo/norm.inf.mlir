// iree-conformance graphs, format 1
// case: opinfo/norm.inf/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.linalg_vector_norm %arg0, %float-Inf, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.float, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/norm.inf/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %floatInf = torch.constant.float 0x7FF0000000000000
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %floatInf, %0, %false, %none : !torch.vtensor<[5,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %1 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/norm.inf/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %floatInf = torch.constant.float 0x7FF0000000000000
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %floatInf, %0, %false, %none : !torch.vtensor<[5,5],f16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f16>
  return %1 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/norm.inf/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.linalg_vector_norm %arg0, %float-Inf, %none, %false, %none : !torch.vtensor<[5,5],bf16>, !torch.float, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/norm.inf/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %false = torch.constant.bool false
  %1 = torch.aten.linalg_vector_norm %0, %float-Inf, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.float, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %2 = torch.aten.abs %0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %3 = torch.aten.eq.Tensor %2, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],i1>
  %4 = torch.aten.isnan %2 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],i1>
  %5 = torch.aten.logical_or %3, %4 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1> -> !torch.vtensor<[5,5],i1>
  %6 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.sum.dim_IntList %5, %6, %true, %none : !torch.vtensor<[5,5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],si64>
  %8 = torch.aten.div.Tensor %arg1, %7 : !torch.vtensor<[],f32>, !torch.vtensor<[1,1],si64> -> !torch.vtensor<[1,1],f32>
  %9 = torch.aten.mul.Tensor %8, %5 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[5,5],i1> -> !torch.vtensor<[5,5],f32>
  %10 = torch.aten.sgn %0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %11 = torch.aten.mul.Tensor %10, %9 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %12 = torch.aten.linalg_vector_norm %arg0, %float-Inf, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.float, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %12, %11 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>
}
