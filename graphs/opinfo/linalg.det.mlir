// iree-conformance graphs, format 1
// case: opinfo/linalg.det/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5,5],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linalg_det %arg0 : !torch.vtensor<[3,5,5],f32> -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}

// -----
// case: opinfo/linalg.det/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linalg_det %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.det/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5,5],f32>, %arg1: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5,5],f32>, !torch.none -> !torch.vtensor<[3,5,5],f32>
  %result, %LU, %pivots = torch.aten._linalg_det %0 : !torch.vtensor<[3,5,5],f32> -> !torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[3,5],si32>
  %1 = torch.aten.mul.Tensor %arg1, %result : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.aten.unsqueeze %1, %int-1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int3, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %2, %3, %false : !torch.vtensor<[3,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %5 = torch.aten.diag_embed %4, %int0, %int-2, %int-1 : !torch.vtensor<[3,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5,5],f32>
  %6 = torch.aten.transpose.int %5, %int-2, %int-1 : !torch.vtensor<[3,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,5,5],f32>
  %7 = torch.aten.diagonal %LU, %int0, %int-2, %int-1 : !torch.vtensor<[3,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %8 = torch.aten.eq.Scalar %7, %float0.000000e00 : !torch.vtensor<[3,5],f32>, !torch.float -> !torch.vtensor<[3,5],i1>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %9 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %float1.192090e-07 = torch.constant.float 1.1920928955078125E-7
  %10 = torch.aten.scalar_tensor %float1.192090e-07, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %11 = torch.aten.where.self %8, %10, %9 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %12 = torch.aten.diag_embed %11, %int0, %int-2, %int-1 : !torch.vtensor<[3,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5,5],f32>
  %int1 = torch.constant.int 1
  %13 = torch.aten.add.Tensor %LU, %12, %int1 : !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[3,5,5],f32>, !torch.int -> !torch.vtensor<[3,5,5],f32>
  %true = torch.constant.bool true
  %14 = torch.operator "torch.aten.linalg_lu_solve"(%13, %pivots, %6, %true, %false) : (!torch.vtensor<[3,5,5],f32>, !torch.vtensor<[3,5],si32>, !torch.vtensor<[3,5,5],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[3,5,5],f32> 
  %15 = torch.aten.linalg_det %arg0 : !torch.vtensor<[3,5,5],f32> -> !torch.vtensor<[3],f32>
  return %15, %14 : !torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>
}
