// iree-conformance graphs, format 1
// case: opinfo/take/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[9],f32>
  %2 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %1, %2 : !torch.vtensor<[9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3],f32>
  return %3 : !torch.vtensor<[3],f32>
}

// -----
// case: opinfo/take/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.take"(%arg0, %arg1) : (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/take/f16-2
func.func @main(%arg0: !torch.vtensor<[1],f16>, %arg1: !torch.vtensor<[1],si64>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[1],f16>, !torch.list<int> -> !torch.vtensor<[1],f16>
  %2 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[1],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %1, %2 : !torch.vtensor<[1],f16>, !torch.list<optional<vtensor>> -> !torch.vtensor<[1],f16>
  return %3 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/take/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3],bf16>, %arg1: !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[3,3],bf16>, !torch.list<int> -> !torch.vtensor<[9],bf16>
  %2 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %1, %2 : !torch.vtensor<[9],bf16>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3],bf16>
  return %3 : !torch.vtensor<[3],bf16>
}

// -----
// case: opinfo/take/i32-3
func.func @main(%arg0: !torch.vtensor<[0],si32>, %arg1: !torch.vtensor<[0],si64>) -> !torch.vtensor<[0],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[0],si32>, !torch.list<int> -> !torch.vtensor<[0],si32>
  %2 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[0],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %1, %2 : !torch.vtensor<[0],si32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[0],si32>
  return %3 : !torch.vtensor<[0],si32>
}

// -----
// case: opinfo/take/bool-0
func.func @main(%arg0: !torch.vtensor<[3,3],i1>, %arg1: !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg0, %0 : !torch.vtensor<[3,3],i1>, !torch.list<int> -> !torch.vtensor<[9],i1>
  %2 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %1, %2 : !torch.vtensor<[9],i1>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3],i1>
  return %3 : !torch.vtensor<[3],i1>
}

// -----
// case: opinfo/take/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3],si64>, %arg2: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[3],si64>
  %2 = torch.aten.zeros_like %0, %none, %none, %none, %none, %none : !torch.vtensor<[3,3],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3,3],f32>
  %true = torch.constant.bool true
  %3 = torch.operator "torch.aten.put"(%2, %1, %arg2, %true) : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],si64>, !torch.vtensor<[3],f32>, !torch.bool) -> !torch.vtensor<[3,3],f32> 
  %int-1 = torch.constant.int -1
  %4 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.reshape %arg0, %4 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[9],f32>
  %6 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %7 = torch.aten.index.Tensor %5, %6 : !torch.vtensor<[9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3],f32>
  return %7, %3 : !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>
}
