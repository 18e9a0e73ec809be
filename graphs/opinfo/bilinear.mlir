// iree-conformance graphs, format 1
// case: opinfo/bilinear/f32-0
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[8,8],f32>, %arg2: !torch.vtensor<[8,8,8],f32>, %arg3: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bilinear %arg0, %arg1, %arg2, %arg3 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],f32>
  return %0 : !torch.vtensor<[8,8],f32>
}

// -----
// case: opinfo/bilinear/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[2,3,8],f32>, %arg2: !torch.vtensor<[8,8,8],f32>, %arg3: !torch.vtensor<[8],f32>) -> !torch.vtensor<[2,3,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bilinear %arg0, %arg1, %arg2, %arg3 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8,8,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[2,3,8],f32>
  return %0 : !torch.vtensor<[2,3,8],f32>
}

// -----
// case: opinfo/bilinear/f16-2
func.func @main(%arg0: !torch.vtensor<[8],f16>, %arg1: !torch.vtensor<[8],f16>, %arg2: !torch.vtensor<[8,8,8],f16>, %arg3: !torch.vtensor<[8],f16>) -> !torch.vtensor<[8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bilinear %arg0, %arg1, %arg2, %arg3 : !torch.vtensor<[8],f16>, !torch.vtensor<[8],f16>, !torch.vtensor<[8,8,8],f16>, !torch.vtensor<[8],f16> -> !torch.vtensor<[8],f16>
  return %0 : !torch.vtensor<[8],f16>
}

// -----
// case: opinfo/bilinear/bf16-0
func.func @main(%arg0: !torch.vtensor<[8,8],bf16>, %arg1: !torch.vtensor<[8,8],bf16>, %arg2: !torch.vtensor<[8,8,8],bf16>, %arg3: !torch.vtensor<[8],bf16>) -> !torch.vtensor<[8,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bilinear %arg0, %arg1, %arg2, %arg3 : !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8,8,8],bf16>, !torch.vtensor<[8],bf16> -> !torch.vtensor<[8,8],bf16>
  return %0 : !torch.vtensor<[8,8],bf16>
}

// -----
// case: opinfo/bilinear/i32-3
func.func @main(%arg0: !torch.vtensor<[0,8],si32>, %arg1: !torch.vtensor<[0,8],si32>, %arg2: !torch.vtensor<[8,8,8],si32>, %arg3: !torch.vtensor<[8],si32>) -> !torch.vtensor<[0,8],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.bilinear %arg0, %arg1, %arg2, %arg3 : !torch.vtensor<[0,8],si32>, !torch.vtensor<[0,8],si32>, !torch.vtensor<[8,8,8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[0,8],si32>
  return %0 : !torch.vtensor<[0,8],si32>
}

// -----
// case: opinfo/bilinear/f32-plain
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[5,3,4],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.bilinear %arg0, %arg1, %arg2, %none : !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[5,3,4],f32>, !torch.none -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/bilinear/f32-grad
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[8,8],f32>, %arg2: !torch.vtensor<[8,8,8],f32>, %arg3: !torch.vtensor<[8],f32>, %arg4: !torch.vtensor<[8,8],f32>) -> (!torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8,8],f32>, !torch.vtensor<[8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[8,8,8],f32>, !torch.none -> !torch.vtensor<[8,8,8],f32>
  %int-1 = torch.constant.int -1
  %int8 = torch.constant.int 8
  %3 = torch.prim.ListConstruct %int-1, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %0, %3 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %5 = torch.prim.ListConstruct %int-1, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.view %1, %5 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %int0 = torch.constant.int 0
  %7 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %8 = torch.aten.sum.dim_IntList %arg4, %7, %true, %none : !torch.vtensor<[8,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,8],f32>
  %9 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[1,8],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %11 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %arg4, %11 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %13 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %15 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten._trilinear %12, %2, %6, %13, %14, %15, %16, %int1 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[8,8],f32>
  %18 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %22 = torch.aten._trilinear %4, %12, %6, %18, %19, %20, %21, %int1 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[8,8,8],f32>
  %23 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %25 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten._trilinear %4, %2, %12, %23, %24, %25, %26, %int1 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[8,8],f32>
  %28 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.view %27, %28 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %30 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.view %17, %30 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %32 = torch.aten.bilinear %arg0, %arg1, %arg2, %arg3 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],f32>
  return %32, %31, %29, %22, %10 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8,8],f32>, !torch.vtensor<[8],f32>
}
