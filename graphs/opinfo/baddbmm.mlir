// iree-conformance graphs, format 1
// case: opinfo/baddbmm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,10],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,10],f32>) -> !torch.vtensor<[5,5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.baddbmm %arg0, %arg1, %arg2, %int1, %int1 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],f32>
  return %0 : !torch.vtensor<[5,5,10],f32>
}

// -----
// case: opinfo/baddbmm/f32-1
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,10],f32>) -> !torch.vtensor<[5,5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %0 = torch.aten.baddbmm %arg0, %arg1, %arg2, %float2.000000e-01, %float6.000000e-01 : !torch.vtensor<[1],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,5,10],f32>
  return %0 : !torch.vtensor<[5,5,10],f32>
}

// -----
// case: opinfo/baddbmm/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[5,5,5],f16>, %arg2: !torch.vtensor<[5,5,10],f16>) -> !torch.vtensor<[5,5,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.baddbmm %arg0, %arg1, %arg2, %int1, %int1 : !torch.vtensor<[],f16>, !torch.vtensor<[5,5,5],f16>, !torch.vtensor<[5,5,10],f16>, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],f16>
  return %0 : !torch.vtensor<[5,5,10],f16>
}

// -----
// case: opinfo/baddbmm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,10],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>, %arg2: !torch.vtensor<[5,5,10],bf16>) -> !torch.vtensor<[5,5,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.baddbmm %arg0, %arg1, %arg2, %int1, %int1 : !torch.vtensor<[5,5,10],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,10],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],bf16>
  return %0 : !torch.vtensor<[5,5,10],bf16>
}

// -----
// case: opinfo/baddbmm/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,10],si32>, %arg1: !torch.vtensor<[5,5,5],si32>, %arg2: !torch.vtensor<[5,5,10],si32>) -> !torch.vtensor<[5,5,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %0 = torch.aten.baddbmm %arg0, %arg1, %arg2, %float2.000000e-01, %float6.000000e-01 : !torch.vtensor<[5,5,10],si32>, !torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5,10],si32>, !torch.float, !torch.float -> !torch.vtensor<[5,5,10],si32>
  return %0 : !torch.vtensor<[5,5,10],si32>
}

// -----
// case: opinfo/baddbmm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,10],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,10],f32>, %arg3: !torch.vtensor<[5,5,10],f32>) -> (!torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,5,10],f32>, !torch.none -> !torch.vtensor<[5,5,10],f32>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %2 = torch.aten.transpose.int %1, %int1, %int2 : !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %3 = torch.aten.bmm %arg3, %2 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %4 = torch.aten.transpose.int %0, %int1, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %5 = torch.aten.bmm %4, %arg3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %6 = torch.aten.baddbmm %arg0, %arg1, %arg2, %int1, %int1 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,10],f32>
  return %6, %arg3, %3, %5 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>
}
