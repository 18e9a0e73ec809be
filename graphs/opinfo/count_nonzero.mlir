// iree-conformance graphs, format 1
// case: opinfo/count_nonzero/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.count_nonzero %arg0, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/count_nonzero/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.count_nonzero.dim_IntList %arg0, %0 : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int> -> !torch.vtensor<[],si64>
  return %1 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/count_nonzero/f16-2
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f16>) -> !torch.vtensor<[3,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.count_nonzero.dim_IntList %arg0, %0 : !torch.vtensor<[3,2,1,2],f16>, !torch.list<int> -> !torch.vtensor<[3,1],si64>
  return %1 : !torch.vtensor<[3,1],si64>
}

// -----
// case: opinfo/count_nonzero/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.count_nonzero %arg0, %none : !torch.vtensor<[3,5],bf16>, !torch.none -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/count_nonzero/i32-3
func.func @main(%arg0: !torch.vtensor<[2],si32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.count_nonzero %arg0, %int0 : !torch.vtensor<[2],si32>, !torch.int -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/count_nonzero/bool-0
func.func @main(%arg0: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.count_nonzero %arg0, %none : !torch.vtensor<[3,5],i1>, !torch.none -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/count_nonzero/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.count_nonzero %arg0, %none : !torch.vtensor<[2],f32>, !torch.none -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/count_nonzero/f32-4
// export-error: invalid MLIR: 'torch.aten.count_nonzero' op expected dim to be in [ 0, -1 ], but got dim = -1

// -----
// case: opinfo/count_nonzero/f32-5
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.count_nonzero.dim_IntList %arg0, %0 : !torch.vtensor<[3,5],f32>, !torch.list<int> -> !torch.vtensor<[],si64>
  return %1 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/count_nonzero/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.count_nonzero %arg0, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}
