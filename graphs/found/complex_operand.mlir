// iree-conformance graphs, format 1
// case: found/complex_operand/div
func.func @main(%arg0: !torch.vtensor<[4],complex<f32>>) -> !torch.vtensor<[4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[4],complex<f32>>, !torch.list<int> -> !torch.vtensor<[4],complex<f32>>
  %2 = torch.aten.div.Tensor %arg0, %1 : !torch.vtensor<[4],complex<f32>>, !torch.vtensor<[4],complex<f32>> -> !torch.vtensor<[4],complex<f32>>
  return %2 : !torch.vtensor<[4],complex<f32>>
}

// -----
// case: found/complex_operand/exp
func.func @main(%arg0: !torch.vtensor<[4],complex<f32>>) -> !torch.vtensor<[4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.exp %arg0 : !torch.vtensor<[4],complex<f32>> -> !torch.vtensor<[4],complex<f32>>
  return %0 : !torch.vtensor<[4],complex<f32>>
}

// -----
// case: found/complex_operand/sigmoid
func.func @main(%arg0: !torch.vtensor<[4],complex<f32>>) -> !torch.vtensor<[4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sigmoid %arg0 : !torch.vtensor<[4],complex<f32>> -> !torch.vtensor<[4],complex<f32>>
  return %0 : !torch.vtensor<[4],complex<f32>>
}

// -----
// case: found/complex_operand/sub
func.func @main(%arg0: !torch.vtensor<[4],complex<f32>>) -> !torch.vtensor<[4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.flip %arg0, %0 : !torch.vtensor<[4],complex<f32>>, !torch.list<int> -> !torch.vtensor<[4],complex<f32>>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %arg0, %1, %int1 : !torch.vtensor<[4],complex<f32>>, !torch.vtensor<[4],complex<f32>>, !torch.int -> !torch.vtensor<[4],complex<f32>>
  return %2 : !torch.vtensor<[4],complex<f32>>
}

// -----
// case: found/complex_operand/to
func.func @main(%arg0: !torch.vtensor<[4],complex<f32>>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[4],complex<f32>>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}
