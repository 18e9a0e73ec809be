// iree-conformance graphs, format 1
// case: regressions/kv_cache_buffer/bf16-10
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],bf16>, %arg2: !torch.tensor<[1,8,256,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],bf16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],bf16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_buffer/bf16-50
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],bf16>, %arg2: !torch.tensor<[1,8,256,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],bf16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],bf16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_buffer/bf16-100
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],bf16>, %arg2: !torch.tensor<[1,8,256,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],bf16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],bf16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_buffer/bf16-150
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],bf16>, %arg2: !torch.tensor<[1,8,256,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],bf16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],bf16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_buffer/bf16-200
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],bf16>, %arg2: !torch.tensor<[1,8,256,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],bf16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],bf16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %3 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache_buffer/f16-10
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f16>, %arg2: !torch.tensor<[1,8,256,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_buffer/f16-50
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f16>, %arg2: !torch.tensor<[1,8,256,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_buffer/f16-100
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f16>, %arg2: !torch.tensor<[1,8,256,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_buffer/f16-150
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f16>, %arg2: !torch.tensor<[1,8,256,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_buffer/f16-200
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f16>, %arg2: !torch.tensor<[1,8,256,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f16>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %3 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache_buffer/f32-10
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f32>, %arg2: !torch.tensor<[1,8,256,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f32>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f32>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache_buffer/f32-50
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f32>, %arg2: !torch.tensor<[1,8,256,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f32>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f32>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache_buffer/f32-100
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f32>, %arg2: !torch.tensor<[1,8,256,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f32>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f32>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache_buffer/f32-150
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f32>, %arg2: !torch.tensor<[1,8,256,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f32>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f32>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache_buffer/f32-200
func.func @main(%arg0: !torch.vtensor<[?],si64>, %arg1: !torch.vtensor<[1,8,?,64],f32>, %arg2: !torch.tensor<[1,8,256,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg2 : !torch.vtensor<[1,8,256,64],f32>
  %1 = torch.symbolic_int "s79" {min_val = 1, max_val = 256} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  torch.bind_symbolic_shape %arg1, [%1], affine_map<()[s0] -> (1, 8, s0, 64)> : !torch.vtensor<[1,8,?,64],f32>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %none, %arg0 : (!torch.none, !torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %3 = torch.aten.index_put %0, %2, %arg1, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,?,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %3 overwrites %arg2 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %3 : !torch.vtensor<[1,8,256,64],f32>
}
