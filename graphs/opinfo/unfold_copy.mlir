// iree-conformance graphs, format 1
// case: opinfo/unfold_copy/f32-0
func.func @main(%arg0: !torch.vtensor<[1000],f32>) -> !torch.vtensor<[91,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int11 = torch.constant.int 11
  %0 = torch.aten.unfold_copy %arg0, %int0, %int3, %int11 : !torch.vtensor<[1000],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[91,3],f32>
  return %0 : !torch.vtensor<[91,3],f32>
}

// -----
// case: opinfo/unfold_copy/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>) -> !torch.vtensor<[5,2,5,5,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int4 = torch.constant.int 4
  %0 = torch.aten.unfold_copy %arg0, %int1, %int4, %int1 : !torch.vtensor<[5,5,5,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,2,5,5,4],f32>
  return %0 : !torch.vtensor<[5,2,5,5,4],f32>
}

// -----
// case: opinfo/unfold_copy/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.aten.unfold_copy %arg0, %int2, %int3, %int2 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,2,3],f16>
  return %0 : !torch.vtensor<[5,5,2,3],f16>
}

// -----
// case: opinfo/unfold_copy/bf16-0
func.func @main(%arg0: !torch.vtensor<[1000],bf16>) -> !torch.vtensor<[91,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int11 = torch.constant.int 11
  %0 = torch.aten.unfold_copy %arg0, %int0, %int3, %int11 : !torch.vtensor<[1000],bf16>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[91,3],bf16>
  return %0 : !torch.vtensor<[91,3],bf16>
}

// -----
// case: opinfo/unfold_copy/i32-3
func.func @main(%arg0: !torch.vtensor<[10,10],si32>) -> !torch.vtensor<[10,3,2],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.aten.unfold_copy %arg0, %int1, %int2, %int3 : !torch.vtensor<[10,10],si32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[10,3,2],si32>
  return %0 : !torch.vtensor<[10,3,2],si32>
}

// -----
// case: opinfo/unfold_copy/bool-0
func.func @main(%arg0: !torch.vtensor<[1000],i1>) -> !torch.vtensor<[91,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int11 = torch.constant.int 11
  %0 = torch.aten.unfold_copy %arg0, %int0, %int3, %int11 : !torch.vtensor<[1000],i1>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[91,3],i1>
  return %0 : !torch.vtensor<[91,3],i1>
}

// -----
// case: opinfo/unfold_copy/f32-plain
func.func @main(%arg0: !torch.vtensor<[10],f32>) -> !torch.vtensor<[8,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.unfold_copy %arg0, %int0, %int3, %int1 : !torch.vtensor<[10],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8,3],f32>
  return %0 : !torch.vtensor<[8,3],f32>
}

// -----
// case: opinfo/unfold_copy/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.unfold_copy %arg0, %int0, %int1, %int1 : !torch.vtensor<[],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  return %0 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/unfold_copy/f32-5
func.func @main(%arg0: !torch.vtensor<[1000],f32>) -> !torch.vtensor<[37,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int27 = torch.constant.int 27
  %0 = torch.aten.unfold_copy %arg0, %int0, %int2, %int27 : !torch.vtensor<[1000],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[37,2],f32>
  return %0 : !torch.vtensor<[37,2],f32>
}

// -----
// case: opinfo/unfold_copy/f32-grad
func.func @main(%arg0: !torch.vtensor<[1000],f32>, %arg1: !torch.vtensor<[91,3],f32>) -> (!torch.vtensor<[91,3],f32>, !torch.vtensor<[1000],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1000 = torch.constant.int 1000
  %0 = torch.prim.ListConstruct %int1000 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.aten.new_zeros %arg1, %0, %none, %none, %none, %false : !torch.vtensor<[91,3],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[1000],f32>
  %int3 = torch.constant.int 3
  %cpu = torch.constant.device "cpu"
  %2 = torch.aten.arange %int1000, %int3, %none, %cpu, %false : !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1000],si32>
  %int0 = torch.constant.int 0
  %int11 = torch.constant.int 11
  %3 = torch.aten.unfold %2, %int0, %int3, %int11 : !torch.vtensor<[1000],si32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[91,3],si32>
  %int-1 = torch.constant.int -1
  %4 = torch.aten.flatten.using_ints %3, %int0, %int-1 : !torch.vtensor<[91,3],si32>, !torch.int, !torch.int -> !torch.vtensor<[273],si32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.movedim.int %arg1, %int-1, %int1 : !torch.vtensor<[91,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[91,3],f32>
  %6 = torch.aten.flatten.using_ints %5, %int0, %int1 : !torch.vtensor<[91,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[273],f32>
  %7 = torch.prim.ListConstruct %4 : (!torch.vtensor<[273],si32>) -> !torch.list<vtensor>
  %true = torch.constant.bool true
  %8 = torch.aten._unsafe_index_put.hacked_twin %1, %7, %6, %true : !torch.vtensor<[1000],f32>, !torch.list<vtensor>, !torch.vtensor<[273],f32>, !torch.bool -> !torch.vtensor<[1000],f32>
  %9 = torch.aten.unfold_copy %arg0, %int0, %int3, %int11 : !torch.vtensor<[1000],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[91,3],f32>
  return %9, %8 : !torch.vtensor<[91,3],f32>, !torch.vtensor<[1000],f32>
}
