// iree-conformance graphs, format 1
// case: opinfo/_scaled_mm_v2/f8e4m3fn-0
func.func @main(%arg0: !torch.vtensor<[15,16],f8E4M3FN>, %arg1: !torch.vtensor<[16,32],f8E4M3FN>, %arg2: !torch.vtensor<[15,1],f32>, %arg3: !torch.vtensor<[1,32],f32>) -> !torch.vtensor<[15,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2 : (!torch.vtensor<[15,1],f32>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %arg3 : (!torch.vtensor<[1,32],f32>) -> !torch.list<vtensor>
  %4 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %6 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.aten._scaled_mm_v2 %arg0, %arg1, %0, %1, %2, %3, %4, %5, %none, %int15, %6, %false : !torch.vtensor<[15,16],f8E4M3FN>, !torch.vtensor<[16,32],f8E4M3FN>, !torch.list<vtensor>, !torch.list<int>, !torch.list<int>, !torch.list<vtensor>, !torch.list<int>, !torch.list<int>, !torch.none, !torch.int, !torch.list<int>, !torch.bool -> !torch.vtensor<[15,32],bf16>
  return %7 : !torch.vtensor<[15,32],bf16>
}
