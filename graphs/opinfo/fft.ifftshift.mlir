// iree-conformance graphs, format 1
// case: opinfo/fft.ifftshift/f32-0
func.func @main(%arg0: !torch.vtensor<[9,10],f32>) -> !torch.vtensor<[9,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[9,10],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[9,10],f32>
  return %2 : !torch.vtensor<[9,10],f32>
}

// -----
// case: opinfo/fft.ifftshift/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,2],f32>) -> !torch.vtensor<[5,6,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int3, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[5,6,2],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,6,2],f32>
  return %2 : !torch.vtensor<[5,6,2],f32>
}

// -----
// case: opinfo/fft.ifftshift/f16-2
func.func @main(%arg0: !torch.vtensor<[50],f16>) -> !torch.vtensor<[50],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int25 = torch.constant.int 25
  %0 = torch.prim.ListConstruct %int25 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[50],f16>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[50],f16>
  return %2 : !torch.vtensor<[50],f16>
}

// -----
// case: opinfo/fft.ifftshift/bf16-0
func.func @main(%arg0: !torch.vtensor<[9,10],bf16>) -> !torch.vtensor<[9,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[9,10],bf16>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[9,10],bf16>
  return %2 : !torch.vtensor<[9,10],bf16>
}

// -----
// case: opinfo/fft.ifftshift/i32-3
func.func @main(%arg0: !torch.vtensor<[5,11],si32>) -> !torch.vtensor<[5,11],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int6 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[5,11],si32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[5,11],si32>
  return %2 : !torch.vtensor<[5,11],si32>
}

// -----
// case: opinfo/fft.ifftshift/bool-0
func.func @main(%arg0: !torch.vtensor<[9,10],i1>) -> !torch.vtensor<[9,10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[9,10],i1>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[9,10],i1>
  return %2 : !torch.vtensor<[9,10],i1>
}

// -----
// case: opinfo/fft.ifftshift/f32-grad
func.func @main(%arg0: !torch.vtensor<[9,10],f32>, %arg1: !torch.vtensor<[9,10],f32>) -> (!torch.vtensor<[9,10],f32>, !torch.vtensor<[9,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %0 = torch.prim.ListConstruct %int-5, %int-5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg1, %0, %1 : !torch.vtensor<[9,10],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[9,10],f32>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.roll %arg0, %3, %4 : !torch.vtensor<[9,10],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[9,10],f32>
  return %5, %2 : !torch.vtensor<[9,10],f32>, !torch.vtensor<[9,10],f32>
}
