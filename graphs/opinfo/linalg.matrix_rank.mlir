// iree-conformance graphs, format 1
// case: opinfo/linalg.matrix_rank/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>, %arg1: !torch.vtensor<[2],f32>, %arg2: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[2,5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0#1, %int-1, %int0, %int1, %int1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %2 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2,1],f32>
  %3 = torch.aten.mul.Tensor %2, %1 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %4 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2,1],f32>
  %5 = torch.aten.maximum %4, %3 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %6 = torch.aten.gt.Tensor %0#1, %5 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,5],i1>
  %7 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %none : !torch.vtensor<[2,5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  return %8 : !torch.vtensor<[2],si64>
}

// -----
// case: opinfo/linalg.matrix_rank/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %0:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0#1, %int-1, %int0, %int1, %int1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  %2 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %3 = torch.aten.mul.Tensor %2, %1 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  %4 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %5 = torch.aten.maximum %4, %3 : !torch.vtensor<[1],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  %6 = torch.aten.gt.Tensor %0#1, %5 : !torch.vtensor<[5],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[5],i1>
  %7 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %none : !torch.vtensor<[5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  return %8 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/linalg.matrix_rank/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int7 = torch.constant.int 7
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.zeros %0, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float5.960460e-07 = torch.constant.float 5.9604644775390625E-7
  %3 = torch.aten.full %2, %float5.960460e-07, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %4:3 = torch.operator "torch.aten._linalg_svd"(%arg0, %false, %true, %none) : (!torch.vtensor<[5,5],f32>, !torch.bool, !torch.bool, !torch.none) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %5 = torch.aten.slice.Tensor %4#1, %int-1, %int0, %int1, %int1 : !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  %6 = torch.aten.unsqueeze %3, %int-1 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[1],f64>
  %7 = torch.aten.mul.Tensor %6, %5 : !torch.vtensor<[1],f64>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f64>
  %8 = torch.aten.unsqueeze %1, %int-1 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[1],f64>
  %9 = torch.aten.maximum %8, %7 : !torch.vtensor<[1],f64>, !torch.vtensor<[1],f64> -> !torch.vtensor<[1],f64>
  %10 = torch.aten.gt.Tensor %4#1, %9 : !torch.vtensor<[5],f32>, !torch.vtensor<[1],f64> -> !torch.vtensor<[5],i1>
  %11 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.sum.dim_IntList %10, %11, %false, %none : !torch.vtensor<[5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  return %12 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/linalg.matrix_rank/f32-4
func.func @main(%arg0: !torch.vtensor<[0,5,5],f32>) -> !torch.vtensor<[0],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.empty.memory_format %0, %int4, %int0, %cpu, %none, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.none -> !torch.vtensor<[0],si64>
  %2 = torch.aten.fill.Scalar %1, %int0 : !torch.vtensor<[0],si64>, !torch.int -> !torch.vtensor<[0],si64>
  return %2 : !torch.vtensor<[0],si64>
}

// -----
// case: opinfo/linalg.matrix_rank/f32-5
func.func @main(%arg0: !torch.vtensor<[0,0,0],f32>, %arg1: !torch.vtensor<[0],f32>, %arg2: !torch.vtensor<[0],f32>) -> !torch.vtensor<[0],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.empty.memory_format %0, %int4, %int0, %cpu, %none, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none, !torch.none -> !torch.vtensor<[0],si64>
  %2 = torch.aten.fill.Scalar %1, %int0 : !torch.vtensor<[0],si64>, !torch.int -> !torch.vtensor<[0],si64>
  return %2 : !torch.vtensor<[0],si64>
}
