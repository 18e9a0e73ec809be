// iree-conformance graphs, format 1
// case: opinfo/scatter/f32-0
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.scatter.src %arg0, %int0, %arg1, %arg2 : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[10,5],f32>
  return %0 : !torch.vtensor<[10,5],f32>
}

// -----
// case: opinfo/scatter/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "add"
  %0 = torch.aten.scatter.reduce %arg0, %int0, %arg1, %arg2, %str : !torch.vtensor<[],f32>, !torch.int, !torch.vtensor<[],si64>, !torch.vtensor<[],f32>, !torch.str -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/scatter/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[5,5],si32>, %arg2: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "multiply"
  %0 = torch.aten.scatter.reduce %arg0, %int0, %arg1, %arg2, %str : !torch.vtensor<[10,5],f16>, !torch.int, !torch.vtensor<[5,5],si32>, !torch.vtensor<[5,5],f16>, !torch.str -> !torch.vtensor<[10,5],f16>
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/scatter/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,5],bf16>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.scatter.src %arg0, %int0, %arg1, %arg2 : !torch.vtensor<[10,5],bf16>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],bf16> -> !torch.vtensor<[10,5],bf16>
  return %0 : !torch.vtensor<[10,5],bf16>
}

// -----
// case: opinfo/scatter/i32-3
func.func @main(%arg0: !torch.vtensor<[10,5],si32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[10,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.scatter.src %arg0, %int1, %arg1, %arg2 : !torch.vtensor<[10,5],si32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],si32> -> !torch.vtensor<[10,5],si32>
  return %0 : !torch.vtensor<[10,5],si32>
}

// -----
// case: opinfo/scatter/bool-0
func.func @main(%arg0: !torch.vtensor<[10,5],i1>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.scatter.src %arg0, %int0, %arg1, %arg2 : !torch.vtensor<[10,5],i1>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],i1> -> !torch.vtensor<[10,5],i1>
  return %0 : !torch.vtensor<[10,5],i1>
}

// -----
// case: opinfo/scatter/f32-4
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.scatter.src %arg0, %int-1, %arg1, %arg2 : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[10,5],f32>
  return %0 : !torch.vtensor<[10,5],f32>
}

// -----
// case: opinfo/scatter/f32-5
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %float2.500000e00 = torch.constant.float 2.500000e+00
  %0 = torch.aten.scatter.value %arg0, %int0, %arg1, %float2.500000e00 : !torch.vtensor<[],f32>, !torch.int, !torch.vtensor<[],si64>, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/scatter/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[10,5],f32>) -> (!torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],si64>, !torch.none -> !torch.vtensor<[5,5],si64>
  %int0 = torch.constant.int 0
  %1 = torch.aten.scatter.value %arg3, %int0, %0, %int0 : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.int -> !torch.vtensor<[10,5],f32>
  %false = torch.constant.bool false
  %2 = torch.aten.gather %arg3, %int0, %0, %false : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %3 = torch.aten.scatter.src %arg0, %int0, %arg1, %arg2 : !torch.vtensor<[10,5],f32>, !torch.int, !torch.vtensor<[5,5],si64>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[10,5],f32>
  return %3, %1, %2 : !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[5,5],f32>
}
