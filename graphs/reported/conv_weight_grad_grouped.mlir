// iree-conformance graphs, format 1
// case: reported/conv_weight_grad_grouped
func.func @main(%arg0: !torch.vtensor<[2,8,4,3],f32>, %arg1: !torch.vtensor<[2,8,8,6],f32>, %arg2: !torch.vtensor<[8,4,3,3],f32>) -> !torch.vtensor<[8,4,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %none, %0, %1, %2, %false, %3, %int2, %4 : !torch.vtensor<[2,8,4,3],f32>, !torch.vtensor<[2,8,8,6],f32>, !torch.vtensor<[8,4,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[8,4,3,3],f32>, !torch.none
  return %result1 : !torch.vtensor<[8,4,3,3],f32>
}
