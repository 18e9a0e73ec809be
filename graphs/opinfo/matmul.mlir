// iree-conformance graphs, format 1
// case: opinfo/matmul/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,10],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/matmul/f32-1
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/matmul/f16-2
func.func @main(%arg0: !torch.vtensor<[20],f16>, %arg1: !torch.vtensor<[20],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[20],f16>, !torch.vtensor<[20],f16> -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/matmul/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,10],bf16>, %arg1: !torch.vtensor<[10,5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[5,5,10],bf16>, !torch.vtensor<[10,5],bf16> -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/matmul/i32-3
func.func @main(%arg0: !torch.vtensor<[5,0],si32>, %arg1: !torch.vtensor<[0,10],si32>) -> !torch.vtensor<[5,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[5,0],si32>, !torch.vtensor<[0,10],si32> -> !torch.vtensor<[5,10],si32>
  return %0 : !torch.vtensor<[5,10],si32>
}

// -----
// case: opinfo/matmul/f32-plain
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[20],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/matmul/f32-4
func.func @main(%arg0: !torch.vtensor<[0,0],f32>, %arg1: !torch.vtensor<[5,0,0],f32>) -> !torch.vtensor<[5,0,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[0,0],f32>, !torch.vtensor<[5,0,0],f32> -> !torch.vtensor<[5,0,0],f32>
  return %0 : !torch.vtensor<[5,0,0],f32>
}

// -----
// case: opinfo/matmul/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[1,5,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/matmul/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,10],f32>, %arg1: !torch.vtensor<[10,5],f32>, %arg2: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,10],f32>, !torch.none -> !torch.vtensor<[5,5,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,5],f32>, !torch.none -> !torch.vtensor<[10,5],f32>
  %int25 = torch.constant.int 25
  %int10 = torch.constant.int 10
  %2 = torch.prim.ListConstruct %int25, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %0, %2 : !torch.vtensor<[5,5,10],f32>, !torch.list<int> -> !torch.vtensor<[25,10],f32>
  %int5 = torch.constant.int 5
  %4 = torch.prim.ListConstruct %int25, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %arg2, %4 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[25,5],f32>
  %6 = torch.aten.t %3 : !torch.vtensor<[25,10],f32> -> !torch.vtensor<[10,25],f32>
  %7 = torch.aten.mm %6, %5 : !torch.vtensor<[10,25],f32>, !torch.vtensor<[25,5],f32> -> !torch.vtensor<[10,5],f32>
  %8 = torch.aten.t %1 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,10],f32>
  %9 = torch.aten.mm %5, %8 : !torch.vtensor<[25,5],f32>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[25,10],f32>
  %10 = torch.prim.ListConstruct %int5, %int5, %int10 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[25,10],f32>, !torch.list<int> -> !torch.vtensor<[5,5,10],f32>
  %12 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %12, %11, %7 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[10,5],f32>
}

// -----
// case: opinfo/matmul/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,10],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.matmul %arg0, %arg1 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}
