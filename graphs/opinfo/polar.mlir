// iree-conformance graphs, format 1
// case: opinfo/polar/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.polar %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],complex<f32>>
  return %0 : !torch.vtensor<[5,10,5],complex<f32>>
}

// -----
// case: opinfo/polar/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.polar %arg0, %arg1 : !torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,10,5],complex<f32>>
  return %0 : !torch.vtensor<[10,10,5],complex<f32>>
}

// -----
// case: opinfo/polar/f32-grad
// export-error: TypeError: Unsupported argument type <class 'complex'>

// -----
// case: opinfo/polar/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.polar %arg0, %arg1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],complex<f32>>
  return %0 : !torch.vtensor<[81],complex<f32>>
}

// -----
// case: opinfo/polar/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.polar %arg0, %arg1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],complex<f32>>
  return %0 : !torch.vtensor<[256],complex<f32>>
}
