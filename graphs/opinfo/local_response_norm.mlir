// iree-conformance graphs, format 1
// case: opinfo/local_response_norm/f32-0
func.func @main(%arg0: !torch.vtensor<[2,6,3],f32>) -> !torch.vtensor<[2,6,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[2,6,3],f32>, !torch.int -> !torch.vtensor<[2,1,6,3],f32>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %3 = torch.aten.pad %1, %2, %str, %none : !torch.vtensor<[2,1,6,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,1,7,3],f32>
  %int2 = torch.constant.int 2
  %4 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %7 = torch.aten.avg_pool2d %3, %4, %5, %6, %false, %true, %none : !torch.vtensor<[2,1,7,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,1,6,3],f32>
  %8 = torch.aten.squeeze.dim %7, %int1 : !torch.vtensor<[2,1,6,3],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %float3.000000e-05 = torch.constant.float 3.000000e-05
  %9 = torch.aten.mul.Scalar %8, %float3.000000e-05 : !torch.vtensor<[2,6,3],f32>, !torch.float -> !torch.vtensor<[2,6,3],f32>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %10 = torch.aten.add.Scalar %9, %float1.250000e00, %int1 : !torch.vtensor<[2,6,3],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %11 = torch.aten.pow.Tensor_Scalar %10, %float5.000000e-01 : !torch.vtensor<[2,6,3],f32>, !torch.float -> !torch.vtensor<[2,6,3],f32>
  %12 = torch.aten.div.Tensor %arg0, %11 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  return %12 : !torch.vtensor<[2,6,3],f32>
}

// -----
// case: opinfo/local_response_norm/f32-1
func.func @main(%arg0: !torch.vtensor<[1,1,2],f32>) -> !torch.vtensor<[1,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32> -> !torch.vtensor<[1,1,2],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[1,1,2],f32>, !torch.int -> !torch.vtensor<[1,1,1,2],f32>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %3 = torch.aten.pad %1, %2, %str, %none : !torch.vtensor<[1,1,1,2],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,1,2],f32>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %7 = torch.aten.avg_pool2d %3, %4, %5, %6, %false, %true, %none : !torch.vtensor<[1,1,1,2],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,2],f32>
  %8 = torch.aten.squeeze.dim %7, %int1 : !torch.vtensor<[1,1,1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %float3.000000e-05 = torch.constant.float 3.000000e-05
  %9 = torch.aten.mul.Scalar %8, %float3.000000e-05 : !torch.vtensor<[1,1,2],f32>, !torch.float -> !torch.vtensor<[1,1,2],f32>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %10 = torch.aten.add.Scalar %9, %float1.250000e00, %int1 : !torch.vtensor<[1,1,2],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %11 = torch.aten.pow.Tensor_Scalar %10, %float5.000000e-01 : !torch.vtensor<[1,1,2],f32>, !torch.float -> !torch.vtensor<[1,1,2],f32>
  %12 = torch.aten.div.Tensor %arg0, %11 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32> -> !torch.vtensor<[1,1,2],f32>
  return %12 : !torch.vtensor<[1,1,2],f32>
}

// -----
// case: opinfo/local_response_norm/f16-2
func.func @main(%arg0: !torch.vtensor<[1,6,3],f16>) -> !torch.vtensor<[1,6,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[1,6,3],f16>, !torch.vtensor<[1,6,3],f16> -> !torch.vtensor<[1,6,3],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[1,6,3],f16>, !torch.int -> !torch.vtensor<[1,1,6,3],f16>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %3 = torch.aten.pad %1, %2, %str, %none : !torch.vtensor<[1,1,6,3],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,7,3],f16>
  %int2 = torch.constant.int 2
  %4 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %7 = torch.aten.avg_pool2d %3, %4, %5, %6, %false, %true, %none : !torch.vtensor<[1,1,7,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,6,3],f16>
  %8 = torch.aten.squeeze.dim %7, %int1 : !torch.vtensor<[1,1,6,3],f16>, !torch.int -> !torch.vtensor<[1,6,3],f16>
  %float3.000000e-05 = torch.constant.float 3.000000e-05
  %9 = torch.aten.mul.Scalar %8, %float3.000000e-05 : !torch.vtensor<[1,6,3],f16>, !torch.float -> !torch.vtensor<[1,6,3],f16>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %10 = torch.aten.add.Scalar %9, %float1.250000e00, %int1 : !torch.vtensor<[1,6,3],f16>, !torch.float, !torch.int -> !torch.vtensor<[1,6,3],f16>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %11 = torch.aten.pow.Tensor_Scalar %10, %float5.000000e-01 : !torch.vtensor<[1,6,3],f16>, !torch.float -> !torch.vtensor<[1,6,3],f16>
  %12 = torch.aten.div.Tensor %arg0, %11 : !torch.vtensor<[1,6,3],f16>, !torch.vtensor<[1,6,3],f16> -> !torch.vtensor<[1,6,3],f16>
  return %12 : !torch.vtensor<[1,6,3],f16>
}

// -----
// case: opinfo/local_response_norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,6,3],bf16>) -> !torch.vtensor<[2,6,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[2,6,3],bf16>, !torch.vtensor<[2,6,3],bf16> -> !torch.vtensor<[2,6,3],bf16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[2,6,3],bf16>, !torch.int -> !torch.vtensor<[2,1,6,3],bf16>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %3 = torch.aten.pad %1, %2, %str, %none : !torch.vtensor<[2,1,6,3],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,1,7,3],bf16>
  %int2 = torch.constant.int 2
  %4 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %7 = torch.aten.avg_pool2d %3, %4, %5, %6, %false, %true, %none : !torch.vtensor<[2,1,7,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,1,6,3],bf16>
  %8 = torch.aten.squeeze.dim %7, %int1 : !torch.vtensor<[2,1,6,3],bf16>, !torch.int -> !torch.vtensor<[2,6,3],bf16>
  %float3.000000e-05 = torch.constant.float 3.000000e-05
  %9 = torch.aten.mul.Scalar %8, %float3.000000e-05 : !torch.vtensor<[2,6,3],bf16>, !torch.float -> !torch.vtensor<[2,6,3],bf16>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %10 = torch.aten.add.Scalar %9, %float1.250000e00, %int1 : !torch.vtensor<[2,6,3],bf16>, !torch.float, !torch.int -> !torch.vtensor<[2,6,3],bf16>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %11 = torch.aten.pow.Tensor_Scalar %10, %float5.000000e-01 : !torch.vtensor<[2,6,3],bf16>, !torch.float -> !torch.vtensor<[2,6,3],bf16>
  %12 = torch.aten.div.Tensor %arg0, %11 : !torch.vtensor<[2,6,3],bf16>, !torch.vtensor<[2,6,3],bf16> -> !torch.vtensor<[2,6,3],bf16>
  return %12 : !torch.vtensor<[2,6,3],bf16>
}

// -----
// case: opinfo/local_response_norm/i64-3
func.func @main(%arg0: !torch.vtensor<[0,1,2],si64>) -> !torch.vtensor<[0,1,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[0,1,2],si64>
}

// -----
// case: opinfo/local_response_norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,6,3],f32>) -> !torch.vtensor<[1,6,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[1,6,3],f32>, !torch.vtensor<[1,6,3],f32> -> !torch.vtensor<[1,6,3],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[1,6,3],f32>, !torch.int -> !torch.vtensor<[1,1,6,3],f32>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %3 = torch.aten.pad %1, %2, %str, %none : !torch.vtensor<[1,1,6,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,7,3],f32>
  %int2 = torch.constant.int 2
  %4 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %7 = torch.aten.avg_pool2d %3, %4, %5, %6, %false, %true, %none : !torch.vtensor<[1,1,7,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,6,3],f32>
  %8 = torch.aten.squeeze.dim %7, %int1 : !torch.vtensor<[1,1,6,3],f32>, !torch.int -> !torch.vtensor<[1,6,3],f32>
  %float1.000000e-04 = torch.constant.float 1.000000e-04
  %9 = torch.aten.mul.Scalar %8, %float1.000000e-04 : !torch.vtensor<[1,6,3],f32>, !torch.float -> !torch.vtensor<[1,6,3],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %10 = torch.aten.add.Scalar %9, %float1.000000e00, %int1 : !torch.vtensor<[1,6,3],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,6,3],f32>
  %float7.500000e-01 = torch.constant.float 7.500000e-01
  %11 = torch.aten.pow.Tensor_Scalar %10, %float7.500000e-01 : !torch.vtensor<[1,6,3],f32>, !torch.float -> !torch.vtensor<[1,6,3],f32>
  %12 = torch.aten.div.Tensor %arg0, %11 : !torch.vtensor<[1,6,3],f32>, !torch.vtensor<[1,6,3],f32> -> !torch.vtensor<[1,6,3],f32>
  return %12 : !torch.vtensor<[1,6,3],f32>
}

// -----
// case: opinfo/local_response_norm/f32-4
func.func @main(%arg0: !torch.vtensor<[1,6,3],f32>) -> !torch.vtensor<[1,6,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[1,6,3],f32>, !torch.vtensor<[1,6,3],f32> -> !torch.vtensor<[1,6,3],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[1,6,3],f32>, !torch.int -> !torch.vtensor<[1,1,6,3],f32>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %3 = torch.aten.pad %1, %2, %str, %none : !torch.vtensor<[1,1,6,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,7,3],f32>
  %int2 = torch.constant.int 2
  %4 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %7 = torch.aten.avg_pool2d %3, %4, %5, %6, %false, %true, %none : !torch.vtensor<[1,1,7,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,6,3],f32>
  %8 = torch.aten.squeeze.dim %7, %int1 : !torch.vtensor<[1,1,6,3],f32>, !torch.int -> !torch.vtensor<[1,6,3],f32>
  %float1.000000e-04 = torch.constant.float 1.000000e-04
  %9 = torch.aten.mul.Scalar %8, %float1.000000e-04 : !torch.vtensor<[1,6,3],f32>, !torch.float -> !torch.vtensor<[1,6,3],f32>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %10 = torch.aten.add.Scalar %9, %float1.250000e00, %int1 : !torch.vtensor<[1,6,3],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,6,3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %11 = torch.aten.pow.Tensor_Scalar %10, %float5.000000e-01 : !torch.vtensor<[1,6,3],f32>, !torch.float -> !torch.vtensor<[1,6,3],f32>
  %12 = torch.aten.div.Tensor %arg0, %11 : !torch.vtensor<[1,6,3],f32>, !torch.vtensor<[1,6,3],f32> -> !torch.vtensor<[1,6,3],f32>
  return %12 : !torch.vtensor<[1,6,3],f32>
}

// -----
// case: opinfo/local_response_norm/f32-5
func.func @main(%arg0: !torch.vtensor<[1,6,3],f32>) -> !torch.vtensor<[1,6,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[1,6,3],f32>, !torch.vtensor<[1,6,3],f32> -> !torch.vtensor<[1,6,3],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[1,6,3],f32>, !torch.int -> !torch.vtensor<[1,1,6,3],f32>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %3 = torch.aten.pad %1, %2, %str, %none : !torch.vtensor<[1,1,6,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,1,7,3],f32>
  %int2 = torch.constant.int 2
  %4 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %7 = torch.aten.avg_pool2d %3, %4, %5, %6, %false, %true, %none : !torch.vtensor<[1,1,7,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,6,3],f32>
  %8 = torch.aten.squeeze.dim %7, %int1 : !torch.vtensor<[1,1,6,3],f32>, !torch.int -> !torch.vtensor<[1,6,3],f32>
  %float3.000000e-05 = torch.constant.float 3.000000e-05
  %9 = torch.aten.mul.Scalar %8, %float3.000000e-05 : !torch.vtensor<[1,6,3],f32>, !torch.float -> !torch.vtensor<[1,6,3],f32>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %10 = torch.aten.add.Scalar %9, %float1.250000e00, %int1 : !torch.vtensor<[1,6,3],f32>, !torch.float, !torch.int -> !torch.vtensor<[1,6,3],f32>
  %float7.500000e-01 = torch.constant.float 7.500000e-01
  %11 = torch.aten.pow.Tensor_Scalar %10, %float7.500000e-01 : !torch.vtensor<[1,6,3],f32>, !torch.float -> !torch.vtensor<[1,6,3],f32>
  %12 = torch.aten.div.Tensor %arg0, %11 : !torch.vtensor<[1,6,3],f32>, !torch.vtensor<[1,6,3],f32> -> !torch.vtensor<[1,6,3],f32>
  return %12 : !torch.vtensor<[1,6,3],f32>
}

// -----
// case: opinfo/local_response_norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,6,3],f32>, %arg1: !torch.vtensor<[2,6,3],f32>) -> (!torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,6,3],f32>, !torch.none -> !torch.vtensor<[2,6,3],f32>
  %1 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[2,6,3],f32>, !torch.int -> !torch.vtensor<[2,1,6,3],f32>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %4 = torch.aten.constant_pad_nd %2, %3, %float0.000000e00 : !torch.vtensor<[2,1,6,3],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,1,7,3],f32>
  %int2 = torch.constant.int 2
  %5 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %8 = torch.aten.avg_pool2d %4, %5, %6, %7, %false, %true, %none : !torch.vtensor<[2,1,7,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,1,6,3],f32>
  %9 = torch.aten.squeeze.dim %8, %int1 : !torch.vtensor<[2,1,6,3],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %float3.000000e-05 = torch.constant.float 3.000000e-05
  %10 = torch.aten.mul.Scalar %9, %float3.000000e-05 : !torch.vtensor<[2,6,3],f32>, !torch.float -> !torch.vtensor<[2,6,3],f32>
  %float1.250000e00 = torch.constant.float 1.250000e+00
  %11 = torch.aten.add.Scalar %10, %float1.250000e00, %int1 : !torch.vtensor<[2,6,3],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %12 = torch.aten.pow.Tensor_Scalar %11, %float5.000000e-01 : !torch.vtensor<[2,6,3],f32>, !torch.float -> !torch.vtensor<[2,6,3],f32>
  %13 = torch.aten.div.Tensor %0, %12 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %14 = torch.aten.div.Tensor %13, %12 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %15 = torch.aten.neg %arg1 : !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %16 = torch.aten.mul.Tensor %15, %14 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %17 = torch.aten.div.Tensor %arg1, %12 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %18 = torch.aten.pow.Tensor_Scalar %11, %float-5.000000e-01 : !torch.vtensor<[2,6,3],f32>, !torch.float -> !torch.vtensor<[2,6,3],f32>
  %19 = torch.aten.mul.Scalar %18, %float5.000000e-01 : !torch.vtensor<[2,6,3],f32>, !torch.float -> !torch.vtensor<[2,6,3],f32>
  %20 = torch.aten.mul.Tensor %16, %19 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %21 = torch.aten.mul.Scalar %20, %float3.000000e-05 : !torch.vtensor<[2,6,3],f32>, !torch.float -> !torch.vtensor<[2,6,3],f32>
  %22 = torch.aten.unsqueeze %21, %int1 : !torch.vtensor<[2,6,3],f32>, !torch.int -> !torch.vtensor<[2,1,6,3],f32>
  %23 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.avg_pool2d_backward %22, %4, %23, %24, %25, %false, %true, %none : !torch.vtensor<[2,1,6,3],f32>, !torch.vtensor<[2,1,7,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,1,7,3],f32>
  %int-1 = torch.constant.int -1
  %27 = torch.prim.ListConstruct %int0, %int0, %int-1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.constant_pad_nd %26, %27, %int0 : !torch.vtensor<[2,1,7,3],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,1,6,3],f32>
  %29 = torch.aten.squeeze.dim %28, %int1 : !torch.vtensor<[2,1,6,3],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %30 = torch.aten.mul.Tensor %29, %0 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %31 = torch.aten.mul.Tensor %29, %0 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %32 = torch.aten.add.Tensor %17, %31, %int1 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %33 = torch.aten.add.Tensor %32, %30, %int1 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %34 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %35 = torch.aten.unsqueeze %34, %int1 : !torch.vtensor<[2,6,3],f32>, !torch.int -> !torch.vtensor<[2,1,6,3],f32>
  %36 = torch.prim.ListConstruct %int0, %int0, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %37 = torch.aten.pad %35, %36, %str, %none : !torch.vtensor<[2,1,6,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,1,7,3],f32>
  %38 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %39 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %41 = torch.aten.avg_pool2d %37, %38, %39, %40, %false, %true, %none : !torch.vtensor<[2,1,7,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,1,6,3],f32>
  %42 = torch.aten.squeeze.dim %41, %int1 : !torch.vtensor<[2,1,6,3],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %43 = torch.aten.mul.Scalar %42, %float3.000000e-05 : !torch.vtensor<[2,6,3],f32>, !torch.float -> !torch.vtensor<[2,6,3],f32>
  %44 = torch.aten.add.Scalar %43, %float1.250000e00, %int1 : !torch.vtensor<[2,6,3],f32>, !torch.float, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %45 = torch.aten.pow.Tensor_Scalar %44, %float5.000000e-01 : !torch.vtensor<[2,6,3],f32>, !torch.float -> !torch.vtensor<[2,6,3],f32>
  %46 = torch.aten.div.Tensor %arg0, %45 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  return %46, %33 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32>
}
