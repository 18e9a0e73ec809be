// iree-conformance graphs, format 1
// case: opinfo/signal.windows.cosine/f32-0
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
// case: opinfo/signal.windows.cosine/f32-1
func.func @main() -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.570800e00 = torch.constant.float 1.5707963267948966
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float1.570800e00, %float1.570800e00, %int1, %int6, %int0, %cpu, %false : !torch.float, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  %1 = torch.aten.sin %0 : !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  return %1 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/signal.windows.cosine/f32-4
func.func @main() -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float3.926990e-01 = torch.constant.float 0.39269908169872414
  %float2.748890e00 = torch.constant.float 2.748893571891069
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float3.926990e-01, %float2.748890e00, %int4, %int6, %int0, %cpu, %false : !torch.float, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[4],f32>
  %1 = torch.aten.sin %0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %1 : !torch.vtensor<[4],f32>
}

// -----
// case: opinfo/signal.windows.cosine/f32-5
func.func @main() -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float3.141590e-01 = torch.constant.float 0.31415926535897931
  %float2.827430e00 = torch.constant.float 2.8274333882308138
  %int5 = torch.constant.int 5
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %float3.141590e-01, %float2.827430e00, %int5, %int6, %int0, %cpu, %false : !torch.float, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[5],f32>
  %1 = torch.aten.sin %0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  return %1 : !torch.vtensor<[5],f32>
}
