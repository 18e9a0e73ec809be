// iree-conformance graphs, format 1
// case: opinfo/bool/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],f32>) -> !torch.vtensor<[2,3,2,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int11, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],i1>
  return %0 : !torch.vtensor<[2,3,2,3],i1>
}

// -----
// case: opinfo/bool/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int11, %false, %false, %none : !torch.vtensor<[2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],i1>
  return %0 : !torch.vtensor<[2,3],i1>
}

// -----
// case: opinfo/bool/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int11, %false, %false, %none : !torch.vtensor<[],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/bool/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],bf16>) -> !torch.vtensor<[2,3,2,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int11, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],i1>
  return %0 : !torch.vtensor<[2,3,2,3],i1>
}

// -----
// case: opinfo/bool/i32-3
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],si32>) -> !torch.vtensor<[2,3,2,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int11, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],i1>
  return %0 : !torch.vtensor<[2,3,2,3],i1>
}

// -----
// case: opinfo/bool/bool-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],i1>) -> !torch.vtensor<[2,3,2,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int11, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],i1>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],i1>
  return %0 : !torch.vtensor<[2,3,2,3],i1>
}

// -----
// case: opinfo/bool/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int11, %false, %false, %none : !torch.vtensor<[9],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[9],i1>
  return %0 : !torch.vtensor<[9],i1>
}

// -----
// case: opinfo/bool/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int11, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],i1>
  return %0 : !torch.vtensor<[16],i1>
}
