// iree-conformance graphs, format 1
// case: opinfo/outer/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.outer %arg0, %arg1 : !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  return %0 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/outer/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[10],f16>) -> !torch.vtensor<[5,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.outer %arg0, %arg1 : !torch.vtensor<[5],f16>, !torch.vtensor<[10],f16> -> !torch.vtensor<[5,10],f16>
  return %0 : !torch.vtensor<[5,10],f16>
}

// -----
// case: opinfo/outer/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>, %arg1: !torch.vtensor<[10],bf16>) -> !torch.vtensor<[5,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.outer %arg0, %arg1 : !torch.vtensor<[5],bf16>, !torch.vtensor<[10],bf16> -> !torch.vtensor<[5,10],bf16>
  return %0 : !torch.vtensor<[5,10],bf16>
}

// -----
// case: opinfo/outer/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[10],si32>) -> !torch.vtensor<[5,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.outer %arg0, %arg1 : !torch.vtensor<[5],si32>, !torch.vtensor<[10],si32> -> !torch.vtensor<[5,10],si32>
  return %0 : !torch.vtensor<[5,10],si32>
}

// -----
// case: opinfo/outer/bool-0
func.func @main(%arg0: !torch.vtensor<[5],i1>, %arg1: !torch.vtensor<[10],i1>) -> !torch.vtensor<[5,10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.outer %arg0, %arg1 : !torch.vtensor<[5],i1>, !torch.vtensor<[10],i1> -> !torch.vtensor<[5,10],i1>
  return %0 : !torch.vtensor<[5,10],i1>
}

// -----
// case: opinfo/outer/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>, %arg2: !torch.vtensor<[5,10],f32>) -> (!torch.vtensor<[5,10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int5, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %0, %2 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[5,1],f32>
  %4 = torch.aten.mul.Tensor %arg2, %3 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.mul.Tensor %arg2, %1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.sum.dim_IntList %5, %6, %true, %none : !torch.vtensor<[5,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1],f32>
  %int0 = torch.constant.int 0
  %8 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.sum.dim_IntList %4, %8, %true, %none : !torch.vtensor<[5,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,10],f32>
  %int10 = torch.constant.int 10
  %10 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[1,10],f32>, !torch.list<int> -> !torch.vtensor<[10],f32>
  %12 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.view %7, %12 : !torch.vtensor<[5,1],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %14 = torch.aten.outer %arg0, %arg1 : !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  return %14, %13, %11 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/outer/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.outer %arg0, %arg1 : !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[5,10],f32>
  return %0 : !torch.vtensor<[5,10],f32>
}
