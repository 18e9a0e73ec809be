// iree-conformance graphs, format 1
// case: opinfo/logcumsumexp/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.logcumsumexp %arg0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/logcumsumexp/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.logcumsumexp %arg0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/logcumsumexp/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.logcumsumexp %arg0, %int0 : !torch.vtensor<[],f16>, !torch.int -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/logcumsumexp/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.logcumsumexp %arg0, %int0 : !torch.vtensor<[5,5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/logcumsumexp/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.logcumsumexp %0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float-3.402820e38 = torch.constant.float -3.4028234663852886E+38
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %2 = torch.aten.scalar_tensor %float-3.402820e38, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.abs %arg1 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.log %3 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.gt.Scalar %arg1, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %6 = torch.aten.where.self %5, %4, %2 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.lt.Scalar %arg1, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],i1>
  %8 = torch.aten.where.self %7, %4, %2 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %9 = torch.aten.sub.Tensor %6, %1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.flip %9, %10 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %12 = torch.aten.logcumsumexp %11, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %14 = torch.aten.flip %12, %13 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.aten.add.Tensor %14, %0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %16 = torch.aten.exp %15 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %17 = torch.aten.sub.Tensor %8, %1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten.flip %17, %18 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %20 = torch.aten.logcumsumexp %19, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %21 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %22 = torch.aten.flip %20, %21 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %23 = torch.aten.add.Tensor %22, %0, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %24 = torch.aten.exp %23 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %25 = torch.aten.sub.Tensor %16, %24, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %26 = torch.aten.logcumsumexp %arg0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %26, %25 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/logcumsumexp/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.logcumsumexp %arg0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}
