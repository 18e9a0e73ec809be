// iree-conformance graphs, format 1
// case: opinfo/linalg.svd/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %true, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/linalg.svd/f32-1
func.func @main(%arg0: !torch.vtensor<[0,0],f32>) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0,0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[0,0],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0,0],f32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0,0],f32>
}

// -----
// case: opinfo/linalg.svd/f32-plain
func.func @main(%arg0: !torch.vtensor<[3,3],f32>) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %true, %true, %none) : (!torch.vtensor<[3,3],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/linalg.svd/f32-4
func.func @main(%arg0: !torch.vtensor<[0,0,0],f32>) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0,0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %true, %true, %none) : (!torch.vtensor<[0,0,0],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0,0],f32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0,0],f32>
}

// -----
// case: opinfo/linalg.svd/f32-5
func.func @main(%arg0: !torch.vtensor<[0,0,3],f32>) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %true, %true, %none) : (!torch.vtensor<[0,0,3],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,3,3],f32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[0,0,0],f32>, !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,3,3],f32>
}

// -----
// case: opinfo/linalg.svd/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %true = torch.constant.bool true
  %1:3 = torch.operator "torch.aten._linalg_svd"(%0, %true, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  %int-2 = torch.constant.int -2
  %int0 = torch.constant.int 0
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice.Tensor %1#2, %int-2, %int0, %int5, %int1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %int-1 = torch.constant.int -1
  %3 = torch.aten.slice.Tensor %1#0, %int-1, %int0, %int5, %int1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.slice.Tensor %arg3, %int-2, %int0, %int5, %int1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.slice.Tensor %arg1, %int-1, %int0, %int5, %int1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.transpose.int %3, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.mm %6, %5 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %8 = torch.aten.transpose.int %7, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %9 = torch.aten.sub.Tensor %7, %8, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %10 = torch.aten.transpose.int %4, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %11 = torch.aten.mm %2, %10 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %12 = torch.aten.transpose.int %11, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %13 = torch.aten.sub.Tensor %11, %12, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %14 = torch.aten.mul.Tensor %1#1, %1#1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %15 = torch.aten.unsqueeze %14, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %16 = torch.aten.unsqueeze %14, %int-2 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %17 = torch.aten.sub.Tensor %16, %15, %int1 : !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %18 = torch.aten.diagonal %17, %int0, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %19 = torch.aten.fill.Scalar %18, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %20 = torch.aten.diagonal_scatter %17, %19, %int0, %int-2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %21 = torch.aten.unsqueeze %1#1, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %22 = torch.aten.mul.Tensor %21, %13 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %23 = torch.aten.unsqueeze %1#1, %int-2 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %24 = torch.aten.mul.Tensor %9, %23 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[1,5],f32> -> !torch.vtensor<[5,5],f32>
  %25 = torch.aten.add.Tensor %24, %22, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %26 = torch.aten.div.Tensor %25, %20 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %27 = torch.aten.diag_embed %arg2, %int0, %int-2, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %28 = torch.aten.add.Tensor %26, %27, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %29 = torch.aten.mm %28, %2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %30 = torch.aten.mm %3, %29 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %31:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %true, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  return %31#0, %31#1, %31#2, %30 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
