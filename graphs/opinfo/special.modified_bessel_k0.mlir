// iree-conformance graphs, format 1
// case: opinfo/special.modified_bessel_k0/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_modified_bessel_k0"(%arg0) : (!torch.vtensor<[20],f32>) -> !torch.vtensor<[20],f32> 
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.modified_bessel_k0/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_modified_bessel_k0"(%arg0) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/special.modified_bessel_k0/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_modified_bessel_k0"(%arg0) : (!torch.vtensor<[20],si32>) -> !torch.vtensor<[20],f32> 
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.modified_bessel_k0/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_modified_bessel_k0"(%arg0) : (!torch.vtensor<[20],i1>) -> !torch.vtensor<[20],f32> 
  return %0 : !torch.vtensor<[20],f32>
}

// -----
// case: opinfo/special.modified_bessel_k0/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_modified_bessel_k0"(%arg0) : (!torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> 
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/special.modified_bessel_k0/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.special_modified_bessel_k0"(%arg0) : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> 
  return %0 : !torch.vtensor<[16],f32>
}
