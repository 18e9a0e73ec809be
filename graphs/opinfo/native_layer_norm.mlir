// iree-conformance graphs, format 1
// case: opinfo/native_layer_norm/f32-0
func.func @main(%arg0: !torch.vtensor<[2,2,3],f32>, %arg1: !torch.vtensor<[2,3],f32>, %arg2: !torch.vtensor<[2,3],f32>) -> (!torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float-5.000000e-01 : !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.float -> !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>
  return %result0, %result1, %result2 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>
}

// -----
// case: opinfo/native_layer_norm/f32-1
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>, %arg1: !torch.vtensor<[1,2,3],f32>, %arg2: !torch.vtensor<[1,2,3],f32>) -> (!torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float5.000000e-01 : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,3],f32>, !torch.float -> !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],f32>
  return %result0, %result1, %result2 : !torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],f32>
}

// -----
// case: opinfo/native_layer_norm/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2],f16>, %arg1: !torch.vtensor<[2],f16>, %arg2: !torch.vtensor<[2],f16>) -> (!torch.vtensor<[1,2],f16>, !torch.vtensor<[1,1],f16>, !torch.vtensor<[1,1],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float1.000000e-05 : !torch.vtensor<[1,2],f16>, !torch.list<int>, !torch.vtensor<[2],f16>, !torch.vtensor<[2],f16>, !torch.float -> !torch.vtensor<[1,2],f16>, !torch.vtensor<[1,1],f16>, !torch.vtensor<[1,1],f16>
  return %result0, %result1, %result2 : !torch.vtensor<[1,2],f16>, !torch.vtensor<[1,1],f16>, !torch.vtensor<[1,1],f16>
}

// -----
// case: opinfo/native_layer_norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,2,3],bf16>, %arg1: !torch.vtensor<[2,3],bf16>, %arg2: !torch.vtensor<[2,3],bf16>) -> (!torch.vtensor<[2,2,3],bf16>, !torch.vtensor<[2,1,1],bf16>, !torch.vtensor<[2,1,1],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %arg2, %float-5.000000e-01 : !torch.vtensor<[2,2,3],bf16>, !torch.list<int>, !torch.vtensor<[2,3],bf16>, !torch.vtensor<[2,3],bf16>, !torch.float -> !torch.vtensor<[2,2,3],bf16>, !torch.vtensor<[2,1,1],bf16>, !torch.vtensor<[2,1,1],bf16>
  return %result0, %result1, %result2 : !torch.vtensor<[2,2,3],bf16>, !torch.vtensor<[2,1,1],bf16>, !torch.vtensor<[2,1,1],bf16>
}

// -----
// case: opinfo/native_layer_norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2],f32>) -> (!torch.vtensor<[1,2],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %none, %none, %float1.000000e-05 : !torch.vtensor<[1,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.float -> !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32>
  return %result0, %result1, %result2 : !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32>
}

// -----
// case: opinfo/native_layer_norm/f32-4
func.func @main(%arg0: !torch.vtensor<[0,1],f32>) -> (!torch.vtensor<[0,1],f32>, !torch.vtensor<[0,1],f32>, !torch.vtensor<[0,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %none, %none, %float1.000000e-05 : !torch.vtensor<[0,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.float -> !torch.vtensor<[0,1],f32>, !torch.vtensor<[0,1],f32>, !torch.vtensor<[0,1],f32>
  return %result0, %result1, %result2 : !torch.vtensor<[0,1],f32>, !torch.vtensor<[0,1],f32>, !torch.vtensor<[0,1],f32>
}

// -----
// case: opinfo/native_layer_norm/f32-5
func.func @main(%arg0: !torch.vtensor<[2,2,3],f32>, %arg1: !torch.vtensor<[2,3],f32>) -> (!torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %none, %arg1, %float-5.000000e-01 : !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.none, !torch.vtensor<[2,3],f32>, !torch.float -> !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>
  return %result0, %result1, %result2 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>
}

// -----
// case: opinfo/native_layer_norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,2,3],f32>, %arg1: !torch.vtensor<[2,3],f32>, %arg2: !torch.vtensor<[2,3],f32>, %arg3: !torch.vtensor<[2,2,3],f32>, %arg4: !torch.vtensor<[2,1,1],f32>, %arg5: !torch.vtensor<[2,1,1],f32>) -> (!torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,2,3],f32>, !torch.none -> !torch.vtensor<[2,2,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[2,3],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[2,3],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_layer_norm %0, %3, %1, %2, %float-5.000000e-01 : !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.float -> !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>
  %4 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2_2 = torch.aten.native_layer_norm_backward %arg3, %0, %4, %result1, %result2, %1, %2, %5 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.list<bool> -> !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>
  %6 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %result0_3, %result1_4, %result2_5 = torch.aten.native_layer_norm %arg0, %6, %arg1, %arg2, %float-5.000000e-01 : !torch.vtensor<[2,2,3],f32>, !torch.list<int>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.float -> !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>
  return %result0_3, %result1_4, %result2_5, %result0_0, %result1_1, %result2_2 : !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>
}
