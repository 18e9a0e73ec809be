// iree-conformance graphs, format 1
// case: opinfo/slice/f32-0
func.func @main(%arg0: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %none, %none, %int1 : !torch.vtensor<[3],f32>, !torch.int, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}

// -----
// case: opinfo/slice/f16-2
func.func @main(%arg0: !torch.vtensor<[3],f16>) -> !torch.vtensor<[3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %none, %none, %int1 : !torch.vtensor<[3],f16>, !torch.int, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3],f16>
  return %0 : !torch.vtensor<[3],f16>
}

// -----
// case: opinfo/slice/bf16-0
func.func @main(%arg0: !torch.vtensor<[3],bf16>) -> !torch.vtensor<[3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %none, %none, %int1 : !torch.vtensor<[3],bf16>, !torch.int, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3],bf16>
  return %0 : !torch.vtensor<[3],bf16>
}

// -----
// case: opinfo/slice/i32-3
func.func @main(%arg0: !torch.vtensor<[3],si32>) -> !torch.vtensor<[3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %none, %none, %int1 : !torch.vtensor<[3],si32>, !torch.int, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3],si32>
  return %0 : !torch.vtensor<[3],si32>
}

// -----
// case: opinfo/slice/bool-0
func.func @main(%arg0: !torch.vtensor<[3],i1>) -> !torch.vtensor<[3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %none, %none, %int1 : !torch.vtensor<[3],i1>, !torch.int, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3],i1>
  return %0 : !torch.vtensor<[3],i1>
}

// -----
// case: opinfo/slice/f32-grad
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg1, %0, %none, %none, %none, %false : !torch.vtensor<[3],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3],f32>
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice_scatter %1, %arg1, %int0, %int0, %int9223372036854775807, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  %3 = torch.aten.slice.Tensor %arg0, %int0, %none, %none, %int1 : !torch.vtensor<[3],f32>, !torch.int, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[3],f32>
  return %3, %2 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
}
