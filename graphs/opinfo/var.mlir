// iree-conformance graphs, format 1
// case: opinfo/var/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.var.correction %arg0, %none, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/var/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.var.dim %arg0, %0, %true, %true : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[1],f32>
  return %1 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/var/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %float1.300000e00 = torch.constant.float 1.300000e+00
  %false = torch.constant.bool false
  %1 = torch.aten.var.correction %arg0, %0, %float1.300000e00, %false : !torch.vtensor<[5,5,5],f16>, !torch.list<int>, !torch.float, !torch.bool -> !torch.vtensor<[5,5],f16>
  return %1 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/var/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.var.correction %arg0, %none, %none, %false : !torch.vtensor<[5,5,5],bf16>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/var/f32-4
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.var.dim %arg0, %0, %false, %false : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/var/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.var.dim %arg0, %0, %true, %false : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/var/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.mean %0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.sub.Tensor %0, %1, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float1.612900e-02 = torch.constant.float 0.016129032258064516
  %3 = torch.aten.mul.Scalar %arg1, %float1.612900e-02 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],f32>
  %4 = torch.aten.mul.Tensor %3, %2 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %false = torch.constant.bool false
  %5 = torch.aten.var.correction %arg0, %none, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  return %5, %4 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/var/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.var.correction %arg0, %none, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
