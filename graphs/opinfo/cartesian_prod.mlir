// iree-conformance graphs, format 1
// case: opinfo/cartesian_prod/f32-0
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[2],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[8,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int-1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1],f32>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[1,1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],f32>
  %4 = torch.prim.ListConstruct %int1, %int-1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %arg1, %4 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,1],f32>
  %6 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %5, %6, %false : !torch.vtensor<[1,2,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],f32>
  %8 = torch.prim.ListConstruct %int1, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %arg2, %8 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,1,4],f32>
  %10 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.expand %9, %10, %false : !torch.vtensor<[1,1,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],f32>
  %int8 = torch.constant.int 8
  %12 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.view %3, %12 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %int0 = torch.constant.int 0
  %14 = torch.aten.clone %7, %int0 : !torch.vtensor<[1,2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %15 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten._unsafe_view %14, %15 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %17 = torch.aten.clone %11, %int0 : !torch.vtensor<[1,2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %18 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten._unsafe_view %17, %18 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %20 = torch.prim.ListConstruct %13, %16, %19 : (!torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>) -> !torch.list<vtensor>
  %21 = torch.aten.stack %20, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,3],f32>
  return %21 : !torch.vtensor<[8,3],f32>
}

// -----
// case: opinfo/cartesian_prod/f32-1
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int-1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2],f32>
  %4 = torch.prim.ListConstruct %int1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %arg1, %4 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %6 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %5, %6, %false : !torch.vtensor<[1,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2],f32>
  %8 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.view %3, %8 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %10 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.view %7, %10 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %12 = torch.prim.ListConstruct %9, %11 : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.list<vtensor>
  %13 = torch.aten.stack %12, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,2],f32>
  return %13 : !torch.vtensor<[2,2],f32>
}

// -----
// case: opinfo/cartesian_prod/f16-2
func.func @main(%arg0: !torch.vtensor<[1],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/cartesian_prod/bf16-0
func.func @main(%arg0: !torch.vtensor<[1],bf16>, %arg1: !torch.vtensor<[2],bf16>, %arg2: !torch.vtensor<[4],bf16>) -> !torch.vtensor<[8,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int-1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[1],bf16>, !torch.list<int> -> !torch.vtensor<[1,1,1],bf16>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[1,1,1],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],bf16>
  %4 = torch.prim.ListConstruct %int1, %int-1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %arg1, %4 : !torch.vtensor<[2],bf16>, !torch.list<int> -> !torch.vtensor<[1,2,1],bf16>
  %6 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %5, %6, %false : !torch.vtensor<[1,2,1],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],bf16>
  %8 = torch.prim.ListConstruct %int1, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %arg2, %8 : !torch.vtensor<[4],bf16>, !torch.list<int> -> !torch.vtensor<[1,1,4],bf16>
  %10 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.expand %9, %10, %false : !torch.vtensor<[1,1,4],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],bf16>
  %int8 = torch.constant.int 8
  %12 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.view %3, %12 : !torch.vtensor<[1,2,4],bf16>, !torch.list<int> -> !torch.vtensor<[8],bf16>
  %int0 = torch.constant.int 0
  %14 = torch.aten.clone %7, %int0 : !torch.vtensor<[1,2,4],bf16>, !torch.int -> !torch.vtensor<[1,2,4],bf16>
  %15 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten._unsafe_view %14, %15 : !torch.vtensor<[1,2,4],bf16>, !torch.list<int> -> !torch.vtensor<[8],bf16>
  %17 = torch.aten.clone %11, %int0 : !torch.vtensor<[1,2,4],bf16>, !torch.int -> !torch.vtensor<[1,2,4],bf16>
  %18 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten._unsafe_view %17, %18 : !torch.vtensor<[1,2,4],bf16>, !torch.list<int> -> !torch.vtensor<[8],bf16>
  %20 = torch.prim.ListConstruct %13, %16, %19 : (!torch.vtensor<[8],bf16>, !torch.vtensor<[8],bf16>, !torch.vtensor<[8],bf16>) -> !torch.list<vtensor>
  %21 = torch.aten.stack %20, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,3],bf16>
  return %21 : !torch.vtensor<[8,3],bf16>
}

// -----
// case: opinfo/cartesian_prod/i32-3
func.func @main(%arg0: !torch.vtensor<[1],si32>, %arg1: !torch.vtensor<[2],si32>, %arg2: !torch.vtensor<[4],si32>) -> !torch.vtensor<[8,3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int-1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[1],si32>, !torch.list<int> -> !torch.vtensor<[1,1,1],si32>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[1,1,1],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],si32>
  %4 = torch.prim.ListConstruct %int1, %int-1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %arg1, %4 : !torch.vtensor<[2],si32>, !torch.list<int> -> !torch.vtensor<[1,2,1],si32>
  %6 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %5, %6, %false : !torch.vtensor<[1,2,1],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],si32>
  %8 = torch.prim.ListConstruct %int1, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %arg2, %8 : !torch.vtensor<[4],si32>, !torch.list<int> -> !torch.vtensor<[1,1,4],si32>
  %10 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.expand %9, %10, %false : !torch.vtensor<[1,1,4],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],si32>
  %int8 = torch.constant.int 8
  %12 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.view %3, %12 : !torch.vtensor<[1,2,4],si32>, !torch.list<int> -> !torch.vtensor<[8],si32>
  %int0 = torch.constant.int 0
  %14 = torch.aten.clone %7, %int0 : !torch.vtensor<[1,2,4],si32>, !torch.int -> !torch.vtensor<[1,2,4],si32>
  %15 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten._unsafe_view %14, %15 : !torch.vtensor<[1,2,4],si32>, !torch.list<int> -> !torch.vtensor<[8],si32>
  %17 = torch.aten.clone %11, %int0 : !torch.vtensor<[1,2,4],si32>, !torch.int -> !torch.vtensor<[1,2,4],si32>
  %18 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten._unsafe_view %17, %18 : !torch.vtensor<[1,2,4],si32>, !torch.list<int> -> !torch.vtensor<[8],si32>
  %20 = torch.prim.ListConstruct %13, %16, %19 : (!torch.vtensor<[8],si32>, !torch.vtensor<[8],si32>, !torch.vtensor<[8],si32>) -> !torch.list<vtensor>
  %21 = torch.aten.stack %20, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,3],si32>
  return %21 : !torch.vtensor<[8,3],si32>
}

// -----
// case: opinfo/cartesian_prod/bool-0
func.func @main(%arg0: !torch.vtensor<[1],i1>, %arg1: !torch.vtensor<[2],i1>, %arg2: !torch.vtensor<[4],i1>) -> !torch.vtensor<[8,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int-1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[1],i1>, !torch.list<int> -> !torch.vtensor<[1,1,1],i1>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[1,1,1],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],i1>
  %4 = torch.prim.ListConstruct %int1, %int-1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %arg1, %4 : !torch.vtensor<[2],i1>, !torch.list<int> -> !torch.vtensor<[1,2,1],i1>
  %6 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %5, %6, %false : !torch.vtensor<[1,2,1],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],i1>
  %8 = torch.prim.ListConstruct %int1, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %arg2, %8 : !torch.vtensor<[4],i1>, !torch.list<int> -> !torch.vtensor<[1,1,4],i1>
  %10 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.expand %9, %10, %false : !torch.vtensor<[1,1,4],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],i1>
  %int8 = torch.constant.int 8
  %12 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.view %3, %12 : !torch.vtensor<[1,2,4],i1>, !torch.list<int> -> !torch.vtensor<[8],i1>
  %int0 = torch.constant.int 0
  %14 = torch.aten.clone %7, %int0 : !torch.vtensor<[1,2,4],i1>, !torch.int -> !torch.vtensor<[1,2,4],i1>
  %15 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten._unsafe_view %14, %15 : !torch.vtensor<[1,2,4],i1>, !torch.list<int> -> !torch.vtensor<[8],i1>
  %17 = torch.aten.clone %11, %int0 : !torch.vtensor<[1,2,4],i1>, !torch.int -> !torch.vtensor<[1,2,4],i1>
  %18 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %19 = torch.aten._unsafe_view %17, %18 : !torch.vtensor<[1,2,4],i1>, !torch.list<int> -> !torch.vtensor<[8],i1>
  %20 = torch.prim.ListConstruct %13, %16, %19 : (!torch.vtensor<[8],i1>, !torch.vtensor<[8],i1>, !torch.vtensor<[8],i1>) -> !torch.list<vtensor>
  %21 = torch.aten.stack %20, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,3],i1>
  return %21 : !torch.vtensor<[8,3],i1>
}

// -----
// case: opinfo/cartesian_prod/f32-grad
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[2],f32>, %arg2: !torch.vtensor<[4],f32>, %arg3: !torch.vtensor<[8,3],f32>) -> (!torch.vtensor<[8,3],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg3, %int1, %int0 : !torch.vtensor<[8,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %1 = torch.aten.select.int %arg3, %int1, %int1 : !torch.vtensor<[8,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %int2 = torch.constant.int 2
  %2 = torch.aten.select.int %arg3, %int1, %int2 : !torch.vtensor<[8,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %2, %3 : !torch.vtensor<[8],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4],f32>
  %5 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.view %1, %5 : !torch.vtensor<[8],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4],f32>
  %7 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %0, %7 : !torch.vtensor<[8],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4],f32>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %10 = torch.aten.sum.dim_IntList %4, %9, %true, %none : !torch.vtensor<[1,2,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,4],f32>
  %11 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.view %10, %11 : !torch.vtensor<[1,1,4],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %13 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %14 = torch.aten.sum.dim_IntList %6, %13, %true, %none : !torch.vtensor<[1,2,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1],f32>
  %15 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten.view %14, %15 : !torch.vtensor<[1,2,1],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %17 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.sum.dim_IntList %8, %17, %true, %none : !torch.vtensor<[1,2,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],f32>
  %19 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %20 = torch.aten.view %18, %19 : !torch.vtensor<[1,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %int-1 = torch.constant.int -1
  %21 = torch.prim.ListConstruct %int-1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %arg0, %21 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1],f32>
  %23 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %24 = torch.aten.expand %22, %23, %false : !torch.vtensor<[1,1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],f32>
  %25 = torch.prim.ListConstruct %int1, %int-1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %arg1, %25 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,1],f32>
  %27 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.expand %26, %27, %false : !torch.vtensor<[1,2,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],f32>
  %29 = torch.prim.ListConstruct %int1, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.aten.view %arg2, %29 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,1,4],f32>
  %31 = torch.prim.ListConstruct %int1, %int2, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.expand %30, %31, %false : !torch.vtensor<[1,1,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4],f32>
  %int8 = torch.constant.int 8
  %33 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %34 = torch.aten.view %24, %33 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %35 = torch.aten.clone %28, %int0 : !torch.vtensor<[1,2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %36 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %37 = torch.aten._unsafe_view %35, %36 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %38 = torch.aten.clone %32, %int0 : !torch.vtensor<[1,2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %39 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %40 = torch.aten._unsafe_view %38, %39 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %41 = torch.prim.ListConstruct %34, %37, %40 : (!torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>) -> !torch.list<vtensor>
  %42 = torch.aten.stack %41, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,3],f32>
  return %42, %20, %16, %12 : !torch.vtensor<[8,3],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[4],f32>
}
