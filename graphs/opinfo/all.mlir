// iree-conformance graphs, format 1
// case: opinfo/all/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.all %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/all/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[3,2,1,2],f32> -> !torch.vtensor<[3,2,1,2],i1>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.any.dims %0, %1, %false : !torch.vtensor<[3,2,1,2],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],i1>
  %3 = torch.aten.logical_not %2 : !torch.vtensor<[],i1> -> !torch.vtensor<[],i1>
  return %3 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/all/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>) -> !torch.vtensor<[1],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %0 = torch.aten.all.dim %arg0, %int0, %true : !torch.vtensor<[2],f16>, !torch.int, !torch.bool -> !torch.vtensor<[1],i1>
  return %0 : !torch.vtensor<[1],i1>
}

// -----
// case: opinfo/all/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.all %arg0 : !torch.vtensor<[3,5],bf16> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/all/i32-3
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],si32>) -> !torch.vtensor<[3,1],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[3,2,1,2],si32> -> !torch.vtensor<[3,2,1,2],i1>
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.any.dims %0, %1, %false : !torch.vtensor<[3,2,1,2],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,1],i1>
  %3 = torch.aten.logical_not %2 : !torch.vtensor<[3,1],i1> -> !torch.vtensor<[3,1],i1>
  return %3 : !torch.vtensor<[3,1],i1>
}

// -----
// case: opinfo/all/bool-0
func.func @main(%arg0: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.all %arg0 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/all/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.all %arg0 : !torch.vtensor<[2],f32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/all/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0 = torch.aten.all.dim %arg0, %int-1, %false : !torch.vtensor<[],f32>, !torch.int, !torch.bool -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/all/f32-5
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[1,1],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.logical_not %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %2 = torch.aten.any.dims %0, %1, %true : !torch.vtensor<[3,5],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1],i1>
  %3 = torch.aten.logical_not %2 : !torch.vtensor<[1,1],i1> -> !torch.vtensor<[1,1],i1>
  return %3 : !torch.vtensor<[1,1],i1>
}

// -----
// case: opinfo/all/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.all %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}
