// iree-conformance graphs, format 1
// case: opinfo/linalg.eigh/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "U"
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/linalg.eigh/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "U"
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/linalg.eigh/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5],f32>, %arg2: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %str = torch.constant.str "U"
  %true = torch.constant.bool true
  %1:2 = torch.operator "torch.aten._linalg_eigh"(%0, %str, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %2 = torch.aten.transpose.int %1#1, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %2, %3, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %5 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.view %4, %5 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %7 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.expand %arg2, %7, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %9 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %11 = torch.aten.bmm %6, %10 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %12 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten._unsafe_view %11, %12 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %14 = torch.aten.transpose.int %13, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int1 = torch.constant.int 1
  %15 = torch.aten.sub.Tensor %13, %14, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %16 = torch.aten.mul.Scalar %15, %float5.000000e-01 : !torch.vtensor<[2,5,5],f32>, !torch.float -> !torch.vtensor<[2,5,5],f32>
  %17 = torch.aten.unsqueeze %1#0, %int-1 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %18 = torch.aten.unsqueeze %1#0, %int-2 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,1,5],f32>
  %19 = torch.aten.sub.Tensor %18, %17, %int1 : !torch.vtensor<[2,1,5],f32>, !torch.vtensor<[2,5,1],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int0 = torch.constant.int 0
  %20 = torch.aten.diagonal %19, %int0, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %21 = torch.aten.fill.Scalar %20, %float1.000000e00 : !torch.vtensor<[2,5],f32>, !torch.float -> !torch.vtensor<[2,5],f32>
  %22 = torch.aten.diagonal_scatter %19, %21, %int0, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %23 = torch.aten.div.Tensor %16, %22 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %24 = torch.aten.diagonal_scatter %23, %arg1, %int0, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %25 = torch.aten.transpose.int %1#1, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %26 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.expand %24, %26, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %28 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.view %27, %28 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %30 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.expand %25, %30, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %32 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.view %31, %32 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %34 = torch.aten.bmm %29, %33 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %35 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %36 = torch.aten._unsafe_view %34, %35 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %37 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %38 = torch.aten.expand %1#1, %37, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %39 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten.view %38, %39 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %41 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten.expand %36, %41, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %43 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %44 = torch.aten.view %42, %43 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %45 = torch.aten.bmm %40, %44 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %46 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.aten._unsafe_view %45, %46 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %48:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  return %48#0, %48#1, %47 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>
}
