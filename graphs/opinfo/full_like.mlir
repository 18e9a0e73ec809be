// iree-conformance graphs, format 1
// case: opinfo/full_like/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-3.841040e00 = torch.constant.float -3.8410425186157227
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.full_like %arg0, %float-3.841040e00, %none, %none, %none, %false, %none : !torch.vtensor<[5,5],f32>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/full_like/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float8.283900e00 = torch.constant.float 8.2839031219482421
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.full_like %arg0, %float8.283900e00, %int6, %none, %cpu, %false, %none : !torch.vtensor<[5],f32>, !torch.float, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/full_like/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>) -> !torch.vtensor<[5],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %float8.687570e00 = torch.constant.float 8.6875762939453125
  %int7 = torch.constant.int 7
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.full_like %arg0, %float8.687570e00, %int7, %none, %none, %false, %none : !torch.vtensor<[5],f16>, !torch.float, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5],f64>
  return %0 : !torch.vtensor<[5],f64>
}

// -----
// case: opinfo/full_like/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-9.179680e-02 = torch.constant.float -0.091796875
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.full_like %arg0, %float-9.179680e-02, %none, %none, %none, %false, %none : !torch.vtensor<[5,5],bf16>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/full_like/i32-3
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.full_like %arg0, %int2, %none, %none, %none, %false, %none : !torch.vtensor<[],si32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  return %0 : !torch.vtensor<[],si32>
}

// -----
// case: opinfo/full_like/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.full_like %arg0, %0, %none, %none, %none, %false, %none : !torch.vtensor<[5,5],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5],i1>
  return %1 : !torch.vtensor<[5,5],i1>
}
