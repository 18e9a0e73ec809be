// iree-conformance graphs, format 1
// case: opinfo/special.chebyshev_polynomial_w/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_chebyshev_polynomial_w"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> 
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/special.chebyshev_polynomial_w/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_chebyshev_polynomial_w"(%arg0, %arg1) : (!torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> 
  return %0 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/special.chebyshev_polynomial_w/i32-3
func.func @main(%arg0: !torch.vtensor<[5,1],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_chebyshev_polynomial_w"(%arg0, %arg1) : (!torch.vtensor<[5,1],si32>, !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/special.chebyshev_polynomial_w/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_chebyshev_polynomial_w"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],f32> 
  return %0 : !torch.vtensor<[5,10,5],f32>
}
