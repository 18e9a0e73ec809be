// iree-conformance graphs, format 1
// case: opinfo/_batch_norm_with_update/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.tensor<[5],f32>, %arg4: !torch.tensor<[5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[0],ui8>) attributes {torch.assume_strict_symbolic_shapes} {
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
  %36 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %37 = torch.aten.empty.memory_format %36, %int0, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[0],ui8>
  return %35, %33, %34, %37 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[0],ui8>
}

// -----
// case: opinfo/_batch_norm_with_update/f32-1
func.func @main(%arg0: !torch.vtensor<[3,1],f32>, %arg1: !torch.vtensor<[1],f32>, %arg2: !torch.vtensor<[1],f32>, %arg3: !torch.tensor<[1],f32>, %arg4: !torch.tensor<[1],f32>) -> (!torch.vtensor<[3,1],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[0],ui8>) attributes {torch.assume_strict_symbolic_shapes} {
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
  %28 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %29 = torch.aten.empty.memory_format %28, %int0, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[0],ui8>
  return %27, %25, %26, %29 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[0],ui8>
}

// -----
// case: opinfo/_batch_norm_with_update/f16-2
func.func @main(%arg0: !torch.vtensor<[3,2,3,4],f16>, %arg1: !torch.vtensor<[2],f16>, %arg2: !torch.vtensor<[2],f16>, %arg3: !torch.tensor<[2],f16>, %arg4: !torch.tensor<[2],f16>) -> (!torch.vtensor<[3,2,3,4],f16>, !torch.vtensor<[2],f16>, !torch.vtensor<[2],f16>, !torch.vtensor<[0],ui8>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg3 : !torch.vtensor<[2],f16>
  %1 = torch.copy.to_vtensor %arg4 : !torch.vtensor<[2],f16>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[3,2,3,4],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,3,4],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %2, %3, %int0, %true : !torch.vtensor<[3,2,3,4],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,2,1,1],f32>, !torch.vtensor<[1,2,1,1],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %4 = torch.aten.add.Scalar %result0, %float5.000000e-01, %int1 : !torch.vtensor<[1,2,1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,2,1,1],f32>
  %5 = torch.aten.rsqrt %4 : !torch.vtensor<[1,2,1,1],f32> -> !torch.vtensor<[1,2,1,1],f32>
  %6 = torch.aten.sub.Tensor %arg0, %result1, %int1 : !torch.vtensor<[3,2,3,4],f16>, !torch.vtensor<[1,2,1,1],f32>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %7 = torch.aten.mul.Tensor %6, %5 : !torch.vtensor<[3,2,3,4],f32>, !torch.vtensor<[1,2,1,1],f32> -> !torch.vtensor<[3,2,3,4],f32>
  %8 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %9 = torch.prims.squeeze %result1, %8 : !torch.vtensor<[1,2,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,1],f32>
  %10 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %9, %10 : !torch.vtensor<[1,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %12 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %13 = torch.prims.squeeze %11, %12 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %14 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %15 = torch.prims.squeeze %5, %14 : !torch.vtensor<[1,2,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,1],f32>
  %16 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %17 = torch.prims.squeeze %15, %16 : !torch.vtensor<[1,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %19 = torch.prims.squeeze %17, %18 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %20 = torch.aten.mul.Scalar %13, %float-1.000000e00 : !torch.vtensor<[2],f32>, !torch.float -> !torch.vtensor<[2],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %21 = torch.aten.mul.Scalar %0, %float2.000000e00 : !torch.vtensor<[2],f16>, !torch.float -> !torch.vtensor<[2],f16>
  %22 = torch.aten.add.Tensor %20, %21, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f16>, !torch.int -> !torch.vtensor<[2],f32>
  %23 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %24 = torch.prims.squeeze %result0, %23 : !torch.vtensor<[1,2,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,1],f32>
  %25 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %26 = torch.prims.squeeze %24, %25 : !torch.vtensor<[1,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %27 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %28 = torch.prims.squeeze %26, %27 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %float1.028570e00 = torch.constant.float 1.0285714285714285
  %29 = torch.aten.mul.Scalar %28, %float1.028570e00 : !torch.vtensor<[2],f32>, !torch.float -> !torch.vtensor<[2],f32>
  %30 = torch.aten.mul.Scalar %29, %float-1.000000e00 : !torch.vtensor<[2],f32>, !torch.float -> !torch.vtensor<[2],f32>
  %31 = torch.aten.mul.Scalar %1, %float2.000000e00 : !torch.vtensor<[2],f16>, !torch.float -> !torch.vtensor<[2],f16>
  %32 = torch.aten.add.Tensor %30, %31, %int1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f16>, !torch.int -> !torch.vtensor<[2],f32>
  %int-1 = torch.constant.int -1
  %33 = torch.aten.flatten.using_ints %arg1, %int0, %int-1 : !torch.vtensor<[2],f16>, !torch.int, !torch.int -> !torch.vtensor<[2],f16>
  %34 = torch.aten.unsqueeze %33, %int-1 : !torch.vtensor<[2],f16>, !torch.int -> !torch.vtensor<[2,1],f16>
  %35 = torch.aten.unsqueeze %34, %int-1 : !torch.vtensor<[2,1],f16>, !torch.int -> !torch.vtensor<[2,1,1],f16>
  %36 = torch.aten.mul.Tensor %7, %35 : !torch.vtensor<[3,2,3,4],f32>, !torch.vtensor<[2,1,1],f16> -> !torch.vtensor<[3,2,3,4],f32>
  %37 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[2],f16>, !torch.int, !torch.int -> !torch.vtensor<[2],f16>
  %38 = torch.aten.unsqueeze %37, %int-1 : !torch.vtensor<[2],f16>, !torch.int -> !torch.vtensor<[2,1],f16>
  %39 = torch.aten.unsqueeze %38, %int-1 : !torch.vtensor<[2,1],f16>, !torch.int -> !torch.vtensor<[2,1,1],f16>
  %40 = torch.aten.add.Tensor %36, %39, %int1 : !torch.vtensor<[3,2,3,4],f32>, !torch.vtensor<[2,1,1],f16>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %int5 = torch.constant.int 5
  %41 = torch.aten.to.dtype %13, %int5, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  %42 = torch.aten.to.dtype %19, %int5, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  %43 = torch.aten.to.dtype %40, %int5, %false, %false, %none : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,3,4],f16>
  %44 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %45 = torch.aten.empty.memory_format %44, %int0, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[0],ui8>
  %46 = torch.aten._to_copy %22, %int5, %int0, %none, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  torch.overwrite.tensor.contents %46 overwrites %arg3 : !torch.vtensor<[2],f16>, !torch.tensor<[2],f16>
  %47 = torch.aten._to_copy %32, %int5, %int0, %none, %none, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  torch.overwrite.tensor.contents %47 overwrites %arg4 : !torch.vtensor<[2],f16>, !torch.tensor<[2],f16>
  return %43, %41, %42, %45 : !torch.vtensor<[3,2,3,4],f16>, !torch.vtensor<[2],f16>, !torch.vtensor<[2],f16>, !torch.vtensor<[0],ui8>
}

// -----
// case: opinfo/_batch_norm_with_update/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5],bf16>, %arg2: !torch.vtensor<[5],bf16>, %arg3: !torch.tensor<[5],bf16>, %arg4: !torch.tensor<[5],bf16>) -> (!torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[0],ui8>) attributes {torch.assume_strict_symbolic_shapes} {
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
  %36 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %37 = torch.aten.empty.memory_format %36, %int0, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[0],ui8>
  %38 = torch.aten._to_copy %18, %int15, %int0, %none, %none, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  torch.overwrite.tensor.contents %38 overwrites %arg3 : !torch.vtensor<[5],bf16>, !torch.tensor<[5],bf16>
  %39 = torch.aten._to_copy %26, %int15, %int0, %none, %none, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  torch.overwrite.tensor.contents %39 overwrites %arg4 : !torch.vtensor<[5],bf16>, !torch.tensor<[5],bf16>
  return %35, %33, %34, %37 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[0],ui8>
}

// -----
// case: opinfo/_batch_norm_with_update/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.tensor<[5],f32>, %arg4: !torch.tensor<[5],f32>, %arg5: !torch.vtensor<[5,5,5],f32>, %arg6: !torch.vtensor<[5],f32>, %arg7: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[0],ui8>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg3 : !torch.vtensor<[5],f32>
  %1 = torch.copy.to_vtensor %arg4 : !torch.vtensor<[5],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %4 = torch.aten.to.dtype %2, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %5 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %4, %5, %int0, %true : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,5,1],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %int1 = torch.constant.int 1
  %6 = torch.aten.add.Scalar %result0, %float6.000000e-01, %int1 : !torch.vtensor<[1,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %7 = torch.aten.rsqrt %6 : !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[1,5,1],f32>
  %8 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %9 = torch.prims.squeeze %result1, %8 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.prims.squeeze %9, %10 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %12 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %13 = torch.prims.squeeze %7, %12 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %14 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %15 = torch.prims.squeeze %13, %14 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %16 = torch.aten.to.dtype %11, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %17 = torch.aten.to.dtype %15, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %18 = torch.aten.to.dtype %arg5, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.aten.to.dtype %2, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %20 = torch.aten.to.dtype %3, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %21 = torch.aten.to.dtype %16, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %22 = torch.aten.to.dtype %17, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %23 = torch.aten.unsqueeze %21, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %24 = torch.aten.unsqueeze %23, %int2 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %25 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.sum.dim_IntList %18, %25, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %27 = torch.aten.sub.Tensor %19, %24, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %28 = torch.aten.mul.Tensor %18, %27 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %29 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.aten.sum.dim_IntList %28, %29, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %float4.000000e-02 = torch.constant.float 4.000000e-02
  %31 = torch.aten.mul.Scalar %26, %float4.000000e-02 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %32 = torch.aten.unsqueeze %31, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %33 = torch.aten.unsqueeze %32, %int2 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %34 = torch.aten.mul.Scalar %30, %float4.000000e-02 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %35 = torch.aten.mul.Tensor %22, %22 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %36 = torch.aten.mul.Tensor %34, %35 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %37 = torch.aten.unsqueeze %36, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %38 = torch.aten.unsqueeze %37, %int2 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %39 = torch.aten.mul.Tensor %22, %20 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %40 = torch.aten.unsqueeze %39, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %41 = torch.aten.unsqueeze %40, %int2 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %42 = torch.aten.sub.Tensor %19, %24, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %43 = torch.aten.mul.Tensor %42, %38 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %44 = torch.aten.sub.Tensor %18, %43, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %45 = torch.aten.sub.Tensor %44, %33, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %46 = torch.aten.mul.Tensor %45, %41 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %47 = torch.aten.mul.Tensor %30, %22 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %48 = torch.aten.to.dtype %46, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %49 = torch.aten.to.dtype %47, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %50 = torch.aten.to.dtype %26, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %51 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %52 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0_0, %result1_1 = torch.aten.var_mean.correction %51, %52, %int0, %true : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,5,1],f32>
  %53 = torch.aten.add.Scalar %result0_0, %float6.000000e-01, %int1 : !torch.vtensor<[1,5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %54 = torch.aten.rsqrt %53 : !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[1,5,1],f32>
  %55 = torch.aten.sub.Tensor %51, %result1_1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %56 = torch.aten.mul.Tensor %55, %54 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %57 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %58 = torch.prims.squeeze %result1_1, %57 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %59 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %60 = torch.prims.squeeze %58, %59 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %61 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %62 = torch.prims.squeeze %54, %61 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %63 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %64 = torch.prims.squeeze %62, %63 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %65 = torch.aten.mul.Scalar %60, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %66 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %67 = torch.aten.add.Tensor %65, %66, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %67 overwrites %arg3 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %68 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %69 = torch.prims.squeeze %result0_0, %68 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %70 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %71 = torch.prims.squeeze %69, %70 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %float1.041670e00 = torch.constant.float 1.0416666666666667
  %72 = torch.aten.mul.Scalar %71, %float1.041670e00 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %73 = torch.aten.mul.Scalar %72, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %74 = torch.aten.mul.Scalar %1, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %75 = torch.aten.add.Tensor %73, %74, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %75 overwrites %arg4 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %int-1 = torch.constant.int -1
  %76 = torch.aten.flatten.using_ints %arg1, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %77 = torch.aten.unsqueeze %76, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %78 = torch.aten.mul.Tensor %56, %77 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %79 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  %80 = torch.aten.unsqueeze %79, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %81 = torch.aten.add.Tensor %78, %80, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %82 = torch.aten.to.dtype %60, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %83 = torch.aten.to.dtype %64, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %84 = torch.aten.to.dtype %81, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %85 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %86 = torch.aten.empty.memory_format %85, %int0, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[0],ui8>
  return %84, %82, %83, %86, %48, %49, %50 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[0],ui8>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}
