// iree-conformance graphs, format 1
// case: opinfo/mvlgamma.mvlgamma_p_5/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange.start_step %int0, %int1, %int1, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %1 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %3 = torch.aten.add.Tensor %2, %1, %int1 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %4 = torch.operator "torch.aten.lgamma"(%3) : (!torch.vtensor<[5,5,1],f32>) -> !torch.vtensor<[5,5,1],f32> 
  %5 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.sum.dim_IntList %4, %5, %false, %none : !torch.vtensor<[5,5,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %7 = torch.aten.add.Scalar %6, %float0.000000e00, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  return %7 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/mvlgamma.mvlgamma_p_5/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange.start_step %int-1, %int1, %int1, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %1 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[2],f32>, !torch.float -> !torch.vtensor<[2],f32>
  %2 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %3 = torch.aten.add.Tensor %2, %1, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2],f32>
  %4 = torch.operator "torch.aten.lgamma"(%3) : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> 
  %5 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.sum.dim_IntList %4, %5, %false, %none : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %float5.723650e-01 = torch.constant.float 0.57236494292470008
  %7 = torch.aten.add.Scalar %6, %float5.723650e-01, %int1 : !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %7 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/mvlgamma.mvlgamma_p_5/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,5],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %int-2 = torch.constant.int -2
  %int1 = torch.constant.int 1
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange.start_step %int-2, %int1, %int1, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %2 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],f32>
  %int-1 = torch.constant.int -1
  %3 = torch.aten.unsqueeze %0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %4 = torch.aten.add.Tensor %3, %2, %int1 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[5,5,3],f32>
  %5 = torch.operator "torch.aten.lgamma"(%4) : (!torch.vtensor<[5,5,3],f32>) -> !torch.vtensor<[5,5,3],f32> 
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.sum.dim_IntList %5, %6, %false, %none : !torch.vtensor<[5,5,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %float1.717090e00 = torch.constant.float 1.7170948287741004
  %8 = torch.aten.add.Scalar %7, %float1.717090e00, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  %int5 = torch.constant.int 5
  %9 = torch.aten.to.dtype %8, %int5, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f16>
  return %9 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/mvlgamma.mvlgamma_p_5/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange.start_step %int0, %int1, %int1, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %2 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %int-1 = torch.constant.int -1
  %3 = torch.aten.unsqueeze %0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %4 = torch.aten.add.Tensor %3, %2, %int1 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %5 = torch.operator "torch.aten.lgamma"(%4) : (!torch.vtensor<[5,5,1],f32>) -> !torch.vtensor<[5,5,1],f32> 
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.sum.dim_IntList %5, %6, %false, %none : !torch.vtensor<[5,5,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %8 = torch.aten.add.Scalar %7, %float0.000000e00, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  %int15 = torch.constant.int 15
  %9 = torch.aten.to.dtype %8, %int15, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],bf16>
  return %9 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/mvlgamma.mvlgamma_p_5/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %int-3 = torch.constant.int -3
  %int1 = torch.constant.int 1
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange.start_step %int-3, %int1, %int1, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[4],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %2 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[4],f32>, !torch.float -> !torch.vtensor<[4],f32>
  %int-1 = torch.constant.int -1
  %3 = torch.aten.unsqueeze %0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %4 = torch.aten.add.Tensor %3, %2, %int1 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[5,5,4],f32>
  %5 = torch.operator "torch.aten.lgamma"(%4) : (!torch.vtensor<[5,5,4],f32>) -> !torch.vtensor<[5,5,4],f32> 
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.sum.dim_IntList %5, %6, %false, %none : !torch.vtensor<[5,5,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %float3.434190e00 = torch.constant.float 3.4341896575482007
  %8 = torch.aten.add.Scalar %7, %float3.434190e00, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  return %8 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/mvlgamma.mvlgamma_p_5/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.arange.start_step %float0.000000e00, %float5.000000e-01, %float5.000000e-01, %int6, %int0, %cpu, %none : !torch.float, !torch.float, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[1],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.aten.unsqueeze %0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.add.Tensor %1, %2, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[5,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %4 = torch.operator "torch.aten.digamma"(%3) : (!torch.vtensor<[5,5,1],f32>) -> !torch.vtensor<[5,5,1],f32> 
  %5 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.aten.sum.dim_IntList %4, %5, %false, %none : !torch.vtensor<[5,5,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.mul.Tensor %arg1, %6 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %8 = torch.aten.arange.start_step %int0, %int1, %int1, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  %9 = torch.aten.mul.Scalar %8, %float5.000000e-01 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %10 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %11 = torch.aten.add.Tensor %10, %9, %int1 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %12 = torch.operator "torch.aten.lgamma"(%11) : (!torch.vtensor<[5,5,1],f32>) -> !torch.vtensor<[5,5,1],f32> 
  %13 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %14 = torch.aten.sum.dim_IntList %12, %13, %false, %none : !torch.vtensor<[5,5,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %15 = torch.aten.add.Scalar %14, %float0.000000e00, %int1 : !torch.vtensor<[5,5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,5],f32>
  return %15, %7 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/mvlgamma.mvlgamma_p_5/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange.start_step %int0, %int1, %int1, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %1 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[9,1],f32>
  %3 = torch.aten.add.Tensor %2, %1, %int1 : !torch.vtensor<[9,1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[9,1],f32>
  %4 = torch.operator "torch.aten.lgamma"(%3) : (!torch.vtensor<[9,1],f32>) -> !torch.vtensor<[9,1],f32> 
  %5 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.sum.dim_IntList %4, %5, %false, %none : !torch.vtensor<[9,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[9],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %7 = torch.aten.add.Scalar %6, %float0.000000e00, %int1 : !torch.vtensor<[9],f32>, !torch.float, !torch.int -> !torch.vtensor<[9],f32>
  return %7 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/mvlgamma.mvlgamma_p_5/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange.start_step %int0, %int1, %int1, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %1 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16,1],f32>
  %3 = torch.aten.add.Tensor %2, %1, %int1 : !torch.vtensor<[16,1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[16,1],f32>
  %4 = torch.operator "torch.aten.lgamma"(%3) : (!torch.vtensor<[16,1],f32>) -> !torch.vtensor<[16,1],f32> 
  %5 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.sum.dim_IntList %4, %5, %false, %none : !torch.vtensor<[16,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %7 = torch.aten.add.Scalar %6, %float0.000000e00, %int1 : !torch.vtensor<[16],f32>, !torch.float, !torch.int -> !torch.vtensor<[16],f32>
  return %7 : !torch.vtensor<[16],f32>
}
