// iree-conformance graphs, format 1
// case: opinfo/svd/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %0#2, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  return %0#0, %0#1, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/svd/f32-1
func.func @main(%arg0: !torch.vtensor<[0,0],f32>) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0,0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %true, %true, %none) : (!torch.vtensor<[0,0],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0,0],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %0#2, %int-2, %int-1 : !torch.vtensor<[0,0],f32>, !torch.int, !torch.int -> !torch.vtensor<[0,0],f32>
  return %0#0, %0#1, %1 : !torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0,0],f32>
}

// -----
// case: opinfo/svd/f32-plain
func.func @main(%arg0: !torch.vtensor<[3,3],f32>) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[3,3],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %0#2, %int-2, %int-1 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  return %0#0, %0#1, %1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/svd/f32-4
func.func @main(%arg0: !torch.vtensor<[0,0,0],f32>) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0,0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[0,0,0],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0,0],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %0#2, %int-2, %int-1 : !torch.vtensor<[0,0,0],f32>, !torch.int, !torch.int -> !torch.vtensor<[0,0,0],f32>
  return %0#0, %0#1, %1 : !torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0,0],f32>
}

// -----
// case: opinfo/svd/f32-5
func.func @main(%arg0: !torch.vtensor<[0,0,3],f32>) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,3,0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[0,0,3],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0,3],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %0#2, %int-2, %int-1 : !torch.vtensor<[0,0,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[0,3,0],f32>
  return %0#0, %0#1, %1 : !torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,3,0],f32>
}

// -----
// case: opinfo/svd/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %1:3 = torch.operator "torch.aten._linalg_svd"(%0, %false, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.aten.transpose.int %arg3, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %3 = torch.aten.transpose.int %1#0, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.mm %3, %arg1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.transpose.int %4, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %6 = torch.aten.sub.Tensor %4, %5, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.transpose.int %2, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %8 = torch.aten.mm %1#2, %7 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %9 = torch.aten.transpose.int %8, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %10 = torch.aten.sub.Tensor %8, %9, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %11 = torch.aten.mul.Tensor %1#1, %1#1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %12 = torch.aten.unsqueeze %11, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %13 = torch.aten.unsqueeze %11, %int-2 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %14 = torch.aten.sub.Tensor %13, %12, %int1 : !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %15 = torch.aten.diagonal %14, %int0, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %16 = torch.aten.fill.Scalar %15, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %17 = torch.aten.diagonal_scatter %14, %16, %int0, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %18 = torch.aten.unsqueeze %1#1, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %19 = torch.aten.mul.Tensor %18, %10 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %20 = torch.aten.unsqueeze %1#1, %int-2 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %21 = torch.aten.mul.Tensor %6, %20 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[1,5],f32> -> !torch.vtensor<[5,5],f32>
  %22 = torch.aten.add.Tensor %21, %19, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %23 = torch.aten.div.Tensor %22, %17 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %24 = torch.aten.diag_embed %arg2, %int0, %int-2, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %25 = torch.aten.add.Tensor %23, %24, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %26 = torch.aten.mm %25, %1#2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %27 = torch.aten.mm %1#0, %26 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %28:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  %29 = torch.aten.transpose.int %28#2, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  return %28#0, %28#1, %29, %27 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
