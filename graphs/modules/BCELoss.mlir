// iree-conformance graphs, format 1
// case: modules/BCELoss/f32-0
func.func @main(%arg0: !torch.vtensor<[15,10],f32>, %arg1: !torch.vtensor<[15,10],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_f170570ab2fde758> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %int15 = torch.constant.int 15
  %int10 = torch.constant.int 10
  %1 = torch.prim.ListConstruct %int15, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[10],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[15,10],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.binary_cross_entropy %arg0, %arg1, %2, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_f170570ab2fde758: "0x04000000364FEFC0EF8989BFA9D4C6BF142C06BF35429AC0082F60C04FF2F140F3F7FCC09979ABC013389140"
    }
  }
#-}

// -----
// case: modules/BCELoss/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<-5.80628109> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.binary_cross_entropy %arg0, %arg1, %2, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

// -----
// case: modules/BCELoss/f16-2
func.func @main(%arg0: !torch.vtensor<[15,10],f16>, %arg1: !torch.vtensor<[15,10],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.aten.binary_cross_entropy %arg0, %arg1, %none, %int2 : !torch.vtensor<[15,10],f16>, !torch.vtensor<[15,10],f16>, !torch.none, !torch.int -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/BCELoss/bf16-0
func.func @main(%arg0: !torch.vtensor<[15,10],bf16>, %arg1: !torch.vtensor<[15,10],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_490eeaebafdcfeb5> : tensor<10xbf16>) : !torch.vtensor<[10],bf16>
  %int15 = torch.constant.int 15
  %int10 = torch.constant.int 10
  %1 = torch.prim.ListConstruct %int15, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[10],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[15,10],bf16>
  %int1 = torch.constant.int 1
  %3 = torch.aten.binary_cross_entropy %arg0, %arg1, %2, %int1 : !torch.vtensor<[15,10],bf16>, !torch.vtensor<[15,10],bf16>, !torch.vtensor<[15,10],bf16>, !torch.int -> !torch.vtensor<[],bf16>
  return %3 : !torch.vtensor<[],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_490eeaebafdcfeb5: "0x02000000DABF3DC0E44080C06DC0D2BF683F2D4024BF163F"
    }
  }
#-}

// -----
// case: modules/BCELoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[15,10],f32>, %arg1: !torch.vtensor<[15,10],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[15,10],f32>, !torch.none -> !torch.vtensor<[15,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[15,10],f32>, !torch.none -> !torch.vtensor<[15,10],f32>
  %2 = torch.vtensor.literal(dense_resource<w_dc0eb332a92f82fd> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %int15 = torch.constant.int 15
  %int10 = torch.constant.int 10
  %3 = torch.prim.ListConstruct %int15, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %2, %3, %false : !torch.vtensor<[10],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[15,10],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.binary_cross_entropy_backward %arg2, %0, %1, %4, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[15,10],f32>
  %6 = torch.aten.logit %0, %none : !torch.vtensor<[15,10],f32>, !torch.none -> !torch.vtensor<[15,10],f32>
  %7 = torch.aten.neg %6 : !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %8 = torch.aten.mul.Tensor %7, %arg2 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[15,10],f32>
  %9 = torch.aten.mul.Tensor %8, %4 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %int150 = torch.constant.int 150
  %10 = torch.aten.div.Scalar %9, %int150 : !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[15,10],f32>
  %11 = torch.prim.ListConstruct %int15, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.expand %2, %11, %false : !torch.vtensor<[10],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[15,10],f32>
  %13 = torch.aten.binary_cross_entropy %arg0, %arg1, %12, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %13, %5, %10 : !torch.vtensor<[],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_dc0eb332a92f82fd: "0x04000000E227C8C076CF304002A0F140E65B87BF41A6BEC013D7FFC0F6DA99C0F1F0E3C0AF7DCF40DD47DD40"
    }
  }
#-}
