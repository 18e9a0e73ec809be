// iree-conformance graphs, format 1
// case: opinfo/complex/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.complex %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],complex<f32>>
  return %0 : !torch.vtensor<[5,10,5],complex<f32>>
}

// -----
// case: opinfo/complex/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.complex %arg0, %arg1 : !torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,10,5],complex<f32>>
  return %0 : !torch.vtensor<[10,10,5],complex<f32>>
}

// -----
// case: opinfo/complex/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],complex<f32>>) -> (!torch.vtensor<[5,10,5],complex<f32>>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.view_as_real %arg2 : !torch.vtensor<[5,10,5],complex<f32>> -> !torch.vtensor<[5,10,5,2],f32>
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %0, %int3, %int1 : !torch.vtensor<[5,10,5,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.view_as_real %arg2 : !torch.vtensor<[5,10,5],complex<f32>> -> !torch.vtensor<[5,10,5,2],f32>
  %int0 = torch.constant.int 0
  %3 = torch.aten.select.int %2, %int3, %int0 : !torch.vtensor<[5,10,5,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.complex %arg0, %arg1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],complex<f32>>
  return %4, %3, %1 : !torch.vtensor<[5,10,5],complex<f32>>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/complex/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.complex %arg0, %arg1 : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32> -> !torch.vtensor<[81],complex<f32>>
  return %0 : !torch.vtensor<[81],complex<f32>>
}

// -----
// case: opinfo/complex/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.complex %arg0, %arg1 : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[256],complex<f32>>
  return %0 : !torch.vtensor<[256],complex<f32>>
}
