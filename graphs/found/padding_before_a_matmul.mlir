// iree-conformance graphs, format 1
// case: found/padding_before_a_matmul
func.func @main(%arg0: !torch.vtensor<[1,4,16,8],bf16>, %arg1: !torch.vtensor<[8,64],bf16>) -> !torch.vtensor<[1,4,19,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,4,16,8],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,4,19,8],bf16>
  %2 = torch.aten.matmul %1, %arg1 : !torch.vtensor<[1,4,19,8],bf16>, !torch.vtensor<[8,64],bf16> -> !torch.vtensor<[1,4,19,64],bf16>
  return %2 : !torch.vtensor<[1,4,19,64],bf16>
}
