// iree-conformance graphs, format 1
// case: modules/MultiLabelMarginLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,10],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange %int10, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],si64>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.eq.Scalar %arg1, %int-1 : !torch.vtensor<[5,10],si64>, !torch.int -> !torch.vtensor<[5,10],i1>
  %int4 = torch.constant.int 4
  %int0 = torch.constant.int 0
  %2 = torch.aten.scalar_tensor %int10, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si64>
  %3 = torch.aten.where.self %1, %0, %2 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[10],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,10],si64>
  %4 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.aten.amin %3, %4, %true : !torch.vtensor<[5,10],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1],si64>
  %6 = torch.aten.lt.Tensor %0, %5 : !torch.vtensor<[10],si64>, !torch.vtensor<[5,1],si64> -> !torch.vtensor<[5,10],i1>
  %7 = torch.aten.scalar_tensor %int0, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si64>
  %8 = torch.aten.where.self %6, %arg1, %7 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[5,10],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,10],si64>
  %9 = torch.aten.gather %arg0, %int-1, %8, %false : !torch.vtensor<[5,10],f32>, !torch.int, !torch.vtensor<[5,10],si64>, !torch.bool -> !torch.vtensor<[5,10],f32>
  %10 = torch.aten.scalar_tensor %int-1, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si64>
  %11 = torch.aten.where.self %6, %arg1, %10 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[5,10],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,10],si64>
  %12 = torch.aten.unsqueeze %11, %int-1 : !torch.vtensor<[5,10],si64>, !torch.int -> !torch.vtensor<[5,10,1],si64>
  %13 = torch.aten.eq.Tensor %0, %12 : !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,1],si64> -> !torch.vtensor<[5,10,10],i1>
  %int1 = torch.constant.int 1
  %14 = torch.aten.any.dim %13, %int1, %false : !torch.vtensor<[5,10,10],i1>, !torch.int, !torch.bool -> !torch.vtensor<[5,10],i1>
  %15 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.permute %9, %15 : !torch.vtensor<[5,10],f32>, !torch.list<int> -> !torch.vtensor<[10,5],f32>
  %17 = torch.aten.unsqueeze %16, %int-1 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %18 = torch.aten.rsub.Scalar %17, %float1.000000e00, %int1 : !torch.vtensor<[10,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[10,5,1],f32>
  %19 = torch.aten.add.Tensor %18, %arg0, %int1 : !torch.vtensor<[10,5,1],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[10,5,10],f32>
  %20 = torch.aten.clamp_min %19, %int0 : !torch.vtensor<[10,5,10],f32>, !torch.int -> !torch.vtensor<[10,5,10],f32>
  %21 = torch.aten.div.Scalar %20, %int10 : !torch.vtensor<[10,5,10],f32>, !torch.int -> !torch.vtensor<[10,5,10],f32>
  %int6 = torch.constant.int 6
  %22 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %23 = torch.aten.where.self %14, %22, %21 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[10,5,10],f32> -> !torch.vtensor<[10,5,10],f32>
  %24 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.sum.dim_IntList %23, %24, %false, %none : !torch.vtensor<[10,5,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %26 = torch.aten.mean %25, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %26 : !torch.vtensor<[],f32>
}

// -----
// case: modules/MultiLabelMarginLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[10],f32>, %arg1: !torch.vtensor<[10],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[1,10],si64>
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.arange %int10, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],si64>
  %int-1 = torch.constant.int -1
  %3 = torch.aten.eq.Scalar %1, %int-1 : !torch.vtensor<[1,10],si64>, !torch.int -> !torch.vtensor<[1,10],i1>
  %int4 = torch.constant.int 4
  %4 = torch.aten.scalar_tensor %int10, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si64>
  %5 = torch.aten.where.self %3, %2, %4 : !torch.vtensor<[1,10],i1>, !torch.vtensor<[10],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[1,10],si64>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.amin %5, %6, %true : !torch.vtensor<[1,10],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1],si64>
  %8 = torch.aten.lt.Tensor %2, %7 : !torch.vtensor<[10],si64>, !torch.vtensor<[1,1],si64> -> !torch.vtensor<[1,10],i1>
  %9 = torch.aten.scalar_tensor %int0, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si64>
  %10 = torch.aten.where.self %8, %1, %9 : !torch.vtensor<[1,10],i1>, !torch.vtensor<[1,10],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[1,10],si64>
  %11 = torch.aten.gather %0, %int-1, %10, %false : !torch.vtensor<[1,10],f32>, !torch.int, !torch.vtensor<[1,10],si64>, !torch.bool -> !torch.vtensor<[1,10],f32>
  %12 = torch.aten.scalar_tensor %int-1, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si64>
  %13 = torch.aten.where.self %8, %1, %12 : !torch.vtensor<[1,10],i1>, !torch.vtensor<[1,10],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[1,10],si64>
  %14 = torch.aten.unsqueeze %13, %int-1 : !torch.vtensor<[1,10],si64>, !torch.int -> !torch.vtensor<[1,10,1],si64>
  %15 = torch.aten.eq.Tensor %2, %14 : !torch.vtensor<[10],si64>, !torch.vtensor<[1,10,1],si64> -> !torch.vtensor<[1,10,10],i1>
  %int1 = torch.constant.int 1
  %16 = torch.aten.any.dim %15, %int1, %false : !torch.vtensor<[1,10,10],i1>, !torch.int, !torch.bool -> !torch.vtensor<[1,10],i1>
  %17 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.permute %11, %17 : !torch.vtensor<[1,10],f32>, !torch.list<int> -> !torch.vtensor<[10,1],f32>
  %19 = torch.aten.unsqueeze %18, %int-1 : !torch.vtensor<[10,1],f32>, !torch.int -> !torch.vtensor<[10,1,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %20 = torch.aten.rsub.Scalar %19, %float1.000000e00, %int1 : !torch.vtensor<[10,1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[10,1,1],f32>
  %21 = torch.aten.add.Tensor %20, %0, %int1 : !torch.vtensor<[10,1,1],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10,1,10],f32>
  %22 = torch.aten.clamp_min %21, %int0 : !torch.vtensor<[10,1,10],f32>, !torch.int -> !torch.vtensor<[10,1,10],f32>
  %23 = torch.aten.div.Scalar %22, %int10 : !torch.vtensor<[10,1,10],f32>, !torch.int -> !torch.vtensor<[10,1,10],f32>
  %int6 = torch.constant.int 6
  %24 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %25 = torch.aten.where.self %16, %24, %23 : !torch.vtensor<[1,10],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[10,1,10],f32> -> !torch.vtensor<[10,1,10],f32>
  %26 = torch.aten.sum %25, %none : !torch.vtensor<[10,1,10],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %26 : !torch.vtensor<[],f32>
}

// -----
// case: modules/MultiLabelMarginLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,10],si64>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10],si64>, !torch.none -> !torch.vtensor<[5,10],si64>
  %2 = torch.aten.atleast_2d %1 : !torch.vtensor<[5,10],si64> -> !torch.vtensor<[5,10],si64>
  %int10 = torch.constant.int 10
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %3 = torch.aten.arange %int10, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],si64>
  %int-1 = torch.constant.int -1
  %4 = torch.aten.eq.Scalar %2, %int-1 : !torch.vtensor<[5,10],si64>, !torch.int -> !torch.vtensor<[5,10],i1>
  %5 = torch.aten.where.ScalarOther %4, %3, %int10 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[5,10],si64>
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.amin %5, %6, %true : !torch.vtensor<[5,10],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1],si64>
  %8 = torch.aten.lt.Tensor %3, %7 : !torch.vtensor<[10],si64>, !torch.vtensor<[5,1],si64> -> !torch.vtensor<[5,10],i1>
  %9 = torch.aten.where.ScalarOther %8, %2, %int-1 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[5,10],si64>, !torch.int -> !torch.vtensor<[5,10],si64>
  %10 = torch.aten.unsqueeze %9, %int-1 : !torch.vtensor<[5,10],si64>, !torch.int -> !torch.vtensor<[5,10,1],si64>
  %11 = torch.aten.eq.Tensor %3, %10 : !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,1],si64> -> !torch.vtensor<[5,10,10],i1>
  %int1 = torch.constant.int 1
  %12 = torch.aten.any.dim %11, %int1, %false : !torch.vtensor<[5,10,10],i1>, !torch.int, !torch.bool -> !torch.vtensor<[5,10],i1>
  %int6 = torch.constant.int 6
  %13 = torch.aten.to.dtype %12, %int6, %false, %false, %none : !torch.vtensor<[5,10],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],f32>
  %int5 = torch.constant.int 5
  %14 = torch.prim.ListConstruct %int5, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.reshape %13, %14 : !torch.vtensor<[5,10],f32>, !torch.list<int> -> !torch.vtensor<[5,10],f32>
  %16 = torch.operator "torch.aten.multilabel_margin_loss_backward"(%arg2, %0, %1, %int1, %15) : (!torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],si64>, !torch.int, !torch.vtensor<[5,10],f32>) -> !torch.vtensor<[5,10],f32> 
  %17 = torch.aten.arange %int10, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],si64>
  %18 = torch.aten.eq.Scalar %arg1, %int-1 : !torch.vtensor<[5,10],si64>, !torch.int -> !torch.vtensor<[5,10],i1>
  %int4 = torch.constant.int 4
  %int0 = torch.constant.int 0
  %19 = torch.aten.scalar_tensor %int10, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si64>
  %20 = torch.aten.where.self %18, %17, %19 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[10],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,10],si64>
  %21 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %22 = torch.aten.amin %20, %21, %true : !torch.vtensor<[5,10],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1],si64>
  %23 = torch.aten.lt.Tensor %17, %22 : !torch.vtensor<[10],si64>, !torch.vtensor<[5,1],si64> -> !torch.vtensor<[5,10],i1>
  %24 = torch.aten.scalar_tensor %int0, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si64>
  %25 = torch.aten.where.self %23, %arg1, %24 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[5,10],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,10],si64>
  %26 = torch.aten.gather %arg0, %int-1, %25, %false : !torch.vtensor<[5,10],f32>, !torch.int, !torch.vtensor<[5,10],si64>, !torch.bool -> !torch.vtensor<[5,10],f32>
  %27 = torch.aten.scalar_tensor %int-1, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si64>
  %28 = torch.aten.where.self %23, %arg1, %27 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[5,10],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,10],si64>
  %29 = torch.aten.unsqueeze %28, %int-1 : !torch.vtensor<[5,10],si64>, !torch.int -> !torch.vtensor<[5,10,1],si64>
  %30 = torch.aten.eq.Tensor %17, %29 : !torch.vtensor<[10],si64>, !torch.vtensor<[5,10,1],si64> -> !torch.vtensor<[5,10,10],i1>
  %31 = torch.aten.any.dim %30, %int1, %false : !torch.vtensor<[5,10,10],i1>, !torch.int, !torch.bool -> !torch.vtensor<[5,10],i1>
  %32 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.permute %26, %32 : !torch.vtensor<[5,10],f32>, !torch.list<int> -> !torch.vtensor<[10,5],f32>
  %34 = torch.aten.unsqueeze %33, %int-1 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %35 = torch.aten.rsub.Scalar %34, %float1.000000e00, %int1 : !torch.vtensor<[10,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[10,5,1],f32>
  %36 = torch.aten.add.Tensor %35, %arg0, %int1 : !torch.vtensor<[10,5,1],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[10,5,10],f32>
  %37 = torch.aten.clamp_min %36, %int0 : !torch.vtensor<[10,5,10],f32>, !torch.int -> !torch.vtensor<[10,5,10],f32>
  %38 = torch.aten.div.Scalar %37, %int10 : !torch.vtensor<[10,5,10],f32>, !torch.int -> !torch.vtensor<[10,5,10],f32>
  %39 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %40 = torch.aten.where.self %31, %39, %38 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[10,5,10],f32> -> !torch.vtensor<[10,5,10],f32>
  %41 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten.sum.dim_IntList %40, %41, %false, %none : !torch.vtensor<[10,5,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %43 = torch.aten.mean %42, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %43, %16 : !torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>
}
