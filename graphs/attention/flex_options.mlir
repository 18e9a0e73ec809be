// iree-conformance graphs, format 1
// case: attention/flex_options/unmasked
module {
  func.func @main(%arg0: !torch.vtensor<[1,2,8,16],f32>, %arg1: !torch.vtensor<[1,2,8,16],f32>, %arg2: !torch.vtensor<[1,2,8,16],f32>) -> !torch.vtensor<[1,2,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
    %int1 = torch.constant.int 1
    %0 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
    %int3 = torch.constant.int 3
    %none = torch.constant.none
    %cpu = torch.constant.device "cpu"
    %false = torch.constant.bool false
    %1 = torch.aten.ones %0, %int3, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,1,1],si32>
    %2 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
    %3 = torch.aten.zeros %2, %int3, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,1,1,1],si32>
    %int2 = torch.constant.int 2
    %4 = torch.prim.ListConstruct %int1, %int1, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
    %5 = torch.aten.new_zeros %3, %4, %int3, %none, %none, %false : !torch.vtensor<[1,1,1,1],si32>, !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[1,1,1,2],si32>
    %6 = torch.aten.arange %int1, %int3, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],si32>
    %int-1 = torch.constant.int -1
    %7 = torch.aten.unsqueeze %6, %int-1 : !torch.vtensor<[1],si32>, !torch.int -> !torch.vtensor<[1,1],si32>
    %8 = torch.aten.arange %int1, %int3, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1],si32>
    %9 = torch.aten.unsqueeze %1, %int3 : !torch.vtensor<[1,1,1],si32>, !torch.int -> !torch.vtensor<[1,1,1,1],si32>
    %10 = torch.aten.lt.Tensor %8, %9 : !torch.vtensor<[1],si32>, !torch.vtensor<[1,1,1,1],si32> -> !torch.vtensor<[1,1,1,1],i1>
    %int0 = torch.constant.int 0
    %11 = torch.aten.scalar_tensor %int1, %int3, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],si32>
    %12 = torch.aten.where.self %10, %3, %11 : !torch.vtensor<[1,1,1,1],i1>, !torch.vtensor<[1,1,1,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,1,1,1],si32>
    %13 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
    %14 = torch.aten.new_ones %5, %13, %none, %none, %none, %false : !torch.vtensor<[1,1,1,2],si32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[1,1],si32>
    %int4 = torch.constant.int 4
    %15 = torch.aten.arange %int1, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[1],si64>
    %16 = torch.aten.unsqueeze %15, %int-1 : !torch.vtensor<[1],si64>, !torch.int -> !torch.vtensor<[1,1],si64>
    %17 = torch.aten.unsqueeze %16, %int-1 : !torch.vtensor<[1,1],si64>, !torch.int -> !torch.vtensor<[1,1,1],si64>
    %18 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
    %19 = torch.aten.view %14, %18 : !torch.vtensor<[1,1],si32>, !torch.list<int> -> !torch.vtensor<[1,1,1,1],si32>
    %20 = torch.aten.arange %int1, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[1],si64>
    %21 = torch.aten.unsqueeze %20, %int-1 : !torch.vtensor<[1],si64>, !torch.int -> !torch.vtensor<[1,1],si64>
    %22 = torch.aten.unsqueeze %21, %int-1 : !torch.vtensor<[1,1],si64>, !torch.int -> !torch.vtensor<[1,1,1],si64>
    %23 = torch.aten.unsqueeze %22, %int-1 : !torch.vtensor<[1,1,1],si64>, !torch.int -> !torch.vtensor<[1,1,1,1],si64>
    %24 = torch.prim.ListConstruct %23, %17, %7, %12 : (!torch.vtensor<[1,1,1,1],si64>, !torch.vtensor<[1,1,1],si64>, !torch.vtensor<[1,1],si32>, !torch.vtensor<[1,1,1,1],si32>) -> !torch.list<optional<vtensor>>
    %25 = torch.aten.index_put %5, %24, %19, %false : !torch.vtensor<[1,1,1,2],si32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1,1,1,1],si32>, !torch.bool -> !torch.vtensor<[1,1,1,2],si32>
    %26 = torch.aten.slice.Tensor %25, %int3, %int0, %int1, %int1 : !torch.vtensor<[1,1,1,2],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,1],si32>
    %int-2 = torch.constant.int -2
    %27 = torch.aten.transpose.int %26, %int-2, %int-1 : !torch.vtensor<[1,1,1,1],si32>, !torch.int, !torch.int -> !torch.vtensor<[1,1,1,1],si32>
    %28 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
    %29 = torch.aten.sum.dim_IntList %27, %28, %false, %none : !torch.vtensor<[1,1,1,1],si32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
    %true = torch.constant.bool true
    %30:2 = torch.operator "torch.aten.sort.stable"(%27, %true, %int-1, %true) : (!torch.vtensor<[1,1,1,1],si32>, !torch.bool, !torch.int, !torch.bool) -> (!torch.vtensor<[1,1,1,1],si32>, !torch.vtensor<[1,1,1,1],si64>) 
    %31 = torch.aten._to_copy %29, %int3, %none, %none, %none, %false, %int0 : !torch.vtensor<[1,1,1],si64>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1],si32>
    %32 = torch.aten._to_copy %30#1, %int3, %none, %none, %none, %false, %int0 : !torch.vtensor<[1,1,1,1],si64>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.int -> !torch.vtensor<[1,1,1,1],si32>
    %float2.500000e-01 = torch.constant.float 2.500000e-01
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float2.500000e-01, %false, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
    return %output : !torch.vtensor<[1,2,8,16],f32>
  }
  func.func private @sdpa_score0(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>, %arg4: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> {
    return %arg0 : !torch.vtensor<[],f32>
  }
  func.func private @sdpa_mask0(%arg0: !torch.vtensor<[],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[],si32>, %arg3: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
    %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
    %int11 = torch.constant.int 11
    %none = torch.constant.none
    %cpu = torch.constant.device "cpu"
    %false = torch.constant.bool false
    %1 = torch.aten.new_ones %arg0, %0, %int11, %none, %cpu, %false : !torch.vtensor<[],si32>, !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[],i1>
    return %1 : !torch.vtensor<[],i1>
  }
}

// -----
// case: attention/flex_options/grouped
module {
  func.func @main(%arg0: !torch.vtensor<[1,4,8,16],f32>, %arg1: !torch.vtensor<[1,2,8,16],f32>, %arg2: !torch.vtensor<[1,2,8,16],f32>) -> !torch.vtensor<[1,4,8,16],f32> attributes {torch.assume_strict_symbolic_shapes} {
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
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float2.500000e-01, %false, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,4,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,4,8,16],f32>, !torch.vtensor<[1,4,8],f32>, !torch.vtensor<[1,4,8],f32>
    return %output : !torch.vtensor<[1,4,8,16],f32>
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
// case: attention/flex_options/scale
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
    %float6.999990e-01 = torch.constant.float 0.69999999999999996
    %false = torch.constant.bool false
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float6.999990e-01, %false, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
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
// case: attention/flex_options/lse
module {
  func.func @main(%arg0: !torch.vtensor<[1,2,8,16],f32>, %arg1: !torch.vtensor<[1,2,8,16],f32>, %arg2: !torch.vtensor<[1,2,8,16],f32>) -> (!torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
    %0 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %1 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %2 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %3 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %4 = torch.vtensor.literal(dense<1> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %5 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %6 = torch.vtensor.literal(dense<0> : tensor<1x1x1xsi32>) : !torch.vtensor<[1,1,1],si32>
    %7 = torch.vtensor.literal(dense<0> : tensor<1x1x1x1xsi32>) : !torch.vtensor<[1,1,1,1],si32>
    %float2.500000e-01 = torch.constant.float 2.500000e-01
    %true = torch.constant.bool true
    %false = torch.constant.bool false
    %output, %logsumexp, %max_scores = torch.hop_flex_attention %arg0, %arg1, %arg2, %float2.500000e-01, %true, %false {mask_mod_fn = @sdpa_mask0, score_mod_fn = @sdpa_score0} : !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8,16],f32>, !torch.float, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8],f32>, !torch.vtensor<[1,2,8],f32>
    %float6.931470e-01 = torch.constant.float 0.69314718055994529
    %8 = torch.aten.mul.Scalar %logsumexp, %float6.931470e-01 : !torch.vtensor<[1,2,8],f32>, !torch.float -> !torch.vtensor<[1,2,8],f32>
    return %output, %8 : !torch.vtensor<[1,2,8,16],f32>, !torch.vtensor<[1,2,8],f32>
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
