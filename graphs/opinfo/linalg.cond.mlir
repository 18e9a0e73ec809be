// iree-conformance graphs, format 1
// case: opinfo/linalg.cond/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0#1, %int-1, %int0, %int1, %int1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %int4 = torch.constant.int 4
  %int5 = torch.constant.int 5
  %2 = torch.aten.slice.Tensor %0#1, %int-1, %int4, %int5, %int1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %3 = torch.aten.div.Tensor %1, %2 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %4 = torch.aten.squeeze.dim %3, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2],f32>
  return %4 : !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/linalg.cond/f32-1
func.func @main(%arg0: !torch.vtensor<[2,1,5,5],f32>) -> !torch.vtensor<[2,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[2,1,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[2,1,5,5],f32>, !torch.vtensor<[2,1,5],f32>, !torch.vtensor<[2,1,5,5],f32>) 
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0#1, %int-1, %int0, %int1, %int1 : !torch.vtensor<[2,1,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1,1],f32>
  %int4 = torch.constant.int 4
  %int5 = torch.constant.int 5
  %2 = torch.aten.slice.Tensor %0#1, %int-1, %int4, %int5, %int1 : !torch.vtensor<[2,1,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1,1],f32>
  %3 = torch.aten.div.Tensor %1, %2 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,1,1],f32>
  %4 = torch.aten.squeeze.dim %3, %int-1 : !torch.vtensor<[2,1,1],f32>, !torch.int -> !torch.vtensor<[2,1],f32>
  return %4 : !torch.vtensor<[2,1],f32>
}

// -----
// case: opinfo/linalg.cond/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %1:3 = torch.operator "torch.aten._linalg_svd"(%0, %false, %true, %none) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice.Tensor %1#1, %int-1, %int0, %int1, %int1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %int4 = torch.constant.int 4
  %int5 = torch.constant.int 5
  %3 = torch.aten.slice.Tensor %1#1, %int-1, %int4, %int5, %int1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %4 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2,1],f32>
  %5 = torch.aten.div.Tensor %2, %3 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %6 = torch.aten.div.Tensor %5, %3 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %7 = torch.aten.neg %4 : !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %8 = torch.aten.mul.Tensor %7, %6 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %9 = torch.aten.div.Tensor %4, %3 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %int2 = torch.constant.int 2
  %10 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.new_zeros %8, %10, %none, %none, %none, %false : !torch.vtensor<[2,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,5],f32>
  %12 = torch.aten.slice_scatter %11, %8, %int-1, %int4, %int5, %int1 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %13 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.new_zeros %9, %13, %none, %none, %none, %false : !torch.vtensor<[2,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,5],f32>
  %15 = torch.aten.slice_scatter %14, %9, %int-1, %int0, %int1, %int1 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %16 = torch.aten.add.Tensor %12, %15, %int1 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5],f32>
  %17 = torch.aten.unsqueeze %16, %int-1 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %18 = torch.aten.mul.Tensor %17, %1#2 : !torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %19 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.expand %1#0, %19, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %21 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %20, %21 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %23 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten.expand %18, %23, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %25 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %24, %25 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %27 = torch.aten.bmm %22, %26 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %28 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten._unsafe_view %27, %28 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %30:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  %31 = torch.aten.slice.Tensor %30#1, %int-1, %int0, %int1, %int1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %32 = torch.aten.slice.Tensor %30#1, %int-1, %int4, %int5, %int1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %33 = torch.aten.div.Tensor %31, %32 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %34 = torch.aten.squeeze.dim %33, %int-1 : !torch.vtensor<[2,1],f32>, !torch.int -> !torch.vtensor<[2],f32>
  return %34, %29 : !torch.vtensor<[2],f32>, !torch.vtensor<[2,5,5],f32>
}
