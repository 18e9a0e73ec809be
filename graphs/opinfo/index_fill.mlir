// iree-conformance graphs, format 1
// case: opinfo/index_fill/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg2, %0, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index_put %arg0, %2, %1, %false : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %3 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_fill/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[1],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-1.897280e-01 = torch.constant.float -0.18972766399383545
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %float-1.897280e-01, %int6, %int0, %cpu, %false : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[],f32>
  %1 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.expand %0, %2, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1],f32>
  %4 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[1],si64>) -> !torch.list<optional<vtensor>>
  %5 = torch.aten.index_put %1, %4, %3, %false : !torch.vtensor<[1],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[1],f32>, !torch.bool -> !torch.vtensor<[1],f32>
  %6 = torch.aten.squeeze.dim %5, %int0 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[],f32>
  %none = torch.constant.none
  %7 = torch.aten.clone %6, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %7 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/index_fill/f16-2
func.func @main(%arg0: !torch.vtensor<[1],f16>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[],f16>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg2, %0, %false : !torch.vtensor<[],f16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1],f16>
  %2 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[1],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index_put %arg0, %2, %1, %false : !torch.vtensor<[1],f16>, !torch.list<optional<vtensor>>, !torch.vtensor<[1],f16>, !torch.bool -> !torch.vtensor<[1],f16>
  return %3 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/index_fill/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg2, %0, %false : !torch.vtensor<[],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],bf16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index_put %arg0, %2, %1, %false : !torch.vtensor<[5,5],bf16>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],bf16>, !torch.bool -> !torch.vtensor<[5,5],bf16>
  return %3 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/index_fill/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %int-1, %int3, %int0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[],si32>
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],si32>
  %none = torch.constant.none
  %3 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %4 = torch.aten.index_put %arg0, %3, %2, %false : !torch.vtensor<[5,5],si32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],si32>, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %4 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/index_fill/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %0 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.expand %arg2, %0, %false : !torch.vtensor<[],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],i1>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index_put %arg0, %2, %1, %false : !torch.vtensor<[5,5],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],i1>, !torch.bool -> !torch.vtensor<[5,5],i1>
  return %3 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/index_fill/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-5.773370e00 = torch.constant.float -5.7733650207519531
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.scalar_tensor %float-5.773370e00, %int6, %int0, %cpu, %false : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[],f32>
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %none = torch.constant.none
  %3 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %4 = torch.aten.index_put %arg0, %3, %2, %false : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %4 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/index_fill/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],si64>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 5} : !torch.int
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5],si64>, !torch.none -> !torch.vtensor<[5],si64>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[],f32>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.expand %2, %3, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %5 = torch.prim.ListConstruct %none, %1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %6 = torch.aten.index_put %arg3, %5, %4, %false : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %7:2 = torch.operator "torch.aten._unique"(%1, %false, %false) : (!torch.vtensor<[5],si64>, !torch.bool, !torch.bool) -> (!torch.vtensor<[?],si64>, !torch.vtensor<[0],si64>) 
  torch.bind_symbolic_shape %7#0, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si64>
  %int-1 = torch.constant.int -1
  %8 = torch.aten.index_select %arg3, %int-1, %7#0 : !torch.vtensor<[5,5],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[5,?],f32>
  torch.bind_symbolic_shape %8, [%0], affine_map<()[s0] -> (5, s0)> : !torch.vtensor<[5,?],f32>
  %9 = torch.aten.sum %8, %none : !torch.vtensor<[5,?],f32>, !torch.none -> !torch.vtensor<[],f32>
  %10 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.expand %arg2, %10, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %12 = torch.prim.ListConstruct %none, %arg1 : (!torch.none, !torch.vtensor<[5],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index_put %arg0, %12, %11, %false : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[5,5],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %13, %6, %9 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32>
}
