// iree-conformance graphs, format 1
// case: opinfo/where/f32-0
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.where.self %arg1, %arg0, %arg2 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  return %0 : !torch.vtensor<[10,10],f32>
}

// -----
// case: opinfo/where/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,10],f32>, %arg1: !torch.vtensor<[],i1>, %arg2: !torch.vtensor<[10,10,1],f32>) -> !torch.vtensor<[10,10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.where.self %arg1, %arg0, %arg2 : !torch.vtensor<[],i1>, !torch.vtensor<[10,1,10],f32>, !torch.vtensor<[10,10,1],f32> -> !torch.vtensor<[10,10,10],f32>
  return %0 : !torch.vtensor<[10,10,10],f32>
}

// -----
// case: opinfo/where/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[2],i1>, %arg2: !torch.vtensor<[1,1],f16>) -> !torch.vtensor<[1,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.where.self %arg1, %arg0, %arg2 : !torch.vtensor<[2],i1>, !torch.vtensor<[],f16>, !torch.vtensor<[1,1],f16> -> !torch.vtensor<[1,2],f16>
  return %0 : !torch.vtensor<[1,2],f16>
}

// -----
// case: opinfo/where/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,10],bf16>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,10],bf16>) -> !torch.vtensor<[10,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.where.self %arg1, %arg0, %arg2 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],bf16>, !torch.vtensor<[10,10],bf16> -> !torch.vtensor<[10,10],bf16>
  return %0 : !torch.vtensor<[10,10],bf16>
}

// -----
// case: opinfo/where/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[],si32>) -> !torch.vtensor<[10,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.where.self %arg1, %arg0, %arg2 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[10,10],si32>
  return %0 : !torch.vtensor<[10,10],si32>
}

// -----
// case: opinfo/where/bool-0
func.func @main(%arg0: !torch.vtensor<[10,10],i1>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,10],i1>) -> !torch.vtensor<[10,10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.where.self %arg1, %arg0, %arg2 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  return %0 : !torch.vtensor<[10,10],i1>
}

// -----
// case: opinfo/where/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,10],f32>, %arg3: !torch.vtensor<[10,10],f32>) -> (!torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,10],i1>, !torch.none -> !torch.vtensor<[10,10],i1>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %1 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %2 = torch.aten.where.self %0, %1, %arg3 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %3 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %4 = torch.aten.where.self %0, %arg3, %3 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[10,10],f32>
  %5 = torch.aten.where.self %arg1, %arg0, %arg2 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  return %5, %4, %2 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32>
}

// -----
// case: opinfo/where/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.where.self %arg1, %arg0, %arg2 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  return %0 : !torch.vtensor<[10,10],f32>
}
