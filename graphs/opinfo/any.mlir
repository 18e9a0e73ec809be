// iree-conformance graphs, format 1
// case: opinfo/any/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.any %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/any/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int0, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.any.dims %arg0, %0, %false : !torch.vtensor<[3,2,1,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],i1>
  return %1 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/any/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>) -> !torch.vtensor<[1],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %0 = torch.aten.any.dim %arg0, %int0, %true : !torch.vtensor<[2],f16>, !torch.int, !torch.bool -> !torch.vtensor<[1],i1>
  return %0 : !torch.vtensor<[1],i1>
}

// -----
// case: opinfo/any/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.any %arg0 : !torch.vtensor<[3,5],bf16> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/any/i32-3
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],si32>) -> !torch.vtensor<[3,1],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.any.dims %arg0, %0, %false : !torch.vtensor<[3,2,1,2],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,1],i1>
  return %1 : !torch.vtensor<[3,1],i1>
}

// -----
// case: opinfo/any/bool-0
func.func @main(%arg0: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.any %arg0 : !torch.vtensor<[3,5],i1> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/any/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.any %arg0 : !torch.vtensor<[2],f32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/any/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0 = torch.aten.any.dim %arg0, %int-1, %false : !torch.vtensor<[],f32>, !torch.int, !torch.bool -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// -----
// case: opinfo/any/f32-5
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[1,1],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int0, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.any.dims %arg0, %0, %true : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1],i1>
  return %1 : !torch.vtensor<[1,1],i1>
}

// -----
// case: opinfo/any/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.any %arg0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}
