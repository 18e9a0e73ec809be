// iree-conformance graphs, format 1
// case: opinfo/conv1d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,8],f32>, %arg1: !torch.vtensor<[2,2,3],f32>, %arg2: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.conv1d %arg0, %arg1, %arg2, %0, %1, %2, %int2 : !torch.vtensor<[2,4,8],f32>, !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,2,2],f32>
  return %3 : !torch.vtensor<[2,2,2],f32>
}

// -----
// case: opinfo/conv1d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,4,5],f32>, %arg1: !torch.vtensor<[1,4,3],f32>) -> !torch.vtensor<[1,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %str = torch.constant.str "valid"
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.conv1d.padding %arg0, %arg1, %none, %0, %str, %1, %int1 : !torch.vtensor<[1,4,5],f32>, !torch.vtensor<[1,4,3],f32>, !torch.none, !torch.list<int>, !torch.str, !torch.list<int>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  return %2 : !torch.vtensor<[1,1,2],f32>
}

// -----
// case: opinfo/conv1d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,4],f16>, %arg1: !torch.vtensor<[2,1,4],f16>, %arg2: !torch.vtensor<[2],f16>) -> !torch.vtensor<[2,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %str = torch.constant.str "same"
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.conv1d.padding %arg0, %arg1, %arg2, %0, %str, %1, %int2 : !torch.vtensor<[2,4],f16>, !torch.vtensor<[2,1,4],f16>, !torch.vtensor<[2],f16>, !torch.list<int>, !torch.str, !torch.list<int>, !torch.int -> !torch.vtensor<[2,4],f16>
  return %2 : !torch.vtensor<[2,4],f16>
}

// -----
// case: opinfo/conv1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,8],bf16>, %arg1: !torch.vtensor<[2,2,3],bf16>, %arg2: !torch.vtensor<[2],bf16>) -> !torch.vtensor<[2,2,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.conv1d %arg0, %arg1, %arg2, %0, %1, %2, %int2 : !torch.vtensor<[2,4,8],bf16>, !torch.vtensor<[2,2,3],bf16>, !torch.vtensor<[2],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,2,2],bf16>
  return %3 : !torch.vtensor<[2,2,2],bf16>
}

// -----
// case: opinfo/conv1d/i64-3
func.func @main(%arg0: !torch.vtensor<[1,3,4],si64>, %arg1: !torch.vtensor<[3,3,3],si64>, %arg2: !torch.vtensor<[3],si64>) -> !torch.vtensor<[1,3,3],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.conv1d %arg0, %arg1, %arg2, %0, %1, %2, %int1 : !torch.vtensor<[1,3,4],si64>, !torch.vtensor<[3,3,3],si64>, !torch.vtensor<[3],si64>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,3,3],si64>
  return %3 : !torch.vtensor<[1,3,3],si64>
}

// -----
// case: opinfo/conv1d/f32-plain
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[3,4,3],f32>) -> !torch.vtensor<[3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.conv1d %arg0, %arg1, %none, %0, %1, %2, %int1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[3,4,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[3,3],f32>
  return %3 : !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/conv1d/f32-4
func.func @main(%arg0: !torch.vtensor<[1,4,5],f32>, %arg1: !torch.vtensor<[3,4,3],f32>) -> !torch.vtensor<[1,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.conv1d %arg0, %arg1, %none, %0, %1, %2, %int1 : !torch.vtensor<[1,4,5],f32>, !torch.vtensor<[3,4,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,3,3],f32>
  return %3 : !torch.vtensor<[1,3,3],f32>
}

// -----
// case: opinfo/conv1d/f32-5
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[3,4,3],f32>) -> !torch.vtensor<[3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.conv1d %arg0, %arg1, %none, %0, %1, %2, %int1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[3,4,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[3,3],f32>
  return %3 : !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/conv1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,8],f32>, %arg1: !torch.vtensor<[2,2,3],f32>, %arg2: !torch.vtensor<[2],f32>, %arg3: !torch.vtensor<[2,2,2],f32>) -> (!torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,4,8],f32>, !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,8],f32>, !torch.none -> !torch.vtensor<[2,4,8],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,2,3],f32>, !torch.none -> !torch.vtensor<[2,2,3],f32>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %6 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg3, %0, %1, %2, %3, %4, %5, %false, %6, %int2, %7 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,4,8],f32>, !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,4,8],f32>, !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2],f32>
  %8 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.conv1d %arg0, %arg1, %arg2, %8, %9, %10, %int2 : !torch.vtensor<[2,4,8],f32>, !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,2,2],f32>
  return %11, %result0, %result1, %result2 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,4,8],f32>, !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2],f32>
}
