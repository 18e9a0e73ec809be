// iree-conformance graphs, format 1
// case: mine/signs
func.func @main(%arg0: !torch.vtensor<[2,2],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "L"
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[2,2],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[2,2],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2,2],f32>
}
