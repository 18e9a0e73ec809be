// iree-conformance graphs, format 1
// case: modules/MultiMarginLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atleast_2d %arg0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.atleast_1d %arg1 : !torch.vtensor<[5],si64> -> !torch.vtensor<[5],si64>
  %2 = torch.vtensor.literal(dense_resource<w_c167a98fea494d23> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %3 = torch.aten.atleast_1d %2 : !torch.vtensor<[10],f32> -> !torch.vtensor<[10],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[5],si64>, !torch.int -> !torch.vtensor<[5,1],si64>
  %false = torch.constant.bool false
  %5 = torch.aten.gather %0, %int1, %4, %false : !torch.vtensor<[5,10],f32>, !torch.int, !torch.vtensor<[5,1],si64>, !torch.bool -> !torch.vtensor<[5,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %6 = torch.aten.rsub.Scalar %5, %float1.000000e00, %int1 : !torch.vtensor<[5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,1],f32>
  %7 = torch.aten.add.Tensor %6, %0, %int1 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %int0 = torch.constant.int 0
  %8 = torch.aten.clamp_min %7, %int0 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %9 = torch.prim.ListConstruct %4 : (!torch.vtensor<[5,1],si64>) -> !torch.list<optional<vtensor>>
  %10 = torch.aten.index.Tensor %3, %9 : !torch.vtensor<[10],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[5,1],f32>
  %11 = torch.aten.mul.Tensor %8, %10 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,10],f32>
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %12 = torch.aten.arange %int10, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],si64>
  %13 = torch.aten.ne.Tensor %12, %4 : !torch.vtensor<[10],si64>, !torch.vtensor<[5,1],si64> -> !torch.vtensor<[5,10],i1>
  %14 = torch.aten.where.ScalarOther %13, %11, %int0 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %15 = torch.aten.mean %14, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %15 : !torch.vtensor<[],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_c167a98fea494d23: "0x0400000062A79EBFA242F240F8180AC129FFE5BF26D40841FB3CB2BFF02E0041369FD34000A2C740499F8EC0"
    }
  }
#-}

// -----
// case: modules/MultiMarginLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.atleast_2d %arg0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.atleast_1d %arg1 : !torch.vtensor<[5],si64> -> !torch.vtensor<[5],si64>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[5],si64>, !torch.int -> !torch.vtensor<[5,1],si64>
  %false = torch.constant.bool false
  %3 = torch.aten.gather %0, %int1, %2, %false : !torch.vtensor<[5,10],f32>, !torch.int, !torch.vtensor<[5,1],si64>, !torch.bool -> !torch.vtensor<[5,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %4 = torch.aten.rsub.Scalar %3, %float1.000000e00, %int1 : !torch.vtensor<[5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,1],f32>
  %5 = torch.aten.add.Tensor %4, %0, %int1 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.clamp_min %5, %int0 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %7 = torch.aten.arange %int10, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],si64>
  %8 = torch.aten.ne.Tensor %7, %2 : !torch.vtensor<[10],si64>, !torch.vtensor<[5,1],si64> -> !torch.vtensor<[5,10],i1>
  %9 = torch.aten.where.ScalarOther %8, %6, %int0 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %10 = torch.aten.sum %9, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[],f32>
  %11 = torch.aten.div.Scalar %10, %int10 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %11 : !torch.vtensor<[],f32>
}

// -----
// case: modules/MultiMarginLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[5,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],si64>, !torch.none -> !torch.vtensor<[5],si64>
  %int1 = torch.constant.int 1
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %2 = torch.vtensor.literal(dense_resource<w_270108ebc7ffa519> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %3 = torch.operator "torch.aten.multi_margin_loss_backward"(%arg2, %0, %1, %int1, %float1.000000e00, %2, %int1) : (!torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5],si64>, !torch.int, !torch.float, !torch.vtensor<[10],f32>, !torch.int) -> !torch.vtensor<[5,10],f32> 
  %4 = torch.aten.atleast_2d %arg0 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[5,10],f32>
  %5 = torch.aten.atleast_1d %arg1 : !torch.vtensor<[5],si64> -> !torch.vtensor<[5],si64>
  %6 = torch.aten.atleast_1d %2 : !torch.vtensor<[10],f32> -> !torch.vtensor<[10],f32>
  %7 = torch.aten.unsqueeze %5, %int1 : !torch.vtensor<[5],si64>, !torch.int -> !torch.vtensor<[5,1],si64>
  %false = torch.constant.bool false
  %8 = torch.aten.gather %4, %int1, %7, %false : !torch.vtensor<[5,10],f32>, !torch.int, !torch.vtensor<[5,1],si64>, !torch.bool -> !torch.vtensor<[5,1],f32>
  %9 = torch.aten.rsub.Scalar %8, %float1.000000e00, %int1 : !torch.vtensor<[5,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[5,1],f32>
  %10 = torch.aten.add.Tensor %9, %4, %int1 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %int0 = torch.constant.int 0
  %11 = torch.aten.clamp_min %10, %int0 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %12 = torch.prim.ListConstruct %7 : (!torch.vtensor<[5,1],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %6, %12 : !torch.vtensor<[10],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[5,1],f32>
  %14 = torch.aten.mul.Tensor %11, %13 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,10],f32>
  %int10 = torch.constant.int 10
  %cpu = torch.constant.device "cpu"
  %15 = torch.aten.arange %int10, %none, %none, %cpu, %false : !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],si64>
  %16 = torch.aten.ne.Tensor %15, %7 : !torch.vtensor<[10],si64>, !torch.vtensor<[5,1],si64> -> !torch.vtensor<[5,10],i1>
  %17 = torch.aten.where.ScalarOther %16, %14, %int0 : !torch.vtensor<[5,10],i1>, !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10],f32>
  %18 = torch.aten.mean %17, %none : !torch.vtensor<[5,10],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %18, %3 : !torch.vtensor<[],f32>, !torch.vtensor<[5,10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_270108ebc7ffa519: "0x040000003650834082508740F783F7C0812C83405662DC40C38D04C0701FD0BD19D149403D0B9CC0D29F4DC0"
    }
  }
#-}
