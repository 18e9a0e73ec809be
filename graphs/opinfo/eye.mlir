// iree-conformance graphs, format 1
// case: opinfo/eye/f32-0
func.func @main() -> !torch.vtensor<[0,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.eye %int0, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[0,0],f32>
  return %0 : !torch.vtensor<[0,0],f32>
}

// -----
// case: opinfo/eye/f32-1
func.func @main() -> !torch.vtensor<[1,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.eye.m %int1, %int0, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,0],f32>
  return %0 : !torch.vtensor<[1,0],f32>
}

// -----
// case: opinfo/eye/f16-2
func.func @main() -> !torch.vtensor<[2,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.eye.m %int2, %int1, %int5, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,1],f16>
  return %0 : !torch.vtensor<[2,1],f16>
}

// -----
// case: opinfo/eye/bf16-0
func.func @main() -> !torch.vtensor<[0,0],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.eye %int0, %int15, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[0,0],bf16>
  return %0 : !torch.vtensor<[0,0],bf16>
}

// -----
// case: opinfo/eye/i32-3
func.func @main() -> !torch.vtensor<[3,2],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.eye.m %int3, %int2, %int3, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,2],si32>
  return %0 : !torch.vtensor<[3,2],si32>
}

// -----
// case: opinfo/eye/bool-0
func.func @main() -> !torch.vtensor<[0,0],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.eye %int0, %int11, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[0,0],i1>
  return %0 : !torch.vtensor<[0,0],i1>
}

// -----
// case: opinfo/eye/f32-4
func.func @main() -> !torch.vtensor<[4,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.eye.m %int4, %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[4,3],f32>
  return %0 : !torch.vtensor<[4,3],f32>
}

// -----
// case: opinfo/eye/f32-5
func.func @main() -> !torch.vtensor<[7,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.eye.m %int7, %int4, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[7,4],f32>
  return %0 : !torch.vtensor<[7,4],f32>
}
