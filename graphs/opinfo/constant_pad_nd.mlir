// iree-conformance graphs, format 1
// case: opinfo/constant_pad_nd/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],f32>) -> !torch.vtensor<[3,3,5,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.constant_pad_nd %arg0, %0, %float1.000000e00 : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[3,3,5,8],f32>
  return %1 : !torch.vtensor<[3,3,5,8],f32>
}

// -----
// case: opinfo/constant_pad_nd/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3,3,3,3],f32>) -> !torch.vtensor<[1,3,5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %1 = torch.aten.constant_pad_nd %arg0, %0, %float2.000000e00 : !torch.vtensor<[1,3,3,3,3],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,3,5,5,5],f32>
  return %1 : !torch.vtensor<[1,3,5,5,5],f32>
}

// -----
// case: opinfo/constant_pad_nd/f16-2
func.func @main(%arg0: !torch.vtensor<[1,3,4,4],f16>) -> !torch.vtensor<[1,3,3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %int-2 = torch.constant.int -2
  %0 = torch.prim.ListConstruct %int-1, %int1, %int-2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.constant_pad_nd %arg0, %0, %float1.000000e00 : !torch.vtensor<[1,3,4,4],f16>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,3,3,4],f16>
  return %1 : !torch.vtensor<[1,3,3,4],f16>
}

// -----
// case: opinfo/constant_pad_nd/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],bf16>) -> !torch.vtensor<[3,3,5,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.constant_pad_nd %arg0, %0, %float1.000000e00 : !torch.vtensor<[3,3,5,5],bf16>, !torch.list<int>, !torch.float -> !torch.vtensor<[3,3,5,8],bf16>
  return %1 : !torch.vtensor<[3,3,5,8],bf16>
}

// -----
// case: opinfo/constant_pad_nd/i32-3
func.func @main(%arg0: !torch.vtensor<[1,3,3],si32>) -> !torch.vtensor<[1,4,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int1 : !torch.vtensor<[1,3,3],si32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,4,5],si32>
  return %1 : !torch.vtensor<[1,4,5],si32>
}

// -----
// case: opinfo/constant_pad_nd/bool-0
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],i1>) -> !torch.vtensor<[3,3,5,8],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %2 = torch.aten.constant_pad_nd %arg0, %0, %1 : !torch.vtensor<[3,3,5,5],i1>, !torch.list<int>, !torch.int -> !torch.vtensor<[3,3,5,8],i1>
  return %2 : !torch.vtensor<[3,3,5,8],i1>
}

// -----
// case: opinfo/constant_pad_nd/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,3,3],f32>) -> !torch.vtensor<[1,3,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[1,3,3],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,3,7],f32>
  return %1 : !torch.vtensor<[1,3,7],f32>
}

// -----
// case: opinfo/constant_pad_nd/f32-4
func.func @main(%arg0: !torch.vtensor<[5,3],f32>) -> !torch.vtensor<[7,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int-2 = torch.constant.int -2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int-1, %int-2, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.aten.constant_pad_nd %arg0, %0, %float1.000000e00 : !torch.vtensor<[5,3],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[7,0],f32>
  return %1 : !torch.vtensor<[7,0],f32>
}

// -----
// case: opinfo/constant_pad_nd/f32-5
func.func @main(%arg0: !torch.vtensor<[1,3,3],f32>) -> !torch.vtensor<[1,3,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[1,3,3],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,3,7],f32>
  return %1 : !torch.vtensor<[1,3,7],f32>
}

// -----
// case: opinfo/constant_pad_nd/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3,5,5],f32>, %arg1: !torch.vtensor<[3,3,5,8],f32>) -> (!torch.vtensor<[3,3,5,8],f32>, !torch.vtensor<[3,3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int-2 = torch.constant.int -2
  %0 = torch.prim.ListConstruct %int-1, %int-2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.aten.constant_pad_nd %arg1, %0, %int0 : !torch.vtensor<[3,3,5,8],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %3 = torch.aten.constant_pad_nd %arg0, %2, %float1.000000e00 : !torch.vtensor<[3,3,5,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[3,3,5,8],f32>
  return %3, %1 : !torch.vtensor<[3,3,5,8],f32>, !torch.vtensor<[3,3,5,5],f32>
}
