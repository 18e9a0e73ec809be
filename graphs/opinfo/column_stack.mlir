// iree-conformance graphs, format 1
// case: opinfo/column_stack/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.column_stack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,6],f32>
  return %1 : !torch.vtensor<[5,6],f32>
}

// -----
// case: opinfo/column_stack/f32-1
func.func @main(%arg0: !torch.vtensor<[5,2,1],f32>, %arg1: !torch.vtensor<[5,3,1],f32>) -> !torch.vtensor<[5,5,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5,2,1],f32>, !torch.vtensor<[5,3,1],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.column_stack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,5,1],f32>
  return %1 : !torch.vtensor<[5,5,1],f32>
}

// -----
// case: opinfo/column_stack/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>, %arg1: !torch.vtensor<[1,5],f16>) -> !torch.vtensor<[1,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[],f16>, !torch.vtensor<[1,5],f16>) -> !torch.list<vtensor>
  %1 = torch.aten.column_stack %0 : !torch.list<vtensor> -> !torch.vtensor<[1,6],f16>
  return %1 : !torch.vtensor<[1,6],f16>
}

// -----
// case: opinfo/column_stack/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>, %arg1: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,6],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5],bf16>, !torch.vtensor<[5,5],bf16>) -> !torch.list<vtensor>
  %1 = torch.aten.column_stack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,6],bf16>
  return %1 : !torch.vtensor<[5,6],bf16>
}

// -----
// case: opinfo/column_stack/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,6],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5],si32>, !torch.vtensor<[5,5],si32>) -> !torch.list<vtensor>
  %1 = torch.aten.column_stack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,6],si32>
  return %1 : !torch.vtensor<[5,6],si32>
}

// -----
// case: opinfo/column_stack/bool-0
func.func @main(%arg0: !torch.vtensor<[5],i1>, %arg1: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,6],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5],i1>, !torch.vtensor<[5,5],i1>) -> !torch.list<vtensor>
  %1 = torch.aten.column_stack %0 : !torch.list<vtensor> -> !torch.vtensor<[5,6],i1>
  return %1 : !torch.vtensor<[5,6],i1>
}

// -----
// case: opinfo/column_stack/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,6],f32>) -> (!torch.vtensor<[5,6],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.aten.slice.Tensor %arg2, %int1, %int0, %int1, %int1 : !torch.vtensor<[5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,1],f32>
  %int6 = torch.constant.int 6
  %1 = torch.aten.slice.Tensor %arg2, %int1, %int1, %int6, %int1 : !torch.vtensor<[5,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5],f32>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.view %0, %2 : !torch.vtensor<[5,1],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %4 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>) -> !torch.list<vtensor>
  %5 = torch.aten.column_stack %4 : !torch.list<vtensor> -> !torch.vtensor<[5,6],f32>
  return %5, %3, %1 : !torch.vtensor<[5,6],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>
}
