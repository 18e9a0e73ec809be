// iree-conformance graphs, format 1
// case: opinfo/nonzero_static/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[0,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.nonzero_static %arg0, %int0, %int-1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[0,3],si64>
  return %0 : !torch.vtensor<[0,3],si64>
}

// -----
// case: opinfo/nonzero_static/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[1,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %0 = torch.aten.nonzero_static %arg0, %int1, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,2],si64>
  return %0 : !torch.vtensor<[1,2],si64>
}

// -----
// case: opinfo/nonzero_static/f16-2
func.func @main(%arg0: !torch.vtensor<[5,1,5],f16>) -> !torch.vtensor<[3,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int-1 = torch.constant.int -1
  %0 = torch.aten.nonzero_static %arg0, %int3, %int-1 : !torch.vtensor<[5,1,5],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,3],si64>
  return %0 : !torch.vtensor<[3,3],si64>
}

// -----
// case: opinfo/nonzero_static/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[0,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.nonzero_static %arg0, %int0, %int-1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[0,3],si64>
  return %0 : !torch.vtensor<[0,3],si64>
}

// -----
// case: opinfo/nonzero_static/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int-1 = torch.constant.int -1
  %0 = torch.aten.nonzero_static %arg0, %int5, %int-1 : !torch.vtensor<[5],si32>, !torch.int, !torch.int -> !torch.vtensor<[5,1],si64>
  return %0 : !torch.vtensor<[5,1],si64>
}

// -----
// case: opinfo/nonzero_static/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[0,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.nonzero_static %arg0, %int0, %int-1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int -> !torch.vtensor<[0,3],si64>
  return %0 : !torch.vtensor<[0,3],si64>
}

// -----
// case: opinfo/nonzero_static/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[0,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.nonzero_static %arg0, %int0, %int-1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[0,1],si64>
  return %0 : !torch.vtensor<[0,1],si64>
}

// -----
// case: opinfo/nonzero_static/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[10,0],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %int-1 = torch.constant.int -1
  %0 = torch.aten.nonzero_static %arg0, %int10, %int-1 : !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[10,0],si64>
  return %0 : !torch.vtensor<[10,0],si64>
}

// -----
// case: opinfo/nonzero_static/f32-5
func.func @main(%arg0: !torch.vtensor<[5,0,5],f32>) -> !torch.vtensor<[0,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.nonzero_static %arg0, %int0, %int-1 : !torch.vtensor<[5,0,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[0,3],si64>
  return %0 : !torch.vtensor<[0,3],si64>
}
