// iree-conformance graphs, format 1
// case: opinfo/_native_batch_norm_legit/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.tensor<[5],f32>, %arg4: !torch.tensor<[5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg3 : !torch.vtensor<[5],f32>
  %1 = torch.copy.to_vtensor %arg4 : !torch.vtensor<[5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %2, %3, %int0, %true : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,5,1],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %int1 = torch.constant.int 1
  %4 = torch.aten.add.Scalar %result0, %float6.000000e-01, %int1 : !torch.vtensor<[1,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %5 = torch.aten.rsqrt %4 : !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[1,5,1],f32>
  %6 = torch.aten.sub.Tensor %2, %result1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.mul.Tensor %6, %5 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %9 = torch.prims.squeeze %result1, %8 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %9, %10 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %12 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %13 = torch.prims.squeeze %5, %12 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %14 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %15 = torch.prims.squeeze %13, %14 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %16 = torch.aten.mul.Scalar %11, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %17 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %18 = torch.aten.add.Tensor %16, %17, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %18 overwrites %arg3 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %19 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %20 = torch.prims.squeeze %result0, %19 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %21 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %22 = torch.prims.squeeze %20, %21 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float1.041670e00 = torch.constant.float 1.0416666666666667
  %23 = torch.aten.mul.Scalar %22, %float1.041670e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %24 = torch.aten.mul.Scalar %23, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %25 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %26 = torch.aten.add.Tensor %24, %25, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %26 overwrites %arg4 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %int-1 = torch.constant.int -1
  %27 = torch.aten.flatten.using_ints %arg1, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %28 = torch.aten.unsqueeze %27, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %29 = torch.aten.mul.Tensor %7, %28 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %30 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %31 = torch.aten.unsqueeze %30, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %32 = torch.aten.add.Tensor %29, %31, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %33 = torch.aten.to.dtype %11, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %34 = torch.aten.to.dtype %15, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %35 = torch.aten.to.dtype %32, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %35, %33, %34 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/_native_batch_norm_legit/f32-1
func.func @main(%arg0: !torch.vtensor<[3,1],f32>, %arg1: !torch.vtensor<[1],f32>, %arg2: !torch.vtensor<[1],f32>, %arg3: !torch.tensor<[1],f32>, %arg4: !torch.tensor<[1],f32>) -> (!torch.vtensor<[3,1],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg3 : !torch.vtensor<[1],f32>
  %1 = torch.copy.to_vtensor %arg4 : !torch.vtensor<[1],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[3,1],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,1],f32>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %2, %3, %int0, %true : !torch.vtensor<[3,1],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %int1 = torch.constant.int 1
  %4 = torch.aten.add.Scalar %result0, %float1.000000e-05, %int1 : !torch.vtensor<[1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,1],f32>
  %5 = torch.aten.rsqrt %4 : !torch.vtensor<[1,1],f32> -> !torch.vtensor<[1,1],f32>
  %6 = torch.aten.sub.Tensor %2, %result1, %int1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,1],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %7 = torch.aten.mul.Tensor %6, %5 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,1],f32> -> !torch.vtensor<[3,1],f32>
  %8 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %9 = torch.prims.squeeze %result1, %8 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %5, %10 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %12 = torch.aten.mul.Scalar %9, %float0.000000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %13 = torch.aten.mul.Scalar %0, %float1.000000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %14 = torch.aten.add.Tensor %12, %13, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1],f32>
  torch.overwrite.tensor.contents %14 overwrites %arg3 : !torch.vtensor<[1],f32>, !torch.tensor<[1],f32>
  %15 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %16 = torch.prims.squeeze %result0, %15 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %17 = torch.aten.mul.Scalar %16, %float1.500000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %18 = torch.aten.mul.Scalar %17, %float0.000000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %19 = torch.aten.mul.Scalar %1, %float1.000000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %20 = torch.aten.add.Tensor %18, %19, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1],f32>
  torch.overwrite.tensor.contents %20 overwrites %arg4 : !torch.vtensor<[1],f32>, !torch.tensor<[1],f32>
  %int-1 = torch.constant.int -1
  %21 = torch.aten.flatten.using_ints %arg1, %int0, %int-1 : !torch.vtensor<[1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  %22 = torch.aten.mul.Tensor %7, %21 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[3,1],f32>
  %23 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  %24 = torch.aten.add.Tensor %22, %23, %int1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %25 = torch.aten.to.dtype %9, %int6, %false, %false, %none : !torch.vtensor<[1],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %26 = torch.aten.to.dtype %11, %int6, %false, %false, %none : !torch.vtensor<[1],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %27 = torch.aten.to.dtype %24, %int6, %false, %false, %none : !torch.vtensor<[3,1],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,1],f32>
  return %27, %25, %26 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/_native_batch_norm_legit/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,3],f16>) -> (!torch.vtensor<[1,2,3],f16>, !torch.vtensor<[2],f16>, !torch.vtensor<[2],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[1,2,3],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %0, %1, %int0, %true : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %result0, %float1.000000e-05, %int1 : !torch.vtensor<[1,2,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,2,1],f32>
  %3 = torch.aten.rsqrt %2 : !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,1],f32>
  %4 = torch.aten.sub.Tensor %arg0, %result1, %int1 : !torch.vtensor<[1,2,3],f16>, !torch.vtensor<[1,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
  %5 = torch.aten.mul.Tensor %4, %3 : !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,3],f32>
  %6 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %7 = torch.prims.squeeze %result1, %6 : !torch.vtensor<[1,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %8 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %9 = torch.prims.squeeze %7, %8 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %10 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %3, %10 : !torch.vtensor<[1,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.prims.squeeze %11, %12 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %int5 = torch.constant.int 5
  %14 = torch.aten.to.dtype %9, %int5, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  %15 = torch.aten.to.dtype %13, %int5, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  %16 = torch.aten.to.dtype %5, %int5, %false, %false, %none : !torch.vtensor<[1,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3],f16>
  return %16, %14, %15 : !torch.vtensor<[1,2,3],f16>, !torch.vtensor<[2],f16>, !torch.vtensor<[2],f16>
}

// -----
// case: opinfo/_native_batch_norm_legit/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5],bf16>, %arg2: !torch.vtensor<[5],bf16>, %arg3: !torch.tensor<[5],bf16>, %arg4: !torch.tensor<[5],bf16>) -> (!torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg3 : !torch.vtensor<[5],bf16>
  %1 = torch.copy.to_vtensor %arg4 : !torch.vtensor<[5],bf16>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %2, %3, %int0, %true : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,5,1],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %int1 = torch.constant.int 1
  %4 = torch.aten.add.Scalar %result0, %float6.000000e-01, %int1 : !torch.vtensor<[1,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %5 = torch.aten.rsqrt %4 : !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[1,5,1],f32>
  %6 = torch.aten.sub.Tensor %arg0, %result1, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[1,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.mul.Tensor %6, %5 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %9 = torch.prims.squeeze %result1, %8 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %9, %10 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %12 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %13 = torch.prims.squeeze %5, %12 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %14 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %15 = torch.prims.squeeze %13, %14 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %16 = torch.aten.mul.Scalar %11, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %17 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[5],bf16>, !torch.float -> !torch.vtensor<[5],bf16>
  %18 = torch.aten.add.Tensor %16, %17, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5],f32>
  %19 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %20 = torch.prims.squeeze %result0, %19 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %21 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %22 = torch.prims.squeeze %20, %21 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float1.041670e00 = torch.constant.float 1.0416666666666667
  %23 = torch.aten.mul.Scalar %22, %float1.041670e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %24 = torch.aten.mul.Scalar %23, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %25 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[5],bf16>, !torch.float -> !torch.vtensor<[5],bf16>
  %26 = torch.aten.add.Tensor %24, %25, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5],f32>
  %int-1 = torch.constant.int -1
  %27 = torch.aten.flatten.using_ints %arg1, %int0, %int-1 : !torch.vtensor<[5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5],bf16>
  %28 = torch.aten.unsqueeze %27, %int-1 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5,1],bf16>
  %29 = torch.aten.mul.Tensor %7, %28 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],bf16> -> !torch.vtensor<[5,5,5],f32>
  %30 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5],bf16>
  %31 = torch.aten.unsqueeze %30, %int-1 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5,1],bf16>
  %32 = torch.aten.add.Tensor %29, %31, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],bf16>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int15 = torch.constant.int 15
  %33 = torch.aten.to.dtype %11, %int15, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  %34 = torch.aten.to.dtype %15, %int15, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  %35 = torch.aten.to.dtype %32, %int15, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],bf16>
  %36 = torch.aten._to_copy %18, %int15, %int0, %none, %none, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  torch.overwrite.tensor.contents %36 overwrites %arg3 : !torch.vtensor<[5],bf16>, !torch.tensor<[5],bf16>
  %37 = torch.aten._to_copy %26, %int15, %int0, %none, %none, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  torch.overwrite.tensor.contents %37 overwrites %arg4 : !torch.vtensor<[5],bf16>, !torch.tensor<[5],bf16>
  return %35, %33, %34 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>
}

// -----
// case: opinfo/_native_batch_norm_legit/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> (!torch.vtensor<[1,2,3],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[1,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %0, %1, %int0, %true : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,2,1],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Scalar %result0, %float1.000000e-05, %int1 : !torch.vtensor<[1,2,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,2,1],f32>
  %3 = torch.aten.rsqrt %2 : !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,1],f32>
  %4 = torch.aten.sub.Tensor %0, %result1, %int1 : !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
  %5 = torch.aten.mul.Tensor %4, %3 : !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,3],f32>
  %6 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %7 = torch.prims.squeeze %result1, %6 : !torch.vtensor<[1,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %8 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %9 = torch.prims.squeeze %7, %8 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %10 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %3, %10 : !torch.vtensor<[1,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.prims.squeeze %11, %12 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %14 = torch.aten.to.dtype %9, %int6, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %15 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %16 = torch.aten.to.dtype %5, %int6, %false, %false, %none : !torch.vtensor<[1,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3],f32>
  return %16, %14, %15 : !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/_native_batch_norm_legit/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.tensor<[5],f32>, %arg4: !torch.tensor<[5],f32>, %arg5: !torch.vtensor<[5,5,5],f32>, %arg6: !torch.vtensor<[5],f32>, %arg7: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg3 : !torch.vtensor<[5],f32>
  %1 = torch.copy.to_vtensor %arg4 : !torch.vtensor<[5],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %4 = torch.aten.clone %0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %5 = torch.aten.clone %1, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %6 = torch.aten.to.dtype %2, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %7 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %6, %7, %int0, %true : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,5,1],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %int1 = torch.constant.int 1
  %8 = torch.aten.add.Scalar %result0, %float6.000000e-01, %int1 : !torch.vtensor<[1,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %9 = torch.aten.rsqrt %8 : !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[1,5,1],f32>
  %10 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %result1, %10 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.prims.squeeze %11, %12 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %14 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %15 = torch.prims.squeeze %9, %14 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %16 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %17 = torch.prims.squeeze %15, %16 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %18 = torch.aten.mul.Scalar %13, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %19 = torch.aten.mul.Scalar %4, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %20 = torch.aten.add.Tensor %18, %19, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %21 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %22 = torch.prims.squeeze %result0, %21 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %23 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %24 = torch.prims.squeeze %22, %23 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float1.041670e00 = torch.constant.float 1.0416666666666667
  %25 = torch.aten.mul.Scalar %24, %float1.041670e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %26 = torch.aten.mul.Scalar %25, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %27 = torch.aten.mul.Scalar %5, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %28 = torch.aten.add.Tensor %26, %27, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %29 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %30 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %31 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2 = torch.aten.native_batch_norm_backward %arg5, %2, %3, %20, %28, %29, %30, %true, %float6.000000e-01, %31 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.float, !torch.list<bool> -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
  %32 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %33 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0_2, %result1_3 = torch.aten.var_mean.correction %32, %33, %int0, %true : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,5,1],f32>
  %34 = torch.aten.add.Scalar %result0_2, %float6.000000e-01, %int1 : !torch.vtensor<[1,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %35 = torch.aten.rsqrt %34 : !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[1,5,1],f32>
  %36 = torch.aten.sub.Tensor %32, %result1_3, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %37 = torch.aten.mul.Tensor %36, %35 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %38 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %39 = torch.prims.squeeze %result1_3, %38 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %40 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %41 = torch.prims.squeeze %39, %40 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %42 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %43 = torch.prims.squeeze %35, %42 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %44 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %45 = torch.prims.squeeze %43, %44 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %46 = torch.aten.mul.Scalar %41, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %47 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %48 = torch.aten.add.Tensor %46, %47, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %48 overwrites %arg3 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %49 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %50 = torch.prims.squeeze %result0_2, %49 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %51 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %52 = torch.prims.squeeze %50, %51 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %53 = torch.aten.mul.Scalar %52, %float1.041670e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %54 = torch.aten.mul.Scalar %53, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %55 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %56 = torch.aten.add.Tensor %54, %55, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %56 overwrites %arg4 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %int-1 = torch.constant.int -1
  %57 = torch.aten.flatten.using_ints %arg1, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %58 = torch.aten.unsqueeze %57, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %59 = torch.aten.mul.Tensor %37, %58 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %60 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %61 = torch.aten.unsqueeze %60, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %62 = torch.aten.add.Tensor %59, %61, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %63 = torch.aten.to.dtype %41, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %64 = torch.aten.to.dtype %45, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %65 = torch.aten.to.dtype %62, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %65, %63, %64, %result0_0, %result1_1, %result2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}
