// iree-conformance graphs, format 1
// case: opinfo/scalar_tensor/f32-0
func.func @main() -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %int-5, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/scalar_tensor/f32-1
func.func @main() -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %int0, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/scalar_tensor/f16-2
func.func @main() -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %int1, %int5, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/scalar_tensor/bf16-0
func.func @main() -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %int-5, %int15, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/scalar_tensor/i32-3
func.func @main() -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %int-5, %int3, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],si32>
  return %0 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/scalar_tensor/bool-0
func.func @main() -> !torch.vtensor<[],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %int-5, %int11, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}
