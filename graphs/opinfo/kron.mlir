// iree-conformance graphs, format 1
// case: opinfo/kron/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,20],f32>) -> !torch.vtensor<[50,100],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int5, %int1, %int5, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten._unsafe_view %arg0, %0 : !torch.vtensor<[5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,1,5,1],f32>
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %2 = torch.prim.ListConstruct %int1, %int10, %int1, %int20 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten._unsafe_view %arg1, %2 : !torch.vtensor<[10,20],f32>, !torch.list<int> -> !torch.vtensor<[1,10,1,20],f32>
  %4 = torch.aten.mul.Tensor %1, %3 : !torch.vtensor<[5,1,5,1],f32>, !torch.vtensor<[1,10,1,20],f32> -> !torch.vtensor<[5,10,5,20],f32>
  %int50 = torch.constant.int 50
  %int100 = torch.constant.int 100
  %5 = torch.prim.ListConstruct %int50, %int100 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten._unsafe_view %4, %5 : !torch.vtensor<[5,10,5,20],f32>, !torch.list<int> -> !torch.vtensor<[50,100],f32>
  return %6 : !torch.vtensor<[50,100],f32>
}

// -----
// case: opinfo/kron/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[10,20],f16>) -> !torch.vtensor<[50,100],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int5, %int1, %int5, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten._unsafe_view %arg0, %0 : !torch.vtensor<[5,5],f16>, !torch.list<int> -> !torch.vtensor<[5,1,5,1],f16>
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %2 = torch.prim.ListConstruct %int1, %int10, %int1, %int20 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten._unsafe_view %arg1, %2 : !torch.vtensor<[10,20],f16>, !torch.list<int> -> !torch.vtensor<[1,10,1,20],f16>
  %4 = torch.aten.mul.Tensor %1, %3 : !torch.vtensor<[5,1,5,1],f16>, !torch.vtensor<[1,10,1,20],f16> -> !torch.vtensor<[5,10,5,20],f16>
  %int50 = torch.constant.int 50
  %int100 = torch.constant.int 100
  %5 = torch.prim.ListConstruct %int50, %int100 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten._unsafe_view %4, %5 : !torch.vtensor<[5,10,5,20],f16>, !torch.list<int> -> !torch.vtensor<[50,100],f16>
  return %6 : !torch.vtensor<[50,100],f16>
}

// -----
// case: opinfo/kron/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[10,20],bf16>) -> !torch.vtensor<[50,100],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int5, %int1, %int5, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten._unsafe_view %arg0, %0 : !torch.vtensor<[5,5],bf16>, !torch.list<int> -> !torch.vtensor<[5,1,5,1],bf16>
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %2 = torch.prim.ListConstruct %int1, %int10, %int1, %int20 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten._unsafe_view %arg1, %2 : !torch.vtensor<[10,20],bf16>, !torch.list<int> -> !torch.vtensor<[1,10,1,20],bf16>
  %4 = torch.aten.mul.Tensor %1, %3 : !torch.vtensor<[5,1,5,1],bf16>, !torch.vtensor<[1,10,1,20],bf16> -> !torch.vtensor<[5,10,5,20],bf16>
  %int50 = torch.constant.int 50
  %int100 = torch.constant.int 100
  %5 = torch.prim.ListConstruct %int50, %int100 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten._unsafe_view %4, %5 : !torch.vtensor<[5,10,5,20],bf16>, !torch.list<int> -> !torch.vtensor<[50,100],bf16>
  return %6 : !torch.vtensor<[50,100],bf16>
}

// -----
// case: opinfo/kron/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[10,20],si32>) -> !torch.vtensor<[50,100],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int5, %int1, %int5, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten._unsafe_view %arg0, %0 : !torch.vtensor<[5,5],si32>, !torch.list<int> -> !torch.vtensor<[5,1,5,1],si32>
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %2 = torch.prim.ListConstruct %int1, %int10, %int1, %int20 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten._unsafe_view %arg1, %2 : !torch.vtensor<[10,20],si32>, !torch.list<int> -> !torch.vtensor<[1,10,1,20],si32>
  %4 = torch.aten.mul.Tensor %1, %3 : !torch.vtensor<[5,1,5,1],si32>, !torch.vtensor<[1,10,1,20],si32> -> !torch.vtensor<[5,10,5,20],si32>
  %int50 = torch.constant.int 50
  %int100 = torch.constant.int 100
  %5 = torch.prim.ListConstruct %int50, %int100 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten._unsafe_view %4, %5 : !torch.vtensor<[5,10,5,20],si32>, !torch.list<int> -> !torch.vtensor<[50,100],si32>
  return %6 : !torch.vtensor<[50,100],si32>
}

// -----
// case: opinfo/kron/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[10,20],i1>) -> !torch.vtensor<[50,100],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int5, %int1, %int5, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten._unsafe_view %arg0, %0 : !torch.vtensor<[5,5],i1>, !torch.list<int> -> !torch.vtensor<[5,1,5,1],i1>
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %2 = torch.prim.ListConstruct %int1, %int10, %int1, %int20 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten._unsafe_view %arg1, %2 : !torch.vtensor<[10,20],i1>, !torch.list<int> -> !torch.vtensor<[1,10,1,20],i1>
  %4 = torch.aten.mul.Tensor %1, %3 : !torch.vtensor<[5,1,5,1],i1>, !torch.vtensor<[1,10,1,20],i1> -> !torch.vtensor<[5,10,5,20],i1>
  %int50 = torch.constant.int 50
  %int100 = torch.constant.int 100
  %5 = torch.prim.ListConstruct %int50, %int100 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten._unsafe_view %4, %5 : !torch.vtensor<[5,10,5,20],i1>, !torch.list<int> -> !torch.vtensor<[50,100],i1>
  return %6 : !torch.vtensor<[50,100],i1>
}

// -----
// case: opinfo/kron/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,20],f32>, %arg2: !torch.vtensor<[50,100],f32>) -> (!torch.vtensor<[50,100],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[10,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,20],f32>, !torch.none -> !torch.vtensor<[10,20],f32>
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int5, %int1, %int5, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten._unsafe_view %0, %2 : !torch.vtensor<[5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,1,5,1],f32>
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %4 = torch.prim.ListConstruct %int1, %int10, %int1, %int20 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten._unsafe_view %1, %4 : !torch.vtensor<[10,20],f32>, !torch.list<int> -> !torch.vtensor<[1,10,1,20],f32>
  %6 = torch.prim.ListConstruct %int5, %int10, %int5, %int20 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %arg2, %6 : !torch.vtensor<[50,100],f32>, !torch.list<int> -> !torch.vtensor<[5,10,5,20],f32>
  %8 = torch.aten.mul.Tensor %7, %3 : !torch.vtensor<[5,10,5,20],f32>, !torch.vtensor<[5,1,5,1],f32> -> !torch.vtensor<[5,10,5,20],f32>
  %9 = torch.aten.mul.Tensor %7, %5 : !torch.vtensor<[5,10,5,20],f32>, !torch.vtensor<[1,10,1,20],f32> -> !torch.vtensor<[5,10,5,20],f32>
  %int3 = torch.constant.int 3
  %10 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.aten.sum.dim_IntList %9, %10, %true, %none : !torch.vtensor<[5,10,5,20],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,5,1],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %12 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.sum.dim_IntList %8, %12, %true, %none : !torch.vtensor<[5,10,5,20],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,10,1,20],f32>
  %14 = torch.prim.ListConstruct %int10, %int20 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.view %13, %14 : !torch.vtensor<[1,10,1,20],f32>, !torch.list<int> -> !torch.vtensor<[10,20],f32>
  %16 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.view %11, %16 : !torch.vtensor<[5,1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  %18 = torch.prim.ListConstruct %int5, %int1, %int5, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten._unsafe_view %arg0, %18 : !torch.vtensor<[5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,1,5,1],f32>
  %20 = torch.prim.ListConstruct %int1, %int10, %int1, %int20 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten._unsafe_view %arg1, %20 : !torch.vtensor<[10,20],f32>, !torch.list<int> -> !torch.vtensor<[1,10,1,20],f32>
  %22 = torch.aten.mul.Tensor %19, %21 : !torch.vtensor<[5,1,5,1],f32>, !torch.vtensor<[1,10,1,20],f32> -> !torch.vtensor<[5,10,5,20],f32>
  %int50 = torch.constant.int 50
  %int100 = torch.constant.int 100
  %23 = torch.prim.ListConstruct %int50, %int100 : (!torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten._unsafe_view %22, %23 : !torch.vtensor<[5,10,5,20],f32>, !torch.list<int> -> !torch.vtensor<[50,100],f32>
  return %24, %17, %15 : !torch.vtensor<[50,100],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[10,20],f32>
}
