// iree-conformance graphs, format 1
// case: opinfo/max_unpool2d.grad/f32-0
func.func @main(%arg0: !torch.vtensor<[1,2,2,3],f32>, %arg1: !torch.vtensor<[1,2,2,3],si64>) -> !torch.vtensor<[1,2,6,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int6, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.max_unpool2d %arg0, %arg1, %0 : !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,6],f32>
  return %1 : !torch.vtensor<[1,2,6,6],f32>
}

// -----
// case: opinfo/max_unpool2d.grad/f32-1
func.func @main(%arg0: !torch.vtensor<[2,2,1,2],f32>, %arg1: !torch.vtensor<[2,2,1,2],si64>) -> !torch.vtensor<[2,2,3,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int3, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.max_unpool2d %arg0, %arg1, %0 : !torch.vtensor<[2,2,1,2],f32>, !torch.vtensor<[2,2,1,2],si64>, !torch.list<int> -> !torch.vtensor<[2,2,3,6],f32>
  return %1 : !torch.vtensor<[2,2,3,6],f32>
}

// -----
// case: opinfo/max_unpool2d.grad/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,2,2],f16>, %arg1: !torch.vtensor<[1,2,2,2],si64>) -> !torch.vtensor<[1,2,6,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int6, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.max_unpool2d %arg0, %arg1, %0 : !torch.vtensor<[1,2,2,2],f16>, !torch.vtensor<[1,2,2,2],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,6],f16>
  return %1 : !torch.vtensor<[1,2,6,6],f16>
}

// -----
// case: opinfo/max_unpool2d.grad/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,2,2,2],bf16>, %arg1: !torch.vtensor<[1,2,2,2],si64>) -> !torch.vtensor<[1,2,6,6],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int6, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.max_unpool2d %arg0, %arg1, %0 : !torch.vtensor<[1,2,2,2],bf16>, !torch.vtensor<[1,2,2,2],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,6],bf16>
  return %1 : !torch.vtensor<[1,2,6,6],bf16>
}

// -----
// case: opinfo/max_unpool2d.grad/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2,1,2],f32>, %arg1: !torch.vtensor<[1,2,1,2],si64>) -> !torch.vtensor<[1,2,3,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int3, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.max_unpool2d %arg0, %arg1, %0 : !torch.vtensor<[1,2,1,2],f32>, !torch.vtensor<[1,2,1,2],si64>, !torch.list<int> -> !torch.vtensor<[1,2,3,6],f32>
  return %1 : !torch.vtensor<[1,2,3,6],f32>
}

// -----
// case: opinfo/max_unpool2d.grad/f32-4
func.func @main(%arg0: !torch.vtensor<[1,2,2,3],f32>, %arg1: !torch.vtensor<[1,2,2,3],si64>) -> !torch.vtensor<[1,2,6,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.prim.ListConstruct %int6, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.max_unpool2d %arg0, %arg1, %0 : !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,6],f32>
  return %1 : !torch.vtensor<[1,2,6,6],f32>
}

// -----
// case: opinfo/max_unpool2d.grad/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,2,2,3],f32>, %arg1: !torch.vtensor<[1,2,2,3],si64>, %arg2: !torch.vtensor<[1,2,6,6],f32>) -> (!torch.vtensor<[1,2,6,6],f32>, !torch.vtensor<[1,2,2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[1,2,2,3],si64>, !torch.none -> !torch.vtensor<[1,2,2,3],si64>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int1, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[1,2,2,3],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6],si64>
  %3 = torch.prim.ListConstruct %int1, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %arg2, %3 : !torch.vtensor<[1,2,6,6],f32>, !torch.list<int> -> !torch.vtensor<[1,2,36],f32>
  %false = torch.constant.bool false
  %5 = torch.aten.gather %4, %int-1, %2, %false : !torch.vtensor<[1,2,36],f32>, !torch.int, !torch.vtensor<[1,2,6],si64>, !torch.bool -> !torch.vtensor<[1,2,6],f32>
  %int3 = torch.constant.int 3
  %6 = torch.prim.ListConstruct %int1, %int2, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %5, %6 : !torch.vtensor<[1,2,6],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,3],f32>
  %int6 = torch.constant.int 6
  %8 = torch.prim.ListConstruct %int6, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.max_unpool2d %arg0, %arg1, %8 : !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,6],f32>
  return %9, %7 : !torch.vtensor<[1,2,6,6],f32>, !torch.vtensor<[1,2,2,3],f32>
}
