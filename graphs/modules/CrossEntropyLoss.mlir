// iree-conformance graphs, format 1
// case: modules/CrossEntropyLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,5,5,2,2],f32>, %arg1: !torch.vtensor<[2,3,5,5,2,2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_b7b0b1ecbd0212fd> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %1 = torch.aten.cross_entropy_loss %arg0, %arg1, %0, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[3],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_b7b0b1ecbd0212fd: "0x04000000AC9BF33FDEA36F3F9A828440"
    }
  }
#-}

// -----
// case: modules/CrossEntropyLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %float1.500000e-01 = torch.constant.float 1.500000e-01
  %0 = torch.aten.cross_entropy_loss %arg0, %arg1, %none, %int2, %int1, %float1.500000e-01 : !torch.vtensor<[2,3,5,5],f32>, !torch.vtensor<[2,5,5],si64>, !torch.none, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: modules/CrossEntropyLoss/f16-2
func.func @main(%arg0: !torch.vtensor<[5,3,4],f16>, %arg1: !torch.vtensor<[5,3,4],f16>) -> !torch.vtensor<[5,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_46e6f2dd3b320713> : tensor<3xf16>) : !torch.vtensor<[3],f16>
  %int0 = torch.constant.int 0
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %1 = torch.aten.cross_entropy_loss %arg0, %arg1, %0, %int0, %int-100, %float0.000000e00 : !torch.vtensor<[5,3,4],f16>, !torch.vtensor<[5,3,4],f16>, !torch.vtensor<[3],f16>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,4],f16>
  return %1 : !torch.vtensor<[5,4],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_46e6f2dd3b320713: "0x0200000002470F47A8C1"
    }
  }
#-}

// -----
// case: modules/CrossEntropyLoss/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,5,5,2,2],bf16>, %arg1: !torch.vtensor<[2,3,5,5,2,2],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_ca30ecae5709e817> : tensor<3xbf16>) : !torch.vtensor<[3],bf16>
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %1 = torch.aten.cross_entropy_loss %arg0, %arg1, %0, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3,5,5,2,2],bf16>, !torch.vtensor<[2,3,5,5,2,2],bf16>, !torch.vtensor<[3],bf16>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],bf16>
  return %1 : !torch.vtensor<[],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_ca30ecae5709e817: "0x02000000203E2440A3C0"
    }
  }
#-}

// -----
// case: modules/CrossEntropyLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,5,5,2,2],f32>, %arg1: !torch.vtensor<[2,3,5,5,2,2],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[2,3,5,5,2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.none -> !torch.vtensor<[2,3,5,5,2,2],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.none -> !torch.vtensor<[2,3,5,5,2,2],f32>
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %2 = torch.aten._log_softmax %0, %int1, %false : !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.int, !torch.bool -> !torch.vtensor<[2,3,5,5,2,2],f32>
  %3 = torch.vtensor.literal(dense_resource<w_8509c2f647a39a97> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %int3 = torch.constant.int 3
  %4 = torch.prim.ListConstruct %int1, %int3, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %3, %4 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3,1,1,1,1],f32>
  %int200 = torch.constant.int 200
  %6 = torch.aten.div.Scalar %arg2, %int200 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %7 = torch.aten.neg %6 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %8 = torch.prim.ListConstruct %int2, %int3, %int5, %int5, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.expand %7, %8, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3,5,5,2,2],f32>
  %10 = torch.aten.mul.Tensor %9, %5 : !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[1,3,1,1,1,1],f32> -> !torch.vtensor<[2,3,5,5,2,2],f32>
  %11 = torch.aten.mul.Tensor %10, %2 : !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[2,3,5,5,2,2],f32> -> !torch.vtensor<[2,3,5,5,2,2],f32>
  %12 = torch.aten.mul.Tensor %10, %1 : !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[2,3,5,5,2,2],f32> -> !torch.vtensor<[2,3,5,5,2,2],f32>
  %int6 = torch.constant.int 6
  %13 = torch.aten._log_softmax_backward_data %12, %2, %int1, %int6 : !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,5,5,2,2],f32>
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %14 = torch.aten.cross_entropy_loss %arg0, %arg1, %3, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[3],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %14, %13, %11 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,5,5,2,2],f32>, !torch.vtensor<[2,3,5,5,2,2],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_8509c2f647a39a97: "0x040000002A73E2C0B168C9402600B3C0"
    }
  }
#-}
