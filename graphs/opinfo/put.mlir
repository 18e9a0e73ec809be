// iree-conformance graphs, format 1
// case: opinfo/put/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3],si64>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %true) : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],si64>, !torch.vtensor<[3],f32>, !torch.bool) -> !torch.vtensor<[3,3],f32> 
  return %0 : !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/put/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %false) : (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>, !torch.vtensor<[],f32>, !torch.bool) -> !torch.vtensor<[],f32> 
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/put/f16-2
func.func @main(%arg0: !torch.vtensor<[1],f16>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[1],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %true) : (!torch.vtensor<[1],f16>, !torch.vtensor<[1],si64>, !torch.vtensor<[1],f16>, !torch.bool) -> !torch.vtensor<[1],f16> 
  return %0 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/put/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3],bf16>, %arg1: !torch.vtensor<[3],si64>, %arg2: !torch.vtensor<[3],bf16>) -> !torch.vtensor<[3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %true) : (!torch.vtensor<[3,3],bf16>, !torch.vtensor<[3],si64>, !torch.vtensor<[3],bf16>, !torch.bool) -> !torch.vtensor<[3,3],bf16> 
  return %0 : !torch.vtensor<[3,3],bf16>
}

// -----
// case: opinfo/put/i32-3
func.func @main(%arg0: !torch.vtensor<[0],si32>, %arg1: !torch.vtensor<[0],si64>, %arg2: !torch.vtensor<[0],si32>) -> !torch.vtensor<[0],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %true) : (!torch.vtensor<[0],si32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],si32>, !torch.bool) -> !torch.vtensor<[0],si32> 
  return %0 : !torch.vtensor<[0],si32>
}

// -----
// case: opinfo/put/bool-0
func.func @main(%arg0: !torch.vtensor<[3,3],i1>, %arg1: !torch.vtensor<[3],si64>, %arg2: !torch.vtensor<[3],i1>) -> !torch.vtensor<[3,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %true) : (!torch.vtensor<[3,3],i1>, !torch.vtensor<[3],si64>, !torch.vtensor<[3],i1>, !torch.bool) -> !torch.vtensor<[3,3],i1> 
  return %0 : !torch.vtensor<[3,3],i1>
}

// -----
// case: opinfo/put/f32-4
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3],si64>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %false) : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],si64>, !torch.vtensor<[3],f32>, !torch.bool) -> !torch.vtensor<[3,3],f32> 
  return %0 : !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/put/f32-5
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[0],si64>, %arg2: !torch.vtensor<[0],f32>) -> !torch.vtensor<[3,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %true) : (!torch.vtensor<[3,2],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[0],f32>, !torch.bool) -> !torch.vtensor<[3,2],f32> 
  return %0 : !torch.vtensor<[3,2],f32>
}

// -----
// case: opinfo/put/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3],si64>, %arg2: !torch.vtensor<[3],f32>, %arg3: !torch.vtensor<[3,3],f32>) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[3],si64>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.reshape %arg3, %1 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[9],f32>
  %3 = torch.prim.ListConstruct %0 : (!torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %4 = torch.aten.index.Tensor %2, %3 : !torch.vtensor<[9],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3],f32>
  %int3 = torch.constant.int 3
  %5 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.view %4, %5 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %true = torch.constant.bool true
  %7 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %true) : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3],si64>, !torch.vtensor<[3],f32>, !torch.bool) -> !torch.vtensor<[3,3],f32> 
  return %7, %arg3, %6 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>
}
