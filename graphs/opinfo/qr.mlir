// iree-conformance graphs, format 1
// case: opinfo/qr/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "reduced"
  %Q, %R = torch.aten.linalg_qr %arg0, %str : !torch.vtensor<[2,5,5],f32>, !torch.str -> !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>
  return %Q, %R : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/qr/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "reduced"
  %Q, %R = torch.aten.linalg_qr %arg0, %str : !torch.vtensor<[5,5],f32>, !torch.str -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
  return %Q, %R : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/qr/f32-4
func.func @main(%arg0: !torch.vtensor<[0,5],f32>) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "reduced"
  %Q, %R = torch.aten.linalg_qr %arg0, %str : !torch.vtensor<[0,5],f32>, !torch.str -> !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,5],f32>
  return %Q, %R : !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,5],f32>
}

// -----
// case: opinfo/qr/f32-5
func.func @main(%arg0: !torch.vtensor<[0,0],f32>) -> (!torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "reduced"
  %Q, %R = torch.aten.linalg_qr %arg0, %str : !torch.vtensor<[0,0],f32>, !torch.str -> !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0],f32>
  return %Q, %R : !torch.vtensor<[0,0],f32>, !torch.vtensor<[0,0],f32>
}

// -----
// case: opinfo/qr/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>, %arg2: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5,5],f32>, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %str = torch.constant.str "reduced"
  %Q, %R = torch.aten.linalg_qr %0, %str : !torch.vtensor<[2,5,5],f32>, !torch.str -> !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %Q, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %4 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %3, %4 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %6 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.expand %arg1, %6, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %8 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %10 = torch.aten.bmm %5, %9 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %11 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten._unsafe_view %10, %11 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %13 = torch.aten.transpose.int %R, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %14 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.expand %arg2, %14, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %16 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.view %15, %16 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %18 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.expand %13, %18, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %20 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %19, %20 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %22 = torch.aten.bmm %17, %21 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %23 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten._unsafe_view %22, %23 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %int1 = torch.constant.int 1
  %25 = torch.aten.sub.Tensor %24, %12, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %int0 = torch.constant.int 0
  %26 = torch.aten.triu %25, %int0 : !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %27 = torch.aten.transpose.int %26, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %28 = torch.aten.add.Tensor %26, %27, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %29 = torch.aten.diagonal %28, %int0, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %30 = torch.aten.mul.Scalar %29, %float5.000000e-01 : !torch.vtensor<[2,5],f32>, !torch.float -> !torch.vtensor<[2,5],f32>
  %31 = torch.aten.diagonal_scatter %28, %30, %int0, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %32 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.expand %Q, %32, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %34 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.view %33, %34 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %36 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %37 = torch.aten.expand %31, %36, %false : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %38 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %39 = torch.aten.view %37, %38 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %40 = torch.aten.bmm %35, %39 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32> -> !torch.vtensor<[2,5,5],f32>
  %41 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten._unsafe_view %40, %41 : !torch.vtensor<[2,5,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  %43 = torch.aten.add.Tensor %42, %arg1, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %44 = torch.aten.transpose.int %R, %int-2, %int-1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,5,5],f32>
  %45 = torch.operator "torch.aten.linalg_solve_triangular"(%44, %43, %false, %false, %false) : (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[2,5,5],f32> 
  %Q_0, %R_1 = torch.aten.linalg_qr %arg0, %str : !torch.vtensor<[2,5,5],f32>, !torch.str -> !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>
  return %Q_0, %R_1, %45 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5,5],f32>
}
