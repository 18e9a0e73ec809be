// iree-conformance graphs, format 1
// case: opinfo/geqrf/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.geqrf"(%arg0) : (!torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>
}

// -----
// case: opinfo/geqrf/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.geqrf"(%arg0) : (!torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/geqrf/f32-4
func.func @main(%arg0: !torch.vtensor<[0,5],f32>) -> (!torch.vtensor<[0,5],f32>, !torch.vtensor<[0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.geqrf"(%arg0) : (!torch.vtensor<[0,5],f32>) -> (!torch.vtensor<[0,5],f32>, !torch.vtensor<[0],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[0,5],f32>, !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/geqrf/f32-5
func.func @main(%arg0: !torch.vtensor<[0,0],f32>) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.geqrf"(%arg0) : (!torch.vtensor<[0,0],f32>) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>
}
