// iree-conformance graphs, format 1
// case: opinfo/std_mean/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.var_mean.correction %arg0, %none, %float1.000000e00, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  %0 = torch.aten.sqrt %result0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0, %result1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}

// -----
// case: opinfo/std_mean/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %true = torch.constant.bool true
  %result0, %result1 = torch.aten.var_mean.correction %arg0, %0, %float1.000000e00, %true : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.float, !torch.bool -> !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>
  %1 = torch.aten.sqrt %result0 : !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  return %1, %result1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/std_mean/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> (!torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %float1.300000e00 = torch.constant.float 1.300000e+00
  %result0, %result1 = torch.aten.var_mean.correction %0, %1, %float1.300000e00, %false : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.float, !torch.bool -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  %2 = torch.aten.sqrt %result0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int5 = torch.constant.int 5
  %3 = torch.aten.to.dtype %2, %int5, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f16>
  %4 = torch.aten.to.dtype %result1, %int5, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f16>
  return %3, %4 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/std_mean/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[],bf16>, !torch.vtensor<[],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %result0, %result1 = torch.aten.var_mean.correction %0, %none, %float1.000000e00, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  %1 = torch.aten.sqrt %result0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int15 = torch.constant.int 15
  %2 = torch.aten.to.dtype %1, %int15, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  %3 = torch.aten.to.dtype %result1, %int15, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  return %2, %3 : !torch.vtensor<[],bf16>, !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/std_mean/f32-4
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.var_mean.correction %arg0, %0, %float0.000000e00, %false : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.float, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  %1 = torch.aten.sqrt %result0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %1, %result1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}

// -----
// case: opinfo/std_mean/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.var_mean.correction %arg0, %0, %float1.000000e00, %false : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.float, !torch.bool -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  %1 = torch.aten.sqrt %result0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %1, %result1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/std_mean/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.var_mean.correction %0, %none, %float1.000000e00, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  %1 = torch.aten.sqrt %result0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.mul.Scalar %1, %int2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %3 = torch.aten.div.Tensor %arg1, %2 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.eq.Scalar %1, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],i1>
  %5 = torch.aten.masked_fill.Scalar %3, %4, %int0 : !torch.vtensor<[],f32>, !torch.vtensor<[],i1>, !torch.int -> !torch.vtensor<[],f32>
  %6 = torch.aten.mean %0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.sub.Tensor %0, %6, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float1.612900e-02 = torch.constant.float 0.016129032258064516
  %8 = torch.aten.mul.Scalar %5, %float1.612900e-02 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %9 = torch.aten.mul.Tensor %8, %7 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int5 = torch.constant.int 5
  %10 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.expand %arg2, %10, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %int125 = torch.constant.int 125
  %12 = torch.aten.div.Scalar %11, %int125 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.aten.add.Tensor %9, %12, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %result0_0, %result1_1 = torch.aten.var_mean.correction %arg0, %none, %float1.000000e00, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  %14 = torch.aten.sqrt %result0_0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %14, %result1_1, %13 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>
}
