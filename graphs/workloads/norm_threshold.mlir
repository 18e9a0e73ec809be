// iree-conformance graphs, format 1
// case: workloads/norm_threshold/rms_one_token
func.func @main(%arg0: !torch.vtensor<[1,4096],f16>, %arg1: !torch.vtensor<[4096],f16>) -> !torch.vtensor<[1,4096],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float1.000000e-05 : !torch.vtensor<[1,4096],f16>, !torch.list<int>, !torch.vtensor<[4096],f16>, !torch.float -> !torch.vtensor<[1,4096],f16>
  return %1 : !torch.vtensor<[1,4096],f16>
}

// -----
// case: workloads/norm_threshold/batch_split
func.func @main(%arg0: !torch.vtensor<[8,14,14,64],bf16>, %arg1: !torch.vtensor<[64],bf16>, %arg2: !torch.vtensor<[64],bf16>) -> !torch.vtensor<[8,14,14,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[8,14,14,64],bf16>, !torch.list<int> -> !torch.vtensor<[8,64,14,14],bf16>
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %1, %arg1, %arg2, %none, %none, %true, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[8,64,14,14],bf16>, !torch.vtensor<[64],bf16>, !torch.vtensor<[64],bf16>, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[8,64,14,14],bf16>, !torch.vtensor<[64],bf16>, !torch.vtensor<[64],bf16>
  %2 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %result0, %2 : !torch.vtensor<[8,64,14,14],bf16>, !torch.list<int> -> !torch.vtensor<[8,14,14,64],bf16>
  return %3 : !torch.vtensor<[8,14,14,64],bf16>
}

// -----
// case: workloads/norm_threshold/batch_split_backward
func.func @main(%arg0: !torch.vtensor<[8,14,14,64],bf16>, %arg1: !torch.vtensor<[8,14,14,64],bf16>, %arg2: !torch.vtensor<[1,64,1,1],f32>, %arg3: !torch.vtensor<[1,64,1,1],f32>, %arg4: !torch.vtensor<[64],bf16>) -> (!torch.vtensor<[8,14,14,64],bf16>, !torch.vtensor<[64],bf16>, !torch.vtensor<[64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[8,14,14,64],bf16>, !torch.list<int> -> !torch.vtensor<[8,64,14,14],bf16>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[8,64,14,14],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,64,14,14],f32>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg1, %3 : !torch.vtensor<[8,14,14,64],bf16>, !torch.list<int> -> !torch.vtensor<[8,64,14,14],bf16>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[8,64,14,14],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,64,14,14],f32>
  %6 = torch.aten.sub.Tensor %5, %arg3, %int1 : !torch.vtensor<[8,64,14,14],f32>, !torch.vtensor<[1,64,1,1],f32>, !torch.int -> !torch.vtensor<[8,64,14,14],f32>
  %7 = torch.aten.mul.Tensor %6, %arg2 : !torch.vtensor<[8,64,14,14],f32>, !torch.vtensor<[1,64,1,1],f32> -> !torch.vtensor<[8,64,14,14],f32>
  %int64 = torch.constant.int 64
  %8 = torch.prim.ListConstruct %int1, %int64, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.reshape %arg4, %8 : !torch.vtensor<[64],bf16>, !torch.list<int> -> !torch.vtensor<[1,64,1,1],bf16>
  %10 = torch.aten.to.dtype %9, %int6, %false, %false, %none : !torch.vtensor<[1,64,1,1],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,64,1,1],f32>
  %11 = torch.aten.mul.Tensor %2, %10 : !torch.vtensor<[8,64,14,14],f32>, !torch.vtensor<[1,64,1,1],f32> -> !torch.vtensor<[8,64,14,14],f32>
  %12 = torch.aten.mul.Tensor %11, %7 : !torch.vtensor<[8,64,14,14],f32>, !torch.vtensor<[8,64,14,14],f32> -> !torch.vtensor<[8,64,14,14],f32>
  %13 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %14 = torch.aten.mean.dim %12, %13, %true, %none : !torch.vtensor<[8,64,14,14],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,64,1,1],f32>
  %15 = torch.aten.mul.Tensor %7, %14 : !torch.vtensor<[8,64,14,14],f32>, !torch.vtensor<[1,64,1,1],f32> -> !torch.vtensor<[8,64,14,14],f32>
  %16 = torch.aten.sub.Tensor %11, %15, %int1 : !torch.vtensor<[8,64,14,14],f32>, !torch.vtensor<[8,64,14,14],f32>, !torch.int -> !torch.vtensor<[8,64,14,14],f32>
  %17 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.mean.dim %11, %17, %true, %none : !torch.vtensor<[8,64,14,14],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,64,1,1],f32>
  %19 = torch.aten.sub.Tensor %16, %18, %int1 : !torch.vtensor<[8,64,14,14],f32>, !torch.vtensor<[1,64,1,1],f32>, !torch.int -> !torch.vtensor<[8,64,14,14],f32>
  %20 = torch.aten.mul.Tensor %19, %arg2 : !torch.vtensor<[8,64,14,14],f32>, !torch.vtensor<[1,64,1,1],f32> -> !torch.vtensor<[8,64,14,14],f32>
  %21 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.permute %20, %21 : !torch.vtensor<[8,64,14,14],f32>, !torch.list<int> -> !torch.vtensor<[8,14,14,64],f32>
  %23 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[8,64,14,14],f32>, !torch.vtensor<[8,64,14,14],f32> -> !torch.vtensor<[8,64,14,14],f32>
  %24 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.sum.dim_IntList %23, %24, %false, %none : !torch.vtensor<[8,64,14,14],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[64],f32>
  %26 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.sum.dim_IntList %2, %26, %false, %none : !torch.vtensor<[8,64,14,14],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[64],f32>
  %int15 = torch.constant.int 15
  %28 = torch.aten.to.dtype %22, %int15, %false, %false, %none : !torch.vtensor<[8,14,14,64],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,14,14,64],bf16>
  %29 = torch.aten.to.dtype %25, %int15, %false, %false, %none : !torch.vtensor<[64],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64],bf16>
  %30 = torch.aten.to.dtype %27, %int15, %false, %false, %none : !torch.vtensor<[64],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64],bf16>
  return %28, %29, %30 : !torch.vtensor<[8,14,14,64],bf16>, !torch.vtensor<[64],bf16>, !torch.vtensor<[64],bf16>
}

// -----
// case: workloads/norm_threshold/batch_transposed_backward
func.func @main(%arg0: !torch.vtensor<[32,4,8,64],bf16>, %arg1: !torch.vtensor<[32,4,8,64],bf16>, %arg2: !torch.vtensor<[1,64,1,1],f32>, %arg3: !torch.vtensor<[1,64,1,1],f32>, %arg4: !torch.vtensor<[64],bf16>) -> (!torch.vtensor<[32,4,8,64],bf16>, !torch.vtensor<[64],bf16>, !torch.vtensor<[64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[32,4,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[32,64,4,8],bf16>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[32,64,4,8],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64,4,8],f32>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg1, %3 : !torch.vtensor<[32,4,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[32,64,4,8],bf16>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[32,64,4,8],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,64,4,8],f32>
  %6 = torch.aten.sub.Tensor %5, %arg3, %int1 : !torch.vtensor<[32,64,4,8],f32>, !torch.vtensor<[1,64,1,1],f32>, !torch.int -> !torch.vtensor<[32,64,4,8],f32>
  %7 = torch.aten.mul.Tensor %6, %arg2 : !torch.vtensor<[32,64,4,8],f32>, !torch.vtensor<[1,64,1,1],f32> -> !torch.vtensor<[32,64,4,8],f32>
  %int64 = torch.constant.int 64
  %8 = torch.prim.ListConstruct %int1, %int64, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.reshape %arg4, %8 : !torch.vtensor<[64],bf16>, !torch.list<int> -> !torch.vtensor<[1,64,1,1],bf16>
  %10 = torch.aten.to.dtype %9, %int6, %false, %false, %none : !torch.vtensor<[1,64,1,1],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,64,1,1],f32>
  %11 = torch.aten.mul.Tensor %2, %10 : !torch.vtensor<[32,64,4,8],f32>, !torch.vtensor<[1,64,1,1],f32> -> !torch.vtensor<[32,64,4,8],f32>
  %12 = torch.aten.mul.Tensor %11, %7 : !torch.vtensor<[32,64,4,8],f32>, !torch.vtensor<[32,64,4,8],f32> -> !torch.vtensor<[32,64,4,8],f32>
  %13 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %14 = torch.aten.mean.dim %12, %13, %true, %none : !torch.vtensor<[32,64,4,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,64,1,1],f32>
  %15 = torch.aten.mul.Tensor %7, %14 : !torch.vtensor<[32,64,4,8],f32>, !torch.vtensor<[1,64,1,1],f32> -> !torch.vtensor<[32,64,4,8],f32>
  %16 = torch.aten.sub.Tensor %11, %15, %int1 : !torch.vtensor<[32,64,4,8],f32>, !torch.vtensor<[32,64,4,8],f32>, !torch.int -> !torch.vtensor<[32,64,4,8],f32>
  %17 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.mean.dim %11, %17, %true, %none : !torch.vtensor<[32,64,4,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,64,1,1],f32>
  %19 = torch.aten.sub.Tensor %16, %18, %int1 : !torch.vtensor<[32,64,4,8],f32>, !torch.vtensor<[1,64,1,1],f32>, !torch.int -> !torch.vtensor<[32,64,4,8],f32>
  %20 = torch.aten.mul.Tensor %19, %arg2 : !torch.vtensor<[32,64,4,8],f32>, !torch.vtensor<[1,64,1,1],f32> -> !torch.vtensor<[32,64,4,8],f32>
  %21 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.permute %20, %21 : !torch.vtensor<[32,64,4,8],f32>, !torch.list<int> -> !torch.vtensor<[32,4,8,64],f32>
  %23 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[32,64,4,8],f32>, !torch.vtensor<[32,64,4,8],f32> -> !torch.vtensor<[32,64,4,8],f32>
  %24 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.sum.dim_IntList %23, %24, %false, %none : !torch.vtensor<[32,64,4,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[64],f32>
  %26 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.sum.dim_IntList %2, %26, %false, %none : !torch.vtensor<[32,64,4,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[64],f32>
  %int15 = torch.constant.int 15
  %28 = torch.aten.to.dtype %22, %int15, %false, %false, %none : !torch.vtensor<[32,4,8,64],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[32,4,8,64],bf16>
  %29 = torch.aten.to.dtype %25, %int15, %false, %false, %none : !torch.vtensor<[64],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64],bf16>
  %30 = torch.aten.to.dtype %27, %int15, %false, %false, %none : !torch.vtensor<[64],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64],bf16>
  return %28, %29, %30 : !torch.vtensor<[32,4,8,64],bf16>, !torch.vtensor<[64],bf16>, !torch.vtensor<[64],bf16>
}
