// iree-conformance graphs, format 1
// case: opinfo/broadcast_shapes/f32-1
func.func @main() -> (!torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %int5, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],si64>
  %int10 = torch.constant.int 10
  %1 = torch.aten.scalar_tensor %int10, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],si64>
  %2 = torch.aten.scalar_tensor %int5, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],si64>
  return %0, %1, %2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64>
}
