// iree-conformance graphs, format 1
// case: opinfo/linalg.eigvals/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2,5],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.linalg_eig"(%arg0) : (!torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5],complex<f32>>, !torch.vtensor<[2,5,5],complex<f32>>) 
  return %0#0 : !torch.vtensor<[2,5],complex<f32>>
}

// -----
// case: opinfo/linalg.eigvals/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %0:2 = torch.operator "torch.aten.linalg_eig"(%arg0) : (!torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5],complex<f32>>, !torch.vtensor<[5,5],complex<f32>>) 
  return %0#0 : !torch.vtensor<[5],complex<f32>>
}

// -----
// case: opinfo/linalg.eigvals/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5],complex<f32>>) -> (!torch.vtensor<[2,5],complex<f32>>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %1:2 = torch.operator "torch.aten.linalg_eig"(%0) : (!torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5],complex<f32>>, !torch.vtensor<[2,5,5],complex<f32>>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.aten.transpose.int %1#1, %int-2, %int-1 : !torch.vtensor<[2,5,5],complex<f32>>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],complex<f32>>
  %3 = torch.operator "torch.aten._conj"(%2) : (!torch.vtensor<[2,5,5],complex<f32>>) -> !torch.vtensor<[2,5,5],complex<f32>> 
  %4 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[2,5],complex<f32>>, !torch.int -> !torch.vtensor<[2,5,1],complex<f32>>
  %5 = torch.aten.clone %3, %none : !torch.vtensor<[2,5,5],complex<f32>>, !torch.none -> !torch.vtensor<[2,5,5],complex<f32>>
  %6 = torch.aten.mul.Tensor %4, %5 : !torch.vtensor<[2,5,1],complex<f32>>, !torch.vtensor<[2,5,5],complex<f32>> -> !torch.vtensor<[2,5,5],complex<f32>>
  %7 = torch.aten.transpose.int %1#1, %int-2, %int-1 : !torch.vtensor<[2,5,5],complex<f32>>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],complex<f32>>
  %8 = torch.operator "torch.aten._conj"(%7) : (!torch.vtensor<[2,5,5],complex<f32>>) -> !torch.vtensor<[2,5,5],complex<f32>> 
  %9 = torch.aten.clone %8, %none : !torch.vtensor<[2,5,5],complex<f32>>, !torch.none -> !torch.vtensor<[2,5,5],complex<f32>>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %10:4 = torch.operator "torch.aten._linalg_solve_ex"(%9, %6, %true, %false) : (!torch.vtensor<[2,5,5],complex<f32>>, !torch.vtensor<[2,5,5],complex<f32>>, !torch.bool, !torch.bool) -> (!torch.vtensor<[2,5,5],complex<f32>>, !torch.vtensor<[2,5,5],complex<f32>>, !torch.vtensor<[2,5],si32>, !torch.vtensor<[2],si32>) 
  %str = torch.constant.str "torch.linalg.solve"
  torch.operator "torch.aten._linalg_check_errors"(%10#3, %str, %false) : (!torch.vtensor<[2],si32>, !torch.str, !torch.bool) -> () 
  %11 = torch.aten.view_as_real %10#0 : !torch.vtensor<[2,5,5],complex<f32>> -> !torch.vtensor<[2,5,5,2],f32>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %12 = torch.aten.select.int %11, %int3, %int0 : !torch.vtensor<[2,5,5,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %13:2 = torch.operator "torch.aten.linalg_eig"(%arg0) : (!torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5],complex<f32>>, !torch.vtensor<[2,5,5],complex<f32>>) 
  return %13#0, %12 : !torch.vtensor<[2,5],complex<f32>>, !torch.vtensor<[2,5,5],f32>
}
