// iree-conformance graphs, format 1
// case: opinfo/masked.normalize/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int6 = torch.constant.int 6
  %1 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %0, %true, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[5,10,1],f32>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %none = torch.constant.none
  %false = torch.constant.bool false
  %3 = torch.aten.new_full %1, %2, %float9.999990e-13, %none, %none, %none, %false : !torch.vtensor<[5,10,1],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %4 = torch.aten.maximum %1, %3 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,1],f32>
  %5 = torch.aten.div.Tensor %arg0, %4 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,5],f32>
  return %5 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/masked.normalize/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int6 = torch.constant.int 6
  %1 = torch.aten.linalg_vector_norm %arg0, %int1, %0, %true, %int6 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,5],f32>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %none = torch.constant.none
  %false = torch.constant.bool false
  %3 = torch.aten.new_full %1, %2, %float9.999990e-13, %none, %none, %none, %false : !torch.vtensor<[1,5],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %4 = torch.aten.maximum %1, %3 : !torch.vtensor<[1,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,5],f32>
  %5 = torch.aten.div.Tensor %arg0, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[1,5],f32> -> !torch.vtensor<[5,5],f32>
  return %5 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/masked.normalize/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %floatInf = torch.constant.float 0x7FF0000000000000
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int5 = torch.constant.int 5
  %1 = torch.aten.linalg_vector_norm %arg0, %floatInf, %0, %true, %int5 : !torch.vtensor<[5,5],f16>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[5,1],f16>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %none = torch.constant.none
  %false = torch.constant.bool false
  %3 = torch.aten.new_full %1, %2, %float9.999990e-13, %none, %none, %none, %false : !torch.vtensor<[5,1],f16>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f16>
  %4 = torch.aten.maximum %1, %3 : !torch.vtensor<[5,1],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[5,1],f16>
  %5 = torch.aten.div.Tensor %arg0, %4 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,1],f16> -> !torch.vtensor<[5,5],f16>
  return %5 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/masked.normalize/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int15 = torch.constant.int 15
  %1 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %0, %true, %int15 : !torch.vtensor<[5,10,5],bf16>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[5,10,1],bf16>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %none = torch.constant.none
  %false = torch.constant.bool false
  %3 = torch.aten.new_full %1, %2, %float9.999990e-13, %none, %none, %none, %false : !torch.vtensor<[5,10,1],bf16>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],bf16>
  %4 = torch.aten.maximum %1, %3 : !torch.vtensor<[5,10,1],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,10,1],bf16>
  %5 = torch.aten.div.Tensor %arg0, %4 : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,1],bf16> -> !torch.vtensor<[5,10,5],bf16>
  return %5 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/masked.normalize/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int6 = torch.constant.int 6
  %1 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %0, %true, %int6 : !torch.vtensor<[5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1],f32>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %none = torch.constant.none
  %false = torch.constant.bool false
  %3 = torch.aten.new_full %1, %2, %float9.999990e-13, %none, %none, %none, %false : !torch.vtensor<[1],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %4 = torch.aten.maximum %1, %3 : !torch.vtensor<[1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1],f32>
  %5 = torch.aten.div.Tensor %arg0, %4 : !torch.vtensor<[5],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[5],f32>
  return %5 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/masked.normalize/f32-4
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int6 = torch.constant.int 6
  %1 = torch.aten.linalg_vector_norm %arg0, %int0, %0, %true, %int6 : !torch.vtensor<[5],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1],f32>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %none = torch.constant.none
  %false = torch.constant.bool false
  %3 = torch.aten.new_full %1, %2, %float9.999990e-13, %none, %none, %none, %false : !torch.vtensor<[1],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %4 = torch.aten.maximum %1, %3 : !torch.vtensor<[1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1],f32>
  %5 = torch.aten.div.Tensor %arg0, %4 : !torch.vtensor<[5],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[5],f32>
  return %5 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/masked.normalize/f32-5
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int6 = torch.constant.int 6
  %1 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %0, %true, %int6 : !torch.vtensor<[],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[],f32>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %none = torch.constant.none
  %false = torch.constant.bool false
  %3 = torch.aten.new_full %1, %2, %float9.999990e-13, %none, %none, %none, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %4 = torch.aten.maximum %1, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %5 = torch.aten.div.Tensor %arg0, %4 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.normalize/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int6 = torch.constant.int 6
  %2 = torch.aten.linalg_vector_norm %0, %float2.000000e00, %1, %true, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[5,10,1],f32>
  %3 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float9.999990e-13 = torch.constant.float 9.9999999999999998E-13
  %false = torch.constant.bool false
  %4 = torch.aten.new_full %2, %3, %float9.999990e-13, %none, %none, %none, %false : !torch.vtensor<[5,10,1],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %5 = torch.aten.maximum %2, %4 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,1],f32>
  %6 = torch.aten.div.Tensor %0, %5 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,5],f32>
  %7 = torch.aten.div.Tensor %6, %5 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,5],f32>
  %8 = torch.aten.neg %arg1 : !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %9 = torch.aten.mul.Tensor %8, %7 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %10 = torch.aten.div.Tensor %arg1, %5 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,5],f32>
  %11 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.sum.dim_IntList %9, %11, %true, %none : !torch.vtensor<[5,10,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,10,1],f32>
  %13 = torch.aten.div.Scalar %12, %int2 : !torch.vtensor<[5,10,1],f32>, !torch.int -> !torch.vtensor<[5,10,1],f32>
  %14 = torch.aten.eq.Tensor %2, %4 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,1],i1>
  %15 = torch.aten.where.self %14, %13, %12 : !torch.vtensor<[5,10,1],i1>, !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,1],f32>
  %16 = torch.aten.lt.Tensor %2, %4 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,1],i1>
  %int0 = torch.constant.int 0
  %17 = torch.aten.masked_fill.Scalar %15, %16, %int0 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[5,10,1],i1>, !torch.int -> !torch.vtensor<[5,10,1],f32>
  %18 = torch.aten.div.Tensor %0, %2 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,5],f32>
  %19 = torch.aten.eq.Scalar %2, %int0 : !torch.vtensor<[5,10,1],f32>, !torch.int -> !torch.vtensor<[5,10,1],i1>
  %20 = torch.aten.masked_fill.Scalar %18, %19, %int0 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,1],i1>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %21 = torch.aten.mul.Tensor %17, %20 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],f32>
  %int1 = torch.constant.int 1
  %22 = torch.aten.add.Tensor %10, %21, %int1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %23 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %24 = torch.aten.linalg_vector_norm %arg0, %float2.000000e00, %23, %true, %int6 : !torch.vtensor<[5,10,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[5,10,1],f32>
  %25 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %26 = torch.aten.new_full %24, %25, %float9.999990e-13, %none, %none, %none, %false : !torch.vtensor<[5,10,1],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  %27 = torch.aten.maximum %24, %26 : !torch.vtensor<[5,10,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,1],f32>
  %28 = torch.aten.div.Tensor %arg0, %27 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,5],f32>
  return %28, %22 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}
