// iree-conformance graphs, format 1
// case: opinfo/bincount/i32-3
func.func @main(%arg0: !torch.vtensor<[10],si32>, %arg1: !torch.vtensor<[10],si32>) -> !torch.vtensor<[?],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 16, max_val = 9223372036854775807} : !torch.int
  %int16 = torch.constant.int 16
  %1 = torch.aten.bincount %arg0, %arg1, %int16 : !torch.vtensor<[10],si32>, !torch.vtensor<[10],si32>, !torch.int -> !torch.vtensor<[?],f64>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f64>
  return %1 : !torch.vtensor<[?],f64>
}
