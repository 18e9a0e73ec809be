// iree-conformance graphs, format 1
// case: found/sort_with_nan/no_descending
func.func @main(%arg0: !torch.vtensor<[6],f32>) -> !torch.vtensor<[6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %values, %indices = torch.aten.sort %arg0, %int-1, %false : !torch.vtensor<[6],f32>, !torch.int, !torch.bool -> !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>
  return %values : !torch.vtensor<[6],f32>
}

// -----
// case: found/sort_with_nan/descending
func.func @main(%arg0: !torch.vtensor<[6],f32>) -> !torch.vtensor<[6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %values, %indices = torch.aten.sort %arg0, %int-1, %true : !torch.vtensor<[6],f32>, !torch.int, !torch.bool -> !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>
  return %values : !torch.vtensor<[6],f32>
}
