// iree-conformance graphs, format 1
// case: found/matmul_of_a_broadcast_copy
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>, %arg1: !torch.vtensor<[2,2],f32>, %arg2: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.aten.copy %arg0, %arg1, %false : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.bool -> !torch.vtensor<[2,2,2],f32>
  %1 = torch.aten.matmul %0, %arg2 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2],f32> -> !torch.vtensor<[2,2,2],f32>
  return %1 : !torch.vtensor<[2,2,2],f32>
}
