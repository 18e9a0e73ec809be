// iree-conformance graphs, format 1
// case: found/scatter_of_topk
func.func @main(%arg0: !torch.vtensor<[4,256,16],f32>) -> !torch.vtensor<[4,256,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.zeros_like %arg0, %none, %none, %none, %false, %none : !torch.vtensor<[4,256,16],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[4,256,16],f32>
  %int3 = torch.constant.int 3
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.topk %arg0, %int3, %int-1, %true, %true : !torch.vtensor<[4,256,16],f32>, !torch.int, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[4,256,3],f32>, !torch.vtensor<[4,256,3],si64>
  %1 = torch.aten.scatter.src %0, %int-1, %indices, %values : !torch.vtensor<[4,256,16],f32>, !torch.int, !torch.vtensor<[4,256,3],si64>, !torch.vtensor<[4,256,3],f32> -> !torch.vtensor<[4,256,16],f32>
  return %1 : !torch.vtensor<[4,256,16],f32>
}
