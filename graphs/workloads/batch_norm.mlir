// iree-conformance graphs, format 1
// case: workloads/batch_norm/training-nchw-bf16
func.func @main(%arg0: !torch.vtensor<[4,16,8,16],bf16>, %arg1: !torch.vtensor<[16],bf16>, %arg2: !torch.vtensor<[16],bf16>) -> !torch.vtensor<[4,16,8,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %arg0, %arg1, %arg2, %none, %none, %true, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[4,16,8,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[4,16,8,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>
  return %result0 : !torch.vtensor<[4,16,8,16],bf16>
}

// -----
// case: workloads/batch_norm/training-nchw-f32
func.func @main(%arg0: !torch.vtensor<[4,16,8,16],f32>, %arg1: !torch.vtensor<[16],f32>, %arg2: !torch.vtensor<[16],f32>) -> !torch.vtensor<[4,16,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %arg0, %arg1, %arg2, %none, %none, %true, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>
  return %result0 : !torch.vtensor<[4,16,8,16],f32>
}

// -----
// case: workloads/batch_norm/training-nhwc-bf16
func.func @main(%arg0: !torch.vtensor<[4,8,16,16],bf16>, %arg1: !torch.vtensor<[16],bf16>, %arg2: !torch.vtensor<[16],bf16>) -> !torch.vtensor<[4,8,16,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,8,16,16],bf16>, !torch.list<int> -> !torch.vtensor<[4,16,8,16],bf16>
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %1, %arg1, %arg2, %none, %none, %true, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[4,16,8,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[4,16,8,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>
  %2 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %result0, %2 : !torch.vtensor<[4,16,8,16],bf16>, !torch.list<int> -> !torch.vtensor<[4,8,16,16],bf16>
  return %3 : !torch.vtensor<[4,8,16,16],bf16>
}

// -----
// case: workloads/batch_norm/training-nhwc-f32
func.func @main(%arg0: !torch.vtensor<[4,8,16,16],f32>, %arg1: !torch.vtensor<[16],f32>, %arg2: !torch.vtensor<[16],f32>) -> !torch.vtensor<[4,8,16,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,8,16,16],f32>, !torch.list<int> -> !torch.vtensor<[4,16,8,16],f32>
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %1, %arg1, %arg2, %none, %none, %true, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>
  %2 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %result0, %2 : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int> -> !torch.vtensor<[4,8,16,16],f32>
  return %3 : !torch.vtensor<[4,8,16,16],f32>
}

// -----
// case: workloads/batch_norm/inference-nchw-bf16
func.func @main(%arg0: !torch.vtensor<[4,16,8,16],bf16>, %arg1: !torch.vtensor<[16],bf16>, %arg2: !torch.vtensor<[16],bf16>, %arg3: !torch.vtensor<[16],bf16>, %arg4: !torch.vtensor<[16],bf16>) -> !torch.vtensor<[4,16,8,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %0 = torch.aten.batch_norm %arg0, %arg1, %arg2, %arg3, %arg4, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[4,16,8,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,16,8,16],bf16>
  return %0 : !torch.vtensor<[4,16,8,16],bf16>
}

// -----
// case: workloads/batch_norm/inference-nchw-f32
func.func @main(%arg0: !torch.vtensor<[4,16,8,16],f32>, %arg1: !torch.vtensor<[16],f32>, %arg2: !torch.vtensor<[16],f32>, %arg3: !torch.vtensor<[16],f32>, %arg4: !torch.vtensor<[16],f32>) -> !torch.vtensor<[4,16,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %0 = torch.aten.batch_norm %arg0, %arg1, %arg2, %arg3, %arg4, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,16,8,16],f32>
  return %0 : !torch.vtensor<[4,16,8,16],f32>
}

// -----
// case: workloads/batch_norm/inference-nhwc-bf16
func.func @main(%arg0: !torch.vtensor<[4,8,16,16],bf16>, %arg1: !torch.vtensor<[16],bf16>, %arg2: !torch.vtensor<[16],bf16>, %arg3: !torch.vtensor<[16],bf16>, %arg4: !torch.vtensor<[16],bf16>) -> !torch.vtensor<[4,8,16,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,8,16,16],bf16>, !torch.list<int> -> !torch.vtensor<[4,16,8,16],bf16>
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %2 = torch.aten.batch_norm %1, %arg1, %arg2, %arg3, %arg4, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[4,16,8,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,16,8,16],bf16>
  %3 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %2, %3 : !torch.vtensor<[4,16,8,16],bf16>, !torch.list<int> -> !torch.vtensor<[4,8,16,16],bf16>
  return %4 : !torch.vtensor<[4,8,16,16],bf16>
}

// -----
// case: workloads/batch_norm/inference-nhwc-f32
func.func @main(%arg0: !torch.vtensor<[4,8,16,16],f32>, %arg1: !torch.vtensor<[16],f32>, %arg2: !torch.vtensor<[16],f32>, %arg3: !torch.vtensor<[16],f32>, %arg4: !torch.vtensor<[16],f32>) -> !torch.vtensor<[4,8,16,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,8,16,16],f32>, !torch.list<int> -> !torch.vtensor<[4,16,8,16],f32>
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %2 = torch.aten.batch_norm %1, %arg1, %arg2, %arg3, %arg4, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[4,16,8,16],f32>
  %3 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %2, %3 : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int> -> !torch.vtensor<[4,8,16,16],f32>
  return %4 : !torch.vtensor<[4,8,16,16],f32>
}

// -----
// case: workloads/batch_norm/backward-nchw-bf16
func.func @main(%arg0: !torch.vtensor<[4,16,8,16],bf16>, %arg1: !torch.vtensor<[4,16,8,16],bf16>, %arg2: !torch.vtensor<[1,16,1,1],f32>, %arg3: !torch.vtensor<[1,16,1,1],f32>, %arg4: !torch.vtensor<[16],bf16>) -> (!torch.vtensor<[4,16,8,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[4,16,8,16],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[4,16,8,16],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %1, %arg3, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %int16 = torch.constant.int 16
  %4 = torch.prim.ListConstruct %int1, %int16, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.reshape %arg4, %4 : !torch.vtensor<[16],bf16>, !torch.list<int> -> !torch.vtensor<[1,16,1,1],bf16>
  %6 = torch.aten.to.dtype %5, %int6, %false, %false, %none : !torch.vtensor<[1,16,1,1],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %7 = torch.aten.mul.Tensor %0, %6 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %8 = torch.aten.mul.Tensor %7, %3 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %9 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %10 = torch.aten.mean.dim %8, %9, %true, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %11 = torch.aten.mul.Tensor %3, %10 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %12 = torch.aten.sub.Tensor %7, %11, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %13 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.mean.dim %7, %13, %true, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %15 = torch.aten.sub.Tensor %12, %14, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %16 = torch.aten.mul.Tensor %15, %arg2 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %17 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %18 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.sum.dim_IntList %17, %18, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %20 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.sum.dim_IntList %0, %20, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %int15 = torch.constant.int 15
  %22 = torch.aten.to.dtype %16, %int15, %false, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],bf16>
  %23 = torch.aten.to.dtype %19, %int15, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],bf16>
  %24 = torch.aten.to.dtype %21, %int15, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],bf16>
  return %22, %23, %24 : !torch.vtensor<[4,16,8,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>
}

// -----
// case: workloads/batch_norm/backward-nchw-f32
func.func @main(%arg0: !torch.vtensor<[4,16,8,16],f32>, %arg1: !torch.vtensor<[4,16,8,16],f32>, %arg2: !torch.vtensor<[1,16,1,1],f32>, %arg3: !torch.vtensor<[1,16,1,1],f32>, %arg4: !torch.vtensor<[16],f32>) -> (!torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %1, %arg3, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %int16 = torch.constant.int 16
  %4 = torch.prim.ListConstruct %int1, %int16, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.reshape %arg4, %4 : !torch.vtensor<[16],f32>, !torch.list<int> -> !torch.vtensor<[1,16,1,1],f32>
  %6 = torch.aten.to.dtype %5, %int6, %false, %false, %none : !torch.vtensor<[1,16,1,1],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %7 = torch.aten.mul.Tensor %0, %6 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %8 = torch.aten.mul.Tensor %7, %3 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %9 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %10 = torch.aten.mean.dim %8, %9, %true, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %11 = torch.aten.mul.Tensor %3, %10 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %12 = torch.aten.sub.Tensor %7, %11, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %13 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.mean.dim %7, %13, %true, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %15 = torch.aten.sub.Tensor %12, %14, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %16 = torch.aten.mul.Tensor %15, %arg2 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %17 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %18 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.sum.dim_IntList %17, %18, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %20 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.sum.dim_IntList %0, %20, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %22 = torch.aten.to.dtype %16, %int6, %false, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],f32>
  %23 = torch.aten.to.dtype %19, %int6, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %24 = torch.aten.to.dtype %21, %int6, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  return %22, %23, %24 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>
}

// -----
// case: workloads/batch_norm/backward-nhwc-bf16
func.func @main(%arg0: !torch.vtensor<[4,8,16,16],bf16>, %arg1: !torch.vtensor<[4,8,16,16],bf16>, %arg2: !torch.vtensor<[1,16,1,1],f32>, %arg3: !torch.vtensor<[1,16,1,1],f32>, %arg4: !torch.vtensor<[16],bf16>) -> (!torch.vtensor<[4,8,16,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,8,16,16],bf16>, !torch.list<int> -> !torch.vtensor<[4,16,8,16],bf16>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[4,16,8,16],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],f32>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg1, %3 : !torch.vtensor<[4,8,16,16],bf16>, !torch.list<int> -> !torch.vtensor<[4,16,8,16],bf16>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[4,16,8,16],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],f32>
  %6 = torch.aten.sub.Tensor %5, %arg3, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %7 = torch.aten.mul.Tensor %6, %arg2 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %int16 = torch.constant.int 16
  %8 = torch.prim.ListConstruct %int1, %int16, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.reshape %arg4, %8 : !torch.vtensor<[16],bf16>, !torch.list<int> -> !torch.vtensor<[1,16,1,1],bf16>
  %10 = torch.aten.to.dtype %9, %int6, %false, %false, %none : !torch.vtensor<[1,16,1,1],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %11 = torch.aten.mul.Tensor %2, %10 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %12 = torch.aten.mul.Tensor %11, %7 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %13 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %14 = torch.aten.mean.dim %12, %13, %true, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %15 = torch.aten.mul.Tensor %7, %14 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %16 = torch.aten.sub.Tensor %11, %15, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %17 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.mean.dim %11, %17, %true, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %19 = torch.aten.sub.Tensor %16, %18, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %20 = torch.aten.mul.Tensor %19, %arg2 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %21 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.permute %20, %21 : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int> -> !torch.vtensor<[4,8,16,16],f32>
  %23 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %24 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.sum.dim_IntList %23, %24, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %26 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.sum.dim_IntList %2, %26, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %int15 = torch.constant.int 15
  %28 = torch.aten.to.dtype %22, %int15, %false, %false, %none : !torch.vtensor<[4,8,16,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,8,16,16],bf16>
  %29 = torch.aten.to.dtype %25, %int15, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],bf16>
  %30 = torch.aten.to.dtype %27, %int15, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],bf16>
  return %28, %29, %30 : !torch.vtensor<[4,8,16,16],bf16>, !torch.vtensor<[16],bf16>, !torch.vtensor<[16],bf16>
}

// -----
// case: workloads/batch_norm/backward-nhwc-f32
func.func @main(%arg0: !torch.vtensor<[4,8,16,16],f32>, %arg1: !torch.vtensor<[4,8,16,16],f32>, %arg2: !torch.vtensor<[1,16,1,1],f32>, %arg3: !torch.vtensor<[1,16,1,1],f32>, %arg4: !torch.vtensor<[16],f32>) -> (!torch.vtensor<[4,8,16,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,8,16,16],f32>, !torch.list<int> -> !torch.vtensor<[4,16,8,16],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],f32>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg1, %3 : !torch.vtensor<[4,8,16,16],f32>, !torch.list<int> -> !torch.vtensor<[4,16,8,16],f32>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16,8,16],f32>
  %6 = torch.aten.sub.Tensor %5, %arg3, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %7 = torch.aten.mul.Tensor %6, %arg2 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %int16 = torch.constant.int 16
  %8 = torch.prim.ListConstruct %int1, %int16, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.reshape %arg4, %8 : !torch.vtensor<[16],f32>, !torch.list<int> -> !torch.vtensor<[1,16,1,1],f32>
  %10 = torch.aten.to.dtype %9, %int6, %false, %false, %none : !torch.vtensor<[1,16,1,1],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %11 = torch.aten.mul.Tensor %2, %10 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %12 = torch.aten.mul.Tensor %11, %7 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %13 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %14 = torch.aten.mean.dim %12, %13, %true, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %15 = torch.aten.mul.Tensor %7, %14 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %16 = torch.aten.sub.Tensor %11, %15, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %17 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.mean.dim %11, %17, %true, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,16,1,1],f32>
  %19 = torch.aten.sub.Tensor %16, %18, %int1 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32>, !torch.int -> !torch.vtensor<[4,16,8,16],f32>
  %20 = torch.aten.mul.Tensor %19, %arg2 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[1,16,1,1],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %21 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.permute %20, %21 : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int> -> !torch.vtensor<[4,8,16,16],f32>
  %23 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[4,16,8,16],f32>, !torch.vtensor<[4,16,8,16],f32> -> !torch.vtensor<[4,16,8,16],f32>
  %24 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.sum.dim_IntList %23, %24, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %26 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.sum.dim_IntList %2, %26, %false, %none : !torch.vtensor<[4,16,8,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %28 = torch.aten.to.dtype %22, %int6, %false, %false, %none : !torch.vtensor<[4,8,16,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,8,16,16],f32>
  %29 = torch.aten.to.dtype %25, %int6, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %30 = torch.aten.to.dtype %27, %int6, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  return %28, %29, %30 : !torch.vtensor<[4,8,16,16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>
}
