// iree-conformance graphs, format 1
// case: opinfo/logdet/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5,5],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0:4 = torch.operator "torch.aten._linalg_slogdet"(%arg0) : (!torch.vtensor<[3,5,5],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[3,5],si32>) 
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %1 = torch.aten.eq.Scalar %0#0, %float-1.000000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %2 = torch.aten.scalar_tensor %floatNaN, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %2, %0#1 : !torch.vtensor<[3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  return %3 : !torch.vtensor<[3],f32>
}

// -----
// case: opinfo/logdet/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0:4 = torch.operator "torch.aten._linalg_slogdet"(%arg0) : (!torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],si32>) 
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %1 = torch.aten.eq.Scalar %0#0, %float-1.000000e00 : !torch.vtensor<[],f32>, !torch.float -> !torch.vtensor<[],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %2 = torch.aten.scalar_tensor %floatNaN, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %2, %0#1 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/logdet/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5,5],f32>, %arg1: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5,5],f32>, !torch.none -> !torch.vtensor<[3,5,5],f32>
  %1:4 = torch.operator "torch.aten._linalg_slogdet"(%0) : (!torch.vtensor<[3,5,5],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[3,5],si32>) 
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %2 = torch.aten.eq.Scalar %1#0, %float-1.000000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],i1>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %3 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %4 = torch.aten.where.self %2, %3, %arg1 : !torch.vtensor<[3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %int-1 = torch.constant.int -1
  %5 = torch.aten.unsqueeze %4, %int-1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %6 = torch.prim.ListConstruct %int3, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.aten.expand %5, %6, %false : !torch.vtensor<[3,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,5],f32>
  %int-2 = torch.constant.int -2
  %8 = torch.aten.diag_embed %7, %int0, %int-2, %int-1 : !torch.vtensor<[3,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5,5],f32>
  %9 = torch.aten.transpose.int %8, %int-2, %int-1 : !torch.vtensor<[3,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,5,5],f32>
  %true = torch.constant.bool true
  %10 = torch.operator "torch.aten.linalg_lu_solve"(%1#2, %1#3, %9, %true, %false) : (!torch.vtensor<[3,5,5],f32>, !torch.vtensor<[3,5],si32>, !torch.vtensor<[3,5,5],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[3,5,5],f32> 
  %11:4 = torch.operator "torch.aten._linalg_slogdet"(%arg0) : (!torch.vtensor<[3,5,5],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[3,5],si32>) 
  %12 = torch.aten.eq.Scalar %11#0, %float-1.000000e00 : !torch.vtensor<[3],f32>, !torch.float -> !torch.vtensor<[3],i1>
  %floatNaN = torch.constant.float 0x7FF8000000000000
  %13 = torch.aten.scalar_tensor %floatNaN, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %14 = torch.aten.where.self %12, %13, %11#1 : !torch.vtensor<[3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  return %14, %10 : !torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>
}
