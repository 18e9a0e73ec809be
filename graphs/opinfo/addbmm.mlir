// iree-conformance graphs, format 1
// case: opinfo/addbmm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,10],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.addbmm %arg0, %arg1, %arg2, %int1, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10],f32>
  return %0 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/addbmm/f32-1
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,10],f32>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.addbmm %arg0, %arg1, %arg2, %float6.000000e-01, %float2.000000e-01 : !torch.vtensor<[1],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.float, !torch.float -> !torch.vtensor<[5,10],f32>
  return %0 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/addbmm/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[5,5,5],f16>, %arg2: !torch.vtensor<[5,5,10],f16>) -> !torch.vtensor<[5,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.addbmm %arg0, %arg1, %arg2, %int1, %int1 : !torch.vtensor<[],f16>, !torch.vtensor<[5,5,5],f16>, !torch.vtensor<[5,5,10],f16>, !torch.int, !torch.int -> !torch.vtensor<[5,10],f16>
  return %0 : !torch.vtensor<[5,10],f16>
}

// -----
// case: opinfo/addbmm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>, %arg2: !torch.vtensor<[5,5,10],bf16>) -> !torch.vtensor<[5,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.addbmm %arg0, %arg1, %arg2, %int1, %int1 : !torch.vtensor<[5,10],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,10],bf16>, !torch.int, !torch.int -> !torch.vtensor<[5,10],bf16>
  return %0 : !torch.vtensor<[5,10],bf16>
}

// -----
// case: opinfo/addbmm/i32-3
func.func @main(%arg0: !torch.vtensor<[5,10],si32>, %arg1: !torch.vtensor<[5,5,5],si32>, %arg2: !torch.vtensor<[5,5,10],si32>) -> !torch.vtensor<[5,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %float2.000000e-01 = torch.constant.float 2.000000e-01
  %0 = torch.aten.addbmm %arg0, %arg1, %arg2, %float6.000000e-01, %float2.000000e-01 : !torch.vtensor<[5,10],si32>, !torch.vtensor<[5,5,5],si32>, !torch.vtensor<[5,5,10],si32>, !torch.float, !torch.float -> !torch.vtensor<[5,10],si32>
  return %0 : !torch.vtensor<[5,10],si32>
}

// -----
// case: opinfo/addbmm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5,10],f32>, %arg3: !torch.vtensor<[5,10],f32>) -> (!torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[5,5,10],f32>, !torch.none -> !torch.vtensor<[5,5,10],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.unsqueeze %arg3, %int0 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[1,5,10],f32>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %3 = torch.prim.ListConstruct %int5, %int5, %int10 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %2, %3, %false : !torch.vtensor<[1,5,10],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,10],f32>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %5 = torch.aten.transpose.int %1, %int1, %int2 : !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,5],f32>
  %6 = torch.aten.bmm %4, %5 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,5,5],f32>
  %7 = torch.aten.transpose.int %0, %int1, %int2 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %8 = torch.aten.unsqueeze %arg3, %int0 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[1,5,10],f32>
  %9 = torch.prim.ListConstruct %int5, %int5, %int10 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %8, %9, %false : !torch.vtensor<[1,5,10],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,10],f32>
  %11 = torch.aten.bmm %7, %10 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %12 = torch.aten.addbmm %arg0, %arg1, %arg2, %int1, %int1 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10],f32>
  return %12, %arg3, %6, %11 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,10],f32>
}
