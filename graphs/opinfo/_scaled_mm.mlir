// iree-conformance graphs, format 1
// case: opinfo/_scaled_mm/f8e4m3fn-0
func.func @main(%arg0: !torch.vtensor<[15,16],f8E4M3FN>, %arg1: !torch.vtensor<[16,32],f8E4M3FN>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[15,32],f8E4M3FN> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._scaled_mm %arg0, %arg1, %arg2, %arg3, %none, %none, %none, %false : !torch.vtensor<[15,16],f8E4M3FN>, !torch.vtensor<[16,32],f8E4M3FN>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[15,32],f8E4M3FN>
  return %0 : !torch.vtensor<[15,32],f8E4M3FN>
}
