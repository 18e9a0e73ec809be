// iree-conformance graphs, format 1
// case: opinfo/native_group_norm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_group_norm %arg0, %arg1, %arg2, %int5, %int5, %int5, %int1, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32>
  return %result0, %result1, %result2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32>
}

// -----
// case: opinfo/native_group_norm/f32-1
func.func @main(%arg0: !torch.vtensor<[1,2],f32>) -> (!torch.vtensor<[1,2],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_group_norm %arg0, %none, %none, %int1, %int2, %int1, %int1, %float1.000000e-05 : !torch.vtensor<[1,2],f32>, !torch.none, !torch.none, !torch.int, !torch.int, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32>
  return %result0, %result1, %result2 : !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/native_group_norm/f16-2
func.func @main(%arg0: !torch.vtensor<[2,6,3],f16>, %arg1: !torch.vtensor<[6],f16>, %arg2: !torch.vtensor<[6],f16>) -> (!torch.vtensor<[2,6,3],f16>, !torch.vtensor<[2,2],f16>, !torch.vtensor<[2,2],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %int3 = torch.constant.int 3
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_group_norm %arg0, %arg1, %arg2, %int2, %int6, %int3, %int2, %float-5.000000e-01 : !torch.vtensor<[2,6,3],f16>, !torch.vtensor<[6],f16>, !torch.vtensor<[6],f16>, !torch.int, !torch.int, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[2,6,3],f16>, !torch.vtensor<[2,2],f16>, !torch.vtensor<[2,2],f16>
  return %result0, %result1, %result2 : !torch.vtensor<[2,6,3],f16>, !torch.vtensor<[2,2],f16>, !torch.vtensor<[2,2],f16>
}

// -----
// case: opinfo/native_group_norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5],bf16>, %arg2: !torch.vtensor<[5],bf16>) -> (!torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,1],bf16>, !torch.vtensor<[5,1],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_group_norm %arg0, %arg1, %arg2, %int5, %int5, %int5, %int1, %float5.000000e-01 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,1],bf16>, !torch.vtensor<[5,1],bf16>
  return %result0, %result1, %result2 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,1],bf16>, !torch.vtensor<[5,1],bf16>
}

// -----
// case: opinfo/native_group_norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.vtensor<[5,5,5],f32>, %arg4: !torch.vtensor<[5,1],f32>, %arg5: !torch.vtensor<[5,1],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_group_norm %0, %1, %2, %int5, %int5, %int5, %int1, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32>
  %3 = torch.prim.ListConstruct %int5, %int1, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %0, %3 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,1,5,5],f32>
  %5 = torch.prim.ListConstruct %int5, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.view %result1, %5 : !torch.vtensor<[5,1],f32>, !torch.list<int> -> !torch.vtensor<[5,1,1,1],f32>
  %7 = torch.prim.ListConstruct %int5, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %result2, %7 : !torch.vtensor<[5,1],f32>, !torch.list<int> -> !torch.vtensor<[5,1,1,1],f32>
  %9 = torch.prim.ListConstruct %int5, %int1, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %arg3, %9 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,1,5,5],f32>
  %11 = torch.aten.mul.Tensor %10, %4 : !torch.vtensor<[5,1,5,5],f32>, !torch.vtensor<[5,1,5,5],f32> -> !torch.vtensor<[5,1,5,5],f32>
  %int3 = torch.constant.int 3
  %12 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %13 = torch.aten.sum.dim_IntList %11, %12, %false, %none : !torch.vtensor<[5,1,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],f32>
  %int-1 = torch.constant.int -1
  %14 = torch.aten.unsqueeze %13, %int-1 : !torch.vtensor<[5,1,5],f32>, !torch.int -> !torch.vtensor<[5,1,5,1],f32>
  %15 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten.sum.dim_IntList %10, %15, %false, %none : !torch.vtensor<[5,1,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5],f32>
  %17 = torch.aten.unsqueeze %16, %int-1 : !torch.vtensor<[5,1,5],f32>, !torch.int -> !torch.vtensor<[5,1,5,1],f32>
  %18 = torch.prim.ListConstruct %int1, %int1, %int5, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.view %1, %18 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[1,1,5,1],f32>
  %20 = torch.aten.mul.Tensor %8, %8 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,1,1],f32>
  %21 = torch.aten.mul.Tensor %20, %8 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,1,1],f32>
  %22 = torch.prim.ListConstruct %int5, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.view %arg5, %22 : !torch.vtensor<[5,1],f32>, !torch.list<int> -> !torch.vtensor<[5,1,1,1],f32>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %24 = torch.aten.mul.Scalar %21, %float-5.000000e-01 : !torch.vtensor<[5,1,1,1],f32>, !torch.float -> !torch.vtensor<[5,1,1,1],f32>
  %25 = torch.aten.mul.Tensor %24, %23 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,1,1],f32>
  %26 = torch.aten.mul.Tensor %8, %19 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[1,1,5,1],f32> -> !torch.vtensor<[5,1,5,1],f32>
  %27 = torch.aten.mul.Tensor %14, %19 : !torch.vtensor<[5,1,5,1],f32>, !torch.vtensor<[1,1,5,1],f32> -> !torch.vtensor<[5,1,5,1],f32>
  %int2 = torch.constant.int 2
  %28 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %29 = torch.aten.sum.dim_IntList %27, %28, %false, %none : !torch.vtensor<[5,1,5,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,1],f32>
  %int-2 = torch.constant.int -2
  %30 = torch.aten.unsqueeze %29, %int-2 : !torch.vtensor<[5,1,1],f32>, !torch.int -> !torch.vtensor<[5,1,1,1],f32>
  %31 = torch.aten.mul.Tensor %17, %19 : !torch.vtensor<[5,1,5,1],f32>, !torch.vtensor<[1,1,5,1],f32> -> !torch.vtensor<[5,1,5,1],f32>
  %32 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %33 = torch.aten.sum.dim_IntList %31, %32, %false, %none : !torch.vtensor<[5,1,5,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,1],f32>
  %34 = torch.aten.unsqueeze %33, %int-2 : !torch.vtensor<[5,1,1],f32>, !torch.int -> !torch.vtensor<[5,1,1,1],f32>
  %35 = torch.aten.mul.Tensor %34, %6 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,1,1],f32>
  %36 = torch.aten.sub.Tensor %35, %30, %int1 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,1,1],f32>, !torch.int -> !torch.vtensor<[5,1,1,1],f32>
  %37 = torch.aten.mul.Tensor %36, %21 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,1,1],f32>
  %float4.000000e-02 = torch.constant.float 4.000000e-02
  %38 = torch.aten.mul.Scalar %37, %float4.000000e-02 : !torch.vtensor<[5,1,1,1],f32>, !torch.float -> !torch.vtensor<[5,1,1,1],f32>
  %39 = torch.aten.mul.Tensor %34, %8 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,1,1],f32>
  %40 = torch.aten.mul.Scalar %39, %float4.000000e-02 : !torch.vtensor<[5,1,1,1],f32>, !torch.float -> !torch.vtensor<[5,1,1,1],f32>
  %41 = torch.aten.neg %38 : !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,1,1],f32>
  %42 = torch.aten.mul.Tensor %41, %6 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,1,1],f32>
  %43 = torch.aten.sub.Tensor %42, %40, %int1 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,1,1],f32>, !torch.int -> !torch.vtensor<[5,1,1,1],f32>
  %44 = torch.aten.mul.Tensor %38, %4 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,5,5],f32> -> !torch.vtensor<[5,1,5,5],f32>
  %45 = torch.aten.mul.Tensor %26, %10 : !torch.vtensor<[5,1,5,1],f32>, !torch.vtensor<[5,1,5,5],f32> -> !torch.vtensor<[5,1,5,5],f32>
  %46 = torch.aten.add.Tensor %45, %44, %int1 : !torch.vtensor<[5,1,5,5],f32>, !torch.vtensor<[5,1,5,5],f32>, !torch.int -> !torch.vtensor<[5,1,5,5],f32>
  %47 = torch.aten.add.Tensor %46, %43, %int1 : !torch.vtensor<[5,1,5,5],f32>, !torch.vtensor<[5,1,1,1],f32>, !torch.int -> !torch.vtensor<[5,1,5,5],f32>
  %48 = torch.prim.ListConstruct %int5, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %49 = torch.aten.view %arg4, %48 : !torch.vtensor<[5,1],f32>, !torch.list<int> -> !torch.vtensor<[5,1,1,1],f32>
  %50 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %51 = torch.aten.mean.dim %4, %50, %true, %none : !torch.vtensor<[5,1,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,1,1],f32>
  %52 = torch.aten.sub.Tensor %4, %51, %int1 : !torch.vtensor<[5,1,5,5],f32>, !torch.vtensor<[5,1,1,1],f32>, !torch.int -> !torch.vtensor<[5,1,5,5],f32>
  %float8.000000e-02 = torch.constant.float 8.000000e-02
  %53 = torch.aten.mul.Scalar %25, %float8.000000e-02 : !torch.vtensor<[5,1,1,1],f32>, !torch.float -> !torch.vtensor<[5,1,1,1],f32>
  %54 = torch.aten.mul.Tensor %53, %52 : !torch.vtensor<[5,1,1,1],f32>, !torch.vtensor<[5,1,5,5],f32> -> !torch.vtensor<[5,1,5,5],f32>
  %55 = torch.prim.ListConstruct %int5, %int1, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %56 = torch.aten.expand %49, %55, %false : !torch.vtensor<[5,1,1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,1,5,5],f32>
  %int25 = torch.constant.int 25
  %57 = torch.aten.div.Scalar %56, %int25 : !torch.vtensor<[5,1,5,5],f32>, !torch.int -> !torch.vtensor<[5,1,5,5],f32>
  %58 = torch.aten.add.Tensor %54, %57, %int1 : !torch.vtensor<[5,1,5,5],f32>, !torch.vtensor<[5,1,5,5],f32>, !torch.int -> !torch.vtensor<[5,1,5,5],f32>
  %59 = torch.aten.add.Tensor %47, %58, %int1 : !torch.vtensor<[5,1,5,5],f32>, !torch.vtensor<[5,1,5,5],f32>, !torch.int -> !torch.vtensor<[5,1,5,5],f32>
  %60 = torch.aten.mul.Tensor %17, %6 : !torch.vtensor<[5,1,5,1],f32>, !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,5,1],f32>
  %61 = torch.aten.sub.Tensor %14, %60, %int1 : !torch.vtensor<[5,1,5,1],f32>, !torch.vtensor<[5,1,5,1],f32>, !torch.int -> !torch.vtensor<[5,1,5,1],f32>
  %62 = torch.aten.mul.Tensor %61, %8 : !torch.vtensor<[5,1,5,1],f32>, !torch.vtensor<[5,1,1,1],f32> -> !torch.vtensor<[5,1,5,1],f32>
  %int0 = torch.constant.int 0
  %63 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %64 = torch.aten.sum.dim_IntList %62, %63, %false, %none : !torch.vtensor<[5,1,5,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,5,1],f32>
  %65 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %66 = torch.aten.view %64, %65 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %67 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %68 = torch.aten.sum.dim_IntList %17, %67, %false, %none : !torch.vtensor<[5,1,5,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,5,1],f32>
  %69 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %70 = torch.aten.view %68, %69 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %result0_0, %result1_1, %result2_2 = torch.aten.native_group_norm %arg0, %arg1, %arg2, %int5, %int5, %int5, %int1, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32>
  %71 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %72 = torch.aten.view %59, %71 : !torch.vtensor<[5,1,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  return %result0_0, %result1_1, %result2_2, %72, %66, %70 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}
