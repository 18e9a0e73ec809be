// iree-conformance graphs, format 1
// case: opinfo/meshgrid.variadic_tensors/f32-0
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[3],f32>, %arg3: !torch.vtensor<[],f32>) -> (!torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[],f32>) -> !torch.list<vtensor>
  %str = torch.constant.str "ij"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2:4 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>
  return %2#0, %2#1, %2#2, %2#3 : !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>
}

// -----
// case: opinfo/meshgrid.variadic_tensors/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> !torch.vtensor<[1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0 : (!torch.vtensor<[],f32>) -> !torch.list<vtensor>
  %str = torch.constant.str "xy"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[1],f32>
  return %2 : !torch.vtensor<[1],f32>
}

// -----
// case: opinfo/meshgrid.variadic_tensors/f16-2
func.func @main(%arg0: !torch.vtensor<[3],f16>, %arg1: !torch.vtensor<[],f16>, %arg2: !torch.vtensor<[3],f16>, %arg3: !torch.vtensor<[],f16>) -> (!torch.vtensor<[1,3,3,1],f16>, !torch.vtensor<[1,3,3,1],f16>, !torch.vtensor<[1,3,3,1],f16>, !torch.vtensor<[1,3,3,1],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],f16>, !torch.vtensor<[],f16>, !torch.vtensor<[3],f16>, !torch.vtensor<[],f16>) -> !torch.list<vtensor>
  %str = torch.constant.str "xy"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2:4 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[1,3,3,1],f16>, !torch.vtensor<[1,3,3,1],f16>, !torch.vtensor<[1,3,3,1],f16>, !torch.vtensor<[1,3,3,1],f16>
  return %2#0, %2#1, %2#2, %2#3 : !torch.vtensor<[1,3,3,1],f16>, !torch.vtensor<[1,3,3,1],f16>, !torch.vtensor<[1,3,3,1],f16>, !torch.vtensor<[1,3,3,1],f16>
}

// -----
// case: opinfo/meshgrid.variadic_tensors/bf16-0
func.func @main(%arg0: !torch.vtensor<[3],bf16>, %arg1: !torch.vtensor<[],bf16>, %arg2: !torch.vtensor<[3],bf16>, %arg3: !torch.vtensor<[],bf16>) -> (!torch.vtensor<[3,1,3,1],bf16>, !torch.vtensor<[3,1,3,1],bf16>, !torch.vtensor<[3,1,3,1],bf16>, !torch.vtensor<[3,1,3,1],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],bf16>, !torch.vtensor<[],bf16>, !torch.vtensor<[3],bf16>, !torch.vtensor<[],bf16>) -> !torch.list<vtensor>
  %str = torch.constant.str "ij"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2:4 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[3,1,3,1],bf16>, !torch.vtensor<[3,1,3,1],bf16>, !torch.vtensor<[3,1,3,1],bf16>, !torch.vtensor<[3,1,3,1],bf16>
  return %2#0, %2#1, %2#2, %2#3 : !torch.vtensor<[3,1,3,1],bf16>, !torch.vtensor<[3,1,3,1],bf16>, !torch.vtensor<[3,1,3,1],bf16>, !torch.vtensor<[3,1,3,1],bf16>
}

// -----
// case: opinfo/meshgrid.variadic_tensors/i32-3
func.func @main(%arg0: !torch.vtensor<[3],si32>, %arg1: !torch.vtensor<[],si32>, %arg2: !torch.vtensor<[3],si32>) -> (!torch.vtensor<[3,1,3],si32>, !torch.vtensor<[3,1,3],si32>, !torch.vtensor<[3,1,3],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[3],si32>, !torch.vtensor<[],si32>, !torch.vtensor<[3],si32>) -> !torch.list<vtensor>
  %str = torch.constant.str "ij"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[3,1,3],si32>, !torch.vtensor<[3,1,3],si32>, !torch.vtensor<[3,1,3],si32>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[3,1,3],si32>, !torch.vtensor<[3,1,3],si32>, !torch.vtensor<[3,1,3],si32>
}

// -----
// case: opinfo/meshgrid.variadic_tensors/bool-0
func.func @main(%arg0: !torch.vtensor<[3],i1>, %arg1: !torch.vtensor<[],i1>, %arg2: !torch.vtensor<[3],i1>, %arg3: !torch.vtensor<[],i1>) -> (!torch.vtensor<[3,1,3,1],i1>, !torch.vtensor<[3,1,3,1],i1>, !torch.vtensor<[3,1,3,1],i1>, !torch.vtensor<[3,1,3,1],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],i1>, !torch.vtensor<[],i1>, !torch.vtensor<[3],i1>, !torch.vtensor<[],i1>) -> !torch.list<vtensor>
  %str = torch.constant.str "ij"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2:4 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[3,1,3,1],i1>, !torch.vtensor<[3,1,3,1],i1>, !torch.vtensor<[3,1,3,1],i1>, !torch.vtensor<[3,1,3,1],i1>
  return %2#0, %2#1, %2#2, %2#3 : !torch.vtensor<[3,1,3,1],i1>, !torch.vtensor<[3,1,3,1],i1>, !torch.vtensor<[3,1,3,1],i1>, !torch.vtensor<[3,1,3,1],i1>
}

// -----
// case: opinfo/meshgrid.variadic_tensors/f32-plain
func.func @main(%arg0: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0 : (!torch.vtensor<[3],f32>) -> !torch.list<vtensor>
  %str = torch.constant.str "ij"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[3],f32>
  return %2 : !torch.vtensor<[3],f32>
}

// -----
// case: opinfo/meshgrid.variadic_tensors/f32-4
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[3],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32>) -> !torch.list<vtensor>
  %str = torch.constant.str "xy"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[1,3,3],f32>
}

// -----
// case: opinfo/meshgrid.variadic_tensors/f32-5
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[3],f32>, !torch.vtensor<[],f32>) -> !torch.list<vtensor>
  %str = torch.constant.str "ij"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32>
  return %2#0, %2#1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32>
}

// -----
// case: opinfo/meshgrid.variadic_tensors/f32-grad
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[3],f32>, %arg3: !torch.vtensor<[],f32>, %arg4: !torch.vtensor<[3,1,3,1],f32>, %arg5: !torch.vtensor<[3,1,3,1],f32>, %arg6: !torch.vtensor<[3,1,3,1],f32>, %arg7: !torch.vtensor<[3,1,3,1],f32>) -> (!torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg7, %0, %true, %none : !torch.vtensor<[3,1,3,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,1],f32>
  %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %3 = torch.aten.view %1, %2 : !torch.vtensor<[1,1,1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.sum.dim_IntList %arg6, %4, %true, %none : !torch.vtensor<[3,1,3,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,3,1],f32>
  %int3 = torch.constant.int 3
  %6 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.view %5, %6 : !torch.vtensor<[1,1,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %8 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.sum.dim_IntList %arg5, %8, %true, %none : !torch.vtensor<[3,1,3,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,1],f32>
  %10 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[1,1,1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %12 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.sum.dim_IntList %arg4, %12, %true, %none : !torch.vtensor<[3,1,3,1],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,1,1,1],f32>
  %14 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %15 = torch.aten.view %13, %14 : !torch.vtensor<[3,1,1,1],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %16 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[3],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[],f32>) -> !torch.list<vtensor>
  %str = torch.constant.str "ij"
  %17 = torch.aten.meshgrid.indexing %16, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %18:4 = torch.prim.ListUnpack %17 : !torch.list<vtensor> -> !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>
  return %18#0, %18#1, %18#2, %18#3, %15, %11, %7, %3 : !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3,1,3,1],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[],f32>
}
