// iree-conformance graphs, format 1
// case: opinfo/signal.windows.blackman/f32-0
func.func @main() -> !torch.vtensor<[0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.empty.memory_format %0, %int6, %int0, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[0],f32>
  return %1 : !torch.vtensor<[0],f32>
}

// -----
// case: opinfo/signal.windows.blackman/f32-1
func.func @main() -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.ones %0, %int6, %int0, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[1],f32>
  return %1 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/signal.windows.blackman/f32-4
func.func @main() -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_81a4c773b3d05fea> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %int0 = torch.constant.int 0
  %float6.283190e00 = torch.constant.float 6.2831853071795862
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.linspace %int0, %float6.283190e00, %int4, %int6, %int0, %cpu, %false : !torch.int, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[4],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[3],f32>, !torch.none -> !torch.vtensor<[3],f32>
  %int3 = torch.constant.int 3
  %3 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %int-1 = torch.constant.int -1
  %4 = torch.aten.unsqueeze %2, %int-1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %5 = torch.aten.unsqueeze %3, %int-1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %6 = torch.aten.mul.Tensor %5, %1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[3,4],f32>
  %7 = torch.aten.cos %6 : !torch.vtensor<[3,4],f32> -> !torch.vtensor<[3,4],f32>
  %8 = torch.aten.mul.Tensor %4, %7 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,4],f32> -> !torch.vtensor<[3,4],f32>
  %9 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten.sum.dim_IntList %8, %9, %false, %none : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
  return %10 : !torch.vtensor<[4],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_81a4c773b3d05fea: "0x040000003D0AD73E000000BF0AD7A33D"
    }
  }
#-}

// -----
// case: opinfo/signal.windows.blackman/f32-5
func.func @main() -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_81a4c773b3d05fea> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %int0 = torch.constant.int 0
  %float6.283190e00 = torch.constant.float 6.2831853071795862
  %int5 = torch.constant.int 5
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.linspace %int0, %float6.283190e00, %int5, %int6, %int0, %cpu, %false : !torch.int, !torch.float, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[5],f32>
  %none = torch.constant.none
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[3],f32>, !torch.none -> !torch.vtensor<[3],f32>
  %int3 = torch.constant.int 3
  %3 = torch.aten.arange %int3, %int6, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3],f32>
  %int-1 = torch.constant.int -1
  %4 = torch.aten.unsqueeze %2, %int-1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %5 = torch.aten.unsqueeze %3, %int-1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %6 = torch.aten.mul.Tensor %5, %1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[3,5],f32>
  %7 = torch.aten.cos %6 : !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %8 = torch.aten.mul.Tensor %4, %7 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[3,5],f32>
  %9 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten.sum.dim_IntList %8, %9, %false, %none : !torch.vtensor<[3,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %10 : !torch.vtensor<[5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_81a4c773b3d05fea: "0x040000003D0AD73E000000BF0AD7A33D"
    }
  }
#-}
