// iree-conformance graphs, format 1
// case: opinfo/tensordot/f32-0
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>, %arg1: !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int0, %int-2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int2, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %1, %2 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4],f32>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg1, %4 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %6 = torch.prim.ListConstruct %int4, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %5, %6 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  %8 = torch.aten.mm %3, %7 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4,2],f32> -> !torch.vtensor<[2,2],f32>
  %9 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  return %10 : !torch.vtensor<[2,2],f32>
}

// -----
// case: opinfo/tensordot/f32-1
func.func @main(%arg0: !torch.vtensor<[2,2,1],f32>, %arg1: !torch.vtensor<[2,1,2],f32>) -> !torch.vtensor<[1,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2],f32>
  %2 = torch.prim.ListConstruct %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[2,1,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,1],f32>
  %4 = torch.aten.squeeze %3 : !torch.vtensor<[2,2,1],f32> -> !torch.vtensor<[2,2],f32>
  %5 = torch.aten.squeeze %1 : !torch.vtensor<[1,2,2],f32> -> !torch.vtensor<[2,2],f32>
  %6 = torch.aten.mul.Tensor %5, %4 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32> -> !torch.vtensor<[2,2],f32>
  %int6 = torch.constant.int 6
  %7 = torch.aten.sum %6, %int6 : !torch.vtensor<[2,2],f32>, !torch.int -> !torch.vtensor<[],f32>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  return %9 : !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/tensordot/f16-2
func.func @main(%arg0: !torch.vtensor<[1,1,1],f16>, %arg1: !torch.vtensor<[2,1,2],f16>) -> !torch.vtensor<[1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %int5 = torch.constant.int 5
  %1 = torch.aten.sum.dim_IntList %arg1, %0, %true, %int5 : !torch.vtensor<[2,1,2],f16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[2,1,1],f16>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.sum.dim_IntList %1, %2, %true, %int5 : !torch.vtensor<[2,1,1],f16>, !torch.list<int>, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],f16>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[1,1,1],f16>, !torch.list<int> -> !torch.vtensor<[1,1,1],f16>
  %6 = torch.prim.ListConstruct %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.permute %3, %6 : !torch.vtensor<[1,1,1],f16>, !torch.list<int> -> !torch.vtensor<[1,1,1],f16>
  %8 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[1,1,1],f16>, !torch.list<int> -> !torch.vtensor<[1],f16>
  %10 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.view %5, %10 : !torch.vtensor<[1,1,1],f16>, !torch.list<int> -> !torch.vtensor<[1],f16>
  %12 = torch.aten.dot %11, %9 : !torch.vtensor<[1],f16>, !torch.vtensor<[1],f16> -> !torch.vtensor<[],f16>
  %13 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.view %12, %13 : !torch.vtensor<[],f16>, !torch.list<int> -> !torch.vtensor<[1,1],f16>
  return %14 : !torch.vtensor<[1,1],f16>
}

// -----
// case: opinfo/tensordot/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,2,2],bf16>, %arg1: !torch.vtensor<[2,2,2],bf16>) -> !torch.vtensor<[2,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int0, %int-2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[2,2,2],bf16>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int2, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %1, %2 : !torch.vtensor<[2,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[2,4],bf16>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg1, %4 : !torch.vtensor<[2,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[2,2,2],bf16>
  %6 = torch.prim.ListConstruct %int4, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %5, %6 : !torch.vtensor<[2,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[4,2],bf16>
  %8 = torch.aten.mm %3, %7 : !torch.vtensor<[2,4],bf16>, !torch.vtensor<[4,2],bf16> -> !torch.vtensor<[2,2],bf16>
  %9 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[2,2],bf16>, !torch.list<int> -> !torch.vtensor<[2,2],bf16>
  return %10 : !torch.vtensor<[2,2],bf16>
}

// -----
// case: opinfo/tensordot/i32-3
func.func @main(%arg0: !torch.vtensor<[2,2,2],si32>, %arg1: !torch.vtensor<[2,2,2],si32>) -> !torch.vtensor<[2,2],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int0, %int-2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,2,2],si32>, !torch.list<int> -> !torch.vtensor<[2,2,2],si32>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int2, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %1, %2 : !torch.vtensor<[2,2,2],si32>, !torch.list<int> -> !torch.vtensor<[2,4],si32>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg1, %4 : !torch.vtensor<[2,2,2],si32>, !torch.list<int> -> !torch.vtensor<[2,2,2],si32>
  %6 = torch.prim.ListConstruct %int4, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %5, %6 : !torch.vtensor<[2,2,2],si32>, !torch.list<int> -> !torch.vtensor<[4,2],si32>
  %8 = torch.aten.mm %3, %7 : !torch.vtensor<[2,4],si32>, !torch.vtensor<[4,2],si32> -> !torch.vtensor<[2,2],si32>
  %9 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[2,2],si32>, !torch.list<int> -> !torch.vtensor<[2,2],si32>
  return %10 : !torch.vtensor<[2,2],si32>
}

// -----
// case: opinfo/tensordot/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>, %arg1: !torch.vtensor<[2,2,2],f32>, %arg2: !torch.vtensor<[2,2],f32>) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,2,2],f32>, !torch.none -> !torch.vtensor<[2,2,2],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,2,2],f32>, !torch.none -> !torch.vtensor<[2,2,2],f32>
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int0, %int-2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %0, %2 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %4 = torch.prim.ListConstruct %int2, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %3, %4 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4],f32>
  %int1 = torch.constant.int 1
  %6 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.permute %1, %6 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %8 = torch.prim.ListConstruct %int4, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  %10 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %arg2, %10 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  %12 = torch.aten.t %5 : !torch.vtensor<[2,4],f32> -> !torch.vtensor<[4,2],f32>
  %13 = torch.aten.mm %12, %11 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[2,2],f32> -> !torch.vtensor<[4,2],f32>
  %14 = torch.aten.t %9 : !torch.vtensor<[4,2],f32> -> !torch.vtensor<[2,4],f32>
  %15 = torch.aten.mm %11, %14 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %16 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.view %13, %16 : !torch.vtensor<[4,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %18 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.permute %17, %18 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %20 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %15, %20 : !torch.vtensor<[2,4],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %22 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.permute %21, %22 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %24 = torch.prim.ListConstruct %int0, %int-2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.permute %arg0, %24 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %26 = torch.prim.ListConstruct %int2, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.view %25, %26 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4],f32>
  %28 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.permute %arg1, %28 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2],f32>
  %30 = torch.prim.ListConstruct %int4, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.view %29, %30 : !torch.vtensor<[2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  %32 = torch.aten.mm %27, %31 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4,2],f32> -> !torch.vtensor<[2,2],f32>
  %33 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %34 = torch.aten.view %32, %33 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2],f32>
  return %34, %23, %19 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32>
}
