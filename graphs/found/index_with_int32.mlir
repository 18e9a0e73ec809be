// iree-conformance graphs, format 1
// case: found/index_with_int32
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[4],si32>, %arg2: !torch.vtensor<[4],si32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg2 : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],si32>) -> !torch.list<optional<vtensor>>
  %1 = torch.aten.index.Tensor %arg0, %0 : !torch.vtensor<[2,3],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[4],f32>
  return %1 : !torch.vtensor<[4],f32>
}
