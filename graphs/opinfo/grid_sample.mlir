// iree-conformance graphs, format 1
// case: opinfo/grid_sample/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>, %arg1: !torch.vtensor<[2,5,5,2],f32>) -> !torch.vtensor<[2,3,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.grid_sampler %arg0, %arg1, %int0, %int0, %false : !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5,2],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[2,3,5,5],f32>
  return %0 : !torch.vtensor<[2,3,5,5],f32>
}

// -----
// case: opinfo/grid_sample/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>, %arg1: !torch.vtensor<[2,5,5,2],f32>) -> !torch.vtensor<[2,3,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %0 = torch.aten.grid_sampler %arg0, %arg1, %int1, %int1, %true : !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5,2],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[2,3,5,5],f32>
  return %0 : !torch.vtensor<[2,3,5,5],f32>
}

// -----
// case: opinfo/grid_sample/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f16>, %arg1: !torch.vtensor<[2,5,5,2],f16>) -> !torch.vtensor<[2,3,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %0 = torch.aten.grid_sampler %arg0, %arg1, %int2, %int2, %false : !torch.vtensor<[2,3,5,5],f16>, !torch.vtensor<[2,5,5,2],f16>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[2,3,5,5],f16>
  return %0 : !torch.vtensor<[2,3,5,5],f16>
}

// -----
// case: opinfo/grid_sample/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],bf16>, %arg1: !torch.vtensor<[2,5,5,2],bf16>) -> !torch.vtensor<[2,3,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.grid_sampler %arg0, %arg1, %int0, %int0, %false : !torch.vtensor<[2,3,5,5],bf16>, !torch.vtensor<[2,5,5,2],bf16>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[2,3,5,5],bf16>
  return %0 : !torch.vtensor<[2,3,5,5],bf16>
}

// -----
// case: opinfo/grid_sample/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>, %arg1: !torch.vtensor<[2,5,5,2],f32>) -> !torch.vtensor<[2,3,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0 = torch.aten.grid_sampler %arg0, %arg1, %int0, %int1, %false : !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5,2],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[2,3,5,5],f32>
  return %0 : !torch.vtensor<[2,3,5,5],f32>
}

// -----
// case: opinfo/grid_sample/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>, %arg1: !torch.vtensor<[2,5,5,2],f32>) -> !torch.vtensor<[2,3,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %0 = torch.aten.grid_sampler %arg0, %arg1, %int0, %int1, %true : !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5,2],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[2,3,5,5],f32>
  return %0 : !torch.vtensor<[2,3,5,5],f32>
}

// -----
// case: opinfo/grid_sample/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>, %arg1: !torch.vtensor<[2,5,5,2],f32>, %arg2: !torch.vtensor<[2,3,5,5],f32>) -> (!torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,5,5],f32>, !torch.none -> !torch.vtensor<[2,3,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,5,5,2],f32>, !torch.none -> !torch.vtensor<[2,5,5,2],f32>
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %2 = torch.prim.ListConstruct %true, %true : (!torch.bool, !torch.bool) -> !torch.list<bool>
  %3:2 = torch.operator "torch.aten.grid_sampler_2d_backward"(%arg2, %0, %1, %int0, %int0, %false, %2) : (!torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5,2],f32>, !torch.int, !torch.int, !torch.bool, !torch.list<bool>) -> (!torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5,2],f32>) 
  %4 = torch.aten.grid_sampler %arg0, %arg1, %int0, %int0, %false : !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5,2],f32>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[2,3,5,5],f32>
  return %4, %3#0, %3#1 : !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5,2],f32>
}
