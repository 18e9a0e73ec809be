// iree-conformance graphs, format 1
// case: opinfo/tensor_split/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[3],si64>) -> (!torch.vtensor<[?,5,5],f32>, !torch.vtensor<[?,5,5],f32>, !torch.vtensor<[?,5,5],f32>, !torch.vtensor<[?,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unbind.int %arg1, %int0 : !torch.vtensor<[3],si64>, !torch.int -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64>
  %2 = torch.aten.item %1#0 : !torch.vtensor<[],si64> -> !torch.int
  %3 = torch.aten.item %1#1 : !torch.vtensor<[],si64> -> !torch.int
  %4 = torch.aten.item %1#2 : !torch.vtensor<[],si64> -> !torch.int
  %int1 = torch.constant.int 1
  %5 = torch.aten.slice.Tensor %arg0, %int0, %int0, %2, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],f32>
  %6 = torch.aten.slice.Tensor %arg0, %int0, %2, %3, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],f32>
  %7 = torch.aten.slice.Tensor %arg0, %int0, %3, %4, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],f32>
  %int5 = torch.constant.int 5
  %8 = torch.aten.slice.Tensor %arg0, %int0, %4, %int5, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],f32>
  return %5, %6, %7, %8 : !torch.vtensor<[?,5,5],f32>, !torch.vtensor<[?,5,5],f32>, !torch.vtensor<[?,5,5],f32>, !torch.vtensor<[?,5,5],f32>
}

// -----
// case: opinfo/tensor_split/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[5,2,5],f32>, !torch.vtensor<[5,2,5],f32>, !torch.vtensor<[5,1,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int2, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,2,5],f32>
  %int4 = torch.constant.int 4
  %1 = torch.aten.slice.Tensor %arg0, %int1, %int2, %int4, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,2,5],f32>
  %int5 = torch.constant.int 5
  %2 = torch.aten.slice.Tensor %arg0, %int1, %int4, %int5, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,1,5],f32>
  return %0, %1, %2 : !torch.vtensor<[5,2,5],f32>, !torch.vtensor<[5,2,5],f32>, !torch.vtensor<[5,1,5],f32>
}

// -----
// case: opinfo/tensor_split/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> (!torch.vtensor<[5,5,2],f16>, !torch.vtensor<[5,5,2],f16>, !torch.vtensor<[5,5,1],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %int-1 = torch.constant.int -1
  %0 = torch.aten.tensor_split.sections %arg0, %int3, %int-1 : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,5,2],f16>, !torch.vtensor<[5,5,2],f16>, !torch.vtensor<[5,5,1],f16>
  return %1#0, %1#1, %1#2 : !torch.vtensor<[5,5,2],f16>, !torch.vtensor<[5,5,2],f16>, !torch.vtensor<[5,5,1],f16>
}

// -----
// case: opinfo/tensor_split/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>, %arg1: !torch.vtensor<[3],si64>) -> (!torch.vtensor<[?,5,5],bf16>, !torch.vtensor<[?,5,5],bf16>, !torch.vtensor<[?,5,5],bf16>, !torch.vtensor<[?,5,5],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unbind.int %arg1, %int0 : !torch.vtensor<[3],si64>, !torch.int -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64>
  %2 = torch.aten.item %1#0 : !torch.vtensor<[],si64> -> !torch.int
  %3 = torch.aten.item %1#1 : !torch.vtensor<[],si64> -> !torch.int
  %4 = torch.aten.item %1#2 : !torch.vtensor<[],si64> -> !torch.int
  %int1 = torch.constant.int 1
  %5 = torch.aten.slice.Tensor %arg0, %int0, %int0, %2, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],bf16>
  %6 = torch.aten.slice.Tensor %arg0, %int0, %2, %3, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],bf16>
  %7 = torch.aten.slice.Tensor %arg0, %int0, %3, %4, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],bf16>
  %int5 = torch.constant.int 5
  %8 = torch.aten.slice.Tensor %arg0, %int0, %4, %int5, %int1 : !torch.vtensor<[5,5,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],bf16>
  return %5, %6, %7, %8 : !torch.vtensor<[?,5,5],bf16>, !torch.vtensor<[?,5,5],bf16>, !torch.vtensor<[?,5,5],bf16>, !torch.vtensor<[?,5,5],bf16>
}

// -----
// case: opinfo/tensor_split/i32-3
// export-error: GuardOnDataDependentSymNode: Could not extract specialized integer from data-dependent expression u0 (unhinted: u0). (Size-like symbols: none)

// -----
// case: opinfo/tensor_split/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>, %arg1: !torch.vtensor<[3],si64>) -> (!torch.vtensor<[?,5,5],i1>, !torch.vtensor<[?,5,5],i1>, !torch.vtensor<[?,5,5],i1>, !torch.vtensor<[?,5,5],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unbind.int %arg1, %int0 : !torch.vtensor<[3],si64>, !torch.int -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64>
  %2 = torch.aten.item %1#0 : !torch.vtensor<[],si64> -> !torch.int
  %3 = torch.aten.item %1#1 : !torch.vtensor<[],si64> -> !torch.int
  %4 = torch.aten.item %1#2 : !torch.vtensor<[],si64> -> !torch.int
  %int1 = torch.constant.int 1
  %5 = torch.aten.slice.Tensor %arg0, %int0, %int0, %2, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],i1>
  %6 = torch.aten.slice.Tensor %arg0, %int0, %2, %3, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],i1>
  %7 = torch.aten.slice.Tensor %arg0, %int0, %3, %4, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],i1>
  %int5 = torch.constant.int 5
  %8 = torch.aten.slice.Tensor %arg0, %int0, %4, %int5, %int1 : !torch.vtensor<[5,5,5],i1>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,5,5],i1>
  return %5, %6, %7, %8 : !torch.vtensor<[?,5,5],i1>, !torch.vtensor<[?,5,5],i1>, !torch.vtensor<[?,5,5],i1>, !torch.vtensor<[?,5,5],i1>
}

// -----
// case: opinfo/tensor_split/f32-plain
// export-error: GuardOnDataDependentSymNode: Could not extract specialized integer from data-dependent expression u0 (unhinted: u0). (Size-like symbols: none)

// -----
// case: opinfo/tensor_split/f32-grad
// export-error: RuntimeError: The tensor has a non-zero number of elements, but its data is not allocated yet.
