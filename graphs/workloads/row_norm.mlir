// iree-conformance graphs, format 1
// case: workloads/row_norm/layer-2x4096-f16-no_backward
func.func @main(%arg0: !torch.vtensor<[2,4096],f16>, %arg1: !torch.vtensor<[4096],f16>, %arg2: !torch.vtensor<[4096],f16>) -> !torch.vtensor<[2,4096],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float1.000000e-05 : !torch.vtensor<[2,4096],f16>, !torch.list<int>, !torch.vtensor<[4096],f16>, !torch.vtensor<[4096],f16>, !torch.float -> !torch.vtensor<[2,4096],f16>, !torch.vtensor<[2,1],f16>, !torch.vtensor<[2,1],f16>
  return %result0 : !torch.vtensor<[2,4096],f16>
}

// -----
// case: workloads/row_norm/layer-2x4096-f16-backward
func.func @main(%arg0: !torch.vtensor<[2,4096],f16>, %arg1: !torch.vtensor<[2,4096],f16>, %arg2: !torch.vtensor<[2,1],f32>, %arg3: !torch.vtensor<[2,1],f32>, %arg4: !torch.vtensor<[4096],f16>) -> (!torch.vtensor<[2,4096],f16>, !torch.vtensor<[4096],f16>, !torch.vtensor<[4096],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %1, %arg3, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %4 = torch.aten.to.dtype %arg4, %int6, %false, %false, %none : !torch.vtensor<[4096],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %5 = torch.aten.mul.Tensor %0, %4 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32> -> !torch.vtensor<[2,4096],f32>
  %6 = torch.aten.mul.Tensor %5, %3 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %8 = torch.aten.mean.dim %6, %7, %true, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %9 = torch.aten.mul.Tensor %3, %8 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %10 = torch.aten.sub.Tensor %5, %9, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.mean.dim %5, %11, %true, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %13 = torch.aten.sub.Tensor %10, %12, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %14 = torch.aten.mul.Tensor %13, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %15 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %int0 = torch.constant.int 0
  %16 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %17 = torch.aten.sum.dim_IntList %15, %16, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten.sum.dim_IntList %0, %18, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %int5 = torch.constant.int 5
  %20 = torch.aten.to.dtype %14, %int5, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f16>
  %21 = torch.aten.to.dtype %17, %int5, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f16>
  %22 = torch.aten.to.dtype %19, %int5, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f16>
  return %20, %21, %22 : !torch.vtensor<[2,4096],f16>, !torch.vtensor<[4096],f16>, !torch.vtensor<[4096],f16>
}

// -----
// case: workloads/row_norm/layer-2x4096-bf16-no_backward
func.func @main(%arg0: !torch.vtensor<[2,4096],bf16>, %arg1: !torch.vtensor<[4096],bf16>, %arg2: !torch.vtensor<[4096],bf16>) -> !torch.vtensor<[2,4096],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float1.000000e-05 : !torch.vtensor<[2,4096],bf16>, !torch.list<int>, !torch.vtensor<[4096],bf16>, !torch.vtensor<[4096],bf16>, !torch.float -> !torch.vtensor<[2,4096],bf16>, !torch.vtensor<[2,1],bf16>, !torch.vtensor<[2,1],bf16>
  return %result0 : !torch.vtensor<[2,4096],bf16>
}

// -----
// case: workloads/row_norm/layer-2x4096-bf16-backward
func.func @main(%arg0: !torch.vtensor<[2,4096],bf16>, %arg1: !torch.vtensor<[2,4096],bf16>, %arg2: !torch.vtensor<[2,1],f32>, %arg3: !torch.vtensor<[2,1],f32>, %arg4: !torch.vtensor<[4096],bf16>) -> (!torch.vtensor<[2,4096],bf16>, !torch.vtensor<[4096],bf16>, !torch.vtensor<[4096],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,4096],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[2,4096],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %1, %arg3, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %4 = torch.aten.to.dtype %arg4, %int6, %false, %false, %none : !torch.vtensor<[4096],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %5 = torch.aten.mul.Tensor %0, %4 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32> -> !torch.vtensor<[2,4096],f32>
  %6 = torch.aten.mul.Tensor %5, %3 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %8 = torch.aten.mean.dim %6, %7, %true, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %9 = torch.aten.mul.Tensor %3, %8 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %10 = torch.aten.sub.Tensor %5, %9, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.mean.dim %5, %11, %true, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %13 = torch.aten.sub.Tensor %10, %12, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %14 = torch.aten.mul.Tensor %13, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %15 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %int0 = torch.constant.int 0
  %16 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %17 = torch.aten.sum.dim_IntList %15, %16, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten.sum.dim_IntList %0, %18, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %int15 = torch.constant.int 15
  %20 = torch.aten.to.dtype %14, %int15, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],bf16>
  %21 = torch.aten.to.dtype %17, %int15, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],bf16>
  %22 = torch.aten.to.dtype %19, %int15, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],bf16>
  return %20, %21, %22 : !torch.vtensor<[2,4096],bf16>, !torch.vtensor<[4096],bf16>, !torch.vtensor<[4096],bf16>
}

// -----
// case: workloads/row_norm/layer-2x4096-f32-no_backward
func.func @main(%arg0: !torch.vtensor<[2,4096],f32>, %arg1: !torch.vtensor<[4096],f32>, %arg2: !torch.vtensor<[4096],f32>) -> !torch.vtensor<[2,4096],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float1.000000e-05 : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.vtensor<[4096],f32>, !torch.vtensor<[4096],f32>, !torch.float -> !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32>
  return %result0 : !torch.vtensor<[2,4096],f32>
}

// -----
// case: workloads/row_norm/layer-2x4096-f32-backward
func.func @main(%arg0: !torch.vtensor<[2,4096],f32>, %arg1: !torch.vtensor<[2,4096],f32>, %arg2: !torch.vtensor<[2,1],f32>, %arg3: !torch.vtensor<[2,1],f32>, %arg4: !torch.vtensor<[4096],f32>) -> (!torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32>, !torch.vtensor<[4096],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %1, %arg3, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %4 = torch.aten.to.dtype %arg4, %int6, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %5 = torch.aten.mul.Tensor %0, %4 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32> -> !torch.vtensor<[2,4096],f32>
  %6 = torch.aten.mul.Tensor %5, %3 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %8 = torch.aten.mean.dim %6, %7, %true, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %9 = torch.aten.mul.Tensor %3, %8 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %10 = torch.aten.sub.Tensor %5, %9, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.mean.dim %5, %11, %true, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %13 = torch.aten.sub.Tensor %10, %12, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %14 = torch.aten.mul.Tensor %13, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %15 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %int0 = torch.constant.int 0
  %16 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %17 = torch.aten.sum.dim_IntList %15, %16, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten.sum.dim_IntList %0, %18, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %20 = torch.aten.to.dtype %14, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %21 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %22 = torch.aten.to.dtype %19, %int6, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  return %20, %21, %22 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32>, !torch.vtensor<[4096],f32>
}

// -----
// case: workloads/row_norm/layer-12x640-f16-no_backward
func.func @main(%arg0: !torch.vtensor<[12,640],f16>, %arg1: !torch.vtensor<[640],f16>, %arg2: !torch.vtensor<[640],f16>) -> !torch.vtensor<[12,640],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int640 = torch.constant.int 640
  %0 = torch.prim.ListConstruct %int640 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float1.000000e-05 : !torch.vtensor<[12,640],f16>, !torch.list<int>, !torch.vtensor<[640],f16>, !torch.vtensor<[640],f16>, !torch.float -> !torch.vtensor<[12,640],f16>, !torch.vtensor<[12,1],f16>, !torch.vtensor<[12,1],f16>
  return %result0 : !torch.vtensor<[12,640],f16>
}

// -----
// case: workloads/row_norm/layer-12x640-f16-backward
func.func @main(%arg0: !torch.vtensor<[12,640],f16>, %arg1: !torch.vtensor<[12,640],f16>, %arg2: !torch.vtensor<[12,1],f32>, %arg3: !torch.vtensor<[12,1],f32>, %arg4: !torch.vtensor<[640],f16>) -> (!torch.vtensor<[12,640],f16>, !torch.vtensor<[640],f16>, !torch.vtensor<[640],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[12,640],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[12,640],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %1, %arg3, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %4 = torch.aten.to.dtype %arg4, %int6, %false, %false, %none : !torch.vtensor<[640],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %5 = torch.aten.mul.Tensor %0, %4 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32> -> !torch.vtensor<[12,640],f32>
  %6 = torch.aten.mul.Tensor %5, %3 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %8 = torch.aten.mean.dim %6, %7, %true, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[12,1],f32>
  %9 = torch.aten.mul.Tensor %3, %8 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %10 = torch.aten.sub.Tensor %5, %9, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.mean.dim %5, %11, %true, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[12,1],f32>
  %13 = torch.aten.sub.Tensor %10, %12, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %14 = torch.aten.mul.Tensor %13, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %15 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %int0 = torch.constant.int 0
  %16 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %17 = torch.aten.sum.dim_IntList %15, %16, %false, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten.sum.dim_IntList %0, %18, %false, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %int5 = torch.constant.int 5
  %20 = torch.aten.to.dtype %14, %int5, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f16>
  %21 = torch.aten.to.dtype %17, %int5, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f16>
  %22 = torch.aten.to.dtype %19, %int5, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f16>
  return %20, %21, %22 : !torch.vtensor<[12,640],f16>, !torch.vtensor<[640],f16>, !torch.vtensor<[640],f16>
}

// -----
// case: workloads/row_norm/layer-12x640-bf16-no_backward
func.func @main(%arg0: !torch.vtensor<[12,640],bf16>, %arg1: !torch.vtensor<[640],bf16>, %arg2: !torch.vtensor<[640],bf16>) -> !torch.vtensor<[12,640],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int640 = torch.constant.int 640
  %0 = torch.prim.ListConstruct %int640 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float1.000000e-05 : !torch.vtensor<[12,640],bf16>, !torch.list<int>, !torch.vtensor<[640],bf16>, !torch.vtensor<[640],bf16>, !torch.float -> !torch.vtensor<[12,640],bf16>, !torch.vtensor<[12,1],bf16>, !torch.vtensor<[12,1],bf16>
  return %result0 : !torch.vtensor<[12,640],bf16>
}

// -----
// case: workloads/row_norm/layer-12x640-bf16-backward
func.func @main(%arg0: !torch.vtensor<[12,640],bf16>, %arg1: !torch.vtensor<[12,640],bf16>, %arg2: !torch.vtensor<[12,1],f32>, %arg3: !torch.vtensor<[12,1],f32>, %arg4: !torch.vtensor<[640],bf16>) -> (!torch.vtensor<[12,640],bf16>, !torch.vtensor<[640],bf16>, !torch.vtensor<[640],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[12,640],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[12,640],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %1, %arg3, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %4 = torch.aten.to.dtype %arg4, %int6, %false, %false, %none : !torch.vtensor<[640],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %5 = torch.aten.mul.Tensor %0, %4 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32> -> !torch.vtensor<[12,640],f32>
  %6 = torch.aten.mul.Tensor %5, %3 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %8 = torch.aten.mean.dim %6, %7, %true, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[12,1],f32>
  %9 = torch.aten.mul.Tensor %3, %8 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %10 = torch.aten.sub.Tensor %5, %9, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.mean.dim %5, %11, %true, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[12,1],f32>
  %13 = torch.aten.sub.Tensor %10, %12, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %14 = torch.aten.mul.Tensor %13, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %15 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %int0 = torch.constant.int 0
  %16 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %17 = torch.aten.sum.dim_IntList %15, %16, %false, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten.sum.dim_IntList %0, %18, %false, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %int15 = torch.constant.int 15
  %20 = torch.aten.to.dtype %14, %int15, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],bf16>
  %21 = torch.aten.to.dtype %17, %int15, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],bf16>
  %22 = torch.aten.to.dtype %19, %int15, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],bf16>
  return %20, %21, %22 : !torch.vtensor<[12,640],bf16>, !torch.vtensor<[640],bf16>, !torch.vtensor<[640],bf16>
}

// -----
// case: workloads/row_norm/layer-12x640-f32-no_backward
func.func @main(%arg0: !torch.vtensor<[12,640],f32>, %arg1: !torch.vtensor<[640],f32>, %arg2: !torch.vtensor<[640],f32>) -> !torch.vtensor<[12,640],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int640 = torch.constant.int 640
  %0 = torch.prim.ListConstruct %int640 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float1.000000e-05 : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.vtensor<[640],f32>, !torch.vtensor<[640],f32>, !torch.float -> !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32>, !torch.vtensor<[12,1],f32>
  return %result0 : !torch.vtensor<[12,640],f32>
}

// -----
// case: workloads/row_norm/layer-12x640-f32-backward
func.func @main(%arg0: !torch.vtensor<[12,640],f32>, %arg1: !torch.vtensor<[12,640],f32>, %arg2: !torch.vtensor<[12,1],f32>, %arg3: !torch.vtensor<[12,1],f32>, %arg4: !torch.vtensor<[640],f32>) -> (!torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32>, !torch.vtensor<[640],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %1, %arg3, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %3 = torch.aten.mul.Tensor %2, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %4 = torch.aten.to.dtype %arg4, %int6, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %5 = torch.aten.mul.Tensor %0, %4 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32> -> !torch.vtensor<[12,640],f32>
  %6 = torch.aten.mul.Tensor %5, %3 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %8 = torch.aten.mean.dim %6, %7, %true, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[12,1],f32>
  %9 = torch.aten.mul.Tensor %3, %8 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %10 = torch.aten.sub.Tensor %5, %9, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.mean.dim %5, %11, %true, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[12,1],f32>
  %13 = torch.aten.sub.Tensor %10, %12, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %14 = torch.aten.mul.Tensor %13, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %15 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %int0 = torch.constant.int 0
  %16 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %17 = torch.aten.sum.dim_IntList %15, %16, %false, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten.sum.dim_IntList %0, %18, %false, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %20 = torch.aten.to.dtype %14, %int6, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %21 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %22 = torch.aten.to.dtype %19, %int6, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  return %20, %21, %22 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32>, !torch.vtensor<[640],f32>
}

// -----
// case: workloads/row_norm/rms-2x4096-f16-no_backward
func.func @main(%arg0: !torch.vtensor<[2,4096],f16>, %arg1: !torch.vtensor<[4096],f16>) -> !torch.vtensor<[2,4096],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float1.000000e-05 : !torch.vtensor<[2,4096],f16>, !torch.list<int>, !torch.vtensor<[4096],f16>, !torch.float -> !torch.vtensor<[2,4096],f16>
  return %1 : !torch.vtensor<[2,4096],f16>
}

// -----
// case: workloads/row_norm/rms-2x4096-f16-backward
func.func @main(%arg0: !torch.vtensor<[2,4096],f16>, %arg1: !torch.vtensor<[2,4096],f16>, %arg2: !torch.vtensor<[2,1],f32>, %arg3: !torch.vtensor<[4096],f16>) -> (!torch.vtensor<[2,4096],f16>, !torch.vtensor<[4096],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %3 = torch.aten.to.dtype %arg3, %int6, %false, %false, %none : !torch.vtensor<[4096],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32> -> !torch.vtensor<[2,4096],f32>
  %5 = torch.aten.mul.Tensor %4, %2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.mean.dim %5, %6, %true, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %8 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %9 = torch.aten.sub.Tensor %4, %8, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %10 = torch.aten.mul.Tensor %9, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %11 = torch.aten.mul.Tensor %0, %2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %int0 = torch.constant.int 0
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.sum.dim_IntList %11, %12, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %int5 = torch.constant.int 5
  %14 = torch.aten.to.dtype %10, %int5, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f16>
  %15 = torch.aten.to.dtype %13, %int5, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f16>
  return %14, %15 : !torch.vtensor<[2,4096],f16>, !torch.vtensor<[4096],f16>
}

// -----
// case: workloads/row_norm/rms-2x4096-bf16-no_backward
func.func @main(%arg0: !torch.vtensor<[2,4096],bf16>, %arg1: !torch.vtensor<[4096],bf16>) -> !torch.vtensor<[2,4096],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float1.000000e-05 : !torch.vtensor<[2,4096],bf16>, !torch.list<int>, !torch.vtensor<[4096],bf16>, !torch.float -> !torch.vtensor<[2,4096],bf16>
  return %1 : !torch.vtensor<[2,4096],bf16>
}

// -----
// case: workloads/row_norm/rms-2x4096-bf16-backward
func.func @main(%arg0: !torch.vtensor<[2,4096],bf16>, %arg1: !torch.vtensor<[2,4096],bf16>, %arg2: !torch.vtensor<[2,1],f32>, %arg3: !torch.vtensor<[4096],bf16>) -> (!torch.vtensor<[2,4096],bf16>, !torch.vtensor<[4096],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,4096],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[2,4096],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %3 = torch.aten.to.dtype %arg3, %int6, %false, %false, %none : !torch.vtensor<[4096],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32> -> !torch.vtensor<[2,4096],f32>
  %5 = torch.aten.mul.Tensor %4, %2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.mean.dim %5, %6, %true, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %8 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %9 = torch.aten.sub.Tensor %4, %8, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %10 = torch.aten.mul.Tensor %9, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %11 = torch.aten.mul.Tensor %0, %2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %int0 = torch.constant.int 0
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.sum.dim_IntList %11, %12, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %int15 = torch.constant.int 15
  %14 = torch.aten.to.dtype %10, %int15, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],bf16>
  %15 = torch.aten.to.dtype %13, %int15, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],bf16>
  return %14, %15 : !torch.vtensor<[2,4096],bf16>, !torch.vtensor<[4096],bf16>
}

// -----
// case: workloads/row_norm/rms-2x4096-f32-no_backward
func.func @main(%arg0: !torch.vtensor<[2,4096],f32>, %arg1: !torch.vtensor<[4096],f32>) -> !torch.vtensor<[2,4096],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float1.000000e-05 : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.vtensor<[4096],f32>, !torch.float -> !torch.vtensor<[2,4096],f32>
  return %1 : !torch.vtensor<[2,4096],f32>
}

// -----
// case: workloads/row_norm/rms-2x4096-f32-backward
func.func @main(%arg0: !torch.vtensor<[2,4096],f32>, %arg1: !torch.vtensor<[2,4096],f32>, %arg2: !torch.vtensor<[2,1],f32>, %arg3: !torch.vtensor<[4096],f32>) -> (!torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %3 = torch.aten.to.dtype %arg3, %int6, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32> -> !torch.vtensor<[2,4096],f32>
  %5 = torch.aten.mul.Tensor %4, %2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.mean.dim %5, %6, %true, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %8 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %9 = torch.aten.sub.Tensor %4, %8, %int1 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32>, !torch.int -> !torch.vtensor<[2,4096],f32>
  %10 = torch.aten.mul.Tensor %9, %arg2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4096],f32>
  %11 = torch.aten.mul.Tensor %0, %2 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[2,4096],f32> -> !torch.vtensor<[2,4096],f32>
  %int0 = torch.constant.int 0
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.sum.dim_IntList %11, %12, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  %14 = torch.aten.to.dtype %10, %int6, %false, %false, %none : !torch.vtensor<[2,4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],f32>
  %15 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[4096],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096],f32>
  return %14, %15 : !torch.vtensor<[2,4096],f32>, !torch.vtensor<[4096],f32>
}

// -----
// case: workloads/row_norm/rms-12x640-f16-no_backward
func.func @main(%arg0: !torch.vtensor<[12,640],f16>, %arg1: !torch.vtensor<[640],f16>) -> !torch.vtensor<[12,640],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int640 = torch.constant.int 640
  %0 = torch.prim.ListConstruct %int640 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float1.000000e-05 : !torch.vtensor<[12,640],f16>, !torch.list<int>, !torch.vtensor<[640],f16>, !torch.float -> !torch.vtensor<[12,640],f16>
  return %1 : !torch.vtensor<[12,640],f16>
}

// -----
// case: workloads/row_norm/rms-12x640-f16-backward
func.func @main(%arg0: !torch.vtensor<[12,640],f16>, %arg1: !torch.vtensor<[12,640],f16>, %arg2: !torch.vtensor<[12,1],f32>, %arg3: !torch.vtensor<[640],f16>) -> (!torch.vtensor<[12,640],f16>, !torch.vtensor<[640],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[12,640],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[12,640],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %3 = torch.aten.to.dtype %arg3, %int6, %false, %false, %none : !torch.vtensor<[640],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32> -> !torch.vtensor<[12,640],f32>
  %5 = torch.aten.mul.Tensor %4, %2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.mean.dim %5, %6, %true, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[12,1],f32>
  %8 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %9 = torch.aten.sub.Tensor %4, %8, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %10 = torch.aten.mul.Tensor %9, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %11 = torch.aten.mul.Tensor %0, %2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %int0 = torch.constant.int 0
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.sum.dim_IntList %11, %12, %false, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %int5 = torch.constant.int 5
  %14 = torch.aten.to.dtype %10, %int5, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f16>
  %15 = torch.aten.to.dtype %13, %int5, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f16>
  return %14, %15 : !torch.vtensor<[12,640],f16>, !torch.vtensor<[640],f16>
}

// -----
// case: workloads/row_norm/rms-12x640-bf16-no_backward
func.func @main(%arg0: !torch.vtensor<[12,640],bf16>, %arg1: !torch.vtensor<[640],bf16>) -> !torch.vtensor<[12,640],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int640 = torch.constant.int 640
  %0 = torch.prim.ListConstruct %int640 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float1.000000e-05 : !torch.vtensor<[12,640],bf16>, !torch.list<int>, !torch.vtensor<[640],bf16>, !torch.float -> !torch.vtensor<[12,640],bf16>
  return %1 : !torch.vtensor<[12,640],bf16>
}

// -----
// case: workloads/row_norm/rms-12x640-bf16-backward
func.func @main(%arg0: !torch.vtensor<[12,640],bf16>, %arg1: !torch.vtensor<[12,640],bf16>, %arg2: !torch.vtensor<[12,1],f32>, %arg3: !torch.vtensor<[640],bf16>) -> (!torch.vtensor<[12,640],bf16>, !torch.vtensor<[640],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[12,640],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[12,640],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %3 = torch.aten.to.dtype %arg3, %int6, %false, %false, %none : !torch.vtensor<[640],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32> -> !torch.vtensor<[12,640],f32>
  %5 = torch.aten.mul.Tensor %4, %2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.mean.dim %5, %6, %true, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[12,1],f32>
  %8 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %9 = torch.aten.sub.Tensor %4, %8, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %10 = torch.aten.mul.Tensor %9, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %11 = torch.aten.mul.Tensor %0, %2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %int0 = torch.constant.int 0
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.sum.dim_IntList %11, %12, %false, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %int15 = torch.constant.int 15
  %14 = torch.aten.to.dtype %10, %int15, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],bf16>
  %15 = torch.aten.to.dtype %13, %int15, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],bf16>
  return %14, %15 : !torch.vtensor<[12,640],bf16>, !torch.vtensor<[640],bf16>
}

// -----
// case: workloads/row_norm/rms-12x640-f32-no_backward
func.func @main(%arg0: !torch.vtensor<[12,640],f32>, %arg1: !torch.vtensor<[640],f32>) -> !torch.vtensor<[12,640],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int640 = torch.constant.int 640
  %0 = torch.prim.ListConstruct %int640 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float1.000000e-05 : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.vtensor<[640],f32>, !torch.float -> !torch.vtensor<[12,640],f32>
  return %1 : !torch.vtensor<[12,640],f32>
}

// -----
// case: workloads/row_norm/rms-12x640-f32-backward
func.func @main(%arg0: !torch.vtensor<[12,640],f32>, %arg1: !torch.vtensor<[12,640],f32>, %arg2: !torch.vtensor<[12,1],f32>, %arg3: !torch.vtensor<[640],f32>) -> (!torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %2 = torch.aten.mul.Tensor %1, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %3 = torch.aten.to.dtype %arg3, %int6, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %4 = torch.aten.mul.Tensor %0, %3 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32> -> !torch.vtensor<[12,640],f32>
  %5 = torch.aten.mul.Tensor %4, %2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.mean.dim %5, %6, %true, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[12,1],f32>
  %8 = torch.aten.mul.Tensor %2, %7 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %9 = torch.aten.sub.Tensor %4, %8, %int1 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32>, !torch.int -> !torch.vtensor<[12,640],f32>
  %10 = torch.aten.mul.Tensor %9, %arg2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,1],f32> -> !torch.vtensor<[12,640],f32>
  %11 = torch.aten.mul.Tensor %0, %2 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[12,640],f32> -> !torch.vtensor<[12,640],f32>
  %int0 = torch.constant.int 0
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.sum.dim_IntList %11, %12, %false, %none : !torch.vtensor<[12,640],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  %14 = torch.aten.to.dtype %10, %int6, %false, %false, %none : !torch.vtensor<[12,640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[12,640],f32>
  %15 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[640],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[640],f32>
  return %14, %15 : !torch.vtensor<[12,640],f32>, !torch.vtensor<[640],f32>
}
