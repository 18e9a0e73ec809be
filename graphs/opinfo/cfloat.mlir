// iree-conformance graphs, format 1
// case: opinfo/cfloat/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],f32>) -> !torch.vtensor<[2,3,2,3],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int10, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3,2,3],complex<f32>>
}

// -----
// case: opinfo/cfloat/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int10, %false, %false, %none : !torch.vtensor<[2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3],complex<f32>>
}

// -----
// case: opinfo/cfloat/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int10, %false, %false, %none : !torch.vtensor<[],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],complex<f32>>
  return %0 : !torch.vtensor<[],complex<f32>>
}

// -----
// case: opinfo/cfloat/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],bf16>) -> !torch.vtensor<[2,3,2,3],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int10, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3,2,3],complex<f32>>
}

// -----
// case: opinfo/cfloat/i32-3
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],si32>) -> !torch.vtensor<[2,3,2,3],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int10, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3,2,3],complex<f32>>
}

// -----
// case: opinfo/cfloat/bool-0
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],i1>) -> !torch.vtensor<[2,3,2,3],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %0 = torch.aten.to.dtype %arg0, %int10, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],i1>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3,2,3],complex<f32>>
}

// -----
// case: opinfo/cfloat/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,2,3],f32>, %arg1: !torch.vtensor<[2,3,2,3],complex<f32>>) -> (!torch.vtensor<[2,3,2,3],complex<f32>>, !torch.vtensor<[2,3,2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.view_as_real %arg1 : !torch.vtensor<[2,3,2,3],complex<f32>> -> !torch.vtensor<[2,3,2,3,2],f32>
  %int4 = torch.constant.int 4
  %int0 = torch.constant.int 0
  %1 = torch.aten.select.int %0, %int4, %int0 : !torch.vtensor<[2,3,2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2,3],f32>
  %int10 = torch.constant.int 10
  %false = torch.constant.bool false
  %int2 = torch.constant.int 2
  %2 = torch.aten.to.dtype %arg0, %int10, %false, %false, %int2 : !torch.vtensor<[2,3,2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[2,3,2,3],complex<f32>>
  return %2, %1 : !torch.vtensor<[2,3,2,3],complex<f32>>, !torch.vtensor<[2,3,2,3],f32>
}

// -----
// case: opinfo/cfloat/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int10, %false, %false, %none : !torch.vtensor<[9],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[9],complex<f32>>
  return %0 : !torch.vtensor<[9],complex<f32>>
}

// -----
// case: opinfo/cfloat/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int10, %false, %false, %none : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],complex<f32>>
  return %0 : !torch.vtensor<[16],complex<f32>>
}
