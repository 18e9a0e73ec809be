// iree-conformance graphs, format 1
// case: opinfo/signal.windows.bartlett/f32-0
func.func @main() -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.empty.memory_format %0, %int6, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[0],f32>
  return %1 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/signal.windows.bartlett/f32-1
func.func @main() -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.ones %0, %int6, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  return %1 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/signal.windows.bartlett/f32-4
func.func @main() -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int-1, %float1.000000e00, %int4, %int6, %int0, %cpu, %false : !torch.int, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[4],f32>
  %1 = torch.aten.abs %0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %1, %int1, %int1 : !torch.vtensor<[4],f32>, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  return %2 : !torch.vtensor<[4],f32>
}

// -----
// case: opinfo/signal.windows.bartlett/f32-5
func.func @main() -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %int5 = torch.constant.int 5
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int-1, %float1.000000e00, %int5, %int6, %int0, %cpu, %false : !torch.int, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[5],f32>
  %1 = torch.aten.abs %0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.rsub.Scalar %1, %int1, %int1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5],f32>
  return %2 : !torch.vtensor<[5],f32>
}
