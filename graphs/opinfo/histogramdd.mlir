// iree-conformance graphs, format 1
// case: opinfo/histogramdd/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[3],f32>, %arg3: !torch.vtensor<[4],f32>, %arg4: !torch.vtensor<[3],f32>, %arg5: !torch.vtensor<[4],f32>, %arg6: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[3,2,3,2,3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg2, %arg3, %arg4, %arg5 : (!torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>) -> !torch.list<vtensor>
  %false = torch.constant.bool false
  %1 = torch.operator "torch.aten._histogramdd_from_bin_tensors"(%arg0, %0, %arg6, %false) : (!torch.vtensor<[5,5,5],f32>, !torch.list<vtensor>, !torch.vtensor<[5,5],f32>, !torch.bool) -> !torch.vtensor<[3,2,3,2,3],f32> 
  return %1, %arg1, %arg2, %arg3, %arg4, %arg5 : !torch.vtensor<[3,2,3,2,3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>
}

// -----
// case: opinfo/histogramdd/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[1,1,1,1,1],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._histogramdd_bin_edges"(%arg0, %0, %none, %arg1, %true) : (!torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.none, !torch.vtensor<[5],f32>, !torch.bool) -> !torch.list<vtensor> 
  %2:5 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.operator "torch.aten._histogramdd_from_bin_cts"(%arg0, %3, %none, %arg1, %true) : (!torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.none, !torch.vtensor<[5],f32>, !torch.bool) -> !torch.vtensor<[1,1,1,1,1],f32> 
  return %4, %2#0, %2#1, %2#2, %2#3, %2#4 : !torch.vtensor<[1,1,1,1,1],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/histogramdd/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[1,1,1,1,1],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %1 = torch.operator "torch.aten._histogramdd_bin_edges"(%arg0, %0, %none, %none, %false) : (!torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.bool) -> !torch.list<vtensor> 
  %2:5 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.operator "torch.aten._histogramdd_from_bin_cts"(%arg0, %3, %none, %none, %false) : (!torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.bool) -> !torch.vtensor<[1,1,1,1,1],f32> 
  return %4, %2#0, %2#1, %2#2, %2#3, %2#4 : !torch.vtensor<[1,1,1,1,1],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/histogramdd/f32-4
func.func @main(%arg0: !torch.vtensor<[5,0,5],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[3],f32>, %arg3: !torch.vtensor<[4],f32>, %arg4: !torch.vtensor<[3],f32>, %arg5: !torch.vtensor<[4],f32>, %arg6: !torch.vtensor<[5,0],f32>) -> (!torch.vtensor<[3,2,3,2,3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg2, %arg3, %arg4, %arg5 : (!torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>) -> !torch.list<vtensor>
  %false = torch.constant.bool false
  %1 = torch.operator "torch.aten._histogramdd_from_bin_tensors"(%arg0, %0, %arg6, %false) : (!torch.vtensor<[5,0,5],f32>, !torch.list<vtensor>, !torch.vtensor<[5,0],f32>, !torch.bool) -> !torch.vtensor<[3,2,3,2,3],f32> 
  return %1, %arg1, %arg2, %arg3, %arg4, %arg5 : !torch.vtensor<[3,2,3,2,3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>
}

// -----
// case: opinfo/histogramdd/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[3],f32>, %arg3: !torch.vtensor<[4],f32>, %arg4: !torch.vtensor<[3],f32>, %arg5: !torch.vtensor<[4],f32>, %arg6: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[3,2,3,2,3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg2, %arg3, %arg4, %arg5 : (!torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>) -> !torch.list<vtensor>
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._histogramdd_from_bin_tensors"(%arg0, %0, %arg6, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.list<vtensor>, !torch.vtensor<[5,5],f32>, !torch.bool) -> !torch.vtensor<[3,2,3,2,3],f32> 
  return %1, %arg1, %arg2, %arg3, %arg4, %arg5 : !torch.vtensor<[3,2,3,2,3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4],f32>
}
