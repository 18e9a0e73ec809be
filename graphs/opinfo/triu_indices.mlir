// iree-conformance graphs, format 1
// case: opinfo/triu_indices/i32-3
func.func @main() -> !torch.vtensor<[2,105],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int20 = torch.constant.int 20
  %int21 = torch.constant.int 21
  %int7 = torch.constant.int 7
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.triu_indices %int20, %int21, %int7, %int3, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,105],si32>
  return %0 : !torch.vtensor<[2,105],si32>
}
