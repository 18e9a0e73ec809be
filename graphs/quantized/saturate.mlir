// iree-conformance graphs, format 1
// case: quantized/saturate/f8e4m3fn
func.func @main(%arg0: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f8E4M3FN> attributes {torch.assume_strict_symbolic_shapes} {
  %float-4.480000e02 = torch.constant.float -4.480000e+02
  %float4.480000e02 = torch.constant.float 4.480000e+02
  %0 = torch.aten.clamp %arg0, %float-4.480000e02, %float4.480000e02 : !torch.vtensor<[8],f32>, !torch.float, !torch.float -> !torch.vtensor<[8],f32>
  %int24 = torch.constant.int 24
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int24, %false, %false, %none : !torch.vtensor<[8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],f8E4M3FN>
  return %1 : !torch.vtensor<[8],f8E4M3FN>
}

// -----
// case: quantized/saturate/f8e5m2
func.func @main(%arg0: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f8E5M2> attributes {torch.assume_strict_symbolic_shapes} {
  %float-5.734400e04 = torch.constant.float -5.734400e+04
  %float5.734400e04 = torch.constant.float 5.734400e+04
  %0 = torch.aten.clamp %arg0, %float-5.734400e04, %float5.734400e04 : !torch.vtensor<[8],f32>, !torch.float, !torch.float -> !torch.vtensor<[8],f32>
  %int23 = torch.constant.int 23
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int23, %false, %false, %none : !torch.vtensor<[8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],f8E5M2>
  return %1 : !torch.vtensor<[8],f8E5M2>
}

// -----
// case: quantized/saturate/f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f8E4M3FNUZ> attributes {torch.assume_strict_symbolic_shapes} {
  %float-2.400000e02 = torch.constant.float -2.400000e+02
  %float2.400000e02 = torch.constant.float 2.400000e+02
  %0 = torch.aten.clamp %arg0, %float-2.400000e02, %float2.400000e02 : !torch.vtensor<[8],f32>, !torch.float, !torch.float -> !torch.vtensor<[8],f32>
  %int26 = torch.constant.int 26
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int26, %false, %false, %none : !torch.vtensor<[8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],f8E4M3FNUZ>
  return %1 : !torch.vtensor<[8],f8E4M3FNUZ>
}

// -----
// case: quantized/saturate/f8e5m2fnuz
func.func @main(%arg0: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f8E5M2FNUZ> attributes {torch.assume_strict_symbolic_shapes} {
  %float-5.734400e04 = torch.constant.float -5.734400e+04
  %float5.734400e04 = torch.constant.float 5.734400e+04
  %0 = torch.aten.clamp %arg0, %float-5.734400e04, %float5.734400e04 : !torch.vtensor<[8],f32>, !torch.float, !torch.float -> !torch.vtensor<[8],f32>
  %int25 = torch.constant.int 25
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %0, %int25, %false, %false, %none : !torch.vtensor<[8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],f8E5M2FNUZ>
  return %1 : !torch.vtensor<[8],f8E5M2FNUZ>
}
