// iree-conformance graphs, format 1
// case: opinfo/pad.replicate_negative/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,4,4],f32>) -> !torch.vtensor<[5,6,3,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int-4 = torch.constant.int -4
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int5, %int-4, %int-4, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[5,6,4,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[5,6,3,5],f32>
  return %1 : !torch.vtensor<[5,6,3,5],f32>
}

// -----
// case: opinfo/pad.replicate_negative/f32-1
func.func @main(%arg0: !torch.vtensor<[8,1,5,5],f32>) -> !torch.vtensor<[8,1,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %int-3 = torch.constant.int -3
  %0 = torch.prim.ListConstruct %int-2, %int-1, %int-1, %int-3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[8,1,5,5],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[8,1,1,2],f32>
  return %1 : !torch.vtensor<[8,1,1,2],f32>
}

// -----
// case: opinfo/pad.replicate_negative/f16-2
func.func @main(%arg0: !torch.vtensor<[5,3,4,4],f16>) -> !torch.vtensor<[5,3,4,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-4 = torch.constant.int -4
  %int5 = torch.constant.int 5
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int-4, %int5, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[5,3,4,4],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[5,3,4,5],f16>
  return %1 : !torch.vtensor<[5,3,4,5],f16>
}

// -----
// case: opinfo/pad.replicate_negative/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,6,4,4],bf16>) -> !torch.vtensor<[5,6,3,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int-4 = torch.constant.int -4
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int5, %int-4, %int-4, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[5,6,4,4],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[5,6,3,5],bf16>
  return %1 : !torch.vtensor<[5,6,3,5],bf16>
}

// -----
// case: opinfo/pad.replicate_negative/i32-3
func.func @main(%arg0: !torch.vtensor<[6,2,4,4],si32>) -> !torch.vtensor<[6,2,2,4],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int-4 = torch.constant.int -4
  %0 = torch.prim.ListConstruct %int0, %int0, %int2, %int-4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[6,2,4,4],si32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[6,2,2,4],si32>
  return %1 : !torch.vtensor<[6,2,2,4],si32>
}

// -----
// case: opinfo/pad.replicate_negative/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,3,4,4],f32>) -> !torch.vtensor<[5,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-4 = torch.constant.int -4
  %int5 = torch.constant.int 5
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int-4, %int5, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[5,3,4,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[5,3,4,5],f32>
  return %1 : !torch.vtensor<[5,3,4,5],f32>
}

// -----
// case: opinfo/pad.replicate_negative/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,4,4],f32>, %arg1: !torch.vtensor<[5,6,3,5],f32>) -> (!torch.vtensor<[5,6,3,5],f32>, !torch.vtensor<[5,6,4,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,6,4,4],f32>, !torch.none -> !torch.vtensor<[5,6,4,4],f32>
  %int5 = torch.constant.int 5
  %int-4 = torch.constant.int -4
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int5, %int-4, %int-4, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.operator "torch.aten.replication_pad2d_backward"(%arg1, %0, %1) : (!torch.vtensor<[5,6,3,5],f32>, !torch.vtensor<[5,6,4,4],f32>, !torch.list<int>) -> !torch.vtensor<[5,6,4,4],f32> 
  %3 = torch.prim.ListConstruct %int5, %int-4, %int-4, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "replicate"
  %4 = torch.aten.pad %arg0, %3, %str, %none : !torch.vtensor<[5,6,4,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[5,6,3,5],f32>
  return %4, %2 : !torch.vtensor<[5,6,3,5],f32>, !torch.vtensor<[5,6,4,4],f32>
}
