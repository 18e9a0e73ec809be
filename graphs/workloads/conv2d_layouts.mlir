// iree-conformance graphs, format 1
// case: workloads/conv2d_layouts/nchw_nchw_nchw-forward
func.func @main(%arg0: !torch.vtensor<[2,32,8,12],f16>, %arg1: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,48,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,8,12],f16>
  return %4 : !torch.vtensor<[2,48,8,12],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nchw_nchw-input
func.func @main(%arg0: !torch.vtensor<[2,48,8,12],f16>, %arg1: !torch.vtensor<[2,32,8,12],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,32,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,8,12],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,32,8,12],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nchw_nchw-weight
func.func @main(%arg0: !torch.vtensor<[2,48,8,12],f16>, %arg1: !torch.vtensor<[2,32,8,12],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[48,32,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[48,32,3,3],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nchw_nhwc-forward
func.func @main(%arg0: !torch.vtensor<[2,32,8,12],f16>, %arg1: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,8,12,48],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,8,12],f16>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %5 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %4, %5 : !torch.vtensor<[2,48,8,12],f16>, !torch.list<int> -> !torch.vtensor<[2,8,12,48],f16>
  return %6 : !torch.vtensor<[2,8,12,48],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nchw_nhwc-input
func.func @main(%arg0: !torch.vtensor<[2,8,12,48],f16>, %arg1: !torch.vtensor<[2,32,8,12],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,32,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,12,48],f16>, !torch.list<int> -> !torch.vtensor<[2,48,8,12],f16>
  %int48 = torch.constant.int 48
  %2 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %1, %arg1, %arg2, %2, %3, %4, %5, %false, %6, %int1, %7 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,8,12],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,32,8,12],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nchw_nhwc-weight
func.func @main(%arg0: !torch.vtensor<[2,8,12,48],f16>, %arg1: !torch.vtensor<[2,32,8,12],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[48,32,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,12,48],f16>, !torch.list<int> -> !torch.vtensor<[2,48,8,12],f16>
  %int48 = torch.constant.int 48
  %2 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %1, %arg1, %arg2, %2, %3, %4, %5, %false, %6, %int1, %7 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[48,32,3,3],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nhwc_nchw-forward
func.func @main(%arg0: !torch.vtensor<[2,32,8,12],f16>, %arg1: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[2,48,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.convolution %arg0, %1, %none, %2, %3, %4, %false, %5, %int1 : !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,8,12],f16>
  return %6 : !torch.vtensor<[2,48,8,12],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nhwc_nchw-input
func.func @main(%arg0: !torch.vtensor<[2,48,8,12],f16>, %arg1: !torch.vtensor<[2,32,8,12],f16>, %arg2: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[2,32,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg2, %0 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %int48 = torch.constant.int 48
  %2 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %1, %2, %3, %4, %5, %false, %6, %int1, %7 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,8,12],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,32,8,12],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nhwc_nchw-weight
func.func @main(%arg0: !torch.vtensor<[2,48,8,12],f16>, %arg1: !torch.vtensor<[2,32,8,12],f16>, %arg2: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[48,3,3,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg2, %0 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %int48 = torch.constant.int 48
  %2 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %1, %2, %3, %4, %5, %false, %6, %int1, %7 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],f16>, !torch.none
  %8 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.permute %result1, %8 : !torch.vtensor<[48,32,3,3],f16>, !torch.list<int> -> !torch.vtensor<[48,3,3,32],f16>
  return %9 : !torch.vtensor<[48,3,3,32],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nhwc_nhwc-forward
func.func @main(%arg0: !torch.vtensor<[2,32,8,12],f16>, %arg1: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[2,8,12,48],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.convolution %arg0, %1, %none, %2, %3, %4, %false, %5, %int1 : !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,8,12],f16>
  %7 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.permute %6, %7 : !torch.vtensor<[2,48,8,12],f16>, !torch.list<int> -> !torch.vtensor<[2,8,12,48],f16>
  return %8 : !torch.vtensor<[2,8,12,48],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nhwc_nhwc-input
func.func @main(%arg0: !torch.vtensor<[2,8,12,48],f16>, %arg1: !torch.vtensor<[2,32,8,12],f16>, %arg2: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[2,32,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg2, %0 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg0, %2 : !torch.vtensor<[2,8,12,48],f16>, !torch.list<int> -> !torch.vtensor<[2,48,8,12],f16>
  %int48 = torch.constant.int 48
  %4 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %3, %arg1, %1, %4, %5, %6, %7, %false, %8, %int1, %9 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,8,12],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,32,8,12],f16>
}

// -----
// case: workloads/conv2d_layouts/nchw_nhwc_nhwc-weight
func.func @main(%arg0: !torch.vtensor<[2,8,12,48],f16>, %arg1: !torch.vtensor<[2,32,8,12],f16>, %arg2: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[48,3,3,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg2, %0 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg0, %2 : !torch.vtensor<[2,8,12,48],f16>, !torch.list<int> -> !torch.vtensor<[2,48,8,12],f16>
  %int48 = torch.constant.int 48
  %4 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %3, %arg1, %1, %4, %5, %6, %7, %false, %8, %int1, %9 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],f16>, !torch.none
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %result1, %10 : !torch.vtensor<[48,32,3,3],f16>, !torch.list<int> -> !torch.vtensor<[48,3,3,32],f16>
  return %11 : !torch.vtensor<[48,3,3,32],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nchw_nchw-forward
func.func @main(%arg0: !torch.vtensor<[2,8,12,32],f16>, %arg1: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,48,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.convolution %1, %arg1, %none, %2, %3, %4, %false, %5, %int1 : !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,8,12],f16>
  return %6 : !torch.vtensor<[2,48,8,12],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nchw_nchw-input
func.func @main(%arg0: !torch.vtensor<[2,48,8,12],f16>, %arg1: !torch.vtensor<[2,8,12,32],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,8,12,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %int48 = torch.constant.int 48
  %2 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %1, %arg2, %2, %3, %4, %5, %false, %6, %int1, %7 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,8,12],f16>, !torch.none, !torch.none
  %8 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.permute %result0, %8 : !torch.vtensor<[2,32,8,12],f16>, !torch.list<int> -> !torch.vtensor<[2,8,12,32],f16>
  return %9 : !torch.vtensor<[2,8,12,32],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nchw_nchw-weight
func.func @main(%arg0: !torch.vtensor<[2,48,8,12],f16>, %arg1: !torch.vtensor<[2,8,12,32],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[48,32,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %int48 = torch.constant.int 48
  %2 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %1, %arg2, %2, %3, %4, %5, %false, %6, %int1, %7 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[48,32,3,3],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nchw_nhwc-forward
func.func @main(%arg0: !torch.vtensor<[2,8,12,32],f16>, %arg1: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,8,12,48],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.convolution %1, %arg1, %none, %2, %3, %4, %false, %5, %int1 : !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,8,12],f16>
  %7 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.permute %6, %7 : !torch.vtensor<[2,48,8,12],f16>, !torch.list<int> -> !torch.vtensor<[2,8,12,48],f16>
  return %8 : !torch.vtensor<[2,8,12,48],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nchw_nhwc-input
func.func @main(%arg0: !torch.vtensor<[2,8,12,48],f16>, %arg1: !torch.vtensor<[2,8,12,32],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,8,12,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg0, %2 : !torch.vtensor<[2,8,12,48],f16>, !torch.list<int> -> !torch.vtensor<[2,48,8,12],f16>
  %int48 = torch.constant.int 48
  %4 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %3, %1, %arg2, %4, %5, %6, %7, %false, %8, %int1, %9 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,8,12],f16>, !torch.none, !torch.none
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %result0, %10 : !torch.vtensor<[2,32,8,12],f16>, !torch.list<int> -> !torch.vtensor<[2,8,12,32],f16>
  return %11 : !torch.vtensor<[2,8,12,32],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nchw_nhwc-weight
func.func @main(%arg0: !torch.vtensor<[2,8,12,48],f16>, %arg1: !torch.vtensor<[2,8,12,32],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[48,32,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg0, %2 : !torch.vtensor<[2,8,12,48],f16>, !torch.list<int> -> !torch.vtensor<[2,48,8,12],f16>
  %int48 = torch.constant.int 48
  %4 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %3, %1, %arg2, %4, %5, %6, %7, %false, %8, %int1, %9 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[48,32,3,3],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nhwc_nchw-forward
func.func @main(%arg0: !torch.vtensor<[2,8,12,32],f16>, %arg1: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[2,48,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,8,12],f16>
  return %8 : !torch.vtensor<[2,48,8,12],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nhwc_nchw-input
func.func @main(%arg0: !torch.vtensor<[2,48,8,12],f16>, %arg1: !torch.vtensor<[2,8,12,32],f16>, %arg2: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[2,8,12,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %int48 = torch.constant.int 48
  %4 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %1, %3, %4, %5, %6, %7, %false, %8, %int1, %9 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,8,12],f16>, !torch.none, !torch.none
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %result0, %10 : !torch.vtensor<[2,32,8,12],f16>, !torch.list<int> -> !torch.vtensor<[2,8,12,32],f16>
  return %11 : !torch.vtensor<[2,8,12,32],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nhwc_nchw-weight
func.func @main(%arg0: !torch.vtensor<[2,48,8,12],f16>, %arg1: !torch.vtensor<[2,8,12,32],f16>, %arg2: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[48,3,3,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %int48 = torch.constant.int 48
  %4 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %1, %3, %4, %5, %6, %7, %false, %8, %int1, %9 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],f16>, !torch.none
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %result1, %10 : !torch.vtensor<[48,32,3,3],f16>, !torch.list<int> -> !torch.vtensor<[48,3,3,32],f16>
  return %11 : !torch.vtensor<[48,3,3,32],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nhwc_nhwc-forward
func.func @main(%arg0: !torch.vtensor<[2,8,12,32],f16>, %arg1: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[2,8,12,48],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,8,12],f16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[2,48,8,12],f16>, !torch.list<int> -> !torch.vtensor<[2,8,12,48],f16>
  return %10 : !torch.vtensor<[2,8,12,48],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nhwc_nhwc-input
func.func @main(%arg0: !torch.vtensor<[2,8,12,48],f16>, %arg1: !torch.vtensor<[2,8,12,32],f16>, %arg2: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[2,8,12,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,12,48],f16>, !torch.list<int> -> !torch.vtensor<[2,48,8,12],f16>
  %int48 = torch.constant.int 48
  %6 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,8,12],f16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,8,12],f16>, !torch.list<int> -> !torch.vtensor<[2,8,12,32],f16>
  return %13 : !torch.vtensor<[2,8,12,32],f16>
}

// -----
// case: workloads/conv2d_layouts/nhwc_nhwc_nhwc-weight
func.func @main(%arg0: !torch.vtensor<[2,8,12,48],f16>, %arg1: !torch.vtensor<[2,8,12,32],f16>, %arg2: !torch.vtensor<[48,3,3,32],f16>) -> !torch.vtensor<[48,3,3,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,8,12,32],f16>, !torch.list<int> -> !torch.vtensor<[2,32,8,12],f16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[48,3,3,32],f16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],f16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,8,12,48],f16>, !torch.list<int> -> !torch.vtensor<[2,48,8,12],f16>
  %int48 = torch.constant.int 48
  %6 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,8,12],f16>, !torch.vtensor<[2,32,8,12],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],f16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[48,32,3,3],f16>, !torch.list<int> -> !torch.vtensor<[48,3,3,32],f16>
  return %13 : !torch.vtensor<[48,3,3,32],f16>
}
