// iree-conformance graphs, format 1
// case: opinfo/isclose/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %false = torch.constant.bool false
  %0 = torch.aten.isclose %arg0, %arg1, %float1.000000e-05, %float1.000000e-08, %false : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[5,10,5],i1>
  return %0 : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/isclose/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.isclose %arg0, %arg1, %float0.000000e00, %float0.000000e00, %false : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[5,5],i1>
  return %0 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/isclose/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float9.999990e-08 = torch.constant.float 9.9999999999999995E-8
  %true = torch.constant.bool true
  %0 = torch.aten.isclose %arg0, %arg1, %float9.999990e-08, %float9.999990e-08, %true : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[5,5],i1>
  return %0 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/isclose/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %false = torch.constant.bool false
  %0 = torch.aten.isclose %arg0, %arg1, %float1.000000e-05, %float1.000000e-08, %false : !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[5,10,5],i1>
  return %0 : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/isclose/i32-3
func.func @main(%arg0: !torch.vtensor<[10,1,5],si32>, %arg1: !torch.vtensor<[1,10,5],si32>) -> !torch.vtensor<[10,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %false = torch.constant.bool false
  %0 = torch.aten.isclose %arg0, %arg1, %float1.000000e-05, %float1.000000e-08, %false : !torch.vtensor<[10,1,5],si32>, !torch.vtensor<[1,10,5],si32>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[10,10,5],i1>
  return %0 : !torch.vtensor<[10,10,5],i1>
}

// -----
// case: opinfo/isclose/bool-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],i1>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %false = torch.constant.bool false
  %0 = torch.aten.isclose %arg0, %arg1, %float1.000000e-05, %float1.000000e-08, %false : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],i1>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[5,10,5],i1>
  return %0 : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/isclose/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %false = torch.constant.bool false
  %0 = torch.aten.isclose %arg0, %arg1, %float1.000000e-05, %float1.000000e-08, %false : !torch.vtensor<[81],f32>, !torch.vtensor<[81],f32>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[81],i1>
  return %0 : !torch.vtensor<[81],i1>
}

// -----
// case: opinfo/isclose/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %false = torch.constant.bool false
  %0 = torch.aten.isclose %arg0, %arg1, %float1.000000e-05, %float1.000000e-08, %false : !torch.vtensor<[256],f32>, !torch.vtensor<[256],f32>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[256],i1>
  return %0 : !torch.vtensor<[256],i1>
}

// -----
// case: opinfo/isclose/u8-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],ui8>, %arg1: !torch.vtensor<[5,10,5],ui8>) -> !torch.vtensor<[5,10,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %false = torch.constant.bool false
  %0 = torch.aten.isclose %arg0, %arg1, %float1.000000e-05, %float1.000000e-08, %false : !torch.vtensor<[5,10,5],ui8>, !torch.vtensor<[5,10,5],ui8>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[5,10,5],i1>
  return %0 : !torch.vtensor<[5,10,5],i1>
}

// -----
// case: opinfo/isclose/i32-extreme
func.func @main(%arg0: !torch.vtensor<[64],si32>, %arg1: !torch.vtensor<[64],si32>) -> !torch.vtensor<[64],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %false = torch.constant.bool false
  %0 = torch.aten.isclose %arg0, %arg1, %float1.000000e-05, %float1.000000e-08, %false : !torch.vtensor<[64],si32>, !torch.vtensor<[64],si32>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[64],i1>
  return %0 : !torch.vtensor<[64],i1>
}
