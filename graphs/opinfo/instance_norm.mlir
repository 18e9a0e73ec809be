// iree-conformance graphs, format 1
// case: opinfo/instance_norm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.tensor<[5],f32>, %arg2: !torch.tensor<[5],f32>, %arg3: !torch.vtensor<[5],f32>, %arg4: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[5],f32>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[5],f32>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.repeat %arg3, %2 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %4 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.repeat %arg4, %4 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %6 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.repeat %0, %6 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %8 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.repeat %1, %8 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %int1 = torch.constant.int 1
  %int25 = torch.constant.int 25
  %10 = torch.prim.ListConstruct %int1, %int25, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %arg0, %10 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[1,25,5],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %12 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %11, %12, %int0, %true : !torch.vtensor<[1,25,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,25,1],f32>, !torch.vtensor<[1,25,1],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %13 = torch.aten.add.Scalar %result0, %float6.000000e-01, %int1 : !torch.vtensor<[1,25,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,25,1],f32>
  %14 = torch.aten.rsqrt %13 : !torch.vtensor<[1,25,1],f32> -> !torch.vtensor<[1,25,1],f32>
  %15 = torch.aten.sub.Tensor %11, %result1, %int1 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[1,25,1],f32>, !torch.int -> !torch.vtensor<[1,25,5],f32>
  %16 = torch.aten.mul.Tensor %15, %14 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[1,25,1],f32> -> !torch.vtensor<[1,25,5],f32>
  %17 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %18 = torch.prims.squeeze %result1, %17 : !torch.vtensor<[1,25,1],f32>, !torch.list<int> -> !torch.vtensor<[1,25],f32>
  %19 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %20 = torch.prims.squeeze %18, %19 : !torch.vtensor<[1,25],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %21 = torch.aten.mul.Scalar %20, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %22 = torch.aten.mul.Scalar %7, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %23 = torch.aten.add.Tensor %21, %22, %int1 : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25],f32>
  %false = torch.constant.bool false
  %24 = torch.aten.copy %7, %23, %false : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.bool -> !torch.vtensor<[25],f32>
  %25 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %26 = torch.prims.squeeze %result0, %25 : !torch.vtensor<[1,25,1],f32>, !torch.list<int> -> !torch.vtensor<[1,25],f32>
  %27 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %28 = torch.prims.squeeze %26, %27 : !torch.vtensor<[1,25],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %29 = torch.aten.mul.Scalar %28, %float1.250000e00 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %30 = torch.aten.mul.Scalar %29, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %31 = torch.aten.mul.Scalar %9, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %32 = torch.aten.add.Tensor %30, %31, %int1 : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25],f32>
  %33 = torch.aten.copy %9, %32, %false : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.bool -> !torch.vtensor<[25],f32>
  %int-1 = torch.constant.int -1
  %34 = torch.aten.unsqueeze %3, %int-1 : !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25,1],f32>
  %35 = torch.aten.mul.Tensor %16, %34 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[25,1],f32> -> !torch.vtensor<[1,25,5],f32>
  %36 = torch.aten.unsqueeze %5, %int-1 : !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25,1],f32>
  %37 = torch.aten.add.Tensor %35, %36, %int1 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[25,1],f32>, !torch.int -> !torch.vtensor<[1,25,5],f32>
  %38 = torch.aten.alias %0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %39 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten.view %24, %39 : !torch.vtensor<[25],f32>, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  %41 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %42 = torch.aten.mean.dim %40, %41, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %43 = torch.aten.copy %38, %42, %false : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool -> !torch.vtensor<[5],f32>
  %44 = torch.aten.alias %43 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %44 overwrites %arg1 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %45 = torch.aten.alias %1 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %46 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.aten.view %33, %46 : !torch.vtensor<[25],f32>, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  %48 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %49 = torch.aten.mean.dim %47, %48, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %50 = torch.aten.copy %45, %49, %false : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool -> !torch.vtensor<[5],f32>
  %51 = torch.aten.alias %50 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %51 overwrites %arg2 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %52 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.view %37, %52 : !torch.vtensor<[1,25,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %53 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/instance_norm/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,3,4],f32>, %arg1: !torch.tensor<[2],f32>, %arg2: !torch.tensor<[2],f32>, %arg3: !torch.vtensor<[2],f32>, %arg4: !torch.vtensor<[2],f32>) -> !torch.vtensor<[3,2,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[2],f32>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[2],f32>
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.repeat %arg3, %2 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %4 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.repeat %arg4, %4 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %6 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.repeat %0, %6 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %8 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.repeat %1, %8 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %int4 = torch.constant.int 4
  %10 = torch.prim.ListConstruct %int1, %int6, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %arg0, %10 : !torch.vtensor<[3,2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[1,6,3,4],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %12 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %11, %12, %int0, %true : !torch.vtensor<[1,6,3,4],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,6,1,1],f32>, !torch.vtensor<[1,6,1,1],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %13 = torch.aten.add.Scalar %result0, %float5.000000e-01, %int1 : !torch.vtensor<[1,6,1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,6,1,1],f32>
  %14 = torch.aten.rsqrt %13 : !torch.vtensor<[1,6,1,1],f32> -> !torch.vtensor<[1,6,1,1],f32>
  %15 = torch.aten.sub.Tensor %11, %result1, %int1 : !torch.vtensor<[1,6,3,4],f32>, !torch.vtensor<[1,6,1,1],f32>, !torch.int -> !torch.vtensor<[1,6,3,4],f32>
  %16 = torch.aten.mul.Tensor %15, %14 : !torch.vtensor<[1,6,3,4],f32>, !torch.vtensor<[1,6,1,1],f32> -> !torch.vtensor<[1,6,3,4],f32>
  %17 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %18 = torch.prims.squeeze %result1, %17 : !torch.vtensor<[1,6,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %19 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %20 = torch.prims.squeeze %18, %19 : !torch.vtensor<[1,6,1],f32>, !torch.list<int> -> !torch.vtensor<[1,6],f32>
  %21 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %22 = torch.prims.squeeze %20, %21 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %23 = torch.aten.mul.Scalar %22, %float-1.000000e00 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %24 = torch.aten.mul.Scalar %7, %float2.000000e00 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %25 = torch.aten.add.Tensor %23, %24, %int1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6],f32>
  %false = torch.constant.bool false
  %26 = torch.aten.copy %7, %25, %false : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.bool -> !torch.vtensor<[6],f32>
  %27 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %28 = torch.prims.squeeze %result0, %27 : !torch.vtensor<[1,6,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %29 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %30 = torch.prims.squeeze %28, %29 : !torch.vtensor<[1,6,1],f32>, !torch.list<int> -> !torch.vtensor<[1,6],f32>
  %31 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %32 = torch.prims.squeeze %30, %31 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %float1.090910e00 = torch.constant.float 1.0909090909090908
  %33 = torch.aten.mul.Scalar %32, %float1.090910e00 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %34 = torch.aten.mul.Scalar %33, %float-1.000000e00 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %35 = torch.aten.mul.Scalar %9, %float2.000000e00 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %36 = torch.aten.add.Tensor %34, %35, %int1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6],f32>
  %37 = torch.aten.copy %9, %36, %false : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.bool -> !torch.vtensor<[6],f32>
  %int-1 = torch.constant.int -1
  %38 = torch.aten.unsqueeze %3, %int-1 : !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6,1],f32>
  %39 = torch.aten.unsqueeze %38, %int-1 : !torch.vtensor<[6,1],f32>, !torch.int -> !torch.vtensor<[6,1,1],f32>
  %40 = torch.aten.mul.Tensor %16, %39 : !torch.vtensor<[1,6,3,4],f32>, !torch.vtensor<[6,1,1],f32> -> !torch.vtensor<[1,6,3,4],f32>
  %41 = torch.aten.unsqueeze %5, %int-1 : !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6,1],f32>
  %42 = torch.aten.unsqueeze %41, %int-1 : !torch.vtensor<[6,1],f32>, !torch.int -> !torch.vtensor<[6,1,1],f32>
  %43 = torch.aten.add.Tensor %40, %42, %int1 : !torch.vtensor<[1,6,3,4],f32>, !torch.vtensor<[6,1,1],f32>, !torch.int -> !torch.vtensor<[1,6,3,4],f32>
  %44 = torch.aten.alias %0 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %45 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.aten.view %26, %45 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %47 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %48 = torch.aten.mean.dim %46, %47, %false, %none : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %49 = torch.aten.copy %44, %48, %false : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool -> !torch.vtensor<[2],f32>
  %50 = torch.aten.alias %49 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  torch.overwrite.tensor.contents %50 overwrites %arg1 : !torch.vtensor<[2],f32>, !torch.tensor<[2],f32>
  %51 = torch.aten.alias %1 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %52 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.view %37, %52 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %54 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %55 = torch.aten.mean.dim %53, %54, %false, %none : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %56 = torch.aten.copy %51, %55, %false : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool -> !torch.vtensor<[2],f32>
  %57 = torch.aten.alias %56 : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  torch.overwrite.tensor.contents %57 overwrites %arg2 : !torch.vtensor<[2],f32>, !torch.tensor<[2],f32>
  %58 = torch.prim.ListConstruct %int3, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %59 = torch.aten.view %43, %58 : !torch.vtensor<[1,6,3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,3,4],f32>
  return %59 : !torch.vtensor<[3,2,3,4],f32>
}

// -----
// case: opinfo/instance_norm/f16-2
func.func @main(%arg0: !torch.vtensor<[3,2,3,4],f16>, %arg1: !torch.tensor<[2],f16>, %arg2: !torch.tensor<[2],f16>) -> !torch.vtensor<[3,2,3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[2],f16>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[2],f16>
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.repeat %0, %2 : !torch.vtensor<[2],f16>, !torch.list<int> -> !torch.vtensor<[6],f16>
  %4 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.repeat %1, %4 : !torch.vtensor<[2],f16>, !torch.list<int> -> !torch.vtensor<[6],f16>
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %int4 = torch.constant.int 4
  %6 = torch.prim.ListConstruct %int1, %int6, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %arg0, %6 : !torch.vtensor<[3,2,3,4],f16>, !torch.list<int> -> !torch.vtensor<[1,6,3,4],f16>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %8 = torch.aten._to_copy %7, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[1,6,3,4],f16>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,6,3,4],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %9 = torch.prim.ListConstruct %int0, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %8, %9, %int0, %true : !torch.vtensor<[1,6,3,4],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,6,1,1],f32>, !torch.vtensor<[1,6,1,1],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %10 = torch.aten.add.Scalar %result0, %float1.000000e-05, %int1 : !torch.vtensor<[1,6,1,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,6,1,1],f32>
  %11 = torch.aten.rsqrt %10 : !torch.vtensor<[1,6,1,1],f32> -> !torch.vtensor<[1,6,1,1],f32>
  %12 = torch.aten.sub.Tensor %7, %result1, %int1 : !torch.vtensor<[1,6,3,4],f16>, !torch.vtensor<[1,6,1,1],f32>, !torch.int -> !torch.vtensor<[1,6,3,4],f32>
  %13 = torch.aten.mul.Tensor %12, %11 : !torch.vtensor<[1,6,3,4],f32>, !torch.vtensor<[1,6,1,1],f32> -> !torch.vtensor<[1,6,3,4],f32>
  %14 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %15 = torch.prims.squeeze %result1, %14 : !torch.vtensor<[1,6,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %16 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %17 = torch.prims.squeeze %15, %16 : !torch.vtensor<[1,6,1],f32>, !torch.list<int> -> !torch.vtensor<[1,6],f32>
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %19 = torch.prims.squeeze %17, %18 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %20 = torch.aten.mul.Scalar %19, %float1.000000e-01 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %float9.000000e-01 = torch.constant.float 9.000000e-01
  %21 = torch.aten.mul.Scalar %3, %float9.000000e-01 : !torch.vtensor<[6],f16>, !torch.float -> !torch.vtensor<[6],f16>
  %22 = torch.aten.add.Tensor %20, %21, %int1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f16>, !torch.int -> !torch.vtensor<[6],f32>
  %23 = torch.aten.copy %3, %22, %false : !torch.vtensor<[6],f16>, !torch.vtensor<[6],f32>, !torch.bool -> !torch.vtensor<[6],f16>
  %24 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %25 = torch.prims.squeeze %result0, %24 : !torch.vtensor<[1,6,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %26 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %27 = torch.prims.squeeze %25, %26 : !torch.vtensor<[1,6,1],f32>, !torch.list<int> -> !torch.vtensor<[1,6],f32>
  %28 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %29 = torch.prims.squeeze %27, %28 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %float1.090910e00 = torch.constant.float 1.0909090909090908
  %30 = torch.aten.mul.Scalar %29, %float1.090910e00 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %31 = torch.aten.mul.Scalar %30, %float1.000000e-01 : !torch.vtensor<[6],f32>, !torch.float -> !torch.vtensor<[6],f32>
  %32 = torch.aten.mul.Scalar %5, %float9.000000e-01 : !torch.vtensor<[6],f16>, !torch.float -> !torch.vtensor<[6],f16>
  %33 = torch.aten.add.Tensor %31, %32, %int1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f16>, !torch.int -> !torch.vtensor<[6],f32>
  %34 = torch.aten.copy %5, %33, %false : !torch.vtensor<[6],f16>, !torch.vtensor<[6],f32>, !torch.bool -> !torch.vtensor<[6],f16>
  %int5 = torch.constant.int 5
  %35 = torch.aten._to_copy %13, %int5, %none, %none, %none, %false, %none : !torch.vtensor<[1,6,3,4],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,6,3,4],f16>
  %36 = torch.aten.alias %0 : !torch.vtensor<[2],f16> -> !torch.vtensor<[2],f16>
  %37 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %38 = torch.aten.view %23, %37 : !torch.vtensor<[6],f16>, !torch.list<int> -> !torch.vtensor<[3,2],f16>
  %39 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %40 = torch.aten.mean.dim %38, %39, %false, %none : !torch.vtensor<[3,2],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  %41 = torch.aten.copy %36, %40, %false : !torch.vtensor<[2],f16>, !torch.vtensor<[2],f16>, !torch.bool -> !torch.vtensor<[2],f16>
  %42 = torch.aten.alias %41 : !torch.vtensor<[2],f16> -> !torch.vtensor<[2],f16>
  torch.overwrite.tensor.contents %42 overwrites %arg1 : !torch.vtensor<[2],f16>, !torch.tensor<[2],f16>
  %43 = torch.aten.alias %1 : !torch.vtensor<[2],f16> -> !torch.vtensor<[2],f16>
  %44 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.view %34, %44 : !torch.vtensor<[6],f16>, !torch.list<int> -> !torch.vtensor<[3,2],f16>
  %46 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %47 = torch.aten.mean.dim %45, %46, %false, %none : !torch.vtensor<[3,2],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  %48 = torch.aten.copy %43, %47, %false : !torch.vtensor<[2],f16>, !torch.vtensor<[2],f16>, !torch.bool -> !torch.vtensor<[2],f16>
  %49 = torch.aten.alias %48 : !torch.vtensor<[2],f16> -> !torch.vtensor<[2],f16>
  torch.overwrite.tensor.contents %49 overwrites %arg2 : !torch.vtensor<[2],f16>, !torch.tensor<[2],f16>
  %50 = torch.prim.ListConstruct %int3, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %51 = torch.aten.view %35, %50 : !torch.vtensor<[1,6,3,4],f16>, !torch.list<int> -> !torch.vtensor<[3,2,3,4],f16>
  return %51 : !torch.vtensor<[3,2,3,4],f16>
}

// -----
// case: opinfo/instance_norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.tensor<[5],bf16>, %arg2: !torch.tensor<[5],bf16>, %arg3: !torch.vtensor<[5],bf16>, %arg4: !torch.vtensor<[5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[5],bf16>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[5],bf16>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.repeat %arg3, %2 : !torch.vtensor<[5],bf16>, !torch.list<int> -> !torch.vtensor<[25],bf16>
  %4 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.repeat %arg4, %4 : !torch.vtensor<[5],bf16>, !torch.list<int> -> !torch.vtensor<[25],bf16>
  %6 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.repeat %0, %6 : !torch.vtensor<[5],bf16>, !torch.list<int> -> !torch.vtensor<[25],bf16>
  %8 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.repeat %1, %8 : !torch.vtensor<[5],bf16>, !torch.list<int> -> !torch.vtensor<[25],bf16>
  %int1 = torch.constant.int 1
  %int25 = torch.constant.int 25
  %10 = torch.prim.ListConstruct %int1, %int25, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %arg0, %10 : !torch.vtensor<[5,5,5],bf16>, !torch.list<int> -> !torch.vtensor<[1,25,5],bf16>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %12 = torch.aten._to_copy %11, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[1,25,5],bf16>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,25,5],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %13 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %12, %13, %int0, %true : !torch.vtensor<[1,25,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,25,1],f32>, !torch.vtensor<[1,25,1],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %14 = torch.aten.add.Scalar %result0, %float6.000000e-01, %int1 : !torch.vtensor<[1,25,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,25,1],f32>
  %15 = torch.aten.rsqrt %14 : !torch.vtensor<[1,25,1],f32> -> !torch.vtensor<[1,25,1],f32>
  %16 = torch.aten.sub.Tensor %11, %result1, %int1 : !torch.vtensor<[1,25,5],bf16>, !torch.vtensor<[1,25,1],f32>, !torch.int -> !torch.vtensor<[1,25,5],f32>
  %17 = torch.aten.mul.Tensor %16, %15 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[1,25,1],f32> -> !torch.vtensor<[1,25,5],f32>
  %18 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %19 = torch.prims.squeeze %result1, %18 : !torch.vtensor<[1,25,1],f32>, !torch.list<int> -> !torch.vtensor<[1,25],f32>
  %20 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %21 = torch.prims.squeeze %19, %20 : !torch.vtensor<[1,25],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %22 = torch.aten.mul.Scalar %21, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %23 = torch.aten.mul.Scalar %7, %float5.000000e-01 : !torch.vtensor<[25],bf16>, !torch.float -> !torch.vtensor<[25],bf16>
  %24 = torch.aten.add.Tensor %22, %23, %int1 : !torch.vtensor<[25],f32>, !torch.vtensor<[25],bf16>, !torch.int -> !torch.vtensor<[25],f32>
  %25 = torch.aten.copy %7, %24, %false : !torch.vtensor<[25],bf16>, !torch.vtensor<[25],f32>, !torch.bool -> !torch.vtensor<[25],bf16>
  %26 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %27 = torch.prims.squeeze %result0, %26 : !torch.vtensor<[1,25,1],f32>, !torch.list<int> -> !torch.vtensor<[1,25],f32>
  %28 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %29 = torch.prims.squeeze %27, %28 : !torch.vtensor<[1,25],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %30 = torch.aten.mul.Scalar %29, %float1.250000e00 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %31 = torch.aten.mul.Scalar %30, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %32 = torch.aten.mul.Scalar %9, %float5.000000e-01 : !torch.vtensor<[25],bf16>, !torch.float -> !torch.vtensor<[25],bf16>
  %33 = torch.aten.add.Tensor %31, %32, %int1 : !torch.vtensor<[25],f32>, !torch.vtensor<[25],bf16>, !torch.int -> !torch.vtensor<[25],f32>
  %34 = torch.aten.copy %9, %33, %false : !torch.vtensor<[25],bf16>, !torch.vtensor<[25],f32>, !torch.bool -> !torch.vtensor<[25],bf16>
  %int-1 = torch.constant.int -1
  %35 = torch.aten.unsqueeze %3, %int-1 : !torch.vtensor<[25],bf16>, !torch.int -> !torch.vtensor<[25,1],bf16>
  %36 = torch.aten.mul.Tensor %17, %35 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[25,1],bf16> -> !torch.vtensor<[1,25,5],f32>
  %37 = torch.aten.unsqueeze %5, %int-1 : !torch.vtensor<[25],bf16>, !torch.int -> !torch.vtensor<[25,1],bf16>
  %38 = torch.aten.add.Tensor %36, %37, %int1 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[25,1],bf16>, !torch.int -> !torch.vtensor<[1,25,5],f32>
  %int15 = torch.constant.int 15
  %39 = torch.aten._to_copy %38, %int15, %none, %none, %none, %false, %none : !torch.vtensor<[1,25,5],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[1,25,5],bf16>
  %40 = torch.aten.alias %0 : !torch.vtensor<[5],bf16> -> !torch.vtensor<[5],bf16>
  %41 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten.view %25, %41 : !torch.vtensor<[25],bf16>, !torch.list<int> -> !torch.vtensor<[5,5],bf16>
  %43 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %44 = torch.aten.mean.dim %42, %43, %false, %none : !torch.vtensor<[5,5],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  %45 = torch.aten.copy %40, %44, %false : !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.bool -> !torch.vtensor<[5],bf16>
  %46 = torch.aten.alias %45 : !torch.vtensor<[5],bf16> -> !torch.vtensor<[5],bf16>
  torch.overwrite.tensor.contents %46 overwrites %arg1 : !torch.vtensor<[5],bf16>, !torch.tensor<[5],bf16>
  %47 = torch.aten.alias %1 : !torch.vtensor<[5],bf16> -> !torch.vtensor<[5],bf16>
  %48 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %49 = torch.aten.view %34, %48 : !torch.vtensor<[25],bf16>, !torch.list<int> -> !torch.vtensor<[5,5],bf16>
  %50 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %51 = torch.aten.mean.dim %49, %50, %false, %none : !torch.vtensor<[5,5],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  %52 = torch.aten.copy %47, %51, %false : !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.bool -> !torch.vtensor<[5],bf16>
  %53 = torch.aten.alias %52 : !torch.vtensor<[5],bf16> -> !torch.vtensor<[5],bf16>
  torch.overwrite.tensor.contents %53 overwrites %arg2 : !torch.vtensor<[5],bf16>, !torch.tensor<[5],bf16>
  %54 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %55 = torch.aten.view %39, %54 : !torch.vtensor<[1,25,5],bf16>, !torch.list<int> -> !torch.vtensor<[5,5,5],bf16>
  return %55 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/instance_norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[1,2,3],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,2,3],f32>
  return %0 : !torch.vtensor<[1,2,3],f32>
}

// -----
// case: opinfo/instance_norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.tensor<[5],f32>, %arg2: !torch.tensor<[5],f32>, %arg3: !torch.vtensor<[5],f32>, %arg4: !torch.vtensor<[5],f32>, %arg5: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg1 : !torch.vtensor<[5],f32>
  %1 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[5],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %3 = torch.aten.clone %0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %4 = torch.aten.clone %1, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %5 = torch.aten.clone %arg3, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %int5 = torch.constant.int 5
  %6 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.repeat %5, %6 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %8 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.repeat %3, %8 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %10 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.repeat %4, %10 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %int1 = torch.constant.int 1
  %int25 = torch.constant.int 25
  %12 = torch.prim.ListConstruct %int1, %int25, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %2, %12 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[1,25,5],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %14 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %13, %14, %int0, %true : !torch.vtensor<[1,25,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,25,1],f32>, !torch.vtensor<[1,25,1],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %15 = torch.aten.add.Scalar %result0, %float6.000000e-01, %int1 : !torch.vtensor<[1,25,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,25,1],f32>
  %16 = torch.aten.rsqrt %15 : !torch.vtensor<[1,25,1],f32> -> !torch.vtensor<[1,25,1],f32>
  %17 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %18 = torch.prims.squeeze %result1, %17 : !torch.vtensor<[1,25,1],f32>, !torch.list<int> -> !torch.vtensor<[1,25],f32>
  %19 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %20 = torch.prims.squeeze %18, %19 : !torch.vtensor<[1,25],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %21 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %22 = torch.prims.squeeze %16, %21 : !torch.vtensor<[1,25,1],f32>, !torch.list<int> -> !torch.vtensor<[1,25],f32>
  %23 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %24 = torch.prims.squeeze %22, %23 : !torch.vtensor<[1,25],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %25 = torch.aten.mul.Scalar %20, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %26 = torch.aten.mul.Scalar %9, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %27 = torch.aten.add.Tensor %25, %26, %int1 : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25],f32>
  %28 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %29 = torch.prims.squeeze %result0, %28 : !torch.vtensor<[1,25,1],f32>, !torch.list<int> -> !torch.vtensor<[1,25],f32>
  %30 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %31 = torch.prims.squeeze %29, %30 : !torch.vtensor<[1,25],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %32 = torch.aten.mul.Scalar %31, %float1.250000e00 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %33 = torch.aten.mul.Scalar %32, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %34 = torch.aten.mul.Scalar %11, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %35 = torch.aten.add.Tensor %33, %34, %int1 : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25],f32>
  %36 = torch.prim.ListConstruct %int1, %int25, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %37 = torch.aten.view %arg5, %36 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[1,25,5],f32>
  %38 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2 = torch.aten.native_batch_norm_backward %37, %13, %7, %27, %35, %20, %24, %true, %float6.000000e-01, %38 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.bool, !torch.float, !torch.list<bool> -> !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>
  %39 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten.view %result0_0, %39 : !torch.vtensor<[1,25,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %41 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten.view %result2, %41 : !torch.vtensor<[25],f32>, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  %43 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %44 = torch.aten.sum.dim_IntList %42, %43, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %45 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.aten.view %result1_1, %45 : !torch.vtensor<[25],f32>, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  %47 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %48 = torch.aten.sum.dim_IntList %46, %47, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %49 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %50 = torch.aten.repeat %arg3, %49 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %51 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %52 = torch.aten.repeat %arg4, %51 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %53 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %54 = torch.aten.repeat %0, %53 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %55 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %56 = torch.aten.repeat %1, %55 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %57 = torch.prim.ListConstruct %int1, %int25, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %58 = torch.aten.view %arg0, %57 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[1,25,5],f32>
  %59 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0_2, %result1_3 = torch.aten.var_mean.correction %58, %59, %int0, %true : !torch.vtensor<[1,25,5],f32>, !torch.list<int>, !torch.int, !torch.bool -> !torch.vtensor<[1,25,1],f32>, !torch.vtensor<[1,25,1],f32>
  %60 = torch.aten.add.Scalar %result0_2, %float6.000000e-01, %int1 : !torch.vtensor<[1,25,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,25,1],f32>
  %61 = torch.aten.rsqrt %60 : !torch.vtensor<[1,25,1],f32> -> !torch.vtensor<[1,25,1],f32>
  %62 = torch.aten.sub.Tensor %58, %result1_3, %int1 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[1,25,1],f32>, !torch.int -> !torch.vtensor<[1,25,5],f32>
  %63 = torch.aten.mul.Tensor %62, %61 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[1,25,1],f32> -> !torch.vtensor<[1,25,5],f32>
  %64 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %65 = torch.prims.squeeze %result1_3, %64 : !torch.vtensor<[1,25,1],f32>, !torch.list<int> -> !torch.vtensor<[1,25],f32>
  %66 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %67 = torch.prims.squeeze %65, %66 : !torch.vtensor<[1,25],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %68 = torch.aten.mul.Scalar %67, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %69 = torch.aten.mul.Scalar %54, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %70 = torch.aten.add.Tensor %68, %69, %int1 : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25],f32>
  %71 = torch.aten.copy %54, %70, %false : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.bool -> !torch.vtensor<[25],f32>
  %72 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %73 = torch.prims.squeeze %result0_2, %72 : !torch.vtensor<[1,25,1],f32>, !torch.list<int> -> !torch.vtensor<[1,25],f32>
  %74 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %75 = torch.prims.squeeze %73, %74 : !torch.vtensor<[1,25],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %76 = torch.aten.mul.Scalar %75, %float1.250000e00 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %77 = torch.aten.mul.Scalar %76, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %78 = torch.aten.mul.Scalar %56, %float5.000000e-01 : !torch.vtensor<[25],f32>, !torch.float -> !torch.vtensor<[25],f32>
  %79 = torch.aten.add.Tensor %77, %78, %int1 : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25],f32>
  %80 = torch.aten.copy %56, %79, %false : !torch.vtensor<[25],f32>, !torch.vtensor<[25],f32>, !torch.bool -> !torch.vtensor<[25],f32>
  %int-1 = torch.constant.int -1
  %81 = torch.aten.unsqueeze %50, %int-1 : !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25,1],f32>
  %82 = torch.aten.mul.Tensor %63, %81 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[25,1],f32> -> !torch.vtensor<[1,25,5],f32>
  %83 = torch.aten.unsqueeze %52, %int-1 : !torch.vtensor<[25],f32>, !torch.int -> !torch.vtensor<[25,1],f32>
  %84 = torch.aten.add.Tensor %82, %83, %int1 : !torch.vtensor<[1,25,5],f32>, !torch.vtensor<[25,1],f32>, !torch.int -> !torch.vtensor<[1,25,5],f32>
  %85 = torch.aten.alias %0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %86 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %87 = torch.aten.view %71, %86 : !torch.vtensor<[25],f32>, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  %88 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %89 = torch.aten.mean.dim %87, %88, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %90 = torch.aten.copy %85, %89, %false : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool -> !torch.vtensor<[5],f32>
  %91 = torch.aten.alias %90 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %91 overwrites %arg1 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %92 = torch.aten.alias %1 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %93 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %94 = torch.aten.view %80, %93 : !torch.vtensor<[25],f32>, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  %95 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %96 = torch.aten.mean.dim %94, %95, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %97 = torch.aten.copy %92, %96, %false : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool -> !torch.vtensor<[5],f32>
  %98 = torch.aten.alias %97 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  torch.overwrite.tensor.contents %98 overwrites %arg2 : !torch.vtensor<[5],f32>, !torch.tensor<[5],f32>
  %99 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %100 = torch.aten.view %84, %99 : !torch.vtensor<[1,25,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %100, %40, %48, %44 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}
