// iree-conformance graphs, format 1
// case: opinfo/linalg.eigvalsh/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "U"
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  return %0#0 : !torch.vtensor<[2,5],f32>
}

// -----
// case: opinfo/linalg.eigvalsh/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "L"
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  return %0#0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/linalg.eigvalsh/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "L"
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  return %0#0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/linalg.eigvalsh/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %str = torch.constant.str "U"
  %true = torch.constant.bool true
  %1:2 = torch.operator "torch.aten._linalg_eigh"(%0, %str, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.aten.transpose.int %1#1, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %3 = torch.aten.unsqueeze %arg1, %int-2 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,1,5],f32>
  %4 = torch.aten.mul.Tensor %1#1, %3 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,1,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %5 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.aten.expand %4, %5, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %7 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %9 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %2, %9, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %11 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %10, %11 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %13 = torch.aten.bmm %8, %12 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %14 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten._unsafe_view %13, %14 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %16:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  return %16#0, %15 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>
}
