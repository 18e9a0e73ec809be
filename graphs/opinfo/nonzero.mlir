// iree-conformance graphs, format 1
// case: opinfo/nonzero/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[?,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 125} : !torch.int
  %1 = torch.aten.nonzero %arg0 : !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[?,3],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3)> : !torch.vtensor<[?,3],si64>
  return %1 : !torch.vtensor<[?,3],si64>
}

// -----
// case: opinfo/nonzero/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[?],si64>, !torch.vtensor<[?],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 25} : !torch.int
  %1 = torch.aten.nonzero_numpy %arg0 : !torch.vtensor<[5,5],f32> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[?],si64>, !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %2#0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %2#1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  return %2#0, %2#1 : !torch.vtensor<[?],si64>, !torch.vtensor<[?],si64>
}

// -----
// case: opinfo/nonzero/f16-2
func.func @main(%arg0: !torch.vtensor<[5,1,5],f16>) -> !torch.vtensor<[?,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 25} : !torch.int
  %1 = torch.aten.nonzero %arg0 : !torch.vtensor<[5,1,5],f16> -> !torch.vtensor<[?,3],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3)> : !torch.vtensor<[?,3],si64>
  return %1 : !torch.vtensor<[?,3],si64>
}

// -----
// case: opinfo/nonzero/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[?,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 125} : !torch.int
  %1 = torch.aten.nonzero %arg0 : !torch.vtensor<[5,5,5],bf16> -> !torch.vtensor<[?,3],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3)> : !torch.vtensor<[?,3],si64>
  return %1 : !torch.vtensor<[?,3],si64>
}

// -----
// case: opinfo/nonzero/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>) -> !torch.vtensor<[?,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %1 = torch.aten.nonzero %arg0 : !torch.vtensor<[5],si32> -> !torch.vtensor<[?,1],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 1)> : !torch.vtensor<[?,1],si64>
  return %1 : !torch.vtensor<[?,1],si64>
}

// -----
// case: opinfo/nonzero/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[?,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 125} : !torch.int
  %1 = torch.aten.nonzero %arg0 : !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[?,3],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 3)> : !torch.vtensor<[?,3],si64>
  return %1 : !torch.vtensor<[?,3],si64>
}

// -----
// case: opinfo/nonzero/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[?,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %1 = torch.aten.nonzero %arg0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[?,1],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 1)> : !torch.vtensor<[?,1],si64>
  return %1 : !torch.vtensor<[?,1],si64>
}

// -----
// case: opinfo/nonzero/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[?,0],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 1} : !torch.int
  %1 = torch.aten.nonzero %arg0 : !torch.vtensor<[],f32> -> !torch.vtensor<[?,0],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 0)> : !torch.vtensor<[?,0],si64>
  return %1 : !torch.vtensor<[?,0],si64>
}

// -----
// case: opinfo/nonzero/f32-5
func.func @main(%arg0: !torch.vtensor<[5,0,5],f32>) -> !torch.vtensor<[0,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.nonzero %arg0 : !torch.vtensor<[5,0,5],f32> -> !torch.vtensor<[0,3],si64>
  return %0 : !torch.vtensor<[0,3],si64>
}

// -----
// case: opinfo/nonzero/f32-telling
func.func @main(%arg0: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[?,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 20} : !torch.int
  %1 = torch.aten.nonzero %arg0 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[?,2],si64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0, 2)> : !torch.vtensor<[?,2],si64>
  return %1 : !torch.vtensor<[?,2],si64>
}
