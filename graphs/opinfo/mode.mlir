// iree-conformance graphs, format 1
// case: opinfo/mode/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.mode"(%arg0, %int-1, %false) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>
}

// -----
// case: opinfo/mode/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten.mode"(%arg0, %int0, %true) : (!torch.vtensor<[],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
}

// -----
// case: opinfo/mode/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> (!torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.mode"(%arg0, %int1, %false) : (!torch.vtensor<[5,5,5],f16>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],si64>
}

// -----
// case: opinfo/mode/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.mode"(%arg0, %int-1, %false) : (!torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],si64>
}

// -----
// case: opinfo/mode/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> (!torch.vtensor<[5,1,5],si32>, !torch.vtensor<[5,1,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten.mode"(%arg0, %int1, %true) : (!torch.vtensor<[5,5,5],si32>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,1,5],si32>, !torch.vtensor<[5,1,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,1,5],si32>, !torch.vtensor<[5,1,5],si64>
}

// -----
// case: opinfo/mode/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> (!torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.mode"(%arg0, %int-1, %false) : (!torch.vtensor<[5,5,5],i1>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],si64>
}

// -----
// case: opinfo/mode/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %1:2 = torch.operator "torch.aten.mode"(%0, %int-1, %false) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>) 
  %2 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %3 = torch.aten.unsqueeze %1#1, %int-1 : !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[5,5,1],si64>
  %int5 = torch.constant.int 5
  %4 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.new_zeros %2, %4, %none, %none, %none, %none : !torch.vtensor<[5,5,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %6 = torch.aten.scatter.src %5, %int-1, %3, %2 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[5,5,1],si64>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,5],f32>
  %7:2 = torch.operator "torch.aten.mode"(%arg0, %int-1, %false) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>) 
  return %7#0, %7#1, %6 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5,5],f32>
}
