// iree-conformance graphs, format 1
// case: opinfo/index_add/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.mul.Scalar %arg2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %2 = torch.aten.index_put %arg0, %1, %0, %true : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %2 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_add/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.mul.Scalar %arg2, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %1 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %2 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[1],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %3 = torch.aten.index_put %1, %2, %0, %true : !torch.vtensor<[1],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[],f32>, !torch.bool -> !torch.vtensor<[1],f32>
  %4 = torch.aten.squeeze.dim %3, %int0 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %4 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/index_add/f16-2
func.func @main(%arg0: !torch.vtensor<[1],f16>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[1],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.aten.mul.Scalar %arg2, %int2 : !torch.vtensor<[1],f16>, !torch.int -> !torch.vtensor<[1],f16>
  %1 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[1],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %2 = torch.aten.index_put %arg0, %1, %0, %true : !torch.vtensor<[1],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1],f16>, !torch.bool -> !torch.vtensor<[1],f16>
  return %2 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/index_add/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.mul.Scalar %arg2, %int-1 : !torch.vtensor<[5,5],bf16>, !torch.int -> !torch.vtensor<[5,5],bf16>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %2 = torch.aten.index_put %arg0, %1, %0, %true : !torch.vtensor<[5,5],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],bf16>, !torch.bool -> !torch.vtensor<[5,5],bf16>
  return %2 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/index_add/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.mul.Scalar %arg2, %int0 : !torch.vtensor<[5,5],si32>, !torch.int -> !torch.vtensor<[5,5],si32>
  %none = torch.constant.none
  %1 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %2 = torch.aten.index_put %arg0, %1, %0, %true : !torch.vtensor<[5,5],si32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],si32>, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %2 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/index_add/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %1 = torch.aten.index_put %arg0, %0, %arg2, %true : !torch.vtensor<[5,5],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],i1>, !torch.bool -> !torch.vtensor<[5,5],i1>
  return %1 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/index_add/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],si64>, !torch.none -> !torch.vtensor<[5],si64>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.index_select %arg3, %int-1, %0 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[5],si64> -> !torch.vtensor<[5,5],f32>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.mul.Scalar %3, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.mul.Scalar %arg2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %6 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %7 = torch.aten.index_put %arg0, %6, %5, %true : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %7, %arg3, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
