// iree-conformance graphs, format 1
// case: opinfo/instance_norm/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.vtensor<[5],f32>, %arg4: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %arg3, %arg4, %arg1, %arg2, %true, %float5.000000e-01, %float6.000000e-01, %false : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[5,5,5],f32>
  return %0 : !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/instance_norm/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,3,4],f32>, %arg1: !torch.vtensor<[2],f32>, %arg2: !torch.vtensor<[2],f32>, %arg3: !torch.vtensor<[2],f32>, %arg4: !torch.vtensor<[2],f32>) -> !torch.vtensor<[3,2,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %float-1.000000e00 = torch.constant.float -1.000000e+00
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %arg3, %arg4, %arg1, %arg2, %true, %float-1.000000e00, %float5.000000e-01, %false : !torch.vtensor<[3,2,3,4],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[3,2,3,4],f32>
  return %0 : !torch.vtensor<[3,2,3,4],f32>
}

// -----
// case: opinfo/instance_norm/f16-2
func.func @main(%arg0: !torch.vtensor<[3,2,3,4],f16>, %arg1: !torch.vtensor<[2],f16>, %arg2: !torch.vtensor<[2],f16>) -> !torch.vtensor<[3,2,3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %none, %none, %arg1, %arg2, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[3,2,3,4],f16>, !torch.none, !torch.none, !torch.vtensor<[2],f16>, !torch.vtensor<[2],f16>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[3,2,3,4],f16>
  return %0 : !torch.vtensor<[3,2,3,4],f16>
}

// -----
// case: opinfo/instance_norm/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[5],bf16>, %arg2: !torch.vtensor<[5],bf16>, %arg3: !torch.vtensor<[5],bf16>, %arg4: !torch.vtensor<[5],bf16>) -> !torch.vtensor<[5,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %float6.000000e-01 = torch.constant.float 6.000000e-01
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %arg3, %arg4, %arg1, %arg2, %true, %float5.000000e-01, %float6.000000e-01, %false : !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.vtensor<[5],bf16>, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[5,5,5],bf16>
  return %0 : !torch.vtensor<[5,5,5],bf16>
}

// -----
// case: opinfo/instance_norm/f32-plain
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[1,2,3],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,2,3],f32>
  return %0 : !torch.vtensor<[1,2,3],f32>
}

// -----
// case: opinfo/instance_norm/f32-grad
// export-error: the exported graph disagrees with its source: argument 1, clobbered-input
