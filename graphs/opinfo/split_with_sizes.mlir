// iree-conformance graphs, format 1
// case: opinfo/split_with_sizes/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[1,5,5],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[1,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.aten.split_with_sizes %arg0, %0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.int -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[1,5,5],f32>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[1,5,5],f32>
}

// -----
// case: opinfo/split_with_sizes/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[1,5,5],f32>, !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[0,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int4 = torch.constant.int 4
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int4, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.split_with_sizes %arg0, %0, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.int -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[0,5,5],f32>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[0,5,5],f32>
}

// -----
// case: opinfo/split_with_sizes/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> (!torch.vtensor<[5,5,1],f16>, !torch.vtensor<[5,5,3],f16>, !torch.vtensor<[5,5,1],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.aten.split_with_sizes %arg0, %0, %int2 : !torch.vtensor<[5,5,5],f16>, !torch.list<int>, !torch.int -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,5,1],f16>, !torch.vtensor<[5,5,3],f16>, !torch.vtensor<[5,5,1],f16>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[5,5,1],f16>, !torch.vtensor<[5,5,3],f16>, !torch.vtensor<[5,5,1],f16>
}

// -----
// case: opinfo/split_with_sizes/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[1,5,5],bf16>, !torch.vtensor<[3,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.aten.split_with_sizes %arg0, %0, %int0 : !torch.vtensor<[5,5,5],bf16>, !torch.list<int>, !torch.int -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[1,5,5],bf16>, !torch.vtensor<[3,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[1,5,5],bf16>, !torch.vtensor<[3,5,5],bf16>, !torch.vtensor<[1,5,5],bf16>
}

// -----
// case: opinfo/split_with_sizes/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> (!torch.vtensor<[5,1,5],si32>, !torch.vtensor<[5,3,5],si32>, !torch.vtensor<[5,1,5],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int-2 = torch.constant.int -2
  %1 = torch.aten.split_with_sizes %arg0, %0, %int-2 : !torch.vtensor<[5,5,5],si32>, !torch.list<int>, !torch.int -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[5,1,5],si32>, !torch.vtensor<[5,3,5],si32>, !torch.vtensor<[5,1,5],si32>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[5,1,5],si32>, !torch.vtensor<[5,3,5],si32>, !torch.vtensor<[5,1,5],si32>
}

// -----
// case: opinfo/split_with_sizes/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> (!torch.vtensor<[1,5,5],i1>, !torch.vtensor<[3,5,5],i1>, !torch.vtensor<[1,5,5],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int1, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.aten.split_with_sizes %arg0, %0, %int0 : !torch.vtensor<[5,5,5],i1>, !torch.list<int>, !torch.int -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[1,5,5],i1>, !torch.vtensor<[3,5,5],i1>, !torch.vtensor<[1,5,5],i1>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[1,5,5],i1>, !torch.vtensor<[3,5,5],i1>, !torch.vtensor<[1,5,5],i1>
}

// -----
// case: opinfo/split_with_sizes/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[1,5,5],f32>, %arg2: !torch.vtensor<[3,5,5],f32>, %arg3: !torch.vtensor<[1,5,5],f32>) -> (!torch.vtensor<[1,5,5],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg1, %arg2, %arg3 : (!torch.vtensor<[1,5,5],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[1,5,5],f32>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %1 = torch.aten.cat %0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int1, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.split_with_sizes %arg0, %2, %int0 : !torch.vtensor<[5,5,5],f32>, !torch.list<int>, !torch.int -> !torch.list<vtensor>
  %4:3 = torch.prim.ListUnpack %3 : !torch.list<vtensor> -> !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[1,5,5],f32>
  return %4#0, %4#1, %4#2, %1 : !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[1,5,5],f32>, !torch.vtensor<[5,5,5],f32>
}
