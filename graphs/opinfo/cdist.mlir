// iree-conformance graphs, format 1
// case: opinfo/cdist/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten._cdist_forward"(%arg0, %arg1, %float0.000000e00, %int1) : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int) -> !torch.vtensor<[5,5,5],f32> 
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/cdist/f32-1
func.func @main(%arg0: !torch.vtensor<[2,2,3,2],f32>, %arg1: !torch.vtensor<[2,2,4,2],f32>) -> !torch.vtensor<[2,2,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten._cdist_forward"(%arg0, %arg1, %float1.000000e00, %int1) : (!torch.vtensor<[2,2,3,2],f32>, !torch.vtensor<[2,2,4,2],f32>, !torch.float, !torch.int) -> !torch.vtensor<[2,2,3,4],f32> 
  return %0 : !torch.vtensor<[2,2,3,4],f32>
}

// -----
// case: opinfo/cdist/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten._cdist_forward"(%arg0, %arg1, %float0.000000e00, %int1) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.float, !torch.int) -> !torch.vtensor<[5,5],f32> 
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/cdist/f32-4
func.func @main(%arg0: !torch.vtensor<[0,4,5],f32>, %arg1: !torch.vtensor<[1,3,5],f32>) -> !torch.vtensor<[0,4,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten._cdist_forward"(%arg0, %arg1, %float5.000000e-01, %int1) : (!torch.vtensor<[0,4,5],f32>, !torch.vtensor<[1,3,5],f32>, !torch.float, !torch.int) -> !torch.vtensor<[0,4,3],f32> 
  return %0 : !torch.vtensor<[0,4,3],f32>
}

// -----
// case: opinfo/cdist/f32-5
func.func @main(%arg0: !torch.vtensor<[1,1,2],f32>, %arg1: !torch.vtensor<[2,1,2,2],f32>) -> !torch.vtensor<[2,1,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten._cdist_forward"(%arg0, %arg1, %float1.500000e00, %int1) : (!torch.vtensor<[1,1,2],f32>, !torch.vtensor<[2,1,2,2],f32>, !torch.float, !torch.int) -> !torch.vtensor<[2,1,1,2],f32> 
  return %0 : !torch.vtensor<[2,1,1,2],f32>
}

// -----
// case: opinfo/cdist/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int1 = torch.constant.int 1
  %2 = torch.operator "torch.aten._cdist_forward"(%0, %1, %float0.000000e00, %int1) : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int) -> !torch.vtensor<[5,5,5],f32> 
  %3 = torch.operator "torch.aten._cdist_backward"(%arg2, %0, %1, %float0.000000e00, %2) : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %4 = torch.aten.transpose.int %2, %int-2, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.clone %4, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.aten.transpose.int %arg2, %int-2, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.clone %6, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.operator "torch.aten._cdist_backward"(%7, %1, %0, %float0.000000e00, %5) : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> 
  %9 = torch.operator "torch.aten._cdist_forward"(%arg0, %arg1, %float0.000000e00, %int1) : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int) -> !torch.vtensor<[5,5,5],f32> 
  return %9, %3, %8 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
