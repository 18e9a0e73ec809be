// iree-conformance graphs, format 1
// case: opinfo/int/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],f32>) -> !torch.vtensor<[2,3,2,3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],si32>
  return %0 : !torch.vtensor<[2,3,2,3],si32>
}

// -----
// case: opinfo/int/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %none : !torch.vtensor<[2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],si32>
  return %0 : !torch.vtensor<[2,3],si32>
}

// -----
// case: opinfo/int/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %none : !torch.vtensor<[],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  return %0 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/int/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],bf16>) -> !torch.vtensor<[2,3,2,3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],si32>
  return %0 : !torch.vtensor<[2,3,2,3],si32>
}

// -----
// case: opinfo/int/i32-3
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],si32>) -> !torch.vtensor<[2,3,2,3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],si32>
  return %0 : !torch.vtensor<[2,3,2,3],si32>
}

// -----
// case: opinfo/int/bool-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],i1>) -> !torch.vtensor<[2,3,2,3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int3, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],i1>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],si32>
  return %0 : !torch.vtensor<[2,3,2,3],si32>
}
