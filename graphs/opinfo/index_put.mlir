// iree-conformance graphs, format 1
// case: opinfo/index_put/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[2],si64>, %arg2: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %1 = torch.aten.index_put %arg0, %0, %arg2, %true : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[2,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_put/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],i1>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[5],i1>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %1 = torch.aten.index_put %arg0, %0, %arg2, %false : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_put/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[1,5],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[1],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %1 = torch.aten.index_put %arg0, %0, %arg2, %false : !torch.vtensor<[5,5],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,5],f16>, !torch.bool -> !torch.vtensor<[5,5],f16>
  return %1 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/index_put/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[2],si64>, %arg2: !torch.vtensor<[2,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %1 = torch.aten.index_put %arg0, %0, %arg2, %true : !torch.vtensor<[5,5],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[2,5],bf16>, !torch.bool -> !torch.vtensor<[5,5],bf16>
  return %1 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/index_put/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[5],i1>, %arg2: !torch.vtensor<[5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[5],i1>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %1 = torch.aten.index_put %arg0, %0, %arg2, %true : !torch.vtensor<[5,5],si32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5],si32>, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %1 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/index_put/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[2],si64>, %arg2: !torch.vtensor<[2,5],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %1 = torch.aten.index_put %arg0, %0, %arg2, %true : !torch.vtensor<[5,5],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[2,5],i1>, !torch.bool -> !torch.vtensor<[5,5],i1>
  return %1 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/index_put/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[2],si64>, %arg2: !torch.vtensor<[2,5],f32>, %arg3: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[2,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %1 = torch.prim.ListConstruct %0 : (!torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %2 = torch.aten.index.Tensor %arg3, %1 : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,5],f32>
  %3 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %4 = torch.aten.index_put %arg0, %3, %arg2, %true : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[2,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %4, %arg3, %2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[2,5],f32>
}
