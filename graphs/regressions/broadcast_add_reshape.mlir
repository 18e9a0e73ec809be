// iree-conformance graphs, format 1
// case: regressions/broadcast_add_reshape/merged-32x2
func.func @main(%arg0: !torch.vtensor<[32,2],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[32,2],f32>, !torch.vtensor<[32,1],f32>, !torch.int -> !torch.vtensor<[32,2],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[32,2],f32>, !torch.list<int> -> !torch.vtensor<[64],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[64],f32>, !torch.int -> !torch.vtensor<[64],f32>
  return %4 : !torch.vtensor<[64],f32>
}

// -----
// case: regressions/broadcast_add_reshape/merged-6x5
func.func @main(%arg0: !torch.vtensor<[6,5],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[30],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[6,5],f32>, !torch.vtensor<[6,1],f32>, !torch.int -> !torch.vtensor<[6,5],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[6,5],f32>, !torch.list<int> -> !torch.vtensor<[30],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[30],f32>, !torch.int -> !torch.vtensor<[30],f32>
  return %4 : !torch.vtensor<[30],f32>
}

// -----
// case: regressions/broadcast_add_reshape/merged-31x33
func.func @main(%arg0: !torch.vtensor<[31,33],f32>, %arg1: !torch.vtensor<[31],f32>) -> !torch.vtensor<[1023],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[31],f32>, !torch.int -> !torch.vtensor<[31,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[31,33],f32>, !torch.vtensor<[31,1],f32>, !torch.int -> !torch.vtensor<[31,33],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[31,33],f32>, !torch.list<int> -> !torch.vtensor<[1023],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[1023],f32>, !torch.int -> !torch.vtensor<[1023],f32>
  return %4 : !torch.vtensor<[1023],f32>
}

// -----
// case: regressions/broadcast_add_reshape/merged-32x32
func.func @main(%arg0: !torch.vtensor<[32,32],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[1024],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[32,32],f32>, !torch.vtensor<[32,1],f32>, !torch.int -> !torch.vtensor<[32,32],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[32,32],f32>, !torch.list<int> -> !torch.vtensor<[1024],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[1024],f32>, !torch.int -> !torch.vtensor<[1024],f32>
  return %4 : !torch.vtensor<[1024],f32>
}

// -----
// case: regressions/broadcast_add_reshape/merged-33x31
func.func @main(%arg0: !torch.vtensor<[33,31],f32>, %arg1: !torch.vtensor<[33],f32>) -> !torch.vtensor<[1023],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[33],f32>, !torch.int -> !torch.vtensor<[33,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[33,31],f32>, !torch.vtensor<[33,1],f32>, !torch.int -> !torch.vtensor<[33,31],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[33,31],f32>, !torch.list<int> -> !torch.vtensor<[1023],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[1023],f32>, !torch.int -> !torch.vtensor<[1023],f32>
  return %4 : !torch.vtensor<[1023],f32>
}

// -----
// case: regressions/broadcast_add_reshape/merged-127x129
func.func @main(%arg0: !torch.vtensor<[127,129],f32>, %arg1: !torch.vtensor<[127],f32>) -> !torch.vtensor<[16383],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[127],f32>, !torch.int -> !torch.vtensor<[127,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[127,129],f32>, !torch.vtensor<[127,1],f32>, !torch.int -> !torch.vtensor<[127,129],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[127,129],f32>, !torch.list<int> -> !torch.vtensor<[16383],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[16383],f32>, !torch.int -> !torch.vtensor<[16383],f32>
  return %4 : !torch.vtensor<[16383],f32>
}

// -----
// case: regressions/broadcast_add_reshape/merged-129x127
func.func @main(%arg0: !torch.vtensor<[129,127],f32>, %arg1: !torch.vtensor<[129],f32>) -> !torch.vtensor<[16383],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[129],f32>, !torch.int -> !torch.vtensor<[129,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[129,127],f32>, !torch.vtensor<[129,1],f32>, !torch.int -> !torch.vtensor<[129,127],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[129,127],f32>, !torch.list<int> -> !torch.vtensor<[16383],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[16383],f32>, !torch.int -> !torch.vtensor<[16383],f32>
  return %4 : !torch.vtensor<[16383],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split-32x2
func.func @main(%arg0: !torch.vtensor<[32,2],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32,2,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[32,2],f32>, !torch.vtensor<[32,1],f32>, !torch.int -> !torch.vtensor<[32,2],f32>
  %int32 = torch.constant.int 32
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int32, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[32,2],f32>, !torch.list<int> -> !torch.vtensor<[32,2,1],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[32,2,1],f32>, !torch.int -> !torch.vtensor<[32,2,1],f32>
  return %4 : !torch.vtensor<[32,2,1],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split-6x5
func.func @main(%arg0: !torch.vtensor<[6,10],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[6,2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[6,10],f32>, !torch.vtensor<[6,1],f32>, !torch.int -> !torch.vtensor<[6,10],f32>
  %int6 = torch.constant.int 6
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int6, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[6,10],f32>, !torch.list<int> -> !torch.vtensor<[6,2,5],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[6,2,5],f32>, !torch.int -> !torch.vtensor<[6,2,5],f32>
  return %4 : !torch.vtensor<[6,2,5],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split-31x33
func.func @main(%arg0: !torch.vtensor<[31,66],f32>, %arg1: !torch.vtensor<[31],f32>) -> !torch.vtensor<[31,2,33],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[31],f32>, !torch.int -> !torch.vtensor<[31,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[31,66],f32>, !torch.vtensor<[31,1],f32>, !torch.int -> !torch.vtensor<[31,66],f32>
  %int31 = torch.constant.int 31
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int31, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[31,66],f32>, !torch.list<int> -> !torch.vtensor<[31,2,33],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[31,2,33],f32>, !torch.int -> !torch.vtensor<[31,2,33],f32>
  return %4 : !torch.vtensor<[31,2,33],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split-32x32
func.func @main(%arg0: !torch.vtensor<[32,32],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32,2,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[32,32],f32>, !torch.vtensor<[32,1],f32>, !torch.int -> !torch.vtensor<[32,32],f32>
  %int32 = torch.constant.int 32
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int32, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[32,32],f32>, !torch.list<int> -> !torch.vtensor<[32,2,16],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[32,2,16],f32>, !torch.int -> !torch.vtensor<[32,2,16],f32>
  return %4 : !torch.vtensor<[32,2,16],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split-33x31
func.func @main(%arg0: !torch.vtensor<[33,62],f32>, %arg1: !torch.vtensor<[33],f32>) -> !torch.vtensor<[33,2,31],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[33],f32>, !torch.int -> !torch.vtensor<[33,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[33,62],f32>, !torch.vtensor<[33,1],f32>, !torch.int -> !torch.vtensor<[33,62],f32>
  %int33 = torch.constant.int 33
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int33, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[33,62],f32>, !torch.list<int> -> !torch.vtensor<[33,2,31],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[33,2,31],f32>, !torch.int -> !torch.vtensor<[33,2,31],f32>
  return %4 : !torch.vtensor<[33,2,31],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split-127x129
func.func @main(%arg0: !torch.vtensor<[127,258],f32>, %arg1: !torch.vtensor<[127],f32>) -> !torch.vtensor<[127,2,129],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[127],f32>, !torch.int -> !torch.vtensor<[127,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[127,258],f32>, !torch.vtensor<[127,1],f32>, !torch.int -> !torch.vtensor<[127,258],f32>
  %int127 = torch.constant.int 127
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int127, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[127,258],f32>, !torch.list<int> -> !torch.vtensor<[127,2,129],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[127,2,129],f32>, !torch.int -> !torch.vtensor<[127,2,129],f32>
  return %4 : !torch.vtensor<[127,2,129],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split-129x127
func.func @main(%arg0: !torch.vtensor<[129,254],f32>, %arg1: !torch.vtensor<[129],f32>) -> !torch.vtensor<[129,2,127],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[129],f32>, !torch.int -> !torch.vtensor<[129,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[129,254],f32>, !torch.vtensor<[129,1],f32>, !torch.int -> !torch.vtensor<[129,254],f32>
  %int129 = torch.constant.int 129
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int129, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[129,254],f32>, !torch.list<int> -> !torch.vtensor<[129,2,127],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[129,2,127],f32>, !torch.int -> !torch.vtensor<[129,2,127],f32>
  return %4 : !torch.vtensor<[129,2,127],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split_then_merged-32x2
func.func @main(%arg0: !torch.vtensor<[32,2],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[64,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[32,2],f32>, !torch.vtensor<[32,1],f32>, !torch.int -> !torch.vtensor<[32,2],f32>
  %int32 = torch.constant.int 32
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int32, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[32,2],f32>, !torch.list<int> -> !torch.vtensor<[32,2,1],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[32,2,1],f32>, !torch.int -> !torch.vtensor<[32,2,1],f32>
  %int64 = torch.constant.int 64
  %5 = torch.prim.ListConstruct %int64, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[32,2,1],f32>, !torch.list<int> -> !torch.vtensor<[64,1],f32>
  %7 = torch.aten.add.Scalar %6, %int1, %int1 : !torch.vtensor<[64,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[64,1],f32>
  return %7 : !torch.vtensor<[64,1],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split_then_merged-6x5
func.func @main(%arg0: !torch.vtensor<[6,10],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[12,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[6,10],f32>, !torch.vtensor<[6,1],f32>, !torch.int -> !torch.vtensor<[6,10],f32>
  %int6 = torch.constant.int 6
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int6, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[6,10],f32>, !torch.list<int> -> !torch.vtensor<[6,2,5],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[6,2,5],f32>, !torch.int -> !torch.vtensor<[6,2,5],f32>
  %int12 = torch.constant.int 12
  %5 = torch.prim.ListConstruct %int12, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[6,2,5],f32>, !torch.list<int> -> !torch.vtensor<[12,5],f32>
  %7 = torch.aten.add.Scalar %6, %int1, %int1 : !torch.vtensor<[12,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[12,5],f32>
  return %7 : !torch.vtensor<[12,5],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split_then_merged-31x33
func.func @main(%arg0: !torch.vtensor<[31,66],f32>, %arg1: !torch.vtensor<[31],f32>) -> !torch.vtensor<[62,33],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[31],f32>, !torch.int -> !torch.vtensor<[31,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[31,66],f32>, !torch.vtensor<[31,1],f32>, !torch.int -> !torch.vtensor<[31,66],f32>
  %int31 = torch.constant.int 31
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int31, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[31,66],f32>, !torch.list<int> -> !torch.vtensor<[31,2,33],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[31,2,33],f32>, !torch.int -> !torch.vtensor<[31,2,33],f32>
  %int62 = torch.constant.int 62
  %5 = torch.prim.ListConstruct %int62, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[31,2,33],f32>, !torch.list<int> -> !torch.vtensor<[62,33],f32>
  %7 = torch.aten.add.Scalar %6, %int1, %int1 : !torch.vtensor<[62,33],f32>, !torch.int, !torch.int -> !torch.vtensor<[62,33],f32>
  return %7 : !torch.vtensor<[62,33],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split_then_merged-32x32
func.func @main(%arg0: !torch.vtensor<[32,32],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[64,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[32,32],f32>, !torch.vtensor<[32,1],f32>, !torch.int -> !torch.vtensor<[32,32],f32>
  %int32 = torch.constant.int 32
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int32, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[32,32],f32>, !torch.list<int> -> !torch.vtensor<[32,2,16],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[32,2,16],f32>, !torch.int -> !torch.vtensor<[32,2,16],f32>
  %int64 = torch.constant.int 64
  %5 = torch.prim.ListConstruct %int64, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[32,2,16],f32>, !torch.list<int> -> !torch.vtensor<[64,16],f32>
  %7 = torch.aten.add.Scalar %6, %int1, %int1 : !torch.vtensor<[64,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[64,16],f32>
  return %7 : !torch.vtensor<[64,16],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split_then_merged-33x31
func.func @main(%arg0: !torch.vtensor<[33,62],f32>, %arg1: !torch.vtensor<[33],f32>) -> !torch.vtensor<[66,31],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[33],f32>, !torch.int -> !torch.vtensor<[33,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[33,62],f32>, !torch.vtensor<[33,1],f32>, !torch.int -> !torch.vtensor<[33,62],f32>
  %int33 = torch.constant.int 33
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int33, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[33,62],f32>, !torch.list<int> -> !torch.vtensor<[33,2,31],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[33,2,31],f32>, !torch.int -> !torch.vtensor<[33,2,31],f32>
  %int66 = torch.constant.int 66
  %5 = torch.prim.ListConstruct %int66, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[33,2,31],f32>, !torch.list<int> -> !torch.vtensor<[66,31],f32>
  %7 = torch.aten.add.Scalar %6, %int1, %int1 : !torch.vtensor<[66,31],f32>, !torch.int, !torch.int -> !torch.vtensor<[66,31],f32>
  return %7 : !torch.vtensor<[66,31],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split_then_merged-127x129
func.func @main(%arg0: !torch.vtensor<[127,258],f32>, %arg1: !torch.vtensor<[127],f32>) -> !torch.vtensor<[254,129],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[127],f32>, !torch.int -> !torch.vtensor<[127,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[127,258],f32>, !torch.vtensor<[127,1],f32>, !torch.int -> !torch.vtensor<[127,258],f32>
  %int127 = torch.constant.int 127
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int127, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[127,258],f32>, !torch.list<int> -> !torch.vtensor<[127,2,129],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[127,2,129],f32>, !torch.int -> !torch.vtensor<[127,2,129],f32>
  %int254 = torch.constant.int 254
  %5 = torch.prim.ListConstruct %int254, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[127,2,129],f32>, !torch.list<int> -> !torch.vtensor<[254,129],f32>
  %7 = torch.aten.add.Scalar %6, %int1, %int1 : !torch.vtensor<[254,129],f32>, !torch.int, !torch.int -> !torch.vtensor<[254,129],f32>
  return %7 : !torch.vtensor<[254,129],f32>
}

// -----
// case: regressions/broadcast_add_reshape/split_then_merged-129x127
func.func @main(%arg0: !torch.vtensor<[129,254],f32>, %arg1: !torch.vtensor<[129],f32>) -> !torch.vtensor<[258,127],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[129],f32>, !torch.int -> !torch.vtensor<[129,1],f32>
  %1 = torch.aten.add.Tensor %arg0, %0, %int1 : !torch.vtensor<[129,254],f32>, !torch.vtensor<[129,1],f32>, !torch.int -> !torch.vtensor<[129,254],f32>
  %int129 = torch.constant.int 129
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int129, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[129,254],f32>, !torch.list<int> -> !torch.vtensor<[129,2,127],f32>
  %4 = torch.aten.mul.Scalar %3, %int2 : !torch.vtensor<[129,2,127],f32>, !torch.int -> !torch.vtensor<[129,2,127],f32>
  %int258 = torch.constant.int 258
  %5 = torch.prim.ListConstruct %int258, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[129,2,127],f32>, !torch.list<int> -> !torch.vtensor<[258,127],f32>
  %7 = torch.aten.add.Scalar %6, %int1, %int1 : !torch.vtensor<[258,127],f32>, !torch.int, !torch.int -> !torch.vtensor<[258,127],f32>
  return %7 : !torch.vtensor<[258,127],f32>
}
