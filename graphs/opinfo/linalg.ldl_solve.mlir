// iree-conformance graphs, format 1
// case: opinfo/linalg.ldl_solve/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5],si32>, %arg2: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_ldl_solve"(%arg0, %arg1, %arg2, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],si32>, !torch.vtensor<[2,5,5],f32>, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  return %0 : !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/linalg.ldl_solve/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si32>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.linalg_ldl_solve"(%arg0, %arg1, %arg2, %false) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],si32>, !torch.vtensor<[5,5],f32>, !torch.bool) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}
