// iree-conformance graphs, format 1
// case: opinfo/linalg.ldl_factor/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0:3 = torch.operator "torch.aten.linalg_ldl_factor_ex"(%arg0, %false, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],si32>, !torch.vtensor<[2],si32>) 
  %str = torch.constant.str "torch.linalg.ldl_factor"
  torch.operator "torch.aten._linalg_check_errors"(%0#2, %str, %false) : (!torch.vtensor<[2],si32>, !torch.str, !torch.bool) -> () 
  return %0#0, %0#1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],si32>
}

// -----
// case: opinfo/linalg.ldl_factor/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0:3 = torch.operator "torch.aten.linalg_ldl_factor_ex"(%arg0, %false, %false) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],si32>, !torch.vtensor<[],si32>) 
  %str = torch.constant.str "torch.linalg.ldl_factor"
  %true = torch.constant.bool true
  torch.operator "torch.aten._linalg_check_errors"(%0#2, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> () 
  return %0#0, %0#1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],si32>
}
