// iree-conformance graphs, format 1
// case: opinfo/norm.nuc/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %2:3 = torch.operator "torch.aten._linalg_svd"(%1, %false, %true, %none) : (!torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5,5],f32>) 
  %int-1 = torch.constant.int -1
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.sum.dim_IntList %2#1, %3, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %4 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/norm.nuc/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %2:3 = torch.operator "torch.aten._linalg_svd"(%1, %false, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  %int-1 = torch.constant.int -1
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.sum.dim_IntList %2#1, %3, %false, %none : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %4 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/norm.nuc/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %0, %1 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %3:3 = torch.operator "torch.aten._linalg_svd"(%2, %false, %true, %none) : (!torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5,5],f32>) 
  %int-1 = torch.constant.int -1
  %4 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %int5 = torch.constant.int 5
  %5 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.expand %4, %5, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %7 = torch.aten.unsqueeze %6, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %8 = torch.aten.mul.Tensor %7, %3#2 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %9 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %3#0, %9, %false : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %11 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %10, %11 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %13 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.expand %8, %13, %false : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  %15 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.view %14, %15 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %17 = torch.aten.bmm %12, %16 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %18 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten._unsafe_view %17, %18 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %20 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.permute %19, %20 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %22 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.permute %arg0, %22 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %24:3 = torch.operator "torch.aten._linalg_svd"(%23, %false, %true, %none) : (!torch.vtensor<[5,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5,5],f32>) 
  %25 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %26 = torch.aten.sum.dim_IntList %24#1, %25, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %26, %21 : !torch.vtensor<[5],f32>, !torch.vtensor<[5,5,5],f32>
}
