// iree-conformance graphs, format 1
// case: opinfo/multi_margin_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atleast_2d %arg0 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %1 = torch.aten.atleast_1d %arg1 : !torch.vtensor<[10],si64> -> !torch.vtensor<[10],si64>
  %2 = torch.aten.atleast_1d %arg2 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10,1],si64>
  %false = torch.constant.bool false
  %4 = torch.aten.gather %0, %int1, %3, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[10,1],si64>, !torch.bool -> !torch.vtensor<[10,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %5 = torch.aten.rsub.Scalar %4, %float1.000000e00, %int1 : !torch.vtensor<[10,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[10,1],f32>
  %6 = torch.aten.add.Tensor %5, %0, %int1 : !torch.vtensor<[10,1],f32>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %int0 = torch.constant.int 0
  %7 = torch.aten.clamp_min %6, %int0 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %8 = torch.prim.ListConstruct %3 : (!torch.vtensor<[10,1],si64>) -> !torch.list<optional<vtensor>>
  %9 = torch.aten.index.Tensor %2, %8 : !torch.vtensor<[5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10,1],f32>
  %10 = torch.aten.mul.Tensor %7, %9 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,1],f32> -> !torch.vtensor<[10,5],f32>
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %11 = torch.aten.arange %int5, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %12 = torch.aten.ne.Tensor %11, %3 : !torch.vtensor<[5],si64>, !torch.vtensor<[10,1],si64> -> !torch.vtensor<[10,5],i1>
  %13 = torch.aten.where.ScalarOther %12, %10, %int0 : !torch.vtensor<[10,5],i1>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %14 = torch.aten.mean %13, %none : !torch.vtensor<[10,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %14 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/multi_margin_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atleast_2d %arg0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[1,5],f32>
  %1 = torch.aten.atleast_1d %arg1 : !torch.vtensor<[],si64> -> !torch.vtensor<[1],si64>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[1],si64>, !torch.int -> !torch.vtensor<[1,1],si64>
  %false = torch.constant.bool false
  %3 = torch.aten.gather %0, %int1, %2, %false : !torch.vtensor<[1,5],f32>, !torch.int, !torch.vtensor<[1,1],si64>, !torch.bool -> !torch.vtensor<[1,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %4 = torch.aten.rsub.Scalar %3, %float1.000000e00, %int1 : !torch.vtensor<[1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,1],f32>
  %5 = torch.aten.add.Tensor %4, %0, %int1 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.clamp_min %5, %int0 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %7 = torch.aten.arange %int5, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %8 = torch.aten.ne.Tensor %7, %2 : !torch.vtensor<[5],si64>, !torch.vtensor<[1,1],si64> -> !torch.vtensor<[1,5],i1>
  %9 = torch.aten.where.ScalarOther %8, %6, %int0 : !torch.vtensor<[1,5],i1>, !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %10 = torch.aten.mean %9, %none : !torch.vtensor<[1,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %10 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/multi_margin_loss/f32-plain
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[10],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atleast_2d %arg0 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %1 = torch.aten.atleast_1d %arg1 : !torch.vtensor<[10],si64> -> !torch.vtensor<[10],si64>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10,1],si64>
  %false = torch.constant.bool false
  %3 = torch.aten.gather %0, %int1, %2, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[10,1],si64>, !torch.bool -> !torch.vtensor<[10,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %4 = torch.aten.rsub.Scalar %3, %float1.000000e00, %int1 : !torch.vtensor<[10,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[10,1],f32>
  %5 = torch.aten.add.Tensor %4, %0, %int1 : !torch.vtensor<[10,1],f32>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.clamp_min %5, %int0 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %7 = torch.aten.arange %int5, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %8 = torch.aten.ne.Tensor %7, %2 : !torch.vtensor<[5],si64>, !torch.vtensor<[10,1],si64> -> !torch.vtensor<[10,5],i1>
  %9 = torch.aten.where.ScalarOther %8, %6, %int0 : !torch.vtensor<[10,5],i1>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %10 = torch.aten.mean %9, %none : !torch.vtensor<[10,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %10 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/multi_margin_loss/f32-4
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[10],si64>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atleast_2d %arg0 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %1 = torch.aten.atleast_1d %arg1 : !torch.vtensor<[10],si64> -> !torch.vtensor<[10],si64>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10,1],si64>
  %false = torch.constant.bool false
  %3 = torch.aten.gather %0, %int1, %2, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[10,1],si64>, !torch.bool -> !torch.vtensor<[10,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %4 = torch.aten.rsub.Scalar %3, %float1.000000e00, %int1 : !torch.vtensor<[10,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[10,1],f32>
  %5 = torch.aten.add.Tensor %4, %0, %int1 : !torch.vtensor<[10,1],f32>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.clamp_min %5, %int0 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %7 = torch.aten.arange %int5, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %8 = torch.aten.ne.Tensor %7, %2 : !torch.vtensor<[5],si64>, !torch.vtensor<[10,1],si64> -> !torch.vtensor<[10,5],i1>
  %9 = torch.aten.where.ScalarOther %8, %6, %int0 : !torch.vtensor<[10,5],i1>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %10 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.mean.dim %9, %10, %false, %none : !torch.vtensor<[10,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[10],f32>
  return %11 : !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/multi_margin_loss/f32-5
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[10],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atleast_2d %arg0 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %1 = torch.aten.atleast_1d %arg1 : !torch.vtensor<[10],si64> -> !torch.vtensor<[10],si64>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10,1],si64>
  %false = torch.constant.bool false
  %3 = torch.aten.gather %0, %int1, %2, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[10,1],si64>, !torch.bool -> !torch.vtensor<[10,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %4 = torch.aten.rsub.Scalar %3, %float1.000000e00, %int1 : !torch.vtensor<[10,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[10,1],f32>
  %5 = torch.aten.add.Tensor %4, %0, %int1 : !torch.vtensor<[10,1],f32>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.clamp_min %5, %int0 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %7 = torch.aten.arange %int5, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %8 = torch.aten.ne.Tensor %7, %2 : !torch.vtensor<[5],si64>, !torch.vtensor<[10,1],si64> -> !torch.vtensor<[10,5],i1>
  %9 = torch.aten.where.ScalarOther %8, %6, %int0 : !torch.vtensor<[10,5],i1>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %10 = torch.aten.mean %9, %none : !torch.vtensor<[10,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %10 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/multi_margin_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[10,5],f32>, !torch.none -> !torch.vtensor<[10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],si64>, !torch.none -> !torch.vtensor<[10],si64>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %3 = torch.operator "torch.aten.multi_margin_loss_backward"(%arg3, %0, %1, %int1, %float1.000000e00, %2, %int1) : (!torch.vtensor<[],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[10],si64>, !torch.int, !torch.float, !torch.vtensor<[5],f32>, !torch.int) -> !torch.vtensor<[10,5],f32> 
  %4 = torch.aten.atleast_2d %arg0 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[10,5],f32>
  %5 = torch.aten.atleast_1d %arg1 : !torch.vtensor<[10],si64> -> !torch.vtensor<[10],si64>
  %6 = torch.aten.atleast_1d %arg2 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %7 = torch.aten.unsqueeze %5, %int1 : !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10,1],si64>
  %false = torch.constant.bool false
  %8 = torch.aten.gather %4, %int1, %7, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[10,1],si64>, !torch.bool -> !torch.vtensor<[10,1],f32>
  %9 = torch.aten.rsub.Scalar %8, %float1.000000e00, %int1 : !torch.vtensor<[10,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[10,1],f32>
  %10 = torch.aten.add.Tensor %9, %4, %int1 : !torch.vtensor<[10,1],f32>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %int0 = torch.constant.int 0
  %11 = torch.aten.clamp_min %10, %int0 : !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %12 = torch.prim.ListConstruct %7 : (!torch.vtensor<[10,1],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %6, %12 : !torch.vtensor<[5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10,1],f32>
  %14 = torch.aten.mul.Tensor %11, %13 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,1],f32> -> !torch.vtensor<[10,5],f32>
  %int5 = torch.constant.int 5
  %cpu = torch.constant.device "cpu"
  %15 = torch.aten.arange %int5, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %16 = torch.aten.ne.Tensor %15, %7 : !torch.vtensor<[5],si64>, !torch.vtensor<[10,1],si64> -> !torch.vtensor<[10,5],i1>
  %17 = torch.aten.where.ScalarOther %16, %14, %int0 : !torch.vtensor<[10,5],i1>, !torch.vtensor<[10,5],f32>, !torch.int -> !torch.vtensor<[10,5],f32>
  %18 = torch.aten.mean %17, %none : !torch.vtensor<[10,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %18, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[10,5],f32>
}
