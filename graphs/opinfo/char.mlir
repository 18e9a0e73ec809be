// iree-conformance graphs, format 1
// case: opinfo/char/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],f32>) -> !torch.vtensor<[2,3,2,3],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int1, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],si8>
  return %0 : !torch.vtensor<[2,3,2,3],si8>
}

// -----
// case: opinfo/char/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int1, %false, %false, %none : !torch.vtensor<[2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],si8>
  return %0 : !torch.vtensor<[2,3],si8>
}

// -----
// case: opinfo/char/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int1, %false, %false, %none : !torch.vtensor<[],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si8>
  return %0 : !torch.vtensor<[],si8>
}

// -----
// case: opinfo/char/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],bf16>) -> !torch.vtensor<[2,3,2,3],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int1, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],si8>
  return %0 : !torch.vtensor<[2,3,2,3],si8>
}

// -----
// case: opinfo/char/i32-3
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],si32>) -> !torch.vtensor<[2,3,2,3],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int1, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],si8>
  return %0 : !torch.vtensor<[2,3,2,3],si8>
}

// -----
// case: opinfo/char/bool-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],i1>) -> !torch.vtensor<[2,3,2,3],si8> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int1, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],i1>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],si8>
  return %0 : !torch.vtensor<[2,3,2,3],si8>
}
