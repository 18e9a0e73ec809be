// iree-conformance graphs, format 1
// case: reported/addmm_empty_inner
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,0],f32>, %arg2: !torch.vtensor<[0,10],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %0 = torch.aten.addmm %arg0, %arg1, %arg2, %float2.000000e-01, %float6.000000e-01 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,0],f32>, !torch.vtensor<[0,10],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,10],f32>
  return %0 : !torch.vtensor<[5,10],f32>
}
