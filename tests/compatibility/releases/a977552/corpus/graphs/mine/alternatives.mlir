// iree-conformance graphs, format 1
// case: mine/alternatives
func.func @main(%arg0: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %0 = torch.aten.div.Scalar %arg0, %float1.000000e-01 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %1 = torch.aten.floor %0 : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int3, %false, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si32>
  return %2 : !torch.vtensor<[3],si32>
}
