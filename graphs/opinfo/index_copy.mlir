// iree-conformance graphs, format 1
// case: opinfo/index_copy/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %1 = torch.aten.index_put %arg0, %0, %arg2, %false : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_copy/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %1 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[1],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %2 = torch.aten.index_put %0, %1, %arg2, %false : !torch.vtensor<[1],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[],f32>, !torch.bool -> !torch.vtensor<[1],f32>
  %3 = torch.aten.squeeze.dim %2, %int0 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/index_copy/f16-2
func.func @main(%arg0: !torch.vtensor<[1],f16>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[1],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[1],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %1 = torch.aten.index_put %arg0, %0, %arg2, %false : !torch.vtensor<[1],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1],f16>, !torch.bool -> !torch.vtensor<[1],f16>
  return %1 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/index_copy/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %1 = torch.aten.index_put %arg0, %0, %arg2, %false : !torch.vtensor<[5,5],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],bf16>, !torch.bool -> !torch.vtensor<[5,5],bf16>
  return %1 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/index_copy/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %1 = torch.aten.index_put %arg0, %0, %arg2, %false : !torch.vtensor<[5,5],si32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],si32>, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %1 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/index_copy/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %1 = torch.aten.index_put %arg0, %0, %arg2, %false : !torch.vtensor<[5,5],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],i1>, !torch.bool -> !torch.vtensor<[5,5],i1>
  return %1 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/index_copy/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],si64>, !torch.none -> !torch.vtensor<[5],si64>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[],f32>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %4 = torch.prim.ListConstruct %none, %0 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %5 = torch.aten.index_put %arg3, %4, %3, %false : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %int-1 = torch.constant.int -1
  %6 = torch.aten.index_select %arg3, %int-1, %0 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[5],si64> -> !torch.vtensor<[5,5],f32>
  %7 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %6, %7, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %9 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %10 = torch.aten.index_put %arg0, %9, %arg2, %false : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %10, %5, %8 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
