// iree-conformance graphs, format 1
// case: opinfo/addmv/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5,10],f32>, %arg2: !torch.vtensor<[10],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,10],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],f32>
  %2 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[10],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10],f32>
  %3 = torch.aten.mv %1, %2 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.mul.Scalar %3, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %5 = torch.aten.mul.Scalar %0, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %6 = torch.aten.add.Tensor %4, %5, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %7 = torch.aten.to.dtype %6, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %7 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/addmv/f32-1
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[5,10],f32>, %arg2: !torch.vtensor<[10],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[1],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,10],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],f32>
  %2 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[10],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10],f32>
  %3 = torch.aten.mv %1, %2 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %4 = torch.aten.mul.Scalar %3, %float6.000000e-01 : !torch.vtensor<[5],f32>, !torch.float -> !torch.vtensor<[5],f32>
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %5 = torch.aten.mul.Scalar %0, %float2.000000e-01 : !torch.vtensor<[1],f32>, !torch.float -> !torch.vtensor<[1],f32>
  %int1 = torch.constant.int 1
  %6 = torch.aten.add.Tensor %4, %5, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %7 = torch.aten.to.dtype %6, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %7 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/addmv/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[5,10],f16>, %arg2: !torch.vtensor<[10],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,10],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],f32>
  %2 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[10],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10],f32>
  %3 = torch.aten.mv %1, %2 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.mul.Scalar %3, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %5 = torch.aten.mul.Scalar %0, %int1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %6 = torch.aten.add.Tensor %4, %5, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int5 = torch.constant.int 5
  %7 = torch.aten.to.dtype %6, %int5, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f16>
  return %7 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/addmv/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>, %arg1: !torch.vtensor<[5,10],bf16>, %arg2: !torch.vtensor<[10],bf16>) -> !torch.vtensor<[5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,10],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],f32>
  %2 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[10],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10],f32>
  %3 = torch.aten.mv %1, %2 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.mul.Scalar %3, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %5 = torch.aten.mul.Scalar %0, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %6 = torch.aten.add.Tensor %4, %5, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int15 = torch.constant.int 15
  %7 = torch.aten.to.dtype %6, %int15, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],bf16>
  return %7 : !torch.vtensor<[5],bf16>
}

// -----
// case: opinfo/addmv/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5,10],si32>, %arg2: !torch.vtensor<[10],si32>) -> !torch.vtensor<[5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg1, %int3, %false, %false, %none : !torch.vtensor<[5,10],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],si32>
  %1 = torch.aten.to.dtype %arg2, %int3, %false, %false, %none : !torch.vtensor<[10],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10],si32>
  %2 = torch.aten.mv %0, %1 : !torch.vtensor<[5,10],si32>, !torch.vtensor<[10],si32> -> !torch.vtensor<[5],si32>
  %int0 = torch.constant.int 0
  %3 = torch.aten.mul.Scalar %2, %int0 : !torch.vtensor<[5],si32>, !torch.int -> !torch.vtensor<[5],si32>
  %4 = torch.aten.to.dtype %3, %int3, %false, %false, %none : !torch.vtensor<[5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],si32>
  return %4 : !torch.vtensor<[5],si32>
}

// -----
// case: opinfo/addmv/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5,10],f32>, %arg2: !torch.vtensor<[10],f32>, %arg3: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int5, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %arg3, %2 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[5,1],f32>
  %4 = torch.aten.mul.Tensor %3, %1 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.t %0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[10,5],f32>
  %6 = torch.aten.mv %5, %arg3 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[10],f32>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %7 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %8 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5,10],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],f32>
  %9 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[10],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10],f32>
  %10 = torch.aten.mv %8, %9 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5],f32>
  %11 = torch.aten.mul.Scalar %10, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %12 = torch.aten.mul.Scalar %7, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %13 = torch.aten.add.Tensor %11, %12, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %14 = torch.aten.to.dtype %13, %int6, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %14, %arg3, %4, %6 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32>
}
