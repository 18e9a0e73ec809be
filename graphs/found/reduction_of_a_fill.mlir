// iree-conformance graphs, format 1
// case: found/reduction_of_a_fill/sum
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %0 = torch.aten.fill.Scalar %arg0, %float1.500000e00 : !torch.vtensor<[2,3],f32>, !torch.float -> !torch.vtensor<[2,3],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.sum.dim_IntList %0, %1, %false, %none : !torch.vtensor<[2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  return %2 : !torch.vtensor<[2],f32>
}

// -----
// case: found/reduction_of_a_fill/mean
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %0 = torch.aten.fill.Scalar %arg0, %float1.500000e00 : !torch.vtensor<[2,3],f32>, !torch.float -> !torch.vtensor<[2,3],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.mean.dim %0, %1, %false, %none : !torch.vtensor<[2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  return %2 : !torch.vtensor<[2],f32>
}

// -----
// case: found/reduction_of_a_fill/prod
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %0 = torch.aten.fill.Scalar %arg0, %float1.500000e00 : !torch.vtensor<[2,3],f32>, !torch.float -> !torch.vtensor<[2,3],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.prod.dim_int %0, %int-1, %false, %none : !torch.vtensor<[2,3],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  return %1 : !torch.vtensor<[2],f32>
}
