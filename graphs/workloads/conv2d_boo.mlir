// iree-conformance graphs, format 1
// case: workloads/conv2d_boo/3x3-forward
func.func @main(%arg0: !torch.vtensor<[2,8,8,64],bf16>, %arg1: !torch.vtensor<[64,3,3,64],bf16>) -> !torch.vtensor<[2,8,8,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[64,3,3,64],bf16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,8,8],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[2,64,8,8],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,8,64],bf16>
  return %10 : !torch.vtensor<[2,8,8,64],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3-input
func.func @main(%arg0: !torch.vtensor<[2,8,8,64],bf16>, %arg1: !torch.vtensor<[2,8,8,64],bf16>, %arg2: !torch.vtensor<[64,3,3,64],bf16>) -> !torch.vtensor<[2,8,8,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[64,3,3,64],bf16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %int64 = torch.constant.int 64
  %6 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,8],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,8],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,8,64],bf16>
  return %13 : !torch.vtensor<[2,8,8,64],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3-weight
func.func @main(%arg0: !torch.vtensor<[2,8,8,64],bf16>, %arg1: !torch.vtensor<[2,8,8,64],bf16>, %arg2: !torch.vtensor<[64,3,3,64],bf16>) -> !torch.vtensor<[64,3,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[64,3,3,64],bf16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %int64 = torch.constant.int 64
  %6 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,64,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[64,64,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[64,3,3,64],bf16>
  return %13 : !torch.vtensor<[64,3,3,64],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3-all
func.func @main(%arg0: !torch.vtensor<[2,8,8,64],bf16>, %arg1: !torch.vtensor<[2,8,8,64],bf16>, %arg2: !torch.vtensor<[64,3,3,64],bf16>) -> (!torch.vtensor<[2,8,8,64],bf16>, !torch.vtensor<[64,3,3,64],bf16>, !torch.vtensor<[64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[64,3,3,64],bf16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %int64 = torch.constant.int 64
  %6 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.vtensor<[64],bf16>
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,8],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,8,64],bf16>
  %14 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.permute %result1, %14 : !torch.vtensor<[64,64,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[64,3,3,64],bf16>
  return %13, %15, %result2 : !torch.vtensor<[2,8,8,64],bf16>, !torch.vtensor<[64,3,3,64],bf16>, !torch.vtensor<[64],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_stride2-forward
func.func @main(%arg0: !torch.vtensor<[2,14,18,32],bf16>, %arg1: !torch.vtensor<[64,3,3,32],bf16>) -> !torch.vtensor<[2,7,9,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,14,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,7,9],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[2,64,7,9],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,9,64],bf16>
  return %10 : !torch.vtensor<[2,7,9,64],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_stride2-input
func.func @main(%arg0: !torch.vtensor<[2,7,9,64],bf16>, %arg1: !torch.vtensor<[2,14,18,32],bf16>, %arg2: !torch.vtensor<[64,3,3,32],bf16>) -> !torch.vtensor<[2,14,18,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,14,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,7,9,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,7,9],bf16>
  %int64 = torch.constant.int 64
  %6 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,7,9],bf16>, !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,14,18],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,14,18],bf16>, !torch.list<int> -> !torch.vtensor<[2,14,18,32],bf16>
  return %13 : !torch.vtensor<[2,14,18,32],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_stride2-weight
func.func @main(%arg0: !torch.vtensor<[2,7,9,64],bf16>, %arg1: !torch.vtensor<[2,14,18,32],bf16>, %arg2: !torch.vtensor<[64,3,3,32],bf16>) -> !torch.vtensor<[64,3,3,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,14,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,7,9,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,7,9],bf16>
  %int64 = torch.constant.int 64
  %6 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,7,9],bf16>, !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,32,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[64,32,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[64,3,3,32],bf16>
  return %13 : !torch.vtensor<[64,3,3,32],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_stride2-all
func.func @main(%arg0: !torch.vtensor<[2,7,9,64],bf16>, %arg1: !torch.vtensor<[2,14,18,32],bf16>, %arg2: !torch.vtensor<[64,3,3,32],bf16>) -> (!torch.vtensor<[2,14,18,32],bf16>, !torch.vtensor<[64,3,3,32],bf16>, !torch.vtensor<[64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,14,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,7,9,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,7,9],bf16>
  %int64 = torch.constant.int 64
  %6 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,7,9],bf16>, !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.vtensor<[64],bf16>
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,14,18],bf16>, !torch.list<int> -> !torch.vtensor<[2,14,18,32],bf16>
  %14 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.permute %result1, %14 : !torch.vtensor<[64,32,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[64,3,3,32],bf16>
  return %13, %15, %result2 : !torch.vtensor<[2,14,18,32],bf16>, !torch.vtensor<[64,3,3,32],bf16>, !torch.vtensor<[64],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_grouped-forward
func.func @main(%arg0: !torch.vtensor<[2,8,12,64],bf16>, %arg1: !torch.vtensor<[128,3,3,16],bf16>) -> !torch.vtensor<[2,8,12,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[128,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[128,16,3,3],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int4 : !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,16,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,128,8,12],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[2,128,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,128],bf16>
  return %10 : !torch.vtensor<[2,8,12,128],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_grouped-input
func.func @main(%arg0: !torch.vtensor<[2,8,12,128],bf16>, %arg1: !torch.vtensor<[2,8,12,64],bf16>, %arg2: !torch.vtensor<[128,3,3,16],bf16>) -> !torch.vtensor<[2,8,12,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[128,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[128,16,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %int128 = torch.constant.int 128
  %6 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int4, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,16,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,12],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,64],bf16>
  return %13 : !torch.vtensor<[2,8,12,64],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_grouped-weight
func.func @main(%arg0: !torch.vtensor<[2,8,12,128],bf16>, %arg1: !torch.vtensor<[2,8,12,64],bf16>, %arg2: !torch.vtensor<[128,3,3,16],bf16>) -> !torch.vtensor<[128,3,3,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[128,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[128,16,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %int128 = torch.constant.int 128
  %6 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int4, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,16,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[128,16,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[128,16,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[128,3,3,16],bf16>
  return %13 : !torch.vtensor<[128,3,3,16],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_grouped-all
func.func @main(%arg0: !torch.vtensor<[2,8,12,128],bf16>, %arg1: !torch.vtensor<[2,8,12,64],bf16>, %arg2: !torch.vtensor<[128,3,3,16],bf16>) -> (!torch.vtensor<[2,8,12,64],bf16>, !torch.vtensor<[128,3,3,16],bf16>, !torch.vtensor<[128],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[128,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[128,16,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %int128 = torch.constant.int 128
  %6 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int4, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,16,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,16,3,3],bf16>, !torch.vtensor<[128],bf16>
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,64],bf16>
  %14 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.permute %result1, %14 : !torch.vtensor<[128,16,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[128,3,3,16],bf16>
  return %13, %15, %result2 : !torch.vtensor<[2,8,12,64],bf16>, !torch.vtensor<[128,3,3,16],bf16>, !torch.vtensor<[128],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_depthwise-forward
func.func @main(%arg0: !torch.vtensor<[2,10,14,48],bf16>, %arg1: !torch.vtensor<[48,3,3,1],bf16>) -> !torch.vtensor<[2,10,14,48],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[48,3,3,1],bf16>, !torch.list<int> -> !torch.vtensor<[48,1,3,3],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int48 = torch.constant.int 48
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int48 : !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[48,1,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,10,14],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[2,48,10,14],bf16>, !torch.list<int> -> !torch.vtensor<[2,10,14,48],bf16>
  return %10 : !torch.vtensor<[2,10,14,48],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_depthwise-input
func.func @main(%arg0: !torch.vtensor<[2,10,14,48],bf16>, %arg1: !torch.vtensor<[2,10,14,48],bf16>, %arg2: !torch.vtensor<[48,3,3,1],bf16>) -> !torch.vtensor<[2,10,14,48],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,3,3,1],bf16>, !torch.list<int> -> !torch.vtensor<[48,1,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %int48 = torch.constant.int 48
  %6 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int48, %11 : !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[48,1,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,48,10,14],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,48,10,14],bf16>, !torch.list<int> -> !torch.vtensor<[2,10,14,48],bf16>
  return %13 : !torch.vtensor<[2,10,14,48],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_depthwise-weight
func.func @main(%arg0: !torch.vtensor<[2,10,14,48],bf16>, %arg1: !torch.vtensor<[2,10,14,48],bf16>, %arg2: !torch.vtensor<[48,3,3,1],bf16>) -> !torch.vtensor<[48,3,3,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,3,3,1],bf16>, !torch.list<int> -> !torch.vtensor<[48,1,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %int48 = torch.constant.int 48
  %6 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int48, %11 : !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[48,1,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,1,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[48,1,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[48,3,3,1],bf16>
  return %13 : !torch.vtensor<[48,3,3,1],bf16>
}

// -----
// case: workloads/conv2d_boo/3x3_depthwise-all
func.func @main(%arg0: !torch.vtensor<[2,10,14,48],bf16>, %arg1: !torch.vtensor<[2,10,14,48],bf16>, %arg2: !torch.vtensor<[48,3,3,1],bf16>) -> (!torch.vtensor<[2,10,14,48],bf16>, !torch.vtensor<[48,3,3,1],bf16>, !torch.vtensor<[48],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,3,3,1],bf16>, !torch.list<int> -> !torch.vtensor<[48,1,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %int48 = torch.constant.int 48
  %6 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int48, %11 : !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[48,1,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[48,1,3,3],bf16>, !torch.vtensor<[48],bf16>
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,48,10,14],bf16>, !torch.list<int> -> !torch.vtensor<[2,10,14,48],bf16>
  %14 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.permute %result1, %14 : !torch.vtensor<[48,1,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[48,3,3,1],bf16>
  return %13, %15, %result2 : !torch.vtensor<[2,10,14,48],bf16>, !torch.vtensor<[48,3,3,1],bf16>, !torch.vtensor<[48],bf16>
}

// -----
// case: workloads/conv2d_boo/1x1-forward
func.func @main(%arg0: !torch.vtensor<[2,8,12,64],bf16>, %arg1: !torch.vtensor<[128,1,1,64],bf16>) -> !torch.vtensor<[2,8,12,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[128,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[128,64,1,1],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,128,8,12],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[2,128,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,128],bf16>
  return %10 : !torch.vtensor<[2,8,12,128],bf16>
}

// -----
// case: workloads/conv2d_boo/1x1-input
func.func @main(%arg0: !torch.vtensor<[2,8,12,128],bf16>, %arg1: !torch.vtensor<[2,8,12,64],bf16>, %arg2: !torch.vtensor<[128,1,1,64],bf16>) -> !torch.vtensor<[2,8,12,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[128,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[128,64,1,1],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %int128 = torch.constant.int 128
  %6 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,12],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,64],bf16>
  return %13 : !torch.vtensor<[2,8,12,64],bf16>
}

// -----
// case: workloads/conv2d_boo/1x1-weight
func.func @main(%arg0: !torch.vtensor<[2,8,12,128],bf16>, %arg1: !torch.vtensor<[2,8,12,64],bf16>, %arg2: !torch.vtensor<[128,1,1,64],bf16>) -> !torch.vtensor<[128,1,1,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[128,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[128,64,1,1],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %int128 = torch.constant.int 128
  %6 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[128,64,1,1],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[128,64,1,1],bf16>, !torch.list<int> -> !torch.vtensor<[128,1,1,64],bf16>
  return %13 : !torch.vtensor<[128,1,1,64],bf16>
}

// -----
// case: workloads/conv2d_boo/1x1-all
func.func @main(%arg0: !torch.vtensor<[2,8,12,128],bf16>, %arg1: !torch.vtensor<[2,8,12,64],bf16>, %arg2: !torch.vtensor<[128,1,1,64],bf16>) -> (!torch.vtensor<[2,8,12,64],bf16>, !torch.vtensor<[128,1,1,64],bf16>, !torch.vtensor<[128],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[128,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[128,64,1,1],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %int128 = torch.constant.int 128
  %6 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.vtensor<[128],bf16>
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,64],bf16>
  %14 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.permute %result1, %14 : !torch.vtensor<[128,64,1,1],bf16>, !torch.list<int> -> !torch.vtensor<[128,1,1,64],bf16>
  return %13, %15, %result2 : !torch.vtensor<[2,8,12,64],bf16>, !torch.vtensor<[128,1,1,64],bf16>, !torch.vtensor<[128],bf16>
}

// -----
// case: workloads/conv2d_boo/1x7-forward
func.func @main(%arg0: !torch.vtensor<[2,9,17,32],bf16>, %arg1: !torch.vtensor<[48,1,7,32],bf16>) -> !torch.vtensor<[2,9,17,48],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,9,17,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,9,17],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[48,1,7,32],bf16>, !torch.list<int> -> !torch.vtensor<[48,32,1,7],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,32,9,17],bf16>, !torch.vtensor<[48,32,1,7],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,9,17],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[2,48,9,17],bf16>, !torch.list<int> -> !torch.vtensor<[2,9,17,48],bf16>
  return %10 : !torch.vtensor<[2,9,17,48],bf16>
}

// -----
// case: workloads/conv2d_boo/1x7-input
func.func @main(%arg0: !torch.vtensor<[2,9,17,48],bf16>, %arg1: !torch.vtensor<[2,9,17,32],bf16>, %arg2: !torch.vtensor<[48,1,7,32],bf16>) -> !torch.vtensor<[2,9,17,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,9,17,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,9,17],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,1,7,32],bf16>, !torch.list<int> -> !torch.vtensor<[48,32,1,7],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,9,17,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,9,17],bf16>
  %int48 = torch.constant.int 48
  %6 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,9,17],bf16>, !torch.vtensor<[2,32,9,17],bf16>, !torch.vtensor<[48,32,1,7],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,9,17],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,9,17],bf16>, !torch.list<int> -> !torch.vtensor<[2,9,17,32],bf16>
  return %13 : !torch.vtensor<[2,9,17,32],bf16>
}

// -----
// case: workloads/conv2d_boo/1x7-weight
func.func @main(%arg0: !torch.vtensor<[2,9,17,48],bf16>, %arg1: !torch.vtensor<[2,9,17,32],bf16>, %arg2: !torch.vtensor<[48,1,7,32],bf16>) -> !torch.vtensor<[48,1,7,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,9,17,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,9,17],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,1,7,32],bf16>, !torch.list<int> -> !torch.vtensor<[48,32,1,7],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,9,17,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,9,17],bf16>
  %int48 = torch.constant.int 48
  %6 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,9,17],bf16>, !torch.vtensor<[2,32,9,17],bf16>, !torch.vtensor<[48,32,1,7],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,1,7],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[48,32,1,7],bf16>, !torch.list<int> -> !torch.vtensor<[48,1,7,32],bf16>
  return %13 : !torch.vtensor<[48,1,7,32],bf16>
}

// -----
// case: workloads/conv2d_boo/1x7-all
func.func @main(%arg0: !torch.vtensor<[2,9,17,48],bf16>, %arg1: !torch.vtensor<[2,9,17,32],bf16>, %arg2: !torch.vtensor<[48,1,7,32],bf16>) -> (!torch.vtensor<[2,9,17,32],bf16>, !torch.vtensor<[48,1,7,32],bf16>, !torch.vtensor<[48],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,9,17,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,9,17],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,1,7,32],bf16>, !torch.list<int> -> !torch.vtensor<[48,32,1,7],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,9,17,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,9,17],bf16>
  %int48 = torch.constant.int 48
  %6 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,9,17],bf16>, !torch.vtensor<[2,32,9,17],bf16>, !torch.vtensor<[48,32,1,7],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,9,17],bf16>, !torch.vtensor<[48,32,1,7],bf16>, !torch.vtensor<[48],bf16>
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,9,17],bf16>, !torch.list<int> -> !torch.vtensor<[2,9,17,32],bf16>
  %14 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.permute %result1, %14 : !torch.vtensor<[48,32,1,7],bf16>, !torch.list<int> -> !torch.vtensor<[48,1,7,32],bf16>
  return %13, %15, %result2 : !torch.vtensor<[2,9,17,32],bf16>, !torch.vtensor<[48,1,7,32],bf16>, !torch.vtensor<[48],bf16>
}
