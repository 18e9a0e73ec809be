// iree-conformance graphs, format 1
// case: modules/Embedding/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3],si64>) -> !torch.vtensor<[2,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_a6ba64eedcec5392> : tensor<4x3xf32>) : !torch.vtensor<[4,3],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %1 = torch.aten.embedding %0, %arg0, %int-1, %false, %false : !torch.vtensor<[4,3],f32>, !torch.vtensor<[2,3],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  return %1 : !torch.vtensor<[2,3,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_a6ba64eedcec5392: "0x0400000035BC103F45C2B2BFB97F6A3FB0E619BFFB84D13ED8A8513F829A83BFF4AB723CF4955BBED1021CBF16BAB2BFE3D42F3F"
    }
  }
#-}

// -----
// case: modules/Embedding/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3],si64>) -> !torch.vtensor<[2,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_bd172090d9f3e1ef> : tensor<4x3xf16>) : !torch.vtensor<[4,3],f16>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %1 = torch.aten.embedding %0, %arg0, %int-1, %false, %false : !torch.vtensor<[4,3],f16>, !torch.vtensor<[2,3],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[2,3,3],f16>
  return %1 : !torch.vtensor<[2,3,3],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_bd172090d9f3e1ef: "0x02000000193CC5BF973501B5033C95B91E2F4730003AF53EE63C683D"
    }
  }
#-}

// -----
// case: modules/Embedding/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3],si64>) -> !torch.vtensor<[2,3,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_9b23e913bed9e047> : tensor<4x3xbf16>) : !torch.vtensor<[4,3],bf16>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %1 = torch.aten.embedding %0, %arg0, %int-1, %false, %false : !torch.vtensor<[4,3],bf16>, !torch.vtensor<[2,3],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[2,3,3],bf16>
  return %1 : !torch.vtensor<[2,3,3],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_9b23e913bed9e047: "0x020000009EBF46BE583F4840C2BE9CBF673E5FBFA23D873FBB3F8F3D"
    }
  }
#-}

// -----
// case: modules/Embedding/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3],si64>, %arg1: !torch.vtensor<[2,3,3],f32>) -> (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[4,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3],si64>, !torch.none -> !torch.vtensor<[2,3],si64>
  %int4 = torch.constant.int 4
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %1 = torch.aten.embedding_dense_backward %arg1, %0, %int4, %int-1, %false : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3],si64>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[4,3],f32>
  %2 = torch.vtensor.literal(dense_resource<w_35fe3f2dfd9999a7> : tensor<4x3xf32>) : !torch.vtensor<[4,3],f32>
  %3 = torch.aten.embedding %2, %arg0, %int-1, %false, %false : !torch.vtensor<[4,3],f32>, !torch.vtensor<[2,3],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[2,3,3],f32>
  return %3, %1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[4,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_35fe3f2dfd9999a7: "0x04000000DC5AB73DA661C83FA8812ABFCFA44CBF24576C3E157D9BBF453E05BF762CEDBE8F6BCD3F1D9A5B3F9A1EAC3F2D8B433F"
    }
  }
#-}
