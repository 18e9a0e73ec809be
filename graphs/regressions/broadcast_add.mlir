// iree-conformance graphs, format 1
// case: regressions/broadcast_add/32x2
func.func @main(%arg0: !torch.vtensor<[32,2],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[32,2],f32>, !torch.vtensor<[32,1],f32>, !torch.int -> !torch.vtensor<[32,2],f32>
  return %1 : !torch.vtensor<[32,2],f32>
}

// -----
// case: regressions/broadcast_add/6x5
func.func @main(%arg0: !torch.vtensor<[6,5],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[6,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[6,5],f32>, !torch.vtensor<[6,1],f32>, !torch.int -> !torch.vtensor<[6,5],f32>
  return %1 : !torch.vtensor<[6,5],f32>
}

// -----
// case: regressions/broadcast_add/31x33
func.func @main(%arg0: !torch.vtensor<[31,33],f32>, %arg1: !torch.vtensor<[31],f32>) -> !torch.vtensor<[31,33],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[31],f32>, !torch.int -> !torch.vtensor<[31,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[31,33],f32>, !torch.vtensor<[31,1],f32>, !torch.int -> !torch.vtensor<[31,33],f32>
  return %1 : !torch.vtensor<[31,33],f32>
}

// -----
// case: regressions/broadcast_add/32x32
func.func @main(%arg0: !torch.vtensor<[32,32],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32,32],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[32,32],f32>, !torch.vtensor<[32,1],f32>, !torch.int -> !torch.vtensor<[32,32],f32>
  return %1 : !torch.vtensor<[32,32],f32>
}

// -----
// case: regressions/broadcast_add/33x31
func.func @main(%arg0: !torch.vtensor<[33,31],f32>, %arg1: !torch.vtensor<[33],f32>) -> !torch.vtensor<[33,31],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[33],f32>, !torch.int -> !torch.vtensor<[33,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[33,31],f32>, !torch.vtensor<[33,1],f32>, !torch.int -> !torch.vtensor<[33,31],f32>
  return %1 : !torch.vtensor<[33,31],f32>
}

// -----
// case: regressions/broadcast_add/127x129
func.func @main(%arg0: !torch.vtensor<[127,129],f32>, %arg1: !torch.vtensor<[127],f32>) -> !torch.vtensor<[127,129],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[127],f32>, !torch.int -> !torch.vtensor<[127,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[127,129],f32>, !torch.vtensor<[127,1],f32>, !torch.int -> !torch.vtensor<[127,129],f32>
  return %1 : !torch.vtensor<[127,129],f32>
}

// -----
// case: regressions/broadcast_add/129x127
func.func @main(%arg0: !torch.vtensor<[129,127],f32>, %arg1: !torch.vtensor<[129],f32>) -> !torch.vtensor<[129,127],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[129],f32>, !torch.int -> !torch.vtensor<[129,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[129,127],f32>, !torch.vtensor<[129,1],f32>, !torch.int -> !torch.vtensor<[129,127],f32>
  return %1 : !torch.vtensor<[129,127],f32>
}
