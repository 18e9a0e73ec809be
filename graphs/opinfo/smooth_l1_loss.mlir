// iree-conformance graphs, format 1
// case: opinfo/smooth_l1_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2#0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.to.dtype %2#1, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.sub.Tensor %3, %4, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.aten.abs %5 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %7 = torch.aten.lt.Scalar %6, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %int2 = torch.constant.int 2
  %8 = torch.aten.pow.Tensor_Scalar %6, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %9 = torch.aten.mul.Scalar %8, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.div.Scalar %9, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.sub.Scalar %6, %float5.000000e-01, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.where.self %7, %10, %11 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.aten.mean %12, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %14 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/smooth_l1_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2#0, %int6, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.to.dtype %2#1, %int6, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.sub.Tensor %3, %4, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.abs %5 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %float5.000000e00 = torch.constant.float 5.000000e+00
  %7 = torch.aten.lt.Scalar %6, %float5.000000e00 : !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],i1>
  %int2 = torch.constant.int 2
  %8 = torch.aten.pow.Tensor_Scalar %6, %int2 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %9 = torch.aten.mul.Scalar %8, %float5.000000e-01 : !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],f32>
  %10 = torch.aten.div.Scalar %9, %float5.000000e00 : !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],f32>
  %float2.500000e00 = torch.constant.float 2.500000e+00
  %11 = torch.aten.sub.Scalar %6, %float2.500000e00, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  %12 = torch.aten.where.self %7, %10, %11 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %13 = torch.aten.mean %12, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %14 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/smooth_l1_loss/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5],f16>, !torch.vtensor<[5],f16>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2#0, %int6, %false, %false, %none : !torch.vtensor<[5],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %4 = torch.aten.to.dtype %2#1, %int6, %false, %false, %none : !torch.vtensor<[5],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.sub.Tensor %3, %4, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %6 = torch.aten.abs %5 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %7 = torch.aten.lt.Scalar %6, %float1.000000e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],i1>
  %int2 = torch.constant.int 2
  %8 = torch.aten.pow.Tensor_Scalar %6, %int2 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %9 = torch.aten.mul.Scalar %8, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %10 = torch.aten.div.Scalar %9, %float1.000000e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %11 = torch.aten.sub.Scalar %6, %float5.000000e-01, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %12 = torch.aten.where.self %7, %10, %11 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %13 = torch.aten.mean %12, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %int5 = torch.constant.int 5
  %14 = torch.aten.to.dtype %13, %int5, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f16>
  return %14 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/smooth_l1_loss/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2#0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.to.dtype %2#1, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.sub.Tensor %3, %4, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.aten.abs %5 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %7 = torch.aten.lt.Scalar %6, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %int2 = torch.constant.int 2
  %8 = torch.aten.pow.Tensor_Scalar %6, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %9 = torch.aten.mul.Scalar %8, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.div.Scalar %9, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.sub.Scalar %6, %float5.000000e-01, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.where.self %7, %10, %11 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.aten.mean %12, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %int15 = torch.constant.int 15
  %14 = torch.aten.to.dtype %13, %int15, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  return %14 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/smooth_l1_loss/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2#0, %int6, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.to.dtype %2#1, %int6, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.sub.Tensor %3, %4, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.abs %5 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %7 = torch.aten.lt.Scalar %6, %float1.000000e00 : !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],i1>
  %int2 = torch.constant.int 2
  %8 = torch.aten.pow.Tensor_Scalar %6, %int2 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %9 = torch.aten.mul.Scalar %8, %float5.000000e-01 : !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],f32>
  %10 = torch.aten.div.Scalar %9, %float1.000000e00 : !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],f32>
  %11 = torch.aten.sub.Scalar %6, %float5.000000e-01, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  %12 = torch.aten.where.self %7, %10, %11 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %13 = torch.aten.mean %12, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %14 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/smooth_l1_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %2 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.sub.Tensor %3, %4, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.aten.abs %5 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float8.000000e-03 = torch.constant.float 8.000000e-03
  %7 = torch.aten.mul.Scalar %2, %float8.000000e-03 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %8 = torch.aten.lt.Scalar %6, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %9 = torch.aten.mul.Tensor %7, %5 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.div.Scalar %9, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.sign %5 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.mul.Tensor %7, %11 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.aten.where.self %8, %10, %12 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %14 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %16 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %17 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %18 = torch.aten.sub.Tensor %16, %17, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.aten.abs %18 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %20 = torch.aten.mul.Scalar %15, %float8.000000e-03 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %21 = torch.aten.lt.Scalar %19, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %22 = torch.aten.mul.Tensor %20, %18 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %23 = torch.aten.div.Scalar %22, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %24 = torch.aten.sign %18 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %25 = torch.aten.mul.Tensor %20, %24 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %26 = torch.aten.where.self %21, %23, %25 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %27 = torch.aten.to.dtype %26, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %28 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) -> !torch.list<vtensor>
  %29 = torch.aten.broadcast_tensors %28 : !torch.list<vtensor> -> !torch.list<vtensor>
  %30:2 = torch.prim.ListUnpack %29 : !torch.list<vtensor> -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
  %31 = torch.aten.to.dtype %30#0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %32 = torch.aten.to.dtype %30#1, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %33 = torch.aten.sub.Tensor %31, %32, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %34 = torch.aten.abs %33 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %35 = torch.aten.lt.Scalar %34, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %int2 = torch.constant.int 2
  %36 = torch.aten.pow.Tensor_Scalar %34, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %37 = torch.aten.mul.Scalar %36, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %38 = torch.aten.div.Scalar %37, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %39 = torch.aten.sub.Scalar %34, %float5.000000e-01, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %40 = torch.aten.where.self %35, %38, %39 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %41 = torch.aten.mean %40, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %42 = torch.aten.to.dtype %41, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %42, %14, %27 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
