// iree-conformance graphs, format 1
// case: opinfo/linalg.multi_dot/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4],f32>, %arg1: !torch.vtensor<[4,3],f32>, %arg2: !torch.vtensor<[3,5],f32>, %arg3: !torch.vtensor<[5,3],f32>, %arg4: !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg3, %arg4 : !torch.vtensor<[5,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[5,2],f32>
  %1 = torch.aten.mm %arg2, %0 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[5,2],f32> -> !torch.vtensor<[3,2],f32>
  %2 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[2,3],f32>
  %3 = torch.aten.mm %2, %1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,2],f32>
  %int2 = torch.constant.int 2
  %4 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %3, %4 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  return %5 : !torch.vtensor<[2,2],f32>
}

// -----
// case: opinfo/linalg.multi_dot/f32-1
func.func @main(%arg0: !torch.vtensor<[5,4],f32>, %arg1: !torch.vtensor<[4,0],f32>, %arg2: !torch.vtensor<[0,2],f32>) -> !torch.vtensor<[5,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[5,4],f32>, !torch.vtensor<[4,0],f32> -> !torch.vtensor<[5,0],f32>
  %1 = torch.aten.mm %0, %arg2 : !torch.vtensor<[5,0],f32>, !torch.vtensor<[0,2],f32> -> !torch.vtensor<[5,2],f32>
  %int5 = torch.constant.int 5
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int5, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %1, %2 : !torch.vtensor<[5,2],f32>, !torch.list<int> -> !torch.vtensor<[5,2],f32>
  return %3 : !torch.vtensor<[5,2],f32>
}

// -----
// case: opinfo/linalg.multi_dot/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2],f16>, %arg1: !torch.vtensor<[2,1],f16>) -> !torch.vtensor<[1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[1,2],f16>, !torch.vtensor<[2,1],f16> -> !torch.vtensor<[1,1],f16>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[1,1],f16>, !torch.list<int> -> !torch.vtensor<[1,1],f16>
  return %2 : !torch.vtensor<[1,1],f16>
}

// -----
// case: opinfo/linalg.multi_dot/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4],bf16>, %arg1: !torch.vtensor<[4,3],bf16>, %arg2: !torch.vtensor<[3,5],bf16>, %arg3: !torch.vtensor<[5,3],bf16>, %arg4: !torch.vtensor<[3,2],bf16>) -> !torch.vtensor<[2,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg3, %arg4 : !torch.vtensor<[5,3],bf16>, !torch.vtensor<[3,2],bf16> -> !torch.vtensor<[5,2],bf16>
  %1 = torch.aten.mm %arg2, %0 : !torch.vtensor<[3,5],bf16>, !torch.vtensor<[5,2],bf16> -> !torch.vtensor<[3,2],bf16>
  %2 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[2,4],bf16>, !torch.vtensor<[4,3],bf16> -> !torch.vtensor<[2,3],bf16>
  %3 = torch.aten.mm %2, %1 : !torch.vtensor<[2,3],bf16>, !torch.vtensor<[3,2],bf16> -> !torch.vtensor<[2,2],bf16>
  %int2 = torch.constant.int 2
  %4 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %3, %4 : !torch.vtensor<[2,2],bf16>, !torch.list<int> -> !torch.vtensor<[2,2],bf16>
  return %5 : !torch.vtensor<[2,2],bf16>
}

// -----
// case: opinfo/linalg.multi_dot/i32-3
func.func @main(%arg0: !torch.vtensor<[2,0],si32>, %arg1: !torch.vtensor<[0,2],si32>) -> !torch.vtensor<[2,2],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[2,0],si32>, !torch.vtensor<[0,2],si32> -> !torch.vtensor<[2,2],si32>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[2,2],si32>, !torch.list<int> -> !torch.vtensor<[2,2],si32>
  return %2 : !torch.vtensor<[2,2],si32>
}

// -----
// case: opinfo/linalg.multi_dot/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2],f32>, %arg1: !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[1,2],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[1,1],f32>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  return %2 : !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/linalg.multi_dot/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4],f32>, %arg1: !torch.vtensor<[4,3],f32>, %arg2: !torch.vtensor<[3,5],f32>, %arg3: !torch.vtensor<[5,3],f32>, %arg4: !torch.vtensor<[3,2],f32>, %arg5: !torch.vtensor<[2,2],f32>) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,4],f32>, !torch.vtensor<[4,3],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[5,3],f32>, !torch.vtensor<[3,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4],f32>, !torch.none -> !torch.vtensor<[2,4],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[4,3],f32>, !torch.none -> !torch.vtensor<[4,3],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[3,5],f32>, !torch.none -> !torch.vtensor<[3,5],f32>
  %3 = torch.aten.clone %arg3, %none : !torch.vtensor<[5,3],f32>, !torch.none -> !torch.vtensor<[5,3],f32>
  %4 = torch.aten.clone %arg4, %none : !torch.vtensor<[3,2],f32>, !torch.none -> !torch.vtensor<[3,2],f32>
  %5 = torch.aten.mm %3, %4 : !torch.vtensor<[5,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[5,2],f32>
  %6 = torch.aten.mm %2, %5 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[5,2],f32> -> !torch.vtensor<[3,2],f32>
  %7 = torch.aten.mm %0, %1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[2,3],f32>
  %int2 = torch.constant.int 2
  %8 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %arg5, %8 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  %10 = torch.aten.t %7 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,2],f32>
  %11 = torch.aten.mm %10, %9 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[2,2],f32> -> !torch.vtensor<[3,2],f32>
  %12 = torch.aten.t %6 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,3],f32>
  %13 = torch.aten.mm %9, %12 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %14 = torch.aten.t %0 : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[4,2],f32>
  %15 = torch.aten.mm %14, %13 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[4,3],f32>
  %16 = torch.aten.t %1 : !torch.vtensor<[4,3],f32> -> !torch.vtensor<[3,4],f32>
  %17 = torch.aten.mm %13, %16 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3,4],f32> -> !torch.vtensor<[2,4],f32>
  %18 = torch.aten.t %2 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[5,3],f32>
  %19 = torch.aten.mm %18, %11 : !torch.vtensor<[5,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[5,2],f32>
  %20 = torch.aten.t %5 : !torch.vtensor<[5,2],f32> -> !torch.vtensor<[2,5],f32>
  %21 = torch.aten.mm %11, %20 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[2,5],f32> -> !torch.vtensor<[3,5],f32>
  %22 = torch.aten.t %3 : !torch.vtensor<[5,3],f32> -> !torch.vtensor<[3,5],f32>
  %23 = torch.aten.mm %22, %19 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[5,2],f32> -> !torch.vtensor<[3,2],f32>
  %24 = torch.aten.t %4 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,3],f32>
  %25 = torch.aten.mm %19, %24 : !torch.vtensor<[5,2],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[5,3],f32>
  %26 = torch.aten.mm %arg3, %arg4 : !torch.vtensor<[5,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[5,2],f32>
  %27 = torch.aten.mm %arg2, %26 : !torch.vtensor<[3,5],f32>, !torch.vtensor<[5,2],f32> -> !torch.vtensor<[3,2],f32>
  %28 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[2,3],f32>
  %29 = torch.aten.mm %28, %27 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,2],f32>
  %30 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.view %29, %30 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  return %31, %17, %15, %21, %25, %23 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,4],f32>, !torch.vtensor<[4,3],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[5,3],f32>, !torch.vtensor<[3,2],f32>
}
