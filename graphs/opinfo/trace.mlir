// iree-conformance graphs, format 1
// case: opinfo/trace/f32-0
func.func @main(%arg0: !torch.vtensor<[7,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.trace %arg0 : !torch.vtensor<[7,5],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/trace/f32-1
func.func @main(%arg0: !torch.vtensor<[1,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.trace %arg0 : !torch.vtensor<[1,5],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/trace/f16-2
func.func @main(%arg0: !torch.vtensor<[5,1],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.trace %arg0 : !torch.vtensor<[5,1],f16> -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/trace/bf16-0
func.func @main(%arg0: !torch.vtensor<[7,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.trace %arg0 : !torch.vtensor<[7,5],bf16> -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/trace/i32-3
func.func @main(%arg0: !torch.vtensor<[7,5],si32>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.trace %arg0 : !torch.vtensor<[7,5],si32> -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/trace/f32-grad
func.func @main(%arg0: !torch.vtensor<[7,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[7,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int35 = torch.constant.int 35
  %0 = torch.prim.ListConstruct %int35 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %1 = torch.aten.zeros %0, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[35],f32>
  %int30 = torch.constant.int 30
  %int4 = torch.constant.int 4
  %2 = torch.aten.arange.start_step %int0, %int30, %int6, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5],si64>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %arg1, %3, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5],f32>
  %5 = torch.prim.ListConstruct %2 : (!torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %6 = torch.aten.index_put %1, %5, %4, %false : !torch.vtensor<[35],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5],f32>, !torch.bool -> !torch.vtensor<[35],f32>
  %int7 = torch.constant.int 7
  %7 = torch.prim.ListConstruct %int7, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[35],f32>, !torch.list<int> -> !torch.vtensor<[7,5],f32>
  %9 = torch.aten.trace %arg0 : !torch.vtensor<[7,5],f32> -> !torch.vtensor<[],f32>
  return %9, %8 : !torch.vtensor<[],f32>, !torch.vtensor<[7,5],f32>
}
