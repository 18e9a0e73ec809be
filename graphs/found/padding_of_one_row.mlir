// iree-conformance graphs, format 1
// case: found/padding_of_one_row
func.func @main(%arg0: !torch.vtensor<[2,1,1],f32>, %arg1: !torch.vtensor<[1,1,1],f32>) -> !torch.vtensor<[2,6,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[1,1,1],f32>, !torch.int -> !torch.vtensor<[2,1,1],f32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int0, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %2 = torch.aten.pad %0, %1, %str, %none : !torch.vtensor<[2,1,1],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,6,1],f32>
  %3 = torch.aten.tanh %2 : !torch.vtensor<[2,6,1],f32> -> !torch.vtensor<[2,6,1],f32>
  return %3 : !torch.vtensor<[2,6,1],f32>
}
