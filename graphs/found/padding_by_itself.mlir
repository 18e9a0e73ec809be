// iree-conformance graphs, format 1
// case: found/padding_by_itself/left
func.func @main(%arg0: !torch.vtensor<[2,14,16],f32>) -> !torch.vtensor<[2,14,17],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[2,14,16],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,14,17],f32>
  return %1 : !torch.vtensor<[2,14,17],f32>
}

// -----
// case: found/padding_by_itself/right
func.func @main(%arg0: !torch.vtensor<[2,14,16],f32>) -> !torch.vtensor<[2,14,17],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[2,14,16],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,14,17],f32>
  return %1 : !torch.vtensor<[2,14,17],f32>
}
