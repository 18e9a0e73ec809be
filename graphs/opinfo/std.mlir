// iree-conformance graphs, format 1
// case: opinfo/std/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.std.correction %arg0, %none, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/std/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.std.dim %arg0, %0, %true, %true : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1],f32>
  return %1 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/std/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %float1.300000e00 = torch.constant.float 1.300000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.std.correction %arg0, %0, %float1.300000e00, %false : !torch.vtensor<[5,5,5],f16>, !torch.list<int>, !torch.float, !torch.bool -> !torch.vtensor<[5,5],f16>
  return %1 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/std/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.std.correction %arg0, %none, %none, %false : !torch.vtensor<[5,5,5],bf16>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/std/f32-4
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.std.dim %arg0, %0, %false, %false : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/std/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.std.dim %arg0, %0, %true, %false : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/std/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %false = torch.constant.bool false
  %1 = torch.aten.std.correction %0, %none, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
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
  %10 = torch.aten.std.correction %arg0, %none, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  return %10, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/std/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.std.correction %arg0, %none, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
