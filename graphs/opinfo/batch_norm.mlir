// iree-conformance graphs, format 1
// case: opinfo/batch_norm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.tensor<[5],f32>, %arg2: !torch.tensor<[5],f32>, %arg3: !torch.vtensor<[5],f32>, %arg4: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[5],f32>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[5],f32>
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
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %12 = torch.aten.mul.Scalar %11, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %13 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %14 = torch.aten.add.Tensor %12, %13, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %14 overwrites %arg1 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %15 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %16 = torch.prims.squeeze %result0, %15 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %17 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %18 = torch.prims.squeeze %16, %17 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float1.041670e00 = torch.constant.float 1.0416666666666667
  %19 = torch.aten.mul.Scalar %18, %float1.041670e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %20 = torch.aten.mul.Scalar %19, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %21 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %22 = torch.aten.add.Tensor %20, %21, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %22 overwrites %arg2 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %int-1 = torch.constant.int -1
  %23 = torch.aten.flatten.using_ints %arg3, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %24 = torch.aten.unsqueeze %23, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %25 = torch.aten.mul.Tensor %7, %24 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %26 = torch.aten.flatten.using_ints %arg4, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %27 = torch.aten.unsqueeze %26, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %28 = torch.aten.add.Tensor %25, %27, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %29 = torch.aten.to.dtype %28, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %29 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/batch_norm/f32-1
func.func @main(%arg0: !torch.vtensor<[3,1],f32>, %arg1: !torch.tensor<[1],f32>, %arg2: !torch.tensor<[1],f32>, %arg3: !torch.vtensor<[1],f32>, %arg4: !torch.vtensor<[1],f32>) -> !torch.vtensor<[3,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[1],f32>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1],f32>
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
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %10 = torch.aten.mul.Scalar %9, %float0.000000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %11 = torch.aten.mul.Scalar %0, %float1.000000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %12 = torch.aten.add.Tensor %10, %11, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1],f32>
  torch.overwrite.tensor.contents %12 overwrites %arg1 : !torch.vtensor<[1],f32>, !torch.tensor<[1],f32>
  %13 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %14 = torch.prims.squeeze %result0, %13 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %15 = torch.aten.mul.Scalar %14, %float1.500000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %16 = torch.aten.mul.Scalar %15, %float0.000000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %17 = torch.aten.mul.Scalar %1, %float1.000000e00 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %18 = torch.aten.add.Tensor %16, %17, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1],f32>
  torch.overwrite.tensor.contents %18 overwrites %arg2 : !torch.vtensor<[1],f32>, !torch.tensor<[1],f32>
  %int-1 = torch.constant.int -1
  %19 = torch.aten.flatten.using_ints %arg3, %int0, %int-1 : !torch.vtensor<[1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  %20 = torch.aten.mul.Tensor %7, %19 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[3,1],f32>
  %21 = torch.aten.flatten.using_ints %arg4, %int0, %int-1 : !torch.vtensor<[1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  %22 = torch.aten.add.Tensor %20, %21, %int1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %23 = torch.aten.to.dtype %22, %int6, %false, %false, %none : !torch.vtensor<[3,1],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,1],f32>
  return %23 : !torch.vtensor<[3,1],f32>
}

// -----
// case: opinfo/batch_norm/f16-2
func.func @main(%arg0: !torch.vtensor<[0],f16>, %arg1: !torch.vtensor<[0],f16>, %arg2: !torch.vtensor<[0],f16>) -> !torch.vtensor<[0],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %0 = torch.aten.batch_norm %arg0, %none, %none, %arg1, %arg2, %false, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[0],f16>, !torch.none, !torch.none, !torch.vtensor<[0],f16>, !torch.vtensor<[0],f16>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[0],f16>
  return %0 : !torch.vtensor<[0],f16>
}

// -----
// case: opinfo/batch_norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.tensor<[5],bf16>, %arg2: !torch.tensor<[5],bf16>, %arg3: !torch.vtensor<[5],bf16>, %arg4: !torch.vtensor<[5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[5],bf16>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[5],bf16>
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
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %12 = torch.aten.mul.Scalar %11, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %13 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[5],bf16>, !torch.float -> !torch.vtensor<[5],bf16>
  %14 = torch.aten.add.Tensor %12, %13, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5],f32>
  %15 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %16 = torch.prims.squeeze %result0, %15 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %17 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %18 = torch.prims.squeeze %16, %17 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float1.041670e00 = torch.constant.float 1.0416666666666667
  %19 = torch.aten.mul.Scalar %18, %float1.041670e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %20 = torch.aten.mul.Scalar %19, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %21 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[5],bf16>, !torch.float -> !torch.vtensor<[5],bf16>
  %22 = torch.aten.add.Tensor %20, %21, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5],f32>
  %int-1 = torch.constant.int -1
  %23 = torch.aten.flatten.using_ints %arg3, %int0, %int-1 : !torch.vtensor<[5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5],bf16>
  %24 = torch.aten.unsqueeze %23, %int-1 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5,1],bf16>
  %25 = torch.aten.mul.Tensor %7, %24 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],bf16> -> !torch.vtensor<[5,5,5],f32>
  %26 = torch.aten.flatten.using_ints %arg4, %int0, %int-1 : !torch.vtensor<[5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5],bf16>
  %27 = torch.aten.unsqueeze %26, %int-1 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[5,1],bf16>
  %28 = torch.aten.add.Tensor %25, %27, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],bf16>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int15 = torch.constant.int 15
  %29 = torch.aten.to.dtype %28, %int15, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],bf16>
  %30 = torch.aten._to_copy %14, %int15, %int0, %none, %none, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  torch.overwrite.tensor.contents %30 overwrites %arg1 : !torch.vtensor<[5],bf16>, !torch.tensor<[5],bf16>
  %31 = torch.aten._to_copy %22, %int15, %int0, %none, %none, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  torch.overwrite.tensor.contents %31 overwrites %arg2 : !torch.vtensor<[5],bf16>, !torch.tensor<[5],bf16>
  return %29 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/batch_norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.batch_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[1,2,3],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,2,3],f32>
  return %0 : !torch.vtensor<[1,2,3],f32>
}

// -----
// case: opinfo/batch_norm/f32-4
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.batch_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[1,2,3],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,2,3],f32>
  return %0 : !torch.vtensor<[1,2,3],f32>
}

// -----
// case: opinfo/batch_norm/f32-5
func.func @main(%arg0: !torch.vtensor<[3,2,4],f32>, %arg1: !torch.vtensor<[2],f32>, %arg2: !torch.vtensor<[2],f32>, %arg3: !torch.vtensor<[2],f32>, %arg4: !torch.vtensor<[2],f32>) -> !torch.vtensor<[3,2,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %float-1.200000e00 = torch.constant.float -1.200000e+00
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %0 = torch.aten.batch_norm %arg0, %arg3, %arg4, %arg1, %arg2, %false, %float-1.200000e00, %float1.000000e-05, %false : !torch.vtensor<[3,2,4],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[3,2,4],f32>
  return %0 : !torch.vtensor<[3,2,4],f32>
}

// -----
// case: opinfo/batch_norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.tensor<[5],f32>, %arg2: !torch.tensor<[5],f32>, %arg3: !torch.vtensor<[5],f32>, %arg4: !torch.vtensor<[5],f32>, %arg5: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[5],f32>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[5],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.clone %0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %4 = torch.aten.clone %1, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %5 = torch.aten.clone %arg3, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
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
  %19 = torch.aten.mul.Scalar %3, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %20 = torch.aten.add.Tensor %18, %19, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %21 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %22 = torch.prims.squeeze %result0, %21 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %23 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %24 = torch.prims.squeeze %22, %23 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float1.041670e00 = torch.constant.float 1.0416666666666667
  %25 = torch.aten.mul.Scalar %24, %float1.041670e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %26 = torch.aten.mul.Scalar %25, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %27 = torch.aten.mul.Scalar %4, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %28 = torch.aten.add.Tensor %26, %27, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %29 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %30 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %31 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2 = torch.aten.native_batch_norm_backward %arg5, %2, %5, %20, %28, %29, %30, %true, %float6.000000e-01, %31 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.float, !torch.list<bool> -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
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
  %42 = torch.aten.mul.Scalar %41, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %43 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %44 = torch.aten.add.Tensor %42, %43, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %44 overwrites %arg1 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %45 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %46 = torch.prims.squeeze %result0_2, %45 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %47 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %48 = torch.prims.squeeze %46, %47 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %49 = torch.aten.mul.Scalar %48, %float1.041670e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %50 = torch.aten.mul.Scalar %49, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %51 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %52 = torch.aten.add.Tensor %50, %51, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %52 overwrites %arg2 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %int-1 = torch.constant.int -1
  %53 = torch.aten.flatten.using_ints %arg3, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %54 = torch.aten.unsqueeze %53, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %55 = torch.aten.mul.Tensor %37, %54 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %56 = torch.aten.flatten.using_ints %arg4, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %57 = torch.aten.unsqueeze %56, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %58 = torch.aten.add.Tensor %55, %57, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %59 = torch.aten.to.dtype %58, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  return %59, %result0_0, %result1_1, %result2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}
