// iree-conformance graphs, format 1
// case: opinfo/_unsafe_masked_index/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %float3.272230e-01 = torch.constant.float 0.32722306251525879
  %1 = torch.operator "torch.aten._unsafe_masked_index"(%arg0, %arg1, %0, %float3.272230e-01) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[10,10],f32> 
  return %1 : !torch.vtensor<[10,10],f32>
}

// -----
// case: opinfo/_unsafe_masked_index/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %float-7.925780e00 = torch.constant.float -7.92578125
  %1 = torch.operator "torch.aten._unsafe_masked_index"(%arg0, %arg1, %0, %float-7.925780e00) : (!torch.vtensor<[5,5],f16>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[10,10],f16> 
  return %1 : !torch.vtensor<[10,10],f16>
}

// -----
// case: opinfo/_unsafe_masked_index/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %float-5.593750e00 = torch.constant.float -5.593750e+00
  %1 = torch.operator "torch.aten._unsafe_masked_index"(%arg0, %arg1, %0, %float-5.593750e00) : (!torch.vtensor<[5,5],bf16>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[10,10],bf16> 
  return %1 : !torch.vtensor<[10,10],bf16>
}

// -----
// case: opinfo/_unsafe_masked_index/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %int7 = torch.constant.int 7
  %1 = torch.operator "torch.aten._unsafe_masked_index"(%arg0, %arg1, %0, %int7) : (!torch.vtensor<[5,5],si32>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.int) -> !torch.vtensor<[10,10],si32> 
  return %1 : !torch.vtensor<[10,10],si32>
}

// -----
// case: opinfo/_unsafe_masked_index/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %1 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %2 = torch.operator "torch.aten._unsafe_masked_index"(%arg0, %arg1, %0, %1) : (!torch.vtensor<[5,5],i1>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.int) -> !torch.vtensor<[10,10],i1> 
  return %2 : !torch.vtensor<[10,10],i1>
}

// -----
// case: opinfo/_unsafe_masked_index/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],f32>) -> (!torch.vtensor<[10,10],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,10],i1>, !torch.none -> !torch.vtensor<[10,10],i1>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[10,1],si64>, !torch.none -> !torch.vtensor<[10,1],si64>
  %2 = torch.aten.clone %arg3, %none : !torch.vtensor<[1,10],si64>, !torch.none -> !torch.vtensor<[1,10],si64>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %4 = torch.aten.new_zeros %arg4, %3, %int6, %int0, %cpu, %none : !torch.vtensor<[10,10],f32>, !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,5],f32>
  %5 = torch.prim.ListConstruct %1, %2 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %6 = torch.operator "torch.aten._unsafe_masked_index_put_accumulate"(%4, %0, %5, %arg4) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[5,5],f32> 
  %7 = torch.prim.ListConstruct %arg2, %arg3 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %float-7.432250e00 = torch.constant.float -7.4322528839111328
  %8 = torch.operator "torch.aten._unsafe_masked_index"(%arg0, %arg1, %7, %float-7.432250e00) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[10,10],f32> 
  return %8, %6 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[5,5],f32>
}
