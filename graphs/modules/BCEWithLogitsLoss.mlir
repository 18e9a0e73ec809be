// iree-conformance graphs, format 1
// case: modules/BCEWithLogitsLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[15,10],f32>, %arg1: !torch.vtensor<[15,10],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_cd119269fec12496> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %1 = torch.aten.binary_cross_entropy_with_logits %arg0, %arg1, %0, %none, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[10],f32>, !torch.none, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_cd119269fec12496: "0x04000000FAFBDEC0BC16E5C0BCB33840D02CF5C022149CBFEF4343C0536BB3BF64A98F40CBB8DE3FE1D8B5C0"
    }
  }
#-}

// -----
// case: modules/BCEWithLogitsLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[15,10],f32>, %arg1: !torch.vtensor<[15,10],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<4.66208792> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %1 = torch.aten.binary_cross_entropy_with_logits %arg0, %arg1, %0, %none, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.int -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: modules/BCEWithLogitsLoss/f16-2
func.func @main(%arg0: !torch.vtensor<[15,10],f16>, %arg1: !torch.vtensor<[15,10],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.aten.binary_cross_entropy_with_logits %arg0, %arg1, %none, %none, %int2 : !torch.vtensor<[15,10],f16>, !torch.vtensor<[15,10],f16>, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/BCEWithLogitsLoss/bf16-0
func.func @main(%arg0: !torch.vtensor<[15,10],bf16>, %arg1: !torch.vtensor<[15,10],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_fd31079b794707e6> : tensor<10xbf16>) : !torch.vtensor<[10],bf16>
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %1 = torch.aten.binary_cross_entropy_with_logits %arg0, %arg1, %0, %none, %int1 : !torch.vtensor<[15,10],bf16>, !torch.vtensor<[15,10],bf16>, !torch.vtensor<[10],bf16>, !torch.none, !torch.int -> !torch.vtensor<[],bf16>
  return %1 : !torch.vtensor<[],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_fd31079b794707e6: "0x020000009B40E5BFD3BFF4C080C0FABFA8400C41BCC06EBF"
    }
  }
#-}

// -----
// case: modules/BCEWithLogitsLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[15,10],f32>, %arg1: !torch.vtensor<[15,10],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[15,10],f32>, !torch.none -> !torch.vtensor<[15,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[15,10],f32>, !torch.none -> !torch.vtensor<[15,10],f32>
  %2 = torch.aten.sigmoid %0 : !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.sub.Tensor %2, %1, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[15,10],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[15,10],f32>
  %5 = torch.vtensor.literal(dense_resource<w_54dfe07dfa61164d> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %6 = torch.aten.mul.Tensor %4, %5 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[15,10],f32>
  %int150 = torch.constant.int 150
  %7 = torch.aten.div.Scalar %6, %int150 : !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[15,10],f32>
  %8 = torch.aten.neg %0 : !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %9 = torch.aten.mul.Tensor %8, %arg2 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[15,10],f32>
  %10 = torch.aten.mul.Tensor %9, %5 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[10],f32> -> !torch.vtensor<[15,10],f32>
  %11 = torch.aten.div.Scalar %10, %int150 : !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[15,10],f32>
  %12 = torch.aten.binary_cross_entropy_with_logits %arg0, %arg1, %5, %none, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[10],f32>, !torch.none, !torch.int -> !torch.vtensor<[],f32>
  return %12, %7, %11 : !torch.vtensor<[],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_54dfe07dfa61164d: "0x0400000040E7F23C0A6E0841F98AEB40984781C0729BF04034BA1DC0DBD5EA4095F105C1C6D52E3FB7AB67C0"
    }
  }
#-}
