// iree-conformance graphs, format 1
// case: opinfo/addr/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[10],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int5, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[5,10],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,10],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.mul.Scalar %1, %int1 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %3 = torch.aten.outer %arg1, %arg2 : !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %4 = torch.aten.mul.Scalar %3, %int1 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.add.Tensor %2, %4, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  return %5 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/addr/f32-1
func.func @main(%arg0: !torch.vtensor<[1,1],f32>, %arg1: !torch.vtensor<[1],f32>, %arg2: !torch.vtensor<[1],f32>) -> !torch.vtensor<[1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.outer %arg1, %arg2 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1,1],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %1 = torch.aten.mul.Scalar %0, %float0.000000e00 : !torch.vtensor<[1,1],f32>, !torch.float -> !torch.vtensor<[1,1],f32>
  return %1 : !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/addr/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[5],f16>, %arg2: !torch.vtensor<[10],f16>) -> !torch.vtensor<[5,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %2 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[10],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10],f32>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %3 = torch.prim.ListConstruct %int5, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.expand %0, %3, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,10],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %5 = torch.aten.mul.Scalar %4, %float6.000000e-01 : !torch.vtensor<[5,10],f32>, !torch.float -> !torch.vtensor<[5,10],f32>
  %6 = torch.aten.outer %1, %2 : !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %7 = torch.aten.mul.Scalar %6, %float2.000000e-01 : !torch.vtensor<[5,10],f32>, !torch.float -> !torch.vtensor<[5,10],f32>
  %int1 = torch.constant.int 1
  %8 = torch.aten.add.Tensor %5, %7, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %9 = torch.aten.to.dtype %8, %int5, %false, %false, %none : !torch.vtensor<[5,10],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],f16>
  return %9 : !torch.vtensor<[5,10],f16>
}

// -----
// case: opinfo/addr/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10],bf16>, %arg1: !torch.vtensor<[5],bf16>, %arg2: !torch.vtensor<[10],bf16>) -> !torch.vtensor<[5,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,10],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %2 = torch.aten.to.dtype %arg2, %int6, %false, %false, %none : !torch.vtensor<[10],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[10],f32>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %3 = torch.prim.ListConstruct %int5, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.expand %0, %3, %false : !torch.vtensor<[5,10],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,10],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.mul.Scalar %4, %int1 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %6 = torch.aten.outer %1, %2 : !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %7 = torch.aten.mul.Scalar %6, %int1 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %8 = torch.aten.add.Tensor %5, %7, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %int15 = torch.constant.int 15
  %9 = torch.aten.to.dtype %8, %int15, %false, %false, %none : !torch.vtensor<[5,10],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10],bf16>
  return %9 : !torch.vtensor<[5,10],bf16>
}

// -----
// case: opinfo/addr/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[5],si32>, %arg2: !torch.vtensor<[10],si32>) -> !torch.vtensor<[5,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int5, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,10],si32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.mul.Scalar %1, %int1 : !torch.vtensor<[5,10],si32>, !torch.int -> !torch.vtensor<[5,10],si32>
  %3 = torch.aten.outer %arg1, %arg2 : !torch.vtensor<[5],si32>, !torch.vtensor<[10],si32> -> !torch.vtensor<[5,10],si32>
  %4 = torch.aten.mul.Scalar %3, %int1 : !torch.vtensor<[5,10],si32>, !torch.int -> !torch.vtensor<[5,10],si32>
  %5 = torch.aten.add.Tensor %2, %4, %int1 : !torch.vtensor<[5,10],si32>, !torch.vtensor<[5,10],si32>, !torch.int -> !torch.vtensor<[5,10],si32>
  return %5 : !torch.vtensor<[5,10],si32>
}

// -----
// case: opinfo/addr/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10],i1>, %arg1: !torch.vtensor<[5],i1>, %arg2: !torch.vtensor<[10],i1>) -> !torch.vtensor<[5,10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int5, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg0, %0, %false : !torch.vtensor<[5,10],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,10],i1>
  %2 = torch.aten.outer %arg1, %arg2 : !torch.vtensor<[5],i1>, !torch.vtensor<[10],i1> -> !torch.vtensor<[5,10],i1>
  %3 = torch.aten.logical_or %1, %2 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[5,10],i1> -> !torch.vtensor<[5,10],i1>
  return %3 : !torch.vtensor<[5,10],i1>
}

// -----
// case: opinfo/addr/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[10],f32>, %arg3: !torch.vtensor<[5,10],f32>) -> (!torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %2 = torch.aten.mv %arg3, %1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5],f32>
  %3 = torch.aten.t %arg3 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[10,5],f32>
  %4 = torch.aten.mv %3, %0 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[10],f32>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %5 = torch.prim.ListConstruct %int5, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.aten.expand %arg0, %5, %false : !torch.vtensor<[5,10],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,10],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.mul.Scalar %6, %int1 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %8 = torch.aten.outer %arg1, %arg2 : !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %9 = torch.aten.mul.Scalar %8, %int1 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %10 = torch.aten.add.Tensor %7, %9, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  return %10, %arg3, %2, %4 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>
}
