// iree-conformance graphs, format 1
// case: opinfo/linear/f32-0
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[8,8],f32>, %arg2: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linear %arg0, %arg1, %arg2 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],f32>
  return %0 : !torch.vtensor<[8,8],f32>
}

// -----
// case: opinfo/linear/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[8,8],f32>, %arg2: !torch.vtensor<[8],f32>) -> !torch.vtensor<[2,3,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linear %arg0, %arg1, %arg2 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[2,3,8],f32>
  return %0 : !torch.vtensor<[2,3,8],f32>
}

// -----
// case: opinfo/linear/f16-2
func.func @main(%arg0: !torch.vtensor<[8],f16>, %arg1: !torch.vtensor<[8,8],f16>, %arg2: !torch.vtensor<[8],f16>) -> !torch.vtensor<[8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linear %arg0, %arg1, %arg2 : !torch.vtensor<[8],f16>, !torch.vtensor<[8,8],f16>, !torch.vtensor<[8],f16> -> !torch.vtensor<[8],f16>
  return %0 : !torch.vtensor<[8],f16>
}

// -----
// case: opinfo/linear/bf16-0
func.func @main(%arg0: !torch.vtensor<[8,8],bf16>, %arg1: !torch.vtensor<[8,8],bf16>, %arg2: !torch.vtensor<[8],bf16>) -> !torch.vtensor<[8,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linear %arg0, %arg1, %arg2 : !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8],bf16> -> !torch.vtensor<[8,8],bf16>
  return %0 : !torch.vtensor<[8,8],bf16>
}

// -----
// case: opinfo/linear/i32-3
func.func @main(%arg0: !torch.vtensor<[0,8],si32>, %arg1: !torch.vtensor<[8,8],si32>, %arg2: !torch.vtensor<[8],si32>) -> !torch.vtensor<[0,8],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linear %arg0, %arg1, %arg2 : !torch.vtensor<[0,8],si32>, !torch.vtensor<[8,8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[0,8],si32>
  return %0 : !torch.vtensor<[0,8],si32>
}

// -----
// case: opinfo/linear/f32-plain
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[4,3],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[3],f32>, !torch.vtensor<[4,3],f32>, !torch.none -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}

// -----
// case: opinfo/linear/f32-4
func.func @main(%arg0: !torch.vtensor<[2,1,2,1,2],f32>, %arg1: !torch.vtensor<[4,2],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,1,2,1,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linear %arg0, %arg1, %arg2 : !torch.vtensor<[2,1,2,1,2],f32>, !torch.vtensor<[4,2],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[2,1,2,1,4],f32>
  return %0 : !torch.vtensor<[2,1,2,1,4],f32>
}

// -----
// case: opinfo/linear/f32-5
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[8,8],f32>) -> !torch.vtensor<[8,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  return %0 : !torch.vtensor<[8,8],f32>
}

// -----
// case: opinfo/linear/f32-grad
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[8,8],f32>, %arg2: !torch.vtensor<[8],f32>, %arg3: !torch.vtensor<[8,8],f32>) -> (!torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %2 = torch.aten.t %1 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %3 = torch.aten.t %2 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %4 = torch.aten.mm %arg3, %3 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %5 = torch.aten.t %arg3 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %6 = torch.aten.mm %5, %0 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %7 = torch.aten.t %6 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %int0 = torch.constant.int 0
  %8 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.aten.sum.dim_IntList %arg3, %8, %true, %none : !torch.vtensor<[8,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,8],f32>
  %int8 = torch.constant.int 8
  %10 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[1,8],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %12 = torch.aten.t %7 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %13 = torch.aten.linear %arg0, %arg1, %arg2 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],f32>
  return %13, %4, %12, %11 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>
}
