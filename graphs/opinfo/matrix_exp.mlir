// iree-conformance graphs, format 1
// case: opinfo/matrix_exp/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.linalg_matrix_exp"(%arg0) : (!torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> 
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/matrix_exp/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.linalg_matrix_exp"(%arg0) : (!torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/matrix_exp/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.linalg_matrix_exp"(%arg0) : (!torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,5],f16> 
  return %0 : !torch.vtensor<[5,5,5],f16>
}

// -----
// case: opinfo/matrix_exp/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.linalg_matrix_exp"(%arg0) : (!torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> 
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/matrix_exp/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %0, %int-2, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.prim.ListConstruct %1, %arg1 : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) -> !torch.list<vtensor>
  %3 = torch.aten.cat %2, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,10],f32>
  %4 = torch.aten.zeros_like %1, %none, %none, %none, %none, %none : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.prim.ListConstruct %4, %1 : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) -> !torch.list<vtensor>
  %6 = torch.aten.cat %5, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,10],f32>
  %7 = torch.prim.ListConstruct %3, %6 : (!torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32>) -> !torch.list<vtensor>
  %8 = torch.aten.cat %7, %int-2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,10,10],f32>
  %9 = torch.operator "torch.aten.linalg_matrix_exp"(%8) : (!torch.vtensor<[5,10,10],f32>) -> !torch.vtensor<[5,10,10],f32> 
  %int0 = torch.constant.int 0
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %10 = torch.aten.slice.Tensor %9, %int-2, %int0, %int5, %int1 : !torch.vtensor<[5,10,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],f32>
  %int10 = torch.constant.int 10
  %11 = torch.aten.slice.Tensor %10, %int-1, %int5, %int10, %int1 : !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.operator "torch.aten.linalg_matrix_exp"(%arg0) : (!torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> 
  return %12, %11 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
