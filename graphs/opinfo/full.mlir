// iree-conformance graphs, format 1
// case: opinfo/full/f32-0
func.func @main() -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %float6.927530e-01 = torch.constant.float 0.69275343418121338
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %float6.927530e-01, %int6, %none, %cpu, %false : !torch.list<int>, !torch.float, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],f32>
  return %1 : !torch.vtensor<[10],f32>
}

// -----
// case: opinfo/full/f32-1
func.func @main() -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int8, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/full/f16-2
func.func @main() -> !torch.vtensor<[10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %int9 = torch.constant.int 9
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int9, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],f16>
  return %1 : !torch.vtensor<[10],f16>
}

// -----
// case: opinfo/full/bf16-0
func.func @main() -> !torch.vtensor<[10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %float-1.923830e-01 = torch.constant.float -0.1923828125
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %float-1.923830e-01, %int15, %none, %cpu, %false : !torch.list<int>, !torch.float, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],bf16>
  return %1 : !torch.vtensor<[10],bf16>
}

// -----
// case: opinfo/full/i32-3
func.func @main() -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int-6 = torch.constant.int -6
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.full %0, %int-6, %int3, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %1 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/full/bool-0
func.func @main() -> !torch.vtensor<[10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.full %0, %1, %int11, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[10],i1>
  return %2 : !torch.vtensor<[10],i1>
}
