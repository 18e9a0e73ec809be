// iree-conformance graphs, format 1
// case: opinfo/rms_norm/f32-0
func.func @main(%arg0: !torch.vtensor<[2,2,3],f32>, %arg1: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float-5.000000e-01 : !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.vtensor<[2,3],f32>, !torch.float -> !torch.vtensor<[2,2,3],f32>
  return %1 : !torch.vtensor<[2,2,3],f32>
}

// -----
// case: opinfo/rms_norm/f32-1
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>, %arg1: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float5.000000e-01 : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.vtensor<[1,2,3],f32>, !torch.float -> !torch.vtensor<[1,2,3],f32>
  return %1 : !torch.vtensor<[1,2,3],f32>
}

// -----
// case: opinfo/rms_norm/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2],f16>, %arg1: !torch.vtensor<[2],f16>) -> !torch.vtensor<[1,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %none : !torch.vtensor<[1,2],f16>, !torch.list<int>, !torch.vtensor<[2],f16>, !torch.none -> !torch.vtensor<[1,2],f16>
  return %1 : !torch.vtensor<[1,2],f16>
}

// -----
// case: opinfo/rms_norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,2,3],bf16>, %arg1: !torch.vtensor<[2,3],bf16>) -> !torch.vtensor<[2,2,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float-5.000000e-01 : !torch.vtensor<[2,2,3],bf16>, !torch.list<int>, !torch.vtensor<[2,3],bf16>, !torch.float -> !torch.vtensor<[2,2,3],bf16>
  return %1 : !torch.vtensor<[2,2,3],bf16>
}

// -----
// case: opinfo/rms_norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2],f32>) -> !torch.vtensor<[1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.aten.rms_norm %arg0, %0, %none, %none : !torch.vtensor<[1,2],f32>, !torch.list<int>, !torch.none, !torch.none -> !torch.vtensor<[1,2],f32>
  return %1 : !torch.vtensor<[1,2],f32>
}

// -----
// case: opinfo/rms_norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,2,3],f32>, %arg1: !torch.vtensor<[2,3],f32>, %arg2: !torch.vtensor<[2,2,3],f32>) -> (!torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,2,3],f32>, !torch.none -> !torch.vtensor<[2,2,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[2,3],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.pow.Tensor_Scalar %0, %int2 : !torch.vtensor<[2,2,3],f32>, !torch.int -> !torch.vtensor<[2,2,3],f32>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.aten.mean.dim %2, %3, %true, %none : !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],f32>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %5 = torch.aten.add.Scalar %4, %float-5.000000e-01, %int1 : !torch.vtensor<[2,1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,1,1],f32>
  %6 = torch.aten.rsqrt %5 : !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,1,1],f32>
  %7 = torch.aten.mul.Tensor %0, %6 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,2,3],f32>
  %8 = torch.aten.mul.Tensor %arg2, %7 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,2,3],f32> -> !torch.vtensor<[2,2,3],f32>
  %9 = torch.aten.mul.Tensor %arg2, %1 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,2,3],f32>
  %int0 = torch.constant.int 0
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.sum.dim_IntList %8, %10, %true, %none : !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3],f32>
  %int3 = torch.constant.int 3
  %12 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %11, %12 : !torch.vtensor<[1,2,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  %14 = torch.aten.mul.Tensor %9, %0 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,2,3],f32> -> !torch.vtensor<[2,2,3],f32>
  %15 = torch.aten.mul.Tensor %9, %6 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,2,3],f32>
  %16 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.sum.dim_IntList %14, %16, %true, %none : !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],f32>
  %18 = torch.aten.pow.Tensor_Scalar %6, %int3 : !torch.vtensor<[2,1,1],f32>, !torch.int -> !torch.vtensor<[2,1,1],f32>
  %19 = torch.aten.mul.Scalar %17, %float-5.000000e-01 : !torch.vtensor<[2,1,1],f32>, !torch.float -> !torch.vtensor<[2,1,1],f32>
  %20 = torch.aten.mul.Tensor %19, %18 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,1,1],f32>
  %21 = torch.prim.ListConstruct %int2, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %22 = torch.aten.expand %20, %21, %false : !torch.vtensor<[2,1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,3],f32>
  %int6 = torch.constant.int 6
  %23 = torch.aten.div.Scalar %22, %int6 : !torch.vtensor<[2,2,3],f32>, !torch.int -> !torch.vtensor<[2,2,3],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %24 = torch.aten.pow.Tensor_Scalar %0, %float1.000000e00 : !torch.vtensor<[2,2,3],f32>, !torch.float -> !torch.vtensor<[2,2,3],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %25 = torch.aten.mul.Scalar %24, %float2.000000e00 : !torch.vtensor<[2,2,3],f32>, !torch.float -> !torch.vtensor<[2,2,3],f32>
  %26 = torch.aten.mul.Tensor %23, %25 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,2,3],f32> -> !torch.vtensor<[2,2,3],f32>
  %27 = torch.aten.add.Tensor %15, %26, %int1 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,2,3],f32>, !torch.int -> !torch.vtensor<[2,2,3],f32>
  %28 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.rms_norm %arg0, %28, %arg1, %float-5.000000e-01 : !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.vtensor<[2,3],f32>, !torch.float -> !torch.vtensor<[2,2,3],f32>
  return %29, %27, %13 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,3],f32>
}
