// iree-conformance graphs, format 1
// case: opinfo/pdist/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.diag %1, %int0 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int-1 = torch.constant.int -1
  %3 = torch.aten.unsqueeze %2, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.add.Tensor %2, %3, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %int2 = torch.constant.int 2
  %5 = torch.aten.mul.Scalar %1, %int2 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.sub.Tensor %4, %5, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %none = torch.constant.none
  %7 = torch.aten.clamp %6, %int0, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5],f32>
  %8 = torch.aten.sqrt %7 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %9 = torch.aten.triu_indices %int5, %int5, %int1, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,10],si64>
  %10 = torch.aten.flatten.using_ints %8, %int0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[25],f32>
  %11 = torch.aten.select.int %9, %int0, %int0 : !torch.vtensor<[2,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[10],si64>
  %12 = torch.aten.mul.Scalar %11, %int5 : !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10],si64>
  %13 = torch.aten.select.int %9, %int0, %int1 : !torch.vtensor<[2,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[10],si64>
  %14 = torch.aten.add.Tensor %12, %13, %int1 : !torch.vtensor<[10],si64>, !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10],si64>
  %15 = torch.aten.index_select %10, %int0, %14 : !torch.vtensor<[25],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[10],f32>
  return %15 : !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/pdist/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,1,5],f32>
  %1 = torch.aten.sub.Tensor %0, %arg0, %int1 : !torch.vtensor<[5,1,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %1, %float0.000000e00, %2, %false, %none : !torch.vtensor<[5,5,5],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %4 = torch.aten.triu_indices %int5, %int5, %int1, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,10],si64>
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %5 = torch.aten.flatten.using_ints %3, %int0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[25],f32>
  %6 = torch.aten.select.int %4, %int0, %int0 : !torch.vtensor<[2,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[10],si64>
  %7 = torch.aten.mul.Scalar %6, %int5 : !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10],si64>
  %8 = torch.aten.select.int %4, %int0, %int1 : !torch.vtensor<[2,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[10],si64>
  %9 = torch.aten.add.Tensor %7, %8, %int1 : !torch.vtensor<[10],si64>, !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10],si64>
  %10 = torch.aten.index_select %5, %int0, %9 : !torch.vtensor<[25],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[10],f32>
  return %10 : !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/pdist/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,5],f32>) -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg0 : !torch.vtensor<[1,5],f32> -> !torch.vtensor<[5,1],f32>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[1,1],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.diag %1, %int0 : !torch.vtensor<[1,1],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %int-1 = torch.constant.int -1
  %3 = torch.aten.unsqueeze %2, %int-1 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.add.Tensor %2, %3, %int1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1,1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %int2 = torch.constant.int 2
  %5 = torch.aten.mul.Scalar %1, %int2 : !torch.vtensor<[1,1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %6 = torch.aten.sub.Tensor %4, %5, %int1 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %none = torch.constant.none
  %7 = torch.aten.clamp %6, %int0, %none : !torch.vtensor<[1,1],f32>, !torch.int, !torch.none -> !torch.vtensor<[1,1],f32>
  %8 = torch.aten.sqrt %7 : !torch.vtensor<[1,1],f32> -> !torch.vtensor<[1,1],f32>
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %9 = torch.aten.triu_indices %int1, %int1, %int1, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,0],si64>
  %10 = torch.aten.flatten.using_ints %8, %int0, %int-1 : !torch.vtensor<[1,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  %11 = torch.aten.select.int %9, %int0, %int0 : !torch.vtensor<[2,0],si64>, !torch.int, !torch.int -> !torch.vtensor<[0],si64>
  %12 = torch.aten.mul.Scalar %11, %int1 : !torch.vtensor<[0],si64>, !torch.int -> !torch.vtensor<[0],si64>
  %13 = torch.aten.select.int %9, %int0, %int1 : !torch.vtensor<[2,0],si64>, !torch.int, !torch.int -> !torch.vtensor<[0],si64>
  %14 = torch.aten.add.Tensor %12, %13, %int1 : !torch.vtensor<[0],si64>, !torch.vtensor<[0],si64>, !torch.int -> !torch.vtensor<[0],si64>
  %15 = torch.aten.index_select %10, %int0, %14 : !torch.vtensor<[1],f32>, !torch.int, !torch.vtensor<[0],si64> -> !torch.vtensor<[0],f32>
  return %15 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/pdist/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10],f32>) -> (!torch.vtensor<[10],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %1 = torch.operator "torch.aten._pdist_forward"(%0, %float2.000000e00) : (!torch.vtensor<[5,5],f32>, !torch.float) -> !torch.vtensor<[10],f32> 
  %2 = torch.operator "torch.aten._pdist_backward"(%arg1, %0, %float2.000000e00, %1) : (!torch.vtensor<[10],f32>, !torch.vtensor<[5,5],f32>, !torch.float, !torch.vtensor<[10],f32>) -> !torch.vtensor<[5,5],f32> 
  %3 = torch.aten.numpy_T %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.mm %arg0, %3 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.diag %4, %int0 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %int-1 = torch.constant.int -1
  %6 = torch.aten.unsqueeze %5, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.add.Tensor %5, %6, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %int2 = torch.constant.int 2
  %8 = torch.aten.mul.Scalar %4, %int2 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %9 = torch.aten.sub.Tensor %7, %8, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %10 = torch.aten.clamp %9, %int0, %none : !torch.vtensor<[5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,5],f32>
  %11 = torch.aten.sqrt %10 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %12 = torch.aten.triu_indices %int5, %int5, %int1, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,10],si64>
  %13 = torch.aten.flatten.using_ints %11, %int0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[25],f32>
  %14 = torch.aten.select.int %12, %int0, %int0 : !torch.vtensor<[2,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[10],si64>
  %15 = torch.aten.mul.Scalar %14, %int5 : !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10],si64>
  %16 = torch.aten.select.int %12, %int0, %int1 : !torch.vtensor<[2,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[10],si64>
  %17 = torch.aten.add.Tensor %15, %16, %int1 : !torch.vtensor<[10],si64>, !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10],si64>
  %18 = torch.aten.index_select %13, %int0, %17 : !torch.vtensor<[25],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[10],f32>
  return %18, %2 : !torch.vtensor<[10],f32>, !torch.vtensor<[5,5],f32>
}
