// iree-conformance graphs, format 1
// case: opinfo/lerp/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.lerp.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/lerp/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float4.000000e-01 = torch.constant.float 4.000000e-01
  %0 = torch.aten.lerp.Scalar %arg0, %arg1, %float4.000000e-01 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/lerp/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[5,1],f16>, %arg2: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.lerp.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,1],f16>, !torch.vtensor<[5],f16> -> !torch.vtensor<[5,5],f16>
  return %0 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/lerp/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.lerp.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/lerp/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float4.000000e-01 = torch.constant.float 4.000000e-01
  %0 = torch.aten.lerp.Scalar %arg0, %arg1, %float4.000000e-01 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/lerp/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float4.000000e-01 = torch.constant.float 4.000000e-01
  %0 = torch.aten.lerp.Scalar %arg0, %arg1, %float4.000000e-01 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/lerp/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.lerp.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/lerp/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %3 = torch.aten.mul.Tensor %arg3, %2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.empty_like %2, %none, %none, %none, %none, %int1 : !torch.vtensor<[5,5],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.fill.Scalar %4, %int1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.sub.Tensor %5, %2, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.mul.Tensor %arg3, %6 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.sub.Tensor %1, %0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.aten.mul.Tensor %arg3, %8 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %10 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.aten.sum.dim_IntList %7, %10, %true, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,5],f32>
  %int5 = torch.constant.int 5
  %12 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.view %11, %12 : !torch.vtensor<[1,1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %14 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %15 = torch.aten.sum.dim_IntList %9, %14, %true, %none : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,5,5],f32>
  %16 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.view %15, %16 : !torch.vtensor<[1,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  %18 = torch.aten.lerp.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %18, %13, %3, %17 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>
}
