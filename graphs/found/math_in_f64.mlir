// iree-conformance graphs, format 1
// case: found/math_in_f64/asin
func.func @main(%arg0: !torch.vtensor<[5],f64>) -> !torch.vtensor<[5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.asin %arg0 : !torch.vtensor<[5],f64> -> !torch.vtensor<[5],f64>
  return %0 : !torch.vtensor<[5],f64>
}

// -----
// case: found/math_in_f64/erf
func.func @main(%arg0: !torch.vtensor<[5],f64>) -> !torch.vtensor<[5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.erf %arg0 : !torch.vtensor<[5],f64> -> !torch.vtensor<[5],f64>
  return %0 : !torch.vtensor<[5],f64>
}

// -----
// case: found/math_in_f64/log2
func.func @main(%arg0: !torch.vtensor<[5],f64>) -> !torch.vtensor<[5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.log2 %arg0 : !torch.vtensor<[5],f64> -> !torch.vtensor<[5],f64>
  return %0 : !torch.vtensor<[5],f64>
}

// -----
// case: found/math_in_f64/tanh
func.func @main(%arg0: !torch.vtensor<[5],f64>) -> !torch.vtensor<[5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.tanh %arg0 : !torch.vtensor<[5],f64> -> !torch.vtensor<[5],f64>
  return %0 : !torch.vtensor<[5],f64>
}
