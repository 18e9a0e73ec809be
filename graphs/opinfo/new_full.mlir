// iree-conformance graphs, format 1
// case: opinfo/new_full/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[2,0],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %float7.926560e00 = torch.constant.float 7.9265637397766113
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_full %arg0, %0, %float7.926560e00, %none, %none, %none, %false : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,0],f32>
  return %1 : !torch.vtensor<[2,0],f32>
}

// -----
// case: opinfo/new_full/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[1,1,12],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int12 = torch.constant.int 12
  %0 = torch.prim.ListConstruct %int1, %int1, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float2.207520e00 = torch.constant.float 2.2075190544128418
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.new_full %arg0, %0, %float2.207520e00, %none, %none, %cpu, %false : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,1,12],f32>
  return %1 : !torch.vtensor<[1,1,12],f32>
}

// -----
// case: opinfo/new_full/f16-2
func.func @main(%arg0: !torch.vtensor<[0,5,0],f16>) -> !torch.vtensor<[3,2,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float-6.050780e00 = torch.constant.float -6.05078125
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_full %arg0, %0, %float-6.050780e00, %none, %none, %none, %false : !torch.vtensor<[0,5,0],f16>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,2,2],f16>
  return %1 : !torch.vtensor<[3,2,2],f16>
}

// -----
// case: opinfo/new_full/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[2,0],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %float-9.000000e00 = torch.constant.float -9.000000e+00
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_full %arg0, %0, %float-9.000000e00, %none, %none, %none, %false : !torch.vtensor<[5,5],bf16>, !torch.list<int>, !torch.float, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,0],bf16>
  return %1 : !torch.vtensor<[2,0],bf16>
}

// -----
// case: opinfo/new_full/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>) -> !torch.vtensor<[1,1,12],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int12 = torch.constant.int 12
  %0 = torch.prim.ListConstruct %int1, %int1, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int-4 = torch.constant.int -4
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.new_full %arg0, %0, %int-4, %none, %none, %cpu, %false : !torch.vtensor<[5],si32>, !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,1,12],si32>
  return %1 : !torch.vtensor<[1,1,12],si32>
}

// -----
// case: opinfo/new_full/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[2,0],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.Int.bool %false : !torch.bool -> !torch.int
  %none = torch.constant.none
  %2 = torch.aten.new_full %arg0, %0, %1, %none, %none, %none, %false : !torch.vtensor<[5,5],i1>, !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,0],i1>
  return %2 : !torch.vtensor<[2,0],i1>
}

// -----
// case: opinfo/new_full/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[10],f64> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %float-1.204170e00 = torch.constant.float -1.2041745185852051
  %int7 = torch.constant.int 7
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_full %arg0, %0, %float-1.204170e00, %int7, %none, %none, %false : !torch.vtensor<[5],f32>, !torch.list<int>, !torch.float, !torch.int, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[10],f64>
  return %1 : !torch.vtensor<[10],f64>
}
