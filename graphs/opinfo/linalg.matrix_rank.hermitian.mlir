// iree-conformance graphs, format 1
// case: opinfo/linalg.matrix_rank.hermitian/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5,5],f32>) -> !torch.vtensor<[2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int7 = torch.constant.int 7
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.zeros %0, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %float5.960460e-07 = torch.constant.float 5.9604644775390625E-7
  %3 = torch.aten.full %2, %float5.960460e-07, %int7, %int0, %cpu, %none : !torch.list<int>, !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f64>
  %str = torch.constant.str "L"
  %true = torch.constant.bool true
  %4:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[2,5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5,5],f32>) 
  %5 = torch.aten.abs %4#0 : !torch.vtensor<[2,5],f32> -> !torch.vtensor<[2,5],f32>
  %int-1 = torch.constant.int -1
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.amax %5, %6, %true : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1],f32>
  %8 = torch.aten.unsqueeze %3, %int-1 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[1],f64>
  %9 = torch.aten.mul.Tensor %8, %7 : !torch.vtensor<[1],f64>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f64>
  %10 = torch.aten.unsqueeze %1, %int-1 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[1],f64>
  %11 = torch.aten.maximum %10, %9 : !torch.vtensor<[1],f64>, !torch.vtensor<[2,1],f64> -> !torch.vtensor<[2,1],f64>
  %12 = torch.aten.gt.Tensor %5, %11 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,1],f64> -> !torch.vtensor<[2,5],i1>
  %13 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %14 = torch.aten.sum.dim_IntList %12, %13, %false, %none : !torch.vtensor<[2,5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  return %14 : !torch.vtensor<[2],si64>
}

// -----
// case: opinfo/linalg.matrix_rank.hermitian/f32-1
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
  %str = torch.constant.str "L"
  %true = torch.constant.bool true
  %4:2 = torch.operator "torch.aten._linalg_eigh"(%arg0, %str, %true) : (!torch.vtensor<[5,5],f32>, !torch.str, !torch.bool) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) 
  %5 = torch.aten.abs %4#0 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int-1 = torch.constant.int -1
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.amax %5, %6, %true : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1],f32>
  %8 = torch.aten.unsqueeze %3, %int-1 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[1],f64>
  %9 = torch.aten.mul.Tensor %8, %7 : !torch.vtensor<[1],f64>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f64>
  %10 = torch.aten.unsqueeze %1, %int-1 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[1],f64>
  %11 = torch.aten.maximum %10, %9 : !torch.vtensor<[1],f64>, !torch.vtensor<[1],f64> -> !torch.vtensor<[1],f64>
  %12 = torch.aten.gt.Tensor %5, %11 : !torch.vtensor<[5],f32>, !torch.vtensor<[1],f64> -> !torch.vtensor<[5],i1>
  %13 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %14 = torch.aten.sum.dim_IntList %12, %13, %false, %none : !torch.vtensor<[5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  return %14 : !torch.vtensor<[],si64>
}
