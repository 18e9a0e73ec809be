// iree-conformance graphs, format 1
// case: reported/conv_input_grad_f16
func.func @main(%arg0: !torch.vtensor<[4,7,7,64],f16>, %arg1: !torch.vtensor<[4,7,7,64],f16>, %arg2: !torch.vtensor<[64,3,3,64],f16>) -> !torch.vtensor<[4,7,7,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,7,7,64],f16>, !torch.list<int> -> !torch.vtensor<[4,64,7,7],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[4,7,7,64],f16>, !torch.list<int> -> !torch.vtensor<[4,64,7,7],f16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg2, %4 : !torch.vtensor<[64,3,3,64],f16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],f16>
  %none = torch.constant.none
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %9 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %10 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %1, %3, %5, %none, %6, %7, %8, %false, %9, %int1, %10 : !torch.vtensor<[4,64,7,7],f16>, !torch.vtensor<[4,64,7,7],f16>, !torch.vtensor<[64,64,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[4,64,7,7],f16>, !torch.none, !torch.none
  %11 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.permute %result0, %11 : !torch.vtensor<[4,64,7,7],f16>, !torch.list<int> -> !torch.vtensor<[4,7,7,64],f16>
  return %12 : !torch.vtensor<[4,7,7,64],f16>
}
