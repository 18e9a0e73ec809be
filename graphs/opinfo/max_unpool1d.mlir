// iree-conformance graphs, format 1
// case: opinfo/max_unpool1d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,2,4],f32>, %arg1: !torch.vtensor<[1,2,4],si64>) -> !torch.vtensor<[1,2,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[1,2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4,1],f32>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[1,2,4],si64>, !torch.int -> !torch.vtensor<[1,2,4,1],si64>
  %int6 = torch.constant.int 6
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int6, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool2d %0, %1, %2 : !torch.vtensor<[1,2,4,1],f32>, !torch.vtensor<[1,2,4,1],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,1],f32>
  %4 = torch.aten.squeeze.dim %3, %int-1 : !torch.vtensor<[1,2,6,1],f32>, !torch.int -> !torch.vtensor<[1,2,6],f32>
  return %4 : !torch.vtensor<[1,2,6],f32>
}

// -----
// case: opinfo/max_unpool1d/f32-1
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>, %arg1: !torch.vtensor<[2,2,2],si64>) -> !torch.vtensor<[2,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[2,2,2],f32>, !torch.int -> !torch.vtensor<[2,2,2,1],f32>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[2,2,2],si64>, !torch.int -> !torch.vtensor<[2,2,2,1],si64>
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int3, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool2d %0, %1, %2 : !torch.vtensor<[2,2,2,1],f32>, !torch.vtensor<[2,2,2,1],si64>, !torch.list<int> -> !torch.vtensor<[2,2,3,1],f32>
  %4 = torch.aten.squeeze.dim %3, %int-1 : !torch.vtensor<[2,2,3,1],f32>, !torch.int -> !torch.vtensor<[2,2,3],f32>
  return %4 : !torch.vtensor<[2,2,3],f32>
}

// -----
// case: opinfo/max_unpool1d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,2,1],f16>, %arg1: !torch.vtensor<[2,2,1],si64>) -> !torch.vtensor<[2,2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[2,2,1],f16>, !torch.int -> !torch.vtensor<[2,2,1,1],f16>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[2,2,1],si64>, !torch.int -> !torch.vtensor<[2,2,1,1],si64>
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int3, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool2d %0, %1, %2 : !torch.vtensor<[2,2,1,1],f16>, !torch.vtensor<[2,2,1,1],si64>, !torch.list<int> -> !torch.vtensor<[2,2,3,1],f16>
  %4 = torch.aten.squeeze.dim %3, %int-1 : !torch.vtensor<[2,2,3,1],f16>, !torch.int -> !torch.vtensor<[2,2,3],f16>
  return %4 : !torch.vtensor<[2,2,3],f16>
}

// -----
// case: opinfo/max_unpool1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,2,4],bf16>, %arg1: !torch.vtensor<[1,2,4],si64>) -> !torch.vtensor<[1,2,6],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[1,2,4],bf16>, !torch.int -> !torch.vtensor<[1,2,4,1],bf16>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[1,2,4],si64>, !torch.int -> !torch.vtensor<[1,2,4,1],si64>
  %int6 = torch.constant.int 6
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int6, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool2d %0, %1, %2 : !torch.vtensor<[1,2,4,1],bf16>, !torch.vtensor<[1,2,4,1],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,1],bf16>
  %4 = torch.aten.squeeze.dim %3, %int-1 : !torch.vtensor<[1,2,6,1],bf16>, !torch.int -> !torch.vtensor<[1,2,6],bf16>
  return %4 : !torch.vtensor<[1,2,6],bf16>
}

// -----
// case: opinfo/max_unpool1d/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2,1],f32>, %arg1: !torch.vtensor<[1,2,1],si64>) -> !torch.vtensor<[1,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[1,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,1,1],f32>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[1,2,1],si64>, !torch.int -> !torch.vtensor<[1,2,1,1],si64>
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int3, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool2d %0, %1, %2 : !torch.vtensor<[1,2,1,1],f32>, !torch.vtensor<[1,2,1,1],si64>, !torch.list<int> -> !torch.vtensor<[1,2,3,1],f32>
  %4 = torch.aten.squeeze.dim %3, %int-1 : !torch.vtensor<[1,2,3,1],f32>, !torch.int -> !torch.vtensor<[1,2,3],f32>
  return %4 : !torch.vtensor<[1,2,3],f32>
}

// -----
// case: opinfo/max_unpool1d/f32-4
func.func @main(%arg0: !torch.vtensor<[1,2,4],f32>, %arg1: !torch.vtensor<[1,2,4],si64>) -> !torch.vtensor<[1,2,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[1,2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4,1],f32>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[1,2,4],si64>, !torch.int -> !torch.vtensor<[1,2,4,1],si64>
  %int6 = torch.constant.int 6
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int6, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool2d %0, %1, %2 : !torch.vtensor<[1,2,4,1],f32>, !torch.vtensor<[1,2,4,1],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,1],f32>
  %4 = torch.aten.squeeze.dim %3, %int-1 : !torch.vtensor<[1,2,6,1],f32>, !torch.int -> !torch.vtensor<[1,2,6],f32>
  return %4 : !torch.vtensor<[1,2,6],f32>
}

// -----
// case: opinfo/max_unpool1d/f32-5
func.func @main(%arg0: !torch.vtensor<[1,2,4],f32>, %arg1: !torch.vtensor<[1,2,4],si64>) -> !torch.vtensor<[1,2,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[1,2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4,1],f32>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[1,2,4],si64>, !torch.int -> !torch.vtensor<[1,2,4,1],si64>
  %int6 = torch.constant.int 6
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int6, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.max_unpool2d %0, %1, %2 : !torch.vtensor<[1,2,4,1],f32>, !torch.vtensor<[1,2,4,1],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,1],f32>
  %4 = torch.aten.squeeze.dim %3, %int-1 : !torch.vtensor<[1,2,6,1],f32>, !torch.int -> !torch.vtensor<[1,2,6],f32>
  return %4 : !torch.vtensor<[1,2,6],f32>
}

// -----
// case: opinfo/max_unpool1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,2,4],f32>, %arg1: !torch.vtensor<[1,2,4],si64>, %arg2: !torch.vtensor<[1,2,6],f32>) -> (!torch.vtensor<[1,2,6],f32>, !torch.vtensor<[1,2,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[1,2,4],si64>, !torch.none -> !torch.vtensor<[1,2,4],si64>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.unsqueeze %0, %int-1 : !torch.vtensor<[1,2,4],si64>, !torch.int -> !torch.vtensor<[1,2,4,1],si64>
  %int3 = torch.constant.int 3
  %2 = torch.aten.unsqueeze %arg2, %int3 : !torch.vtensor<[1,2,6],f32>, !torch.int -> !torch.vtensor<[1,2,6,1],f32>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int1, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %1, %3 : !torch.vtensor<[1,2,4,1],si64>, !torch.list<int> -> !torch.vtensor<[1,2,4],si64>
  %5 = torch.prim.ListConstruct %int1, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.view %2, %5 : !torch.vtensor<[1,2,6,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,6],f32>
  %false = torch.constant.bool false
  %7 = torch.aten.gather %6, %int-1, %4, %false : !torch.vtensor<[1,2,6],f32>, !torch.int, !torch.vtensor<[1,2,4],si64>, !torch.bool -> !torch.vtensor<[1,2,4],f32>
  %int4 = torch.constant.int 4
  %8 = torch.prim.ListConstruct %int1, %int2, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4,1],f32>
  %10 = torch.aten.squeeze.dim %9, %int-1 : !torch.vtensor<[1,2,4,1],f32>, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %11 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[1,2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4,1],f32>
  %12 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[1,2,4],si64>, !torch.int -> !torch.vtensor<[1,2,4,1],si64>
  %int6 = torch.constant.int 6
  %13 = torch.prim.ListConstruct %int6, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.max_unpool2d %11, %12, %13 : !torch.vtensor<[1,2,4,1],f32>, !torch.vtensor<[1,2,4,1],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6,1],f32>
  %15 = torch.aten.squeeze.dim %14, %int-1 : !torch.vtensor<[1,2,6,1],f32>, !torch.int -> !torch.vtensor<[1,2,6],f32>
  return %15, %10 : !torch.vtensor<[1,2,6],f32>, !torch.vtensor<[1,2,4],f32>
}
