// iree-conformance graphs, format 1
// case: opinfo/index_select/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.index_select %arg0, %int-1, %arg1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[5],si64> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_select/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[1],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.index_select %arg0, %int0, %arg1 : !torch.vtensor<[],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/index_select/f16-2
func.func @main(%arg0: !torch.vtensor<[1],f16>, %arg1: !torch.vtensor<[1],si64>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.index_select %arg0, %int0, %arg1 : !torch.vtensor<[1],f16>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[1],f16>
  return %0 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/index_select/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.index_select %arg0, %int-1, %arg1 : !torch.vtensor<[5,5],bf16>, !torch.int, !torch.vtensor<[5],si64> -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/index_select/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.index_select %arg0, %int-1, %arg1 : !torch.vtensor<[5,5],si32>, !torch.int, !torch.vtensor<[5],si64> -> !torch.vtensor<[5,5],si32>
  return %0 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/index_select/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.index_select %arg0, %int-1, %arg1 : !torch.vtensor<[5,5],i1>, !torch.int, !torch.vtensor<[5],si64> -> !torch.vtensor<[5,5],i1>
  return %0 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/index_select/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],si64>, !torch.none -> !torch.vtensor<[5],si64>
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %2 = torch.aten.new_zeros %arg2, %1, %int6, %int0, %cpu, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,5],f32>
  %3 = torch.prim.ListConstruct %none, %0 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %4 = torch.aten.index_put %2, %3, %arg2, %true : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %int-1 = torch.constant.int -1
  %5 = torch.aten.index_select %arg0, %int-1, %arg1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[5],si64> -> !torch.vtensor<[5,5],f32>
  return %5, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_select/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.index_select %arg0, %int-1, %arg1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[5],si64> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}
