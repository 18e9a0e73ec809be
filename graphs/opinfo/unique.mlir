// iree-conformance graphs, format 1
// case: opinfo/unique/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 25} : !torch.int
  %false = torch.constant.bool false
  %1:3 = torch.operator "torch.aten._unique2"(%arg0, %false, %false, %false) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[?],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>) 
  torch.bind_symbolic_shape %1#0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %1#0 : !torch.vtensor<[?],f32>
}

// -----
// case: opinfo/unique/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[?],f32>, !torch.vtensor<[5],si64>, !torch.vtensor<[?],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %int-1 = torch.constant.int -1
  %true = torch.constant.bool true
  %result0, %result1, %result2 = torch.aten.unique_dim %arg0, %int-1, %true, %true, %true : !torch.vtensor<[5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.bool -> !torch.vtensor<[?],f32>, !torch.vtensor<[5],si64>, !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %result2, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  return %result0, %result1, %result2 : !torch.vtensor<[?],f32>, !torch.vtensor<[5],si64>, !torch.vtensor<[?],si64>
}

// -----
// case: opinfo/unique/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[?,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %int-2 = torch.constant.int -2
  %false = torch.constant.bool false
  %result0, %result1, %result2 = torch.aten.unique_dim %arg0, %int-2, %false, %false, %false : !torch.vtensor<[5,5],f16>, !torch.int, !torch.bool, !torch.bool, !torch.bool -> !torch.vtensor<[?,5],f16>, !torch.vtensor<[5],si64>, !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0, 5)> : !torch.vtensor<[?,5],f16>
  return %result0 : !torch.vtensor<[?,5],f16>
}

// -----
// case: opinfo/unique/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[?],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 25} : !torch.int
  %false = torch.constant.bool false
  %1:3 = torch.operator "torch.aten._unique2"(%arg0, %false, %false, %false) : (!torch.vtensor<[5,5],bf16>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[?],bf16>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>) 
  torch.bind_symbolic_shape %1#0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],bf16>
  return %1#0 : !torch.vtensor<[?],bf16>
}

// -----
// case: opinfo/unique/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>) -> !torch.vtensor<[?],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %result0, %result1, %result2 = torch.aten.unique_dim %arg0, %int0, %false, %false, %false : !torch.vtensor<[5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.bool -> !torch.vtensor<[?],si32>, !torch.vtensor<[5],si64>, !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si32>
  return %result0 : !torch.vtensor<[?],si32>
}

// -----
// case: opinfo/unique/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[?],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 25} : !torch.int
  %false = torch.constant.bool false
  %1:3 = torch.operator "torch.aten._unique2"(%arg0, %false, %false, %false) : (!torch.vtensor<[5,5],i1>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[?],i1>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>) 
  torch.bind_symbolic_shape %1#0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],i1>
  return %1#0 : !torch.vtensor<[?],i1>
}

// -----
// case: opinfo/unique/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %false = torch.constant.bool false
  %1:3 = torch.operator "torch.aten._unique2"(%arg0, %false, %false, %false) : (!torch.vtensor<[5],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[?],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>) 
  torch.bind_symbolic_shape %1#0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %1#0 : !torch.vtensor<[?],f32>
}

// -----
// case: opinfo/unique/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 1} : !torch.int
  %false = torch.constant.bool false
  %1:3 = torch.operator "torch.aten._unique2"(%arg0, %false, %false, %false) : (!torch.vtensor<[],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[?],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>) 
  torch.bind_symbolic_shape %1#0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %1#0 : !torch.vtensor<[?],f32>
}

// -----
// case: opinfo/unique/f32-5
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %false = torch.constant.bool false
  %1:3 = torch.operator "torch.aten._unique2"(%arg0, %false, %false, %false) : (!torch.vtensor<[5],f32>, !torch.bool, !torch.bool, !torch.bool) -> (!torch.vtensor<[?],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>) 
  torch.bind_symbolic_shape %1#0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %1#0 : !torch.vtensor<[?],f32>
}
