// iree-conformance graphs, format 1
// case: opinfo/zeros/f32-0
func.func @main() -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],f32>
  return %1 : !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/zeros/f32-1
func.func @main() -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/zeros/f16-2
func.func @main() -> !torch.vtensor<[10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],f16>
  return %1 : !torch.vtensor<[10],f16>
}

// -----
// case: opinfo/zeros/bf16-0
func.func @main() -> !torch.vtensor<[10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int15, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],bf16>
  return %1 : !torch.vtensor<[10],bf16>
}

// -----
// case: opinfo/zeros/i32-3
func.func @main() -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int3, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %1 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/zeros/bool-0
func.func @main() -> !torch.vtensor<[10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int11, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],i1>
  return %1 : !torch.vtensor<[10],i1>
}

// -----
// case: opinfo/zeros/f32-telling
func.func @main(%arg0: !torch.tensor<[4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[4,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.zeros %1, %none, %none, %cpu, %false : !torch.list<int>, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %3 = torch.aten.slice.Tensor %0, %int0, %int1, %int3, %int1 : !torch.vtensor<[4,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %4 = torch.aten.copy %3, %2, %false : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>, !torch.bool -> !torch.vtensor<[2,5],f32>
  %5 = torch.aten.slice_scatter %0, %4, %int0, %int1, %int3, %int1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,5],f32>
  torch.overwrite.tensor.contents %5 overwrites %arg0 : !torch.vtensor<[4,5],f32>, !torch.tensor<[4,5],f32>
  return
}
