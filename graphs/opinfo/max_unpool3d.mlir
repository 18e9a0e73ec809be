// iree-conformance graphs, format 1
// case: opinfo/max_unpool3d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,2,4,7,3],f32>, %arg1: !torch.vtensor<[2,2,4,7,3],si64>) -> !torch.vtensor<[2,2,6,6,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int6, %int6, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool3d %arg0, %arg1, %0, %1, %2 : !torch.vtensor<[2,2,4,7,3],f32>, !torch.vtensor<[2,2,4,7,3],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,2,6,6,5],f32>
  return %3 : !torch.vtensor<[2,2,6,6,5],f32>
}

// -----
// case: opinfo/max_unpool3d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,2,1,3,2],f32>, %arg1: !torch.vtensor<[1,2,1,3,2],si64>) -> !torch.vtensor<[1,2,3,6,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int3, %int6, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool3d %arg0, %arg1, %0, %1, %2 : !torch.vtensor<[1,2,1,3,2],f32>, !torch.vtensor<[1,2,1,3,2],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[1,2,3,6,5],f32>
  return %3 : !torch.vtensor<[1,2,3,6,5],f32>
}

// -----
// case: opinfo/max_unpool3d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,3,4,2],f16>, %arg1: !torch.vtensor<[1,2,3,4,2],si64>) -> !torch.vtensor<[1,2,6,6,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int6, %int6, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int3, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool3d %arg0, %arg1, %0, %1, %2 : !torch.vtensor<[1,2,3,4,2],f16>, !torch.vtensor<[1,2,3,4,2],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[1,2,6,6,5],f16>
  return %3 : !torch.vtensor<[1,2,6,6,5],f16>
}

// -----
// case: opinfo/max_unpool3d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,2,4,7,3],bf16>, %arg1: !torch.vtensor<[2,2,4,7,3],si64>) -> !torch.vtensor<[2,2,6,6,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int6, %int6, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool3d %arg0, %arg1, %0, %1, %2 : !torch.vtensor<[2,2,4,7,3],bf16>, !torch.vtensor<[2,2,4,7,3],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,2,6,6,5],bf16>
  return %3 : !torch.vtensor<[2,2,6,6,5],bf16>
}

// -----
// case: opinfo/max_unpool3d/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2,1,2,2],f32>, %arg1: !torch.vtensor<[1,2,1,2,2],si64>) -> !torch.vtensor<[1,2,3,6,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int3, %int6, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool3d %arg0, %arg1, %0, %1, %2 : !torch.vtensor<[1,2,1,2,2],f32>, !torch.vtensor<[1,2,1,2,2],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[1,2,3,6,5],f32>
  return %3 : !torch.vtensor<[1,2,3,6,5],f32>
}

// -----
// case: opinfo/max_unpool3d/f32-4
func.func @main(%arg0: !torch.vtensor<[2,2,2,3,1],f32>, %arg1: !torch.vtensor<[2,2,2,3,1],si64>) -> !torch.vtensor<[2,2,6,6,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int6, %int6, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int3, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool3d %arg0, %arg1, %0, %1, %2 : !torch.vtensor<[2,2,2,3,1],f32>, !torch.vtensor<[2,2,2,3,1],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,2,6,6,5],f32>
  return %3 : !torch.vtensor<[2,2,6,6,5],f32>
}

// -----
// case: opinfo/max_unpool3d/f32-5
func.func @main(%arg0: !torch.vtensor<[1,2,2,3,1],f32>, %arg1: !torch.vtensor<[1,2,2,3,1],si64>) -> !torch.vtensor<[1,2,6,6,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int6, %int6, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int3, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool3d %arg0, %arg1, %0, %1, %2 : !torch.vtensor<[1,2,2,3,1],f32>, !torch.vtensor<[1,2,2,3,1],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[1,2,6,6,5],f32>
  return %3 : !torch.vtensor<[1,2,6,6,5],f32>
}

// -----
// case: opinfo/max_unpool3d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,2,4,7,3],f32>, %arg1: !torch.vtensor<[2,2,4,7,3],si64>, %arg2: !torch.vtensor<[2,2,6,6,5],f32>) -> (!torch.vtensor<[2,2,6,6,5],f32>, !torch.vtensor<[2,2,4,7,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,2,4,7,3],si64>, !torch.none -> !torch.vtensor<[2,2,4,7,3],si64>
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int2, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[2,2,4,7,3],si64>, !torch.list<int> -> !torch.vtensor<[2,2,84],si64>
  %3 = torch.prim.ListConstruct %int2, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %arg2, %3 : !torch.vtensor<[2,2,6,6,5],f32>, !torch.list<int> -> !torch.vtensor<[2,2,180],f32>
  %false = torch.constant.bool false
  %5 = torch.aten.gather %4, %int-1, %2, %false : !torch.vtensor<[2,2,180],f32>, !torch.int, !torch.vtensor<[2,2,84],si64>, !torch.bool -> !torch.vtensor<[2,2,84],f32>
  %int4 = torch.constant.int 4
  %int7 = torch.constant.int 7
  %int3 = torch.constant.int 3
  %6 = torch.prim.ListConstruct %int2, %int2, %int4, %int7, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %5, %6 : !torch.vtensor<[2,2,84],f32>, !torch.list<int> -> !torch.vtensor<[2,2,4,7,3],f32>
  %int6 = torch.constant.int 6
  %int5 = torch.constant.int 5
  %8 = torch.prim.ListConstruct %int6, %int6, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %9 = torch.prim.ListConstruct %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.max_unpool3d %arg0, %arg1, %8, %9, %10 : !torch.vtensor<[2,2,4,7,3],f32>, !torch.vtensor<[2,2,4,7,3],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[2,2,6,6,5],f32>
  return %11, %7 : !torch.vtensor<[2,2,6,6,5],f32>, !torch.vtensor<[2,2,4,7,3],f32>
}
