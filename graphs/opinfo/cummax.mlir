// iree-conformance graphs, format 1
// case: opinfo/cummax/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0:2 = torch.operator "torch.aten.cummax"(%arg0, %int0) : (!torch.vtensor<[5,5,5],f32>, !torch.int) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/cummax/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0:2 = torch.operator "torch.aten.cummax"(%arg0, %int1) : (!torch.vtensor<[5,5,5],f32>, !torch.int) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/cummax/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> (!torch.vtensor<[],f16>, !torch.vtensor<[],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0:2 = torch.operator "torch.aten.cummax"(%arg0, %int0) : (!torch.vtensor<[],f16>, !torch.int) -> (!torch.vtensor<[],f16>, !torch.vtensor<[],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[],f16>, !torch.vtensor<[],si64>
}

// -----
// case: opinfo/cummax/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0:2 = torch.operator "torch.aten.cummax"(%arg0, %int0) : (!torch.vtensor<[5,5,5],bf16>, !torch.int) -> (!torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/cummax/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> (!torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0:2 = torch.operator "torch.aten.cummax"(%arg0, %int0) : (!torch.vtensor<[5,5,5],si32>, !torch.int) -> (!torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/cummax/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> (!torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0:2 = torch.operator "torch.aten.cummax"(%arg0, %int0) : (!torch.vtensor<[5,5,5],i1>, !torch.int) -> (!torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,5],si64>
}

// -----
// case: opinfo/cummax/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %1:2 = torch.operator "torch.aten.cummax"(%0, %int0) : (!torch.vtensor<[5,5,5],f32>, !torch.int) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) 
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %3 = torch.aten.zeros %2, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.scatter_add %3, %int0, %1#1, %arg1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[5,5,5],si64>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %5:2 = torch.operator "torch.aten.cummax"(%arg0, %int0) : (!torch.vtensor<[5,5,5],f32>, !torch.int) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) 
  return %5#0, %5#1, %4 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/cummax/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0:2 = torch.operator "torch.aten.cummax"(%arg0, %int0) : (!torch.vtensor<[5,5,5],f32>, !torch.int) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],si64>
}
