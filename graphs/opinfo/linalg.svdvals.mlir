// iree-conformance graphs, format 1
// case: opinfo/linalg.svdvals/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  return %0#1 : !torch.vtensor<[2,5],f32>
}

// -----
// case: opinfo/linalg.svdvals/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  return %0#1 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/linalg.svdvals/f32-4
func.func @main(%arg0: !torch.vtensor<[0,5],f32>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[0,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0,5],f32>) 
  return %0#1 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/linalg.svdvals/f32-5
func.func @main(%arg0: !torch.vtensor<[0,0],f32>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[0,0],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0,0],f32>) 
  return %0#1 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/linalg.svdvals/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %1:3 = torch.operator "torch.aten._linalg_svd"(%0, %false, %true, %none) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  %int-1 = torch.constant.int -1
  %2 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %3 = torch.aten.mul.Tensor %2, %1#2 : !torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %4 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.expand %1#0, %4, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %6 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %5, %6 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %8 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.expand %3, %8, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %10 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %12 = torch.aten.bmm %7, %11 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %13 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten._unsafe_view %12, %13 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %15:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  return %15#1, %14 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>
}
