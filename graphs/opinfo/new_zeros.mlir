// iree-conformance graphs, format 1
// case: opinfo/new_zeros/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[2,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg0, %0, %none, %none, %none, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,0],f32>
  return %1 : !torch.vtensor<[2,0],f32>
}

// -----
// case: opinfo/new_zeros/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[1,1,12],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int12 = torch.constant.int 12
  %0 = torch.prim.ListConstruct %int1, %int1, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg0, %0, %none, %none, %cpu, %false : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,1,12],f32>
  return %1 : !torch.vtensor<[1,1,12],f32>
}

// -----
// case: opinfo/new_zeros/f16-2
func.func @main(%arg0: !torch.vtensor<[0,5,0],f16>) -> !torch.vtensor<[3,2,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg0, %0, %none, %none, %none, %false : !torch.vtensor<[0,5,0],f16>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,2,2],f16>
  return %1 : !torch.vtensor<[3,2,2],f16>
}

// -----
// case: opinfo/new_zeros/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[2,0],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg0, %0, %none, %none, %none, %false : !torch.vtensor<[5,5],bf16>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,0],bf16>
  return %1 : !torch.vtensor<[2,0],bf16>
}

// -----
// case: opinfo/new_zeros/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>) -> !torch.vtensor<[2,3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg0, %0, %int3, %none, %cpu, %false : !torch.vtensor<[5],si32>, !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,3],si32>
  return %1 : !torch.vtensor<[2,3],si32>
}

// -----
// case: opinfo/new_zeros/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[2,0],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg0, %0, %none, %none, %none, %false : !torch.vtensor<[5,5],i1>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,0],i1>
  return %1 : !torch.vtensor<[2,0],i1>
}

// -----
// case: opinfo/new_zeros/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[10],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg0, %0, %int7, %none, %none, %false : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[10],f64>
  return %1 : !torch.vtensor<[10],f64>
}

// -----
// case: opinfo/new_zeros/f32-telling
func.func @main(%arg0: !torch.tensor<[4,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[4,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %1 = torch.aten.slice.Tensor %0, %int0, %int1, %int3, %int1 : !torch.vtensor<[4,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %3 = torch.aten.new_zeros %1, %2, %none, %none, %none, %false : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,5],f32>
  %4 = torch.aten.slice.Tensor %0, %int0, %int1, %int3, %int1 : !torch.vtensor<[4,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %5 = torch.aten.copy %4, %3, %false : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>, !torch.bool -> !torch.vtensor<[2,5],f32>
  %6 = torch.aten.slice_scatter %0, %5, %int0, %int1, %int3, %int1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,5],f32>
  torch.overwrite.tensor.contents %6 overwrites %arg0 : !torch.vtensor<[4,5],f32>, !torch.tensor<[4,5],f32>
  return
}
