// iree-conformance graphs, format 1
// case: opinfo/repeat_interleave/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[3],si64>) -> !torch.vtensor<[2,?,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.repeat_interleave.Tensor %arg1, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[?],si64>
  %int1 = torch.constant.int 1
  %1 = torch.aten.index_select %arg0, %int1, %0 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[2,?,4],f32>
  return %1 : !torch.vtensor<[2,?,4],f32>
}

// -----
// case: opinfo/repeat_interleave/f32-1
func.func @main(%arg0: !torch.vtensor<[4,1],f32>, %arg1: !torch.vtensor<[4],si64>) -> !torch.vtensor<[6,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %0 = torch.aten.repeat_interleave.Tensor %arg1, %int6 : !torch.vtensor<[4],si64>, !torch.int -> !torch.vtensor<[6],si64>
  %int0 = torch.constant.int 0
  %1 = torch.aten.index_select %arg0, %int0, %0 : !torch.vtensor<[4,1],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[6,1],f32>
  return %1 : !torch.vtensor<[6,1],f32>
}

// -----
// case: opinfo/repeat_interleave/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten.repeat_interleave.self_int %arg0, %int2, %none, %none : !torch.vtensor<[],f16>, !torch.int, !torch.none, !torch.none -> !torch.vtensor<[2],f16>
  return %0 : !torch.vtensor<[2],f16>
}

// -----
// case: opinfo/repeat_interleave/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],bf16>, %arg1: !torch.vtensor<[3],si64>) -> !torch.vtensor<[2,?,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.repeat_interleave.Tensor %arg1, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[?],si64>
  %int1 = torch.constant.int 1
  %1 = torch.aten.index_select %arg0, %int1, %0 : !torch.vtensor<[2,3,4],bf16>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[2,?,4],bf16>
  return %1 : !torch.vtensor<[2,?,4],bf16>
}

// -----
// case: opinfo/repeat_interleave/i32-3
func.func @main(%arg0: !torch.vtensor<[2,3,4],si32>) -> !torch.vtensor<[48],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten.repeat_interleave.self_int %arg0, %int2, %none, %none : !torch.vtensor<[2,3,4],si32>, !torch.int, !torch.none, !torch.none -> !torch.vtensor<[48],si32>
  return %0 : !torch.vtensor<[48],si32>
}

// -----
// case: opinfo/repeat_interleave/bool-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],i1>, %arg1: !torch.vtensor<[3],si64>) -> !torch.vtensor<[2,?,4],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.repeat_interleave.Tensor %arg1, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[?],si64>
  %int1 = torch.constant.int 1
  %1 = torch.aten.index_select %arg0, %int1, %0 : !torch.vtensor<[2,3,4],i1>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[2,?,4],i1>
  return %1 : !torch.vtensor<[2,?,4],i1>
}

// -----
// case: opinfo/repeat_interleave/f32-plain
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[48],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %none = torch.constant.none
  %0 = torch.aten.repeat_interleave.self_int %arg0, %int2, %none, %none : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.none, !torch.none -> !torch.vtensor<[48],f32>
  return %0 : !torch.vtensor<[48],f32>
}

// -----
// case: opinfo/repeat_interleave/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[3],si64>, %arg2: !torch.vtensor<[2,3,4],f32>) -> (!torch.vtensor<[2,?,4],f32>, !torch.vtensor<[2,3,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[3],si64>
  %1 = torch.aten.repeat_interleave.Tensor %0, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[?],si64>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %3 = torch.aten.new_zeros %arg2, %2, %int6, %int0, %cpu, %none : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %4 = torch.prim.ListConstruct %none, %1 : (!torch.none, !torch.vtensor<[?],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %5 = torch.aten.index_put %3, %4, %arg2, %true : !torch.vtensor<[2,3,4],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[2,3,4],f32>, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %6 = torch.aten.repeat_interleave.Tensor %arg1, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[?],si64>
  %int1 = torch.constant.int 1
  %7 = torch.aten.index_select %arg0, %int1, %6 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[2,?,4],f32>
  return %7, %5 : !torch.vtensor<[2,?,4],f32>, !torch.vtensor<[2,3,4],f32>
}
