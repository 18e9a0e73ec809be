// iree-conformance graphs, format 1
// case: opinfo/unique_consecutive/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 25} : !torch.int
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result0, %result1, %result2 = torch.aten.unique_consecutive %arg0, %false, %false, %none : !torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %result0 : !torch.vtensor<[?],f32>
}

// -----
// case: opinfo/unique_consecutive/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[?,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %false = torch.constant.bool false
  %int-2 = torch.constant.int -2
  %result0, %result1, %result2 = torch.aten.unique_consecutive %arg0, %false, %false, %int-2 : !torch.vtensor<[5,5],f16>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[?,5],f16>, !torch.vtensor<[5],si64>, !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0, 5)> : !torch.vtensor<[?,5],f16>
  return %result0 : !torch.vtensor<[?,5],f16>
}

// -----
// case: opinfo/unique_consecutive/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[?],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 25} : !torch.int
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result0, %result1, %result2 = torch.aten.unique_consecutive %arg0, %false, %false, %none : !torch.vtensor<[5,5],bf16>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?],bf16>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],bf16>
  return %result0 : !torch.vtensor<[?],bf16>
}

// -----
// case: opinfo/unique_consecutive/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[?,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %result0, %result1, %result2 = torch.aten.unique_consecutive %arg0, %false, %false, %int0 : !torch.vtensor<[5,5],si32>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[?,5],si32>, !torch.vtensor<[5],si64>, !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0, 5)> : !torch.vtensor<[?,5],si32>
  return %result0 : !torch.vtensor<[?,5],si32>
}

// -----
// case: opinfo/unique_consecutive/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[?],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 25} : !torch.int
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result0, %result1, %result2 = torch.aten.unique_consecutive %arg0, %false, %false, %none : !torch.vtensor<[5,5],i1>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?],i1>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],i1>
  return %result0 : !torch.vtensor<[?],i1>
}

// -----
// case: opinfo/unique_consecutive/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result0, %result1, %result2 = torch.aten.unique_consecutive %arg0, %false, %false, %none : !torch.vtensor<[5],f32>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %result0 : !torch.vtensor<[?],f32>
}

// -----
// case: opinfo/unique_consecutive/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %false = torch.constant.bool false
  %int1 = torch.constant.int 1
  %result0, %result1, %result2 = torch.aten.unique_consecutive %arg0, %false, %false, %int1 : !torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.int -> !torch.vtensor<[5,?],f32>, !torch.vtensor<[5],si64>, !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (5, s0)> : !torch.vtensor<[5,?],f32>
  return %result0 : !torch.vtensor<[5,?],f32>
}

// -----
// case: opinfo/unique_consecutive/f32-5
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 1} : !torch.int
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result0, %result1, %result2 = torch.aten.unique_consecutive %arg0, %false, %false, %none : !torch.vtensor<[],f32>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %result0 : !torch.vtensor<[?],f32>
}

// -----
// case: opinfo/unique_consecutive/f32-telling
func.func @main(%arg0: !torch.vtensor<[6],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 6} : !torch.int
  %false = torch.constant.bool false
  %none = torch.constant.none
  %result0, %result1, %result2 = torch.aten.unique_consecutive %arg0, %false, %false, %none : !torch.vtensor<[6],f32>, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %result0 : !torch.vtensor<[?],f32>
}
