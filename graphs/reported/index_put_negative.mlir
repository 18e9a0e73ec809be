// iree-conformance graphs, format 1
// case: reported/index_put_negative
func.func @main(%arg0: !torch.vtensor<[5,3],f32>, %arg1: !torch.vtensor<[2],si64>, %arg2: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %1 = torch.aten.index_put %arg0, %0, %arg2, %false : !torch.vtensor<[5,3],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[2,3],f32>, !torch.bool -> !torch.vtensor<[5,3],f32>
  return %1 : !torch.vtensor<[5,3],f32>
}
