// iree-conformance graphs, format 1
// case: opinfo/renorm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.renorm %arg0, %int2, %int1, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/renorm/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.aten.renorm %arg0, %int1, %int2, %int3 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/renorm/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.renorm %arg0, %int2, %int-1, %float5.000000e-01 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,5,5],f16>
  return %0 : !torch.vtensor<[5,5,5],f16>
}

// -----
// case: opinfo/renorm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.renorm %arg0, %int2, %int1, %float5.000000e-01 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/renorm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int7 = torch.constant.int 7
  %2 = torch.aten.linalg_vector_norm %0, %int2, %1, %true, %int7 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,5,1],f64>
  %3 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.sum.dim_IntList %3, %4, %true, %int7 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,5,1],f64>
  %6 = torch.aten.div.Tensor %0, %2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,1],f64> -> !torch.vtensor<[5,5,5],f64>
  %7 = torch.aten.eq.Scalar %2, %int0 : !torch.vtensor<[1,5,1],f64>, !torch.int -> !torch.vtensor<[1,5,1],i1>
  %8 = torch.aten.masked_fill.Scalar %6, %7, %int0 : !torch.vtensor<[5,5,5],f64>, !torch.vtensor<[1,5,1],i1>, !torch.int -> !torch.vtensor<[5,5,5],f64>
  %9 = torch.aten.mul.Tensor %5, %8 : !torch.vtensor<[1,5,1],f64>, !torch.vtensor<[5,5,5],f64> -> !torch.vtensor<[5,5,5],f64>
  %float9.999990e-08 = torch.constant.float 9.9999999999999995E-8
  %int1 = torch.constant.int 1
  %10 = torch.aten.add.Scalar %2, %float9.999990e-08, %int1 : !torch.vtensor<[1,5,1],f64>, !torch.float, !torch.int -> !torch.vtensor<[1,5,1],f64>
  %11 = torch.aten.reciprocal %10 : !torch.vtensor<[1,5,1],f64> -> !torch.vtensor<[1,5,1],f64>
  %12 = torch.aten.mul.Tensor %11, %9 : !torch.vtensor<[1,5,1],f64>, !torch.vtensor<[5,5,5],f64> -> !torch.vtensor<[5,5,5],f64>
  %13 = torch.aten.sub.Tensor %arg1, %12, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f64>, !torch.int -> !torch.vtensor<[5,5,5],f64>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %14 = torch.aten.mul.Scalar %11, %float5.000000e-01 : !torch.vtensor<[1,5,1],f64>, !torch.float -> !torch.vtensor<[1,5,1],f64>
  %15 = torch.aten.mul.Tensor %14, %13 : !torch.vtensor<[1,5,1],f64>, !torch.vtensor<[5,5,5],f64> -> !torch.vtensor<[5,5,5],f64>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %16 = torch.aten._to_copy %15, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,5,5],f64>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %17 = torch.aten.gt.Scalar %2, %float5.000000e-01 : !torch.vtensor<[1,5,1],f64>, !torch.float -> !torch.vtensor<[1,5,1],i1>
  %18 = torch.aten.where.self %17, %16, %arg1 : !torch.vtensor<[1,5,1],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.aten.renorm %arg0, %int2, %int1, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,5,5],f32>
  return %19, %18 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
