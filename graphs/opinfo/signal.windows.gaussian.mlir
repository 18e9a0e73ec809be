// iree-conformance graphs, format 1
// case: opinfo/signal.windows.gaussian/f32-0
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
// case: opinfo/signal.windows.gaussian/f32-1
func.func @main() -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float0.000000e00, %float0.000000e00, %int1, %int6, %int0, %cpu, %false : !torch.float, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.pow.Tensor_Scalar %0, %int2 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %2 = torch.aten.neg %1 : !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  %3 = torch.aten.exp %2 : !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  return %3 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/signal.windows.gaussian/f32-4
func.func @main() -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-5.524270e-01 = torch.constant.float -0.55242717280199016
  %float5.524270e-01 = torch.constant.float 0.55242717280199016
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float-5.524270e-01, %float5.524270e-01, %int4, %int6, %int0, %cpu, %false : !torch.float, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[4],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.pow.Tensor_Scalar %0, %int2 : !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %2 = torch.aten.neg %1 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %3 = torch.aten.exp %2 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %3 : !torch.vtensor<[4],f32>
}

// -----
// case: opinfo/signal.windows.gaussian/f32-5
func.func @main() -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-7.365700e-01 = torch.constant.float -0.73656956373598692
  %float7.365700e-01 = torch.constant.float 0.73656956373598692
  %int5 = torch.constant.int 5
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float-7.365700e-01, %float7.365700e-01, %int5, %int6, %int0, %cpu, %false : !torch.float, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[5],f32>
  %int2 = torch.constant.int 2
  %1 = torch.aten.pow.Tensor_Scalar %0, %int2 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %2 = torch.aten.neg %1 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %3 = torch.aten.exp %2 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  return %3 : !torch.vtensor<[5],f32>
}
