// iree-conformance graphs, format 1
// case: opinfo/linspace/f32-0
func.func @main() -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-2.000000e00 = torch.constant.float -2.000000e+00
  %int-3 = torch.constant.int -3
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float-2.000000e00, %int-3, %int0, %int6, %none, %cpu, %false : !torch.float, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[0],f32>
  return %0 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/linspace/f32-1
func.func @main() -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int0, %int0, %int1, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  return %0 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/linspace/f16-2
func.func @main() -> !torch.vtensor<[50],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float4.300000e00 = torch.constant.float 4.300000e+00
  %int1 = torch.constant.int 1
  %int50 = torch.constant.int 50
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float4.300000e00, %int1, %int50, %int5, %none, %cpu, %false : !torch.float, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[50],f16>
  return %0 : !torch.vtensor<[50],f16>
}

// -----
// case: opinfo/linspace/bf16-0
func.func @main() -> !torch.vtensor<[0],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-2.000000e00 = torch.constant.float -2.000000e+00
  %int-3 = torch.constant.int -3
  %int0 = torch.constant.int 0
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float-2.000000e00, %int-3, %int0, %int15, %none, %cpu, %false : !torch.float, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[0],bf16>
  return %0 : !torch.vtensor<[0],bf16>
}

// -----
// case: opinfo/linspace/i32-3
func.func @main() -> !torch.vtensor<[0],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int50 = torch.constant.int 50
  %int4 = torch.constant.int 4
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int50, %int4, %int0, %int3, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[0],si32>
  return %0 : !torch.vtensor<[0],si32>
}

// -----
// case: opinfo/linspace/f32-plain
func.func @main() -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int1, %int3, %int1, %none, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  return %0 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/linspace/f32-4
func.func @main() -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int1, %int3, %int1, %none, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  return %0 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/linspace/f32-5
func.func @main() -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-2.000000e00 = torch.constant.float -2.000000e+00
  %int50 = torch.constant.int 50
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float-2.000000e00, %int50, %int0, %int6, %none, %cpu, %false : !torch.float, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[0],f32>
  return %0 : !torch.vtensor<[0],f32>
}
