// iree-conformance graphs, format 1
// case: opinfo/histc/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[100],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int100 = torch.constant.int 100
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %0 = torch.operator "torch.aten.histc"(%arg0, %int100, %int0, %int10) : (!torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[100],f32> 
  return %0 : !torch.vtensor<[100],f32>
}

// -----
// case: opinfo/histc/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int-10 = torch.constant.int -10
  %int0 = torch.constant.int 0
  %0 = torch.operator "torch.aten.histc"(%arg0, %int1, %int-10, %int0) : (!torch.vtensor<[5,5],f32>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[1],f32> 
  return %0 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/histc/f16-2
func.func @main(%arg0: !torch.vtensor<[5,1,5],f16>) -> !torch.vtensor<[3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %0 = torch.operator "torch.aten.histc"(%arg0, %int3, %int0, %int10) : (!torch.vtensor<[5,1,5],f16>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[3],f16> 
  return %0 : !torch.vtensor<[3],f16>
}

// -----
// case: opinfo/histc/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[100],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int100 = torch.constant.int 100
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %0 = torch.operator "torch.aten.histc"(%arg0, %int100, %int0, %int10) : (!torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[100],bf16> 
  return %0 : !torch.vtensor<[100],bf16>
}

// -----
// case: opinfo/histc/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[100],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int100 = torch.constant.int 100
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %0 = torch.operator "torch.aten.histc"(%arg0, %int100, %int0, %int10) : (!torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[100],f32> 
  return %0 : !torch.vtensor<[100],f32>
}

// -----
// case: opinfo/histc/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[100],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int100 = torch.constant.int 100
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %0 = torch.operator "torch.aten.histc"(%arg0, %int100, %int0, %int10) : (!torch.vtensor<[],f32>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[100],f32> 
  return %0 : !torch.vtensor<[100],f32>
}

// -----
// case: opinfo/histc/f32-5
func.func @main(%arg0: !torch.vtensor<[5,0,5],f32>) -> !torch.vtensor<[100],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int100 = torch.constant.int 100
  %int0 = torch.constant.int 0
  %int10 = torch.constant.int 10
  %0 = torch.operator "torch.aten.histc"(%arg0, %int100, %int0, %int10) : (!torch.vtensor<[5,0,5],f32>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[100],f32> 
  return %0 : !torch.vtensor<[100],f32>
}
