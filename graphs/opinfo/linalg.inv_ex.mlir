// iree-conformance graphs, format 1
// case: opinfo/linalg.inv_ex/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_inv_ex"(%arg0, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.bool) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>
}

// -----
// case: opinfo/linalg.inv_ex/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_inv_ex"(%arg0, %false) : (!torch.vtensor<[5,5],f32>, !torch.bool) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[],si32>) 
  return %0#0, %0#1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],si32>
}

// -----
// case: opinfo/linalg.inv_ex/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %false = torch.constant.bool false
  %1:2 = torch.operator "torch.aten.linalg_inv_ex"(%0, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.bool) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.aten.transpose.int %1#0, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.expand %arg1, %3, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %5 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.view %4, %5 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %7 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %2, %7, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %9 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %11 = torch.aten.bmm %6, %10 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %12 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten._unsafe_view %11, %12 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %14 = torch.aten.transpose.int %1#0, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %15 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.expand %14, %15, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %17 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.view %16, %17 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %19 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.expand %13, %19, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %21 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %20, %21 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %23 = torch.aten.bmm %18, %22 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %24 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten._unsafe_view %23, %24 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %26 = torch.aten.neg %25 : !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %27:2 = torch.operator "torch.aten.linalg_inv_ex"(%arg0, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.bool) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>) 
  return %27#0, %27#1, %26 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2],si32>, !torch.vtensor<[2,5,5],f32>
}
