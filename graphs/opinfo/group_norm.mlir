// iree-conformance graphs, format 1
// case: opinfo/group_norm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %false = torch.constant.bool false
  %0 = torch.aten.group_norm %arg0, %int1, %arg1, %arg2, %float5.000000e-01, %false : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.float, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/group_norm/f32-1
func.func @main(%arg0: !torch.vtensor<[2,6,3],f32>, %arg1: !torch.vtensor<[6],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,6,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %false = torch.constant.bool false
  %0 = torch.aten.group_norm %arg0, %int2, %arg1, %arg2, %float-5.000000e-01, %false : !torch.vtensor<[2,6,3],f32>, !torch.int, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,6,3],f32>
  return %0 : !torch.vtensor<[2,6,3],f32>
}

// -----
// case: opinfo/group_norm/f16-2
func.func @main(%arg0: !torch.vtensor<[1,3],f16>, %arg1: !torch.vtensor<[3],f16>, %arg2: !torch.vtensor<[3],f16>) -> !torch.vtensor<[1,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.group_norm %arg0, %int1, %arg1, %arg2, %float1.000000e-05, %false : !torch.vtensor<[1,3],f16>, !torch.int, !torch.vtensor<[3],f16>, !torch.vtensor<[3],f16>, !torch.float, !torch.bool -> !torch.vtensor<[1,3],f16>
  return %0 : !torch.vtensor<[1,3],f16>
}

// -----
// case: opinfo/group_norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5],bf16>, %arg2: !torch.vtensor<[5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %false = torch.constant.bool false
  %0 = torch.aten.group_norm %arg0, %int1, %arg1, %arg2, %float5.000000e-01, %false : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.float, !torch.bool -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/group_norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2],f32>) -> !torch.vtensor<[1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.group_norm %arg0, %int1, %none, %none, %float1.000000e-05, %false : !torch.vtensor<[1,2],f32>, !torch.int, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[1,2],f32>
  return %0 : !torch.vtensor<[1,2],f32>
}

// -----
// case: opinfo/group_norm/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %result0, %result1, %result2 = torch.aten.native_group_norm %0, %1, %2, %int5, %int5, %int5, %int1, %float5.000000e-01 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32>
  %true = torch.constant.bool true
  %3 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_0, %result1_1, %result2_2 = torch.aten.native_group_norm_backward %arg3, %0, %result1, %result2, %1, %int5, %int5, %int5, %int1, %3 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32>, !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.int, !torch.int, !torch.list<bool> -> !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
  %false = torch.constant.bool false
  %4 = torch.aten.group_norm %arg0, %int1, %arg1, %arg2, %float5.000000e-01, %false : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.float, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  return %4, %result0_0, %result1_1, %result2_2 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}
