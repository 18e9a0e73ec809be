// iree-conformance graphs, format 1
// case: opinfo/searchsorted/f32-0
func.func @main(%arg0: !torch.vtensor<[10],f32>, %arg1: !torch.vtensor<[10,10],f32>, %arg2: !torch.vtensor<[10],si64>) -> !torch.vtensor<[10,10],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.operator "torch.aten.searchsorted.Tensor"(%arg0, %arg1, %false, %false, %none, %arg2) : (!torch.vtensor<[10],f32>, !torch.vtensor<[10,10],f32>, !torch.bool, !torch.bool, !torch.none, !torch.vtensor<[10],si64>) -> !torch.vtensor<[10,10],si64> 
  return %0 : !torch.vtensor<[10,10],si64>
}

// -----
// case: opinfo/searchsorted/f32-1
func.func @main(%arg0: !torch.vtensor<[0],f32>, %arg1: !torch.vtensor<[0],f32>, %arg2: !torch.vtensor<[0],si64>) -> !torch.vtensor<[0],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %str = torch.constant.str "left"
  %0 = torch.operator "torch.aten.searchsorted.Tensor"(%arg0, %arg1, %true, %false, %str, %arg2) : (!torch.vtensor<[0],f32>, !torch.vtensor<[0],f32>, !torch.bool, !torch.bool, !torch.str, !torch.vtensor<[0],si64>) -> !torch.vtensor<[0],si32> 
  return %0 : !torch.vtensor<[0],si32>
}

// -----
// case: opinfo/searchsorted/f16-2
func.func @main(%arg0: !torch.vtensor<[10],f16>, %arg1: !torch.vtensor<[10],f16>, %arg2: !torch.vtensor<[10],si64>) -> !torch.vtensor<[10],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0 = torch.operator "torch.aten.searchsorted.Tensor"(%arg0, %arg1, %false, %true, %none, %arg2) : (!torch.vtensor<[10],f16>, !torch.vtensor<[10],f16>, !torch.bool, !torch.bool, !torch.none, !torch.vtensor<[10],si64>) -> !torch.vtensor<[10],si64> 
  return %0 : !torch.vtensor<[10],si64>
}

// -----
// case: opinfo/searchsorted/bf16-0
func.func @main(%arg0: !torch.vtensor<[10],bf16>, %arg1: !torch.vtensor<[10,10],bf16>, %arg2: !torch.vtensor<[10],si64>) -> !torch.vtensor<[10,10],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.operator "torch.aten.searchsorted.Tensor"(%arg0, %arg1, %false, %false, %none, %arg2) : (!torch.vtensor<[10],bf16>, !torch.vtensor<[10,10],bf16>, !torch.bool, !torch.bool, !torch.none, !torch.vtensor<[10],si64>) -> !torch.vtensor<[10,10],si64> 
  return %0 : !torch.vtensor<[10,10],si64>
}

// -----
// case: opinfo/searchsorted/i32-3
func.func @main(%arg0: !torch.vtensor<[10],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[10],si64>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %str = torch.constant.str "right"
  %0 = torch.operator "torch.aten.searchsorted.Tensor"(%arg0, %arg1, %false, %false, %str, %arg2) : (!torch.vtensor<[10],si32>, !torch.vtensor<[],si32>, !torch.bool, !torch.bool, !torch.str, !torch.vtensor<[10],si64>) -> !torch.vtensor<[],si64> 
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/searchsorted/f32-plain
func.func @main(%arg0: !torch.vtensor<[10],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.operator "torch.aten.searchsorted.Tensor"(%arg0, %arg1, %false, %false, %none, %none) : (!torch.vtensor<[10],f32>, !torch.vtensor<[],f32>, !torch.bool, !torch.bool, !torch.none, !torch.none) -> !torch.vtensor<[],si64> 
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/searchsorted/f32-4
func.func @main(%arg0: !torch.vtensor<[10],f32>, %arg1: !torch.vtensor<[10,10],f32>, %arg2: !torch.vtensor<[10],si64>) -> !torch.vtensor<[10,10],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %str = torch.constant.str "left"
  %0 = torch.operator "torch.aten.searchsorted.Tensor"(%arg0, %arg1, %false, %false, %str, %arg2) : (!torch.vtensor<[10],f32>, !torch.vtensor<[10,10],f32>, !torch.bool, !torch.bool, !torch.str, !torch.vtensor<[10],si64>) -> !torch.vtensor<[10,10],si64> 
  return %0 : !torch.vtensor<[10,10],si64>
}

// -----
// case: opinfo/searchsorted/f32-5
func.func @main(%arg0: !torch.vtensor<[10],f32>, %arg1: !torch.vtensor<[10,10],f32>, %arg2: !torch.vtensor<[10],si64>) -> !torch.vtensor<[10,10],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0 = torch.operator "torch.aten.searchsorted.Tensor"(%arg0, %arg1, %false, %true, %none, %arg2) : (!torch.vtensor<[10],f32>, !torch.vtensor<[10,10],f32>, !torch.bool, !torch.bool, !torch.none, !torch.vtensor<[10],si64>) -> !torch.vtensor<[10,10],si64> 
  return %0 : !torch.vtensor<[10,10],si64>
}
