// iree-conformance graphs, format 1
// case: opinfo/_unsafe_masked_index_put_accumulate/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %1 = torch.operator "torch.aten._unsafe_masked_index_put_accumulate"(%arg0, %arg1, %0, %arg4) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[5,5],f32> 
  return %1 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %1 = torch.operator "torch.aten._unsafe_masked_index_put_accumulate"(%arg0, %arg1, %0, %arg4) : (!torch.vtensor<[5,5],f16>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[10,10],f16>) -> !torch.vtensor<[5,5],f16> 
  return %1 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %1 = torch.operator "torch.aten._unsafe_masked_index_put_accumulate"(%arg0, %arg1, %0, %arg4) : (!torch.vtensor<[5,5],bf16>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[10,10],bf16>) -> !torch.vtensor<[5,5],bf16> 
  return %1 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %1 = torch.operator "torch.aten._unsafe_masked_index_put_accumulate"(%arg0, %arg1, %0, %arg4) : (!torch.vtensor<[5,5],si32>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[10,10],si32>) -> !torch.vtensor<[5,5],si32> 
  return %1 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %1 = torch.operator "torch.aten._unsafe_masked_index_put_accumulate"(%arg0, %arg1, %0, %arg4) : (!torch.vtensor<[5,5],i1>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[10,10],i1>) -> !torch.vtensor<[5,5],i1> 
  return %1 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],f32>, %arg5: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,10],i1>, !torch.none -> !torch.vtensor<[10,10],i1>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[10,1],si64>, !torch.none -> !torch.vtensor<[10,1],si64>
  %2 = torch.aten.clone %arg3, %none : !torch.vtensor<[1,10],si64>, !torch.none -> !torch.vtensor<[1,10],si64>
  %3 = torch.prim.ListConstruct %1, %2 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %int0 = torch.constant.int 0
  %4 = torch.operator "torch.aten._unsafe_masked_index"(%arg5, %0, %3, %int0) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.int) -> !torch.vtensor<[10,10],f32> 
  %5 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %6 = torch.operator "torch.aten._unsafe_masked_index_put_accumulate"(%arg0, %arg1, %5, %arg4) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[5,5],f32> 
  return %6, %arg5, %4 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],f32>
}
