// iree-conformance graphs, format 1
// case: opinfo/sgn/f32-0
func.func @main(%arg0: !torch.vtensor<[20,20],f32>) -> !torch.vtensor<[20,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sgn %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %0 : !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/sgn/f16-2
func.func @main(%arg0: !torch.vtensor<[20,20],f16>) -> !torch.vtensor<[20,20],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sgn %arg0 : !torch.vtensor<[20,20],f16> -> !torch.vtensor<[20,20],f16>
  return %0 : !torch.vtensor<[20,20],f16>
}

// -----
// case: opinfo/sgn/bf16-0
func.func @main(%arg0: !torch.vtensor<[20,20],bf16>) -> !torch.vtensor<[20,20],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sgn %arg0 : !torch.vtensor<[20,20],bf16> -> !torch.vtensor<[20,20],bf16>
  return %0 : !torch.vtensor<[20,20],bf16>
}

// -----
// case: opinfo/sgn/i32-3
func.func @main(%arg0: !torch.vtensor<[20,20],si32>) -> !torch.vtensor<[20,20],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sgn %arg0 : !torch.vtensor<[20,20],si32> -> !torch.vtensor<[20,20],si32>
  return %0 : !torch.vtensor<[20,20],si32>
}

// -----
// case: opinfo/sgn/bool-0
func.func @main(%arg0: !torch.vtensor<[20,20],i1>) -> !torch.vtensor<[20,20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sgn %arg0 : !torch.vtensor<[20,20],i1> -> !torch.vtensor<[20,20],i1>
  return %0 : !torch.vtensor<[20,20],i1>
}

// -----
// case: opinfo/sgn/f32-grad
func.func @main(%arg0: !torch.vtensor<[20,20],f32>, %arg1: !torch.vtensor<[20,20],f32>) -> (!torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int20 = torch.constant.int 20
  %0 = torch.prim.ListConstruct %int20, %int20 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.operator "torch.aten._efficientzerotensor"(%0, %int6, %int0, %cpu, %none) : (!torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none) -> !torch.vtensor<[20,20],f32> 
  %2 = torch.aten.sgn %arg0 : !torch.vtensor<[20,20],f32> -> !torch.vtensor<[20,20],f32>
  return %2, %1 : !torch.vtensor<[20,20],f32>, !torch.vtensor<[20,20],f32>
}

// -----
// case: opinfo/sgn/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[9],f32>) -> !torch.vtensor<[9],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sgn %arg0 : !torch.vtensor<[9],f32> -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}

// -----
// case: opinfo/sgn/f32-extreme
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.sgn %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
