// iree-conformance graphs, format 1
// case: opinfo/huber_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.sub.Tensor %2#0, %2#1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.abs %3 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float5.038730e00 = torch.constant.float 5.0387318529288532
  %5 = torch.aten.lt.Scalar %4, %float5.038730e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %6 = torch.aten.mul.Scalar %4, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.mul.Tensor %6, %4 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float2.519370e00 = torch.constant.float 2.5193659264644266
  %8 = torch.aten.sub.Scalar %4, %float2.519370e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.mul.Scalar %8, %float5.038730e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.aten.where.self %5, %7, %9 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %10 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/huber_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.sub.Tensor %2#0, %2#1, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.abs %3 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %float7.653910e00 = torch.constant.float 7.6539157542531155
  %5 = torch.aten.lt.Scalar %4, %float7.653910e00 : !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],i1>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %6 = torch.aten.mul.Scalar %4, %float5.000000e-01 : !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.mul.Tensor %6, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %float3.826960e00 = torch.constant.float 3.8269578771265578
  %8 = torch.aten.sub.Scalar %4, %float3.826960e00, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  %9 = torch.aten.mul.Scalar %8, %float7.653910e00 : !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],f32>
  %10 = torch.aten.where.self %5, %7, %9 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %none = torch.constant.none
  %11 = torch.aten.mean %10, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %11 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/huber_loss/f16-2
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
  %float5.936400e00 = torch.constant.float 5.9363982876682302
  %7 = torch.aten.lt.Scalar %6, %float5.936400e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],i1>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %8 = torch.aten.mul.Scalar %6, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %9 = torch.aten.mul.Tensor %8, %6 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %float2.968200e00 = torch.constant.float 2.9681991438341151
  %10 = torch.aten.sub.Scalar %6, %float2.968200e00, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %11 = torch.aten.mul.Scalar %10, %float5.936400e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %12 = torch.aten.where.self %7, %9, %11 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %13 = torch.aten.sum %12, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %int5 = torch.constant.int 5
  %14 = torch.aten.to.dtype %13, %int5, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f16>
  return %14 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/huber_loss/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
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
  %float7.054290e00 = torch.constant.float 7.0542864459506962
  %7 = torch.aten.lt.Scalar %6, %float7.054290e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %8 = torch.aten.mul.Scalar %6, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.mul.Tensor %8, %6 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float3.527140e00 = torch.constant.float 3.5271432229753481
  %10 = torch.aten.sub.Scalar %6, %float3.527140e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.mul.Scalar %10, %float7.054290e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.where.self %7, %9, %11 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int15 = torch.constant.int 15
  %13 = torch.aten.to.dtype %12, %int15, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],bf16>
  return %13 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/huber_loss/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.sub.Tensor %2#0, %2#1, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %4 = torch.aten.abs %3 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %float5.741630e00 = torch.constant.float 5.7416280221954796
  %5 = torch.aten.lt.Scalar %4, %float5.741630e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],i1>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %6 = torch.aten.mul.Scalar %4, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %7 = torch.aten.mul.Tensor %6, %4 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %float2.870810e00 = torch.constant.float 2.8708140110977398
  %8 = torch.aten.sub.Scalar %4, %float2.870810e00, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %9 = torch.aten.mul.Scalar %8, %float5.741630e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %10 = torch.aten.where.self %5, %7, %9 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  return %10 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/huber_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %2 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.sub.Tensor %3, %4, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float-2.705440e00 = torch.constant.float -2.7054390263214825
  %6 = torch.aten.lt.Scalar %5, %float-2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %7 = torch.aten.mul.Scalar %2, %float-1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %float2.705440e00 = torch.constant.float 2.7054390263214825
  %8 = torch.aten.mul.Scalar %7, %float2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.gt.Scalar %5, %float2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %10 = torch.aten.mul.Scalar %2, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.aten.mul.Scalar %10, %float2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.mul.Scalar %5, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.aten.mul.Tensor %12, %2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %14 = torch.aten.where.self %9, %11, %13 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.where.self %6, %8, %14 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %16 = torch.aten.to.dtype %15, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %17 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %18 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.aten.to.dtype %0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %20 = torch.aten.sub.Tensor %18, %19, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %21 = torch.aten.lt.Scalar %20, %float-2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %22 = torch.aten.mul.Scalar %17, %float-1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %23 = torch.aten.mul.Scalar %22, %float2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %24 = torch.aten.gt.Scalar %20, %float2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %25 = torch.aten.mul.Scalar %17, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %26 = torch.aten.mul.Scalar %25, %float2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %27 = torch.aten.mul.Scalar %20, %float1.000000e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %28 = torch.aten.mul.Tensor %27, %17 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %29 = torch.aten.where.self %24, %26, %28 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %30 = torch.aten.where.self %21, %23, %29 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %31 = torch.aten.to.dtype %30, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %32 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) -> !torch.list<vtensor>
  %33 = torch.aten.broadcast_tensors %32 : !torch.list<vtensor> -> !torch.list<vtensor>
  %34:2 = torch.prim.ListUnpack %33 : !torch.list<vtensor> -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
  %35 = torch.aten.sub.Tensor %34#0, %34#1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %36 = torch.aten.abs %35 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %37 = torch.aten.lt.Scalar %36, %float2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],i1>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %38 = torch.aten.mul.Scalar %36, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %39 = torch.aten.mul.Tensor %38, %36 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %float1.352720e00 = torch.constant.float 1.3527195131607412
  %40 = torch.aten.sub.Scalar %36, %float1.352720e00, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %41 = torch.aten.mul.Scalar %40, %float2.705440e00 : !torch.vtensor<[5,5,5],f32>, !torch.float -> !torch.vtensor<[5,5,5],f32>
  %42 = torch.aten.where.self %37, %39, %41 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %42, %16, %31 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
