// iree-conformance graphs, format 1
// case: opinfo/pairwise_distance/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[2,3],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,3],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float2.000000e00, %2, %false, %none : !torch.vtensor<[2,3],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  return %3 : !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/pairwise_distance/f32-1
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3],f32>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float2.000000e00, %2, %true, %none : !torch.vtensor<[3],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  return %3 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/pairwise_distance/f16-2
func.func @main(%arg0: !torch.vtensor<[3],f16>, %arg1: !torch.vtensor<[3],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[3],f16>, !torch.vtensor<[3],f16>, !torch.int -> !torch.vtensor<[3],f16>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[3],f16>, !torch.float, !torch.int -> !torch.vtensor<[3],f16>
  %float5.000000e00 = torch.constant.float 5.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float5.000000e00, %2, %false, %none : !torch.vtensor<[3],f16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f16>
  return %3 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/pairwise_distance/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3],bf16>, %arg1: !torch.vtensor<[2,3],bf16>) -> !torch.vtensor<[2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[2,3],bf16>, !torch.vtensor<[2,3],bf16>, !torch.int -> !torch.vtensor<[2,3],bf16>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[2,3],bf16>, !torch.float, !torch.int -> !torch.vtensor<[2,3],bf16>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float2.000000e00, %2, %false, %none : !torch.vtensor<[2,3],bf16>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],bf16>
  return %3 : !torch.vtensor<[2],bf16>
}

// -----
// case: opinfo/pairwise_distance/i32-3
func.func @main(%arg0: !torch.vtensor<[3],si32>, %arg1: !torch.vtensor<[3],si32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[3],si32>, !torch.vtensor<[3],si32>, !torch.int -> !torch.vtensor<[3],si32>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[3],si32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float-1.000000e00, %2, %false, %none : !torch.vtensor<[3],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/pairwise_distance/f32-plain
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3],f32>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.add.Scalar %0, %float9.999990e-07, %int1 : !torch.vtensor<[3],f32>, !torch.float, !torch.int -> !torch.vtensor<[3],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float2.000000e00, %2, %false, %none : !torch.vtensor<[3],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/pairwise_distance/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,3],f32>, %arg2: !torch.vtensor<[2],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[2,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[2,3],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %0, %1, %int1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %3 = torch.aten.add.Scalar %2, %float9.999990e-07, %int1 : !torch.vtensor<[2,3],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,3],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %4 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.aten.norm.ScalarOpt_dim %3, %float2.000000e00, %4, %false : !torch.vtensor<[2,3],f32>, !torch.float, !torch.list<int>, !torch.bool -> !torch.vtensor<[2],f32>
  %6 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2,1],f32>
  %7 = torch.aten.unsqueeze %5, %int1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2,1],f32>
  %8 = torch.aten.div.Tensor %3, %7 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,3],f32>
  %int0 = torch.constant.int 0
  %9 = torch.aten.eq.Scalar %7, %int0 : !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2,1],i1>
  %10 = torch.aten.masked_fill.Scalar %8, %9, %int0 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],i1>, !torch.int -> !torch.vtensor<[2,3],f32>
  %11 = torch.aten.mul.Tensor %6, %10 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %12 = torch.aten.neg %11 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %13 = torch.aten.sub.Tensor %arg0, %arg1, %int1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %14 = torch.aten.add.Scalar %13, %float9.999990e-07, %int1 : !torch.vtensor<[2,3],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,3],f32>
  %int-1 = torch.constant.int -1
  %15 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten.linalg_vector_norm %14, %float2.000000e00, %15, %false, %none : !torch.vtensor<[2,3],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  return %16, %11, %12 : !torch.vtensor<[2],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>
}
