// iree-conformance graphs, format 1
// case: found/max_pool3d_indices_alone
func.func @main(%arg0: !torch.vtensor<[1,16,32,4,4],f32>) -> !torch.vtensor<[1,16,31,3,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.max_pool3d_with_indices %arg0, %0, %1, %2, %3, %false : !torch.vtensor<[1,16,32,4,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,16,31,3,3],f32>, !torch.vtensor<[1,16,31,3,3],si64>
  return %result1 : !torch.vtensor<[1,16,31,3,3],si64>
}
