// iree-conformance graphs, format 1
// case: regressions/kv_cache/bf16-10
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[1,8,10,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[10],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,10,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %2 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache/bf16-50
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[50],si64>, %arg2: !torch.vtensor<[1,8,50,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[50],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,50,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %2 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache/bf16-100
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[100],si64>, %arg2: !torch.vtensor<[1,8,100,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[100],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,100,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %2 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache/bf16-150
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[150],si64>, %arg2: !torch.vtensor<[1,8,150,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[150],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,150,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %2 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache/bf16-200
func.func @main(%arg0: !torch.tensor<[1,8,256,64],bf16>, %arg1: !torch.vtensor<[200],si64>, %arg2: !torch.vtensor<[1,8,200,64],bf16>) -> !torch.vtensor<[1,8,256,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],bf16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[200],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,200,64],bf16>, !torch.bool -> !torch.vtensor<[1,8,256,64],bf16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],bf16>, !torch.tensor<[1,8,256,64],bf16>
  return %2 : !torch.vtensor<[1,8,256,64],bf16>
}

// -----
// case: regressions/kv_cache/f16-10
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[1,8,10,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[10],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,10,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %2 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache/f16-50
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[50],si64>, %arg2: !torch.vtensor<[1,8,50,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[50],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,50,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %2 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache/f16-100
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[100],si64>, %arg2: !torch.vtensor<[1,8,100,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[100],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,100,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %2 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache/f16-150
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[150],si64>, %arg2: !torch.vtensor<[1,8,150,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[150],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,150,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %2 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache/f16-200
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f16>, %arg1: !torch.vtensor<[200],si64>, %arg2: !torch.vtensor<[1,8,200,64],f16>) -> !torch.vtensor<[1,8,256,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[200],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,200,64],f16>, !torch.bool -> !torch.vtensor<[1,8,256,64],f16>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f16>, !torch.tensor<[1,8,256,64],f16>
  return %2 : !torch.vtensor<[1,8,256,64],f16>
}

// -----
// case: regressions/kv_cache/f32-10
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[10],si64>, %arg2: !torch.vtensor<[1,8,10,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[10],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,10,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %2 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache/f32-50
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[50],si64>, %arg2: !torch.vtensor<[1,8,50,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[50],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,50,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %2 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache/f32-100
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[100],si64>, %arg2: !torch.vtensor<[1,8,100,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[100],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,100,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %2 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache/f32-150
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[150],si64>, %arg2: !torch.vtensor<[1,8,150,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[150],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,150,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %2 : !torch.vtensor<[1,8,256,64],f32>
}

// -----
// case: regressions/kv_cache/f32-200
func.func @main(%arg0: !torch.tensor<[1,8,256,64],f32>, %arg1: !torch.vtensor<[200],si64>, %arg2: !torch.vtensor<[1,8,200,64],f32>) -> !torch.vtensor<[1,8,256,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,8,256,64],f32>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %none, %arg1 : (!torch.none, !torch.none, !torch.vtensor<[200],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1,8,256,64],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,8,200,64],f32>, !torch.bool -> !torch.vtensor<[1,8,256,64],f32>
  torch.overwrite.tensor.contents %2 overwrites %arg0 : !torch.vtensor<[1,8,256,64],f32>, !torch.tensor<[1,8,256,64],f32>
  return %2 : !torch.vtensor<[1,8,256,64],f32>
}
