// iree-conformance graphs, format 1
// case: opinfo/broadcast_tensors/f32-0
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[1,2,1],f32>, %arg2: !torch.vtensor<[1,1],f32>, %arg3: !torch.vtensor<[5,1,1],f32>) -> (!torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],f32>, !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[5,1,1],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:4 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>
  return %2#0, %2#1, %2#2, %2#3 : !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>
}

// -----
// case: opinfo/broadcast_tensors/f16-2
func.func @main(%arg0: !torch.vtensor<[3],f16>, %arg1: !torch.vtensor<[1,2,1],f16>, %arg2: !torch.vtensor<[1,1],f16>, %arg3: !torch.vtensor<[5,1,1],f16>) -> (!torch.vtensor<[5,2,3],f16>, !torch.vtensor<[5,2,3],f16>, !torch.vtensor<[5,2,3],f16>, !torch.vtensor<[5,2,3],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],f16>, !torch.vtensor<[1,2,1],f16>, !torch.vtensor<[1,1],f16>, !torch.vtensor<[5,1,1],f16>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:4 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,2,3],f16>, !torch.vtensor<[5,2,3],f16>, !torch.vtensor<[5,2,3],f16>, !torch.vtensor<[5,2,3],f16>
  return %2#0, %2#1, %2#2, %2#3 : !torch.vtensor<[5,2,3],f16>, !torch.vtensor<[5,2,3],f16>, !torch.vtensor<[5,2,3],f16>, !torch.vtensor<[5,2,3],f16>
}

// -----
// case: opinfo/broadcast_tensors/bf16-0
func.func @main(%arg0: !torch.vtensor<[3],bf16>, %arg1: !torch.vtensor<[1,2,1],bf16>, %arg2: !torch.vtensor<[1,1],bf16>, %arg3: !torch.vtensor<[5,1,1],bf16>) -> (!torch.vtensor<[5,2,3],bf16>, !torch.vtensor<[5,2,3],bf16>, !torch.vtensor<[5,2,3],bf16>, !torch.vtensor<[5,2,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],bf16>, !torch.vtensor<[1,2,1],bf16>, !torch.vtensor<[1,1],bf16>, !torch.vtensor<[5,1,1],bf16>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:4 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,2,3],bf16>, !torch.vtensor<[5,2,3],bf16>, !torch.vtensor<[5,2,3],bf16>, !torch.vtensor<[5,2,3],bf16>
  return %2#0, %2#1, %2#2, %2#3 : !torch.vtensor<[5,2,3],bf16>, !torch.vtensor<[5,2,3],bf16>, !torch.vtensor<[5,2,3],bf16>, !torch.vtensor<[5,2,3],bf16>
}

// -----
// case: opinfo/broadcast_tensors/i32-3
func.func @main(%arg0: !torch.vtensor<[3],si32>, %arg1: !torch.vtensor<[1,2,1],si32>, %arg2: !torch.vtensor<[1,1],si32>, %arg3: !torch.vtensor<[5,1,1],si32>) -> (!torch.vtensor<[5,2,3],si32>, !torch.vtensor<[5,2,3],si32>, !torch.vtensor<[5,2,3],si32>, !torch.vtensor<[5,2,3],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],si32>, !torch.vtensor<[1,2,1],si32>, !torch.vtensor<[1,1],si32>, !torch.vtensor<[5,1,1],si32>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:4 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,2,3],si32>, !torch.vtensor<[5,2,3],si32>, !torch.vtensor<[5,2,3],si32>, !torch.vtensor<[5,2,3],si32>
  return %2#0, %2#1, %2#2, %2#3 : !torch.vtensor<[5,2,3],si32>, !torch.vtensor<[5,2,3],si32>, !torch.vtensor<[5,2,3],si32>, !torch.vtensor<[5,2,3],si32>
}

// -----
// case: opinfo/broadcast_tensors/bool-0
func.func @main(%arg0: !torch.vtensor<[3],i1>, %arg1: !torch.vtensor<[1,2,1],i1>, %arg2: !torch.vtensor<[1,1],i1>, %arg3: !torch.vtensor<[5,1,1],i1>) -> (!torch.vtensor<[5,2,3],i1>, !torch.vtensor<[5,2,3],i1>, !torch.vtensor<[5,2,3],i1>, !torch.vtensor<[5,2,3],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],i1>, !torch.vtensor<[1,2,1],i1>, !torch.vtensor<[1,1],i1>, !torch.vtensor<[5,1,1],i1>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:4 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,2,3],i1>, !torch.vtensor<[5,2,3],i1>, !torch.vtensor<[5,2,3],i1>, !torch.vtensor<[5,2,3],i1>
  return %2#0, %2#1, %2#2, %2#3 : !torch.vtensor<[5,2,3],i1>, !torch.vtensor<[5,2,3],i1>, !torch.vtensor<[5,2,3],i1>, !torch.vtensor<[5,2,3],i1>
}

// -----
// case: opinfo/broadcast_tensors/f32-grad
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[1,2,1],f32>, %arg2: !torch.vtensor<[1,1],f32>, %arg3: !torch.vtensor<[5,1,1],f32>, %arg4: !torch.vtensor<[5,2,3],f32>, %arg5: !torch.vtensor<[5,2,3],f32>, %arg6: !torch.vtensor<[5,2,3],f32>, %arg7: !torch.vtensor<[5,2,3],f32>) -> (!torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[5,1,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg7, %0, %true, %none : !torch.vtensor<[5,2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1,1],f32>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.sum.dim_IntList %arg6, %2, %true, %none : !torch.vtensor<[5,2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],f32>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %3, %4 : !torch.vtensor<[1,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  %6 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.sum.dim_IntList %arg5, %6, %true, %none : !torch.vtensor<[5,2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1],f32>
  %8 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.sum.dim_IntList %arg4, %8, %true, %none : !torch.vtensor<[5,2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %int3 = torch.constant.int 3
  %10 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[1,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %12 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],f32>, !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[5,1,1],f32>) -> !torch.list<vtensor>
  %13 = torch.aten.broadcast_tensors %12 : !torch.list<vtensor> -> !torch.list<vtensor>
  %14:4 = torch.prim.ListUnpack %13 : !torch.list<vtensor> -> !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>
  return %14#0, %14#1, %14#2, %14#3, %11, %7, %5, %1 : !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[5,2,3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[5,1,1],f32>
}
