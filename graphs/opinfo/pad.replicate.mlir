// iree-conformance graphs, format 1
// case: opinfo/pad.replicate/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],f32>) -> !torch.vtensor<[3,3,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,6,7],f32>
  return %1 : !torch.vtensor<[3,3,6,7],f32>
}

// -----
// case: opinfo/pad.replicate/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3,3,3,3],f32>) -> !torch.vtensor<[1,3,5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,3,3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,5,5,5],f32>
  return %1 : !torch.vtensor<[1,3,5,5,5],f32>
}

// -----
// case: opinfo/pad.replicate/f16-2
func.func @main(%arg0: !torch.vtensor<[1,3,4,4],f16>) -> !torch.vtensor<[1,3,3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %int-2 = torch.constant.int -2
  %0 = torch.prim.ListConstruct %int-1, %int1, %int-2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,4,4],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,3,4],f16>
  return %1 : !torch.vtensor<[1,3,3,4],f16>
}

// -----
// case: opinfo/pad.replicate/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],bf16>) -> !torch.vtensor<[3,3,6,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[3,3,5,5],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,6,7],bf16>
  return %1 : !torch.vtensor<[3,3,6,7],bf16>
}

// -----
// case: opinfo/pad.replicate/i32-3
func.func @main(%arg0: !torch.vtensor<[1,3,3],si32>) -> !torch.vtensor<[1,3,6],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3,3],si32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,3,6],si32>
  return %1 : !torch.vtensor<[1,3,6],si32>
}

// -----
// case: opinfo/pad.replicate/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,6],f32>
  return %1 : !torch.vtensor<[1,6],f32>
}

// -----
// case: opinfo/pad.replicate/f32-4
func.func @main(%arg0: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[1,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[1,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,6],f32>
  return %1 : !torch.vtensor<[1,6],f32>
}

// -----
// case: opinfo/pad.replicate/f32-5
func.func @main(%arg0: !torch.vtensor<[0,3,3],f32>) -> !torch.vtensor<[0,3,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[0,3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[0,3,6],f32>
  return %1 : !torch.vtensor<[0,3,6],f32>
}

// -----
// case: opinfo/pad.replicate/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],f32>, %arg1: !torch.vtensor<[3,3,6,7],f32>) -> (!torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,3,5,5],f32>, !torch.none -> !torch.vtensor<[3,3,5,5],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.operator "torch.aten.replication_pad2d_backward"(%arg1, %0, %1) : (!torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>) -> !torch.vtensor<[3,3,5,5],f32> 
  %3 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %4 = torch.aten.pad %arg0, %3, %str, %none : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,6,7],f32>
  return %4, %2 : !torch.vtensor<[3,3,6,7],f32>, !torch.vtensor<[3,3,5,5],f32>
}
