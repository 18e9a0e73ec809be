// iree-conformance graphs, format 1
// case: opinfo/isreal/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.ones_like %arg0, %int11, %none, %none, %none, %int1 : !torch.vtensor<[20],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/isreal/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.ones_like %arg0, %int11, %none, %none, %none, %int1 : !torch.vtensor<[],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/isreal/f16-2
func.func @main(%arg0: !torch.vtensor<[1,0,3],f16>) -> !torch.vtensor<[1,0,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.ones_like %arg0, %int11, %none, %none, %none, %int1 : !torch.vtensor<[1,0,3],f16>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[1,0,3],i1>
  return %0 : !torch.vtensor<[1,0,3],i1>
}

// -----
// case: opinfo/isreal/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.ones_like %arg0, %int11, %none, %none, %none, %int1 : !torch.vtensor<[20],bf16>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/isreal/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.ones_like %arg0, %int11, %none, %none, %none, %int1 : !torch.vtensor<[20],si32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/isreal/bool-0
func.func @main(%arg0: !torch.vtensor<[20],i1>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.ones_like %arg0, %int11, %none, %none, %none, %int1 : !torch.vtensor<[20],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[20],i1>
  return %0 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/isreal/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.ones_like %arg0, %int11, %none, %none, %none, %int1 : !torch.vtensor<[9],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[9],i1>
  return %0 : !torch.vtensor<[9],i1>
}

// -----
// case: opinfo/isreal/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.ones_like %arg0, %int11, %none, %none, %none, %int1 : !torch.vtensor<[16],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[16],i1>
  return %0 : !torch.vtensor<[16],i1>
}
