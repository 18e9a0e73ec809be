// iree-conformance graphs, format 1
// case: opinfo/item/f32-0
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.item %arg0 : !torch.vtensor<[],f32> -> !torch.float
  %int7 = torch.constant.int 7
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.scalar_tensor %0, %int7, %none, %cpu, %false : !torch.float, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],f64>
  return %1 : !torch.vtensor<[],f64>
}

// -----
// case: opinfo/item/f32-1
func.func @main(%arg0: !torch.vtensor<[1],f32>) -> !torch.vtensor<[],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.item %arg0 : !torch.vtensor<[1],f32> -> !torch.float
  %int7 = torch.constant.int 7
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.scalar_tensor %0, %int7, %none, %cpu, %false : !torch.float, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],f64>
  return %1 : !torch.vtensor<[],f64>
}

// -----
// case: opinfo/item/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.item %arg0 : !torch.vtensor<[],f16> -> !torch.float
  %int7 = torch.constant.int 7
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.scalar_tensor %0, %int7, %none, %cpu, %false : !torch.float, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],f64>
  return %1 : !torch.vtensor<[],f64>
}

// -----
// case: opinfo/item/bf16-0
func.func @main(%arg0: !torch.vtensor<[],bf16>) -> !torch.vtensor<[],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.item %arg0 : !torch.vtensor<[],bf16> -> !torch.float
  %int7 = torch.constant.int 7
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.scalar_tensor %0, %int7, %none, %cpu, %false : !torch.float, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],f64>
  return %1 : !torch.vtensor<[],f64>
}

// -----
// case: opinfo/item/i32-3
func.func @main(%arg0: !torch.vtensor<[1],si32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = -9223372036854775808, max_val = 9223372036854775807} : !torch.int
  %1 = torch.aten.item %arg0 : !torch.vtensor<[1],si32> -> !torch.int
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.scalar_tensor %1, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],si64>
  return %2 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/item/bool-0
// export-error: invalid MLIR: 'torch.aten.item' op result #0 must be Any Python numeric type compatible with being the scalar type of a tensor, but got '!torch.bool'
