// iree-conformance graphs, format 1
// case: opinfo/median/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.median"(%arg0) : (!torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/median/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>) -> (!torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten.median.dim"(%arg0, %int0, %true) : (!torch.vtensor<[3,2,1,2],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>
}

// -----
// case: opinfo/median/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>) -> (!torch.vtensor<[],f16>, !torch.vtensor<[],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.median.dim"(%arg0, %int-1, %false) : (!torch.vtensor<[2],f16>, !torch.int, !torch.bool) -> (!torch.vtensor<[],f16>, !torch.vtensor<[],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[],f16>, !torch.vtensor<[],si64>
}

// -----
// case: opinfo/median/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.median"(%arg0) : (!torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[],bf16> 
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/median/i32-3
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],si32>) -> (!torch.vtensor<[3,2,1,2],si32>, !torch.vtensor<[3,2,1,2],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten.median.dim"(%arg0, %int2, %true) : (!torch.vtensor<[3,2,1,2],si32>, !torch.int, !torch.bool) -> (!torch.vtensor<[3,2,1,2],si32>, !torch.vtensor<[3,2,1,2],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[3,2,1,2],si32>, !torch.vtensor<[3,2,1,2],si64>
}

// -----
// case: opinfo/median/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.median"(%arg0) : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/median/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.median"(%arg0) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/median/f32-5
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> (!torch.vtensor<[1,5],f32>, !torch.vtensor<[1,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten.median.dim"(%arg0, %int0, %true) : (!torch.vtensor<[3,5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[1,5],f32>, !torch.vtensor<[1,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[1,5],f32>, !torch.vtensor<[1,5],si64>
}

// -----
// case: opinfo/median/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[3,5],f32>
  %1 = torch.operator "torch.aten.median"(%0) : (!torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> 
  %2 = torch.aten.isnan %0 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],i1>
  %3 = torch.aten.isnan %1 : !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %4 = torch.aten.logical_and %2, %3 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[3,5],i1>
  %5 = torch.aten.eq.Tensor %0, %1 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],i1>
  %6 = torch.aten.logical_or %5, %4 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],i1> -> !torch.vtensor<[3,5],i1>
  %7 = torch.aten.sum %6, %none : !torch.vtensor<[3,5],i1>, !torch.none -> !torch.vtensor<[],si64>
  %8 = torch.aten.div.Tensor %arg1, %7 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64> -> !torch.vtensor<[],f32>
  %9 = torch.aten.mul.Tensor %6, %8 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %10 = torch.operator "torch.aten.median"(%arg0) : (!torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> 
  return %10, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[3,5],f32>
}

// -----
// case: opinfo/median/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.median"(%arg0) : (!torch.vtensor<[3,5],f32>) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}
