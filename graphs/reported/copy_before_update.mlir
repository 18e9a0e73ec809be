// iree-conformance graphs, format 1
// case: reported/copy_before_update
func.func @main(%arg0: !torch.tensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[4],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %0, %none : !torch.vtensor<[4],f32>, !torch.none -> !torch.vtensor<[4],f32>
  %int10 = torch.constant.int 10
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %0, %int10, %int1 : !torch.vtensor<[4],f32>, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[4],f32>, !torch.tensor<[4],f32>
  return %1 : !torch.vtensor<[4],f32>
}
