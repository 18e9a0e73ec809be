// iree-conformance graphs, format 1
// case: opinfo/addmm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,0],f32>, %arg2: !torch.vtensor<[0,10],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %0 = torch.aten.addmm %arg0, %arg1, %arg2, %float2.000000e-01, %float6.000000e-01 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,0],f32>, !torch.vtensor<[0,10],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,10],f32>
  return %0 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/addmm/f32-1
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[2,2],f32>, %arg2: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %0 = torch.aten.addmm %arg0, %arg1, %arg2, %float2.000000e-01, %float6.000000e-01 : !torch.vtensor<[1],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32>, !torch.float, !torch.float -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}

// -----
// case: opinfo/addmm/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[2,2],f16>, %arg2: !torch.vtensor<[2,3],f16>) -> !torch.vtensor<[2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %0 = torch.aten.addmm %arg0, %arg1, %arg2, %float2.000000e-01, %float6.000000e-01 : !torch.vtensor<[],f16>, !torch.vtensor<[2,2],f16>, !torch.vtensor<[2,3],f16>, !torch.float, !torch.float -> !torch.vtensor<[2,3],f16>
  return %0 : !torch.vtensor<[2,3],f16>
}

// -----
// case: opinfo/addmm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10],bf16>, %arg1: !torch.vtensor<[5,0],bf16>, %arg2: !torch.vtensor<[0,10],bf16>) -> !torch.vtensor<[5,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %0 = torch.aten.addmm %arg0, %arg1, %arg2, %float2.000000e-01, %float6.000000e-01 : !torch.vtensor<[5,10],bf16>, !torch.vtensor<[5,0],bf16>, !torch.vtensor<[0,10],bf16>, !torch.float, !torch.float -> !torch.vtensor<[5,10],bf16>
  return %0 : !torch.vtensor<[5,10],bf16>
}

// -----
// case: opinfo/addmm/i32-3
func.func @main(%arg0: !torch.vtensor<[3,3],si32>, %arg1: !torch.vtensor<[3,3],si32>, %arg2: !torch.vtensor<[3,3],si32>) -> !torch.vtensor<[3,3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.aten.addmm %arg0, %arg1, %arg2, %int3, %int2 : !torch.vtensor<[3,3],si32>, !torch.vtensor<[3,3],si32>, !torch.vtensor<[3,3],si32>, !torch.int, !torch.int -> !torch.vtensor<[3,3],si32>
  return %0 : !torch.vtensor<[3,3],si32>
}

// -----
// case: opinfo/addmm/f32-plain
func.func @main(%arg0: !torch.vtensor<[10],f32>, %arg1: !torch.vtensor<[5,0],f32>, %arg2: !torch.vtensor<[0,10],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %0 = torch.aten.addmm %arg0, %arg1, %arg2, %float2.000000e-01, %float6.000000e-01 : !torch.vtensor<[10],f32>, !torch.vtensor<[5,0],f32>, !torch.vtensor<[0,10],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,10],f32>
  return %0 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/addmm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,0],f32>, %arg2: !torch.vtensor<[0,10],f32>, %arg3: !torch.vtensor<[5,10],f32>) -> (!torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,0],f32>, !torch.vtensor<[0,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,0],f32>, !torch.none -> !torch.vtensor<[5,0],f32>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[0,10],f32>, !torch.none -> !torch.vtensor<[0,10],f32>
  %2 = torch.aten.t %1 : !torch.vtensor<[0,10],f32> -> !torch.vtensor<[10,0],f32>
  %3 = torch.aten.mm %arg3, %2 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[10,0],f32> -> !torch.vtensor<[5,0],f32>
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %4 = torch.aten.mul.Scalar %3, %float6.000000e-01 : !torch.vtensor<[5,0],f32>, !torch.float -> !torch.vtensor<[5,0],f32>
  %5 = torch.aten.t %0 : !torch.vtensor<[5,0],f32> -> !torch.vtensor<[0,5],f32>
  %6 = torch.aten.mm %5, %arg3 : !torch.vtensor<[0,5],f32>, !torch.vtensor<[5,10],f32> -> !torch.vtensor<[0,10],f32>
  %7 = torch.aten.mul.Scalar %6, %float6.000000e-01 : !torch.vtensor<[0,10],f32>, !torch.float -> !torch.vtensor<[0,10],f32>
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %8 = torch.aten.mul.Scalar %arg3, %float2.000000e-01 : !torch.vtensor<[5,10],f32>, !torch.float -> !torch.vtensor<[5,10],f32>
  %9 = torch.aten.addmm %arg0, %arg1, %arg2, %float2.000000e-01, %float6.000000e-01 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,0],f32>, !torch.vtensor<[0,10],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,10],f32>
  return %9, %8, %4, %7 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,0],f32>, !torch.vtensor<[0,10],f32>
}
