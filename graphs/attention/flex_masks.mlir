// iree-conformance graphs, format 1
// case: attention/flex_masks/f16-causal
module {
  func.func @main(%arg0: !torch.vtensor<[1,2,8,16],f16>, %arg1: !torch.vtensor<[1,2,8,16],f16>, %arg2: !torch.vtensor<[1,2,8,16],f16>) -> !torch.vtensor<[1,2,8,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
    %0 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %1 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %2 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %3 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %4 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %5 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %6 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %7 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %float2.500000e-01 = torch.constant.float 2.500000e-01
    %false = torch.constant.bool false
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float2.500000e-01, %false, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,2,8,16],f16>, !torch.vtensor<[1,2,8,16],f16>, !torch.vtensor<[1,2,8,16],f16>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8,16],f16>, !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
    return %output : !torch.vtensor<[1,2,8,16],f16>
  }
  func.func private @sdpa_score0(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>, %arg4: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f16> {
    return %arg0 : !torch.vtensor<[],f16>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %0 = torch.aten.ge.Tensor %arg2, %arg3 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_masks/f16-window
module {
  func.func @main(%arg0: !torch.vtensor<[1,2,8,16],f16>, %arg1: !torch.vtensor<[1,2,8,16],f16>, %arg2: !torch.vtensor<[1,2,8,16],f16>) -> !torch.vtensor<[1,2,8,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
    %0 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %1 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %2 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %3 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %4 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %5 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %6 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %7 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %float2.500000e-01 = torch.constant.float 2.500000e-01
    %false = torch.constant.bool false
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float2.500000e-01, %false, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,2,8,16],f16>, !torch.vtensor<[1,2,8,16],f16>, !torch.vtensor<[1,2,8,16],f16>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8,16],f16>, !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
    return %output : !torch.vtensor<[1,2,8,16],f16>
  }
  func.func private @sdpa_score0(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>, %arg4: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f16> {
    return %arg0 : !torch.vtensor<[],f16>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int1 = torch.constant.int 1
    %0 = torch.aten.sub.Tensor %arg2, %arg3, %int1 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
    %1 = torch.aten.abs %0 : !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
    %int2 = torch.constant.int 2
    %2 = torch.aten.le.Scalar %1, %int2 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %2 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_masks/f16-row
module {
  func.func @main(%arg0: !torch.vtensor<[1,2,8,16],f16>, %arg1: !torch.vtensor<[1,2,8,16],f16>, %arg2: !torch.vtensor<[1,2,8,16],f16>) -> !torch.vtensor<[1,2,8,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
    %0 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %1 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %2 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %3 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %4 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %5 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %6 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %7 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %float2.500000e-01 = torch.constant.float 2.500000e-01
    %false = torch.constant.bool false
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float2.500000e-01, %false, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,2,8,16],f16>, !torch.vtensor<[1,2,8,16],f16>, !torch.vtensor<[1,2,8,16],f16>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8,16],f16>, !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
    return %output : !torch.vtensor<[1,2,8,16],f16>
  }
  func.func private @sdpa_score0(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>, %arg4: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f16> {
    return %arg0 : !torch.vtensor<[],f16>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int1 = torch.constant.int 1
    %0 = torch.aten.ne.Scalar %arg2, %int1 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_masks/f32-causal
module {
  func.func @main(%arg0: !torch.vtensor<[1,2,8,16],f32>, %arg1: !torch.vtensor<[1,2,8,16],f32>, %arg2: !torch.vtensor<[1,2,8,16],f32>) -> !torch.vtensor<[1,2,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
    %0 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %1 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %2 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %3 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %4 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %5 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %6 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %7 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %float2.500000e-01 = torch.constant.float 2.500000e-01
    %false = torch.constant.bool false
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float2.500000e-01, %false, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
    return %output : !torch.vtensor<[1,2,8,16],f32>
  }
  func.func private @sdpa_score0(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>, %arg4: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> {
    return %arg0 : !torch.vtensor<[],f32>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %0 = torch.aten.ge.Tensor %arg2, %arg3 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_masks/f32-window
module {
  func.func @main(%arg0: !torch.vtensor<[1,2,8,16],f32>, %arg1: !torch.vtensor<[1,2,8,16],f32>, %arg2: !torch.vtensor<[1,2,8,16],f32>) -> !torch.vtensor<[1,2,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
    %0 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %1 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %2 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %3 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %4 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %5 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %6 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %7 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %float2.500000e-01 = torch.constant.float 2.500000e-01
    %false = torch.constant.bool false
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float2.500000e-01, %false, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
    return %output : !torch.vtensor<[1,2,8,16],f32>
  }
  func.func private @sdpa_score0(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>, %arg4: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> {
    return %arg0 : !torch.vtensor<[],f32>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int1 = torch.constant.int 1
    %0 = torch.aten.sub.Tensor %arg2, %arg3, %int1 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
    %1 = torch.aten.abs %0 : !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
    %int2 = torch.constant.int 2
    %2 = torch.aten.le.Scalar %1, %int2 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %2 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_masks/f32-row
module {
  func.func @main(%arg0: !torch.vtensor<[1,2,8,16],f32>, %arg1: !torch.vtensor<[1,2,8,16],f32>, %arg2: !torch.vtensor<[1,2,8,16],f32>) -> !torch.vtensor<[1,2,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
    %0 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %1 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %2 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %3 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %4 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %5 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %6 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %7 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %float2.500000e-01 = torch.constant.float 2.500000e-01
    %false = torch.constant.bool false
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float2.500000e-01, %false, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
    return %output : !torch.vtensor<[1,2,8,16],f32>
  }
  func.func private @sdpa_score0(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>, %arg4: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> {
    return %arg0 : !torch.vtensor<[],f32>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int1 = torch.constant.int 1
    %0 = torch.aten.ne.Scalar %arg2, %int1 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}
