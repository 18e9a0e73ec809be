// iree-conformance graphs, format 1
// case: found/transposed_stft
func.func @main(%arg0: !torch.vtensor<[4,28],f32>) -> !torch.vtensor<[4,9,4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %0 = torch.aten.stft %arg0, %int16, %int4, %none, %none, %false, %none, %true, %none : !torch.vtensor<[4,28],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[4,9,4],complex<f32>>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int2, %int1, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %0, %1 : !torch.vtensor<[4,9,4],complex<f32>>, !torch.list<int> -> !torch.vtensor<[4,9,4],complex<f32>>
  return %2 : !torch.vtensor<[4,9,4],complex<f32>>
}
