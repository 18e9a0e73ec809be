// iree-conformance graphs, format 1
// case: attention/flex_scores/f16-none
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
    %int0 = torch.constant.int 0
    %0 = torch.aten.ge.Scalar %arg3, %int0 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_scores/f16-halved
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
    %int2 = torch.constant.int 2
    %0 = torch.aten.div.Scalar %arg0, %int2 : !torch.vtensor<[],f16>, !torch.int -> !torch.vtensor<[],f16>
    return %0 : !torch.vtensor<[],f16>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int0 = torch.constant.int 0
    %0 = torch.aten.ge.Scalar %arg3, %int0 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_scores/f16-soft_cap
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
    %int2 = torch.constant.int 2
    %0 = torch.aten.div.Scalar %arg0, %int2 : !torch.vtensor<[],f16>, !torch.int -> !torch.vtensor<[],f16>
    %1 = torch.aten.tanh %0 : !torch.vtensor<[],f16> -> !torch.vtensor<[],f16>
    %2 = torch.aten.mul.Scalar %1, %int2 : !torch.vtensor<[],f16>, !torch.int -> !torch.vtensor<[],f16>
    return %2 : !torch.vtensor<[],f16>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int0 = torch.constant.int 0
    %0 = torch.aten.ge.Scalar %arg3, %int0 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_scores/f16-alibi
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
  func.func private @sdpa_score0(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>, %arg4: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> {
    %int1 = torch.constant.int 1
    %0 = torch.aten.sub.Tensor %arg4, %arg3, %int1 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
    %1 = torch.aten.add.Scalar %arg2, %int1, %int1 : !torch.vtensor<[],si32>, !torch.int, !torch.int -> !torch.vtensor<[],si32>
    %2 = torch.aten.mul.Tensor %0, %1 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
    %int8 = torch.constant.int 8
    %3 = torch.aten.div.Scalar %2, %int8 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],f32>
    %4 = torch.aten.add.Tensor %arg0, %3, %int1 : !torch.vtensor<[],f16>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
    return %4 : !torch.vtensor<[],f32>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int0 = torch.constant.int 0
    %0 = torch.aten.ge.Scalar %arg3, %int0 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_scores/f32-none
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
    %int0 = torch.constant.int 0
    %0 = torch.aten.ge.Scalar %arg3, %int0 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_scores/f32-halved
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
    %int2 = torch.constant.int 2
    %0 = torch.aten.div.Scalar %arg0, %int2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
    return %0 : !torch.vtensor<[],f32>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int0 = torch.constant.int 0
    %0 = torch.aten.ge.Scalar %arg3, %int0 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_scores/f32-soft_cap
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
    %int2 = torch.constant.int 2
    %0 = torch.aten.div.Scalar %arg0, %int2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
    %1 = torch.aten.tanh %0 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
    %2 = torch.aten.mul.Scalar %1, %int2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
    return %2 : !torch.vtensor<[],f32>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int0 = torch.constant.int 0
    %0 = torch.aten.ge.Scalar %arg3, %int0 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_scores/f32-alibi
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
    %int1 = torch.constant.int 1
    %0 = torch.aten.sub.Tensor %arg4, %arg3, %int1 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
    %1 = torch.aten.add.Scalar %arg2, %int1, %int1 : !torch.vtensor<[],si32>, !torch.int, !torch.int -> !torch.vtensor<[],si32>
    %2 = torch.aten.mul.Tensor %0, %1 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
    %int8 = torch.constant.int 8
    %3 = torch.aten.div.Scalar %2, %int8 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],f32>
    %4 = torch.aten.add.Tensor %arg0, %3, %int1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
    return %4 : !torch.vtensor<[],f32>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %int0 = torch.constant.int 0
    %0 = torch.aten.ge.Scalar %arg3, %int0 : !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],i1>
    return %0 : !torch.vtensor<[],i1>
  }
}
