// iree-conformance graphs, format 1
// case: opinfo/nn.unfold/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>) -> !torch.vtensor<[2,12,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.im2col %arg0, %0, %1, %2, %3 : !torch.vtensor<[2,3,5,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,12,16],f32>
  return %4 : !torch.vtensor<[2,12,16],f32>
}

// -----
// case: opinfo/nn.unfold/f32-1
func.func @main(%arg0: !torch.vtensor<[0,1,5,5],f32>) -> !torch.vtensor<[0,4,24],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.im2col %arg0, %0, %1, %2, %3 : !torch.vtensor<[0,1,5,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[0,4,24],f32>
  return %4 : !torch.vtensor<[0,4,24],f32>
}

// -----
// case: opinfo/nn.unfold/f16-2
func.func @main(%arg0: !torch.vtensor<[0,1,5,5],f16>) -> !torch.vtensor<[0,6,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.im2col %arg0, %0, %1, %2, %3 : !torch.vtensor<[0,1,5,5],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[0,6,6],f16>
  return %4 : !torch.vtensor<[0,6,6],f16>
}

// -----
// case: opinfo/nn.unfold/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],bf16>) -> !torch.vtensor<[2,12,16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.im2col %arg0, %0, %1, %2, %3 : !torch.vtensor<[2,3,5,5],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,12,16],bf16>
  return %4 : !torch.vtensor<[2,12,16],bf16>
}

// -----
// case: opinfo/nn.unfold/bool-0
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],i1>) -> !torch.vtensor<[2,12,16],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.im2col %arg0, %0, %1, %2, %3 : !torch.vtensor<[2,3,5,5],i1>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,12,16],i1>
  return %4 : !torch.vtensor<[2,12,16],i1>
}

// -----
// case: opinfo/nn.unfold/f32-4
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>) -> !torch.vtensor<[2,12,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.im2col %arg0, %0, %1, %2, %3 : !torch.vtensor<[2,3,5,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,12,8],f32>
  return %4 : !torch.vtensor<[2,12,8],f32>
}

// -----
// case: opinfo/nn.unfold/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>) -> !torch.vtensor<[2,12,36],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.im2col %arg0, %0, %1, %2, %3 : !torch.vtensor<[2,3,5,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,12,36],f32>
  return %4 : !torch.vtensor<[2,12,36],f32>
}

// -----
// case: opinfo/nn.unfold/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>, %arg1: !torch.vtensor<[2,12,16],f32>) -> (!torch.vtensor<[2,12,16],f32>, !torch.vtensor<[2,3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.col2im %arg1, %0, %1, %2, %3, %4 : !torch.vtensor<[2,12,16],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,3,5,5],f32>
  %6 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.im2col %arg0, %6, %7, %8, %9 : !torch.vtensor<[2,3,5,5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,12,16],f32>
  return %10, %5 : !torch.vtensor<[2,12,16],f32>, !torch.vtensor<[2,3,5,5],f32>
}
