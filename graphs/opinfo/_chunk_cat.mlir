// iree-conformance graphs, format 1
// case: opinfo/_chunk_cat/f32-0
func.func @main(%arg0: !torch.vtensor<[1,2,129],f32>, %arg1: !torch.vtensor<[1,2,297],f32>) -> !torch.vtensor<[1,2,5,86],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[1,2,129],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,130],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int1, %int2, %int5, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[1,2,130],f32>, !torch.list<int> -> !torch.vtensor<[1,2,5,26],f32>
  %int3 = torch.constant.int 3
  %4 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.constant_pad_nd %arg1, %4, %int0 : !torch.vtensor<[1,2,297],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,300],f32>
  %6 = torch.prim.ListConstruct %int1, %int2, %int5, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.reshape %5, %6 : !torch.vtensor<[1,2,300],f32>, !torch.list<int> -> !torch.vtensor<[1,2,5,60],f32>
  %8 = torch.prim.ListConstruct %3, %7 : (!torch.vtensor<[1,2,5,26],f32>, !torch.vtensor<[1,2,5,60],f32>) -> !torch.list<vtensor>
  %9 = torch.aten.cat %8, %int3 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,5,86],f32>
  return %9 : !torch.vtensor<[1,2,5,86],f32>
}

// -----
// case: opinfo/_chunk_cat/f32-1
func.func @main(%arg0: !torch.vtensor<[3,3,2,1],f32>, %arg1: !torch.vtensor<[1,4,2,2],f32>, %arg2: !torch.vtensor<[2,1,3,3],f32>) -> !torch.vtensor<[2,37],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int0, %int0, %int0, %int0, %int0, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[3,3,2,1],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[4,3,2,1],f32>
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int2, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[4,3,2,1],f32>, !torch.list<int> -> !torch.vtensor<[2,12],f32>
  %4 = torch.prim.ListConstruct %int0, %int0, %int0, %int0, %int0, %int0, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.constant_pad_nd %arg1, %4, %int0 : !torch.vtensor<[1,4,2,2],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,4,2,2],f32>
  %6 = torch.prim.ListConstruct %int2, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.reshape %5, %6 : !torch.vtensor<[2,4,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,16],f32>
  %8 = torch.prim.ListConstruct %int2, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.reshape %arg2, %8 : !torch.vtensor<[2,1,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,9],f32>
  %10 = torch.prim.ListConstruct %3, %7, %9 : (!torch.vtensor<[2,12],f32>, !torch.vtensor<[2,16],f32>, !torch.vtensor<[2,9],f32>) -> !torch.list<vtensor>
  %11 = torch.aten.cat %10, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,37],f32>
  return %11 : !torch.vtensor<[2,37],f32>
}

// -----
// case: opinfo/_chunk_cat/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,3],f16>, %arg1: !torch.vtensor<[1,2,3],f16>) -> !torch.vtensor<[1,5,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int0, %int0, %int0, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[1,2,3],f16>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,5,3],f16>
  %int1 = torch.constant.int 1
  %int5 = torch.constant.int 5
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int1, %int5, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[1,5,3],f16>, !torch.list<int> -> !torch.vtensor<[1,5,3],f16>
  %4 = torch.prim.ListConstruct %int0, %int0, %int0, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.constant_pad_nd %arg1, %4, %int0 : !torch.vtensor<[1,2,3],f16>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,5,3],f16>
  %6 = torch.prim.ListConstruct %int1, %int5, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.reshape %5, %6 : !torch.vtensor<[1,5,3],f16>, !torch.list<int> -> !torch.vtensor<[1,5,3],f16>
  %8 = torch.prim.ListConstruct %3, %7 : (!torch.vtensor<[1,5,3],f16>, !torch.vtensor<[1,5,3],f16>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %9 = torch.aten.cat %8, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,5,6],f16>
  return %9 : !torch.vtensor<[1,5,6],f16>
}

// -----
// case: opinfo/_chunk_cat/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,2,129],bf16>, %arg1: !torch.vtensor<[1,2,297],bf16>) -> !torch.vtensor<[1,2,5,86],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[1,2,129],bf16>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,130],bf16>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int1, %int2, %int5, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[1,2,130],bf16>, !torch.list<int> -> !torch.vtensor<[1,2,5,26],bf16>
  %int3 = torch.constant.int 3
  %4 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.constant_pad_nd %arg1, %4, %int0 : !torch.vtensor<[1,2,297],bf16>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,300],bf16>
  %6 = torch.prim.ListConstruct %int1, %int2, %int5, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.reshape %5, %6 : !torch.vtensor<[1,2,300],bf16>, !torch.list<int> -> !torch.vtensor<[1,2,5,60],bf16>
  %8 = torch.prim.ListConstruct %3, %7 : (!torch.vtensor<[1,2,5,26],bf16>, !torch.vtensor<[1,2,5,60],bf16>) -> !torch.list<vtensor>
  %9 = torch.aten.cat %8, %int3 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,5,86],bf16>
  return %9 : !torch.vtensor<[1,2,5,86],bf16>
}

// -----
// case: opinfo/_chunk_cat/i32-3
func.func @main(%arg0: !torch.vtensor<[1,2,129],si32>, %arg1: !torch.vtensor<[1,2,297],si32>) -> !torch.vtensor<[1,2,5,86],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[1,2,129],si32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,130],si32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int1, %int2, %int5, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[1,2,130],si32>, !torch.list<int> -> !torch.vtensor<[1,2,5,26],si32>
  %int3 = torch.constant.int 3
  %4 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.constant_pad_nd %arg1, %4, %int0 : !torch.vtensor<[1,2,297],si32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,300],si32>
  %6 = torch.prim.ListConstruct %int1, %int2, %int5, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.reshape %5, %6 : !torch.vtensor<[1,2,300],si32>, !torch.list<int> -> !torch.vtensor<[1,2,5,60],si32>
  %8 = torch.prim.ListConstruct %3, %7 : (!torch.vtensor<[1,2,5,26],si32>, !torch.vtensor<[1,2,5,60],si32>) -> !torch.list<vtensor>
  %9 = torch.aten.cat %8, %int3 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,5,86],si32>
  return %9 : !torch.vtensor<[1,2,5,86],si32>
}

// -----
// case: opinfo/_chunk_cat/bool-0
func.func @main(%arg0: !torch.vtensor<[1,2,129],i1>, %arg1: !torch.vtensor<[1,2,297],i1>) -> !torch.vtensor<[1,2,5,86],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[1,2,129],i1>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,130],i1>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int1, %int2, %int5, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %1, %2 : !torch.vtensor<[1,2,130],i1>, !torch.list<int> -> !torch.vtensor<[1,2,5,26],i1>
  %int3 = torch.constant.int 3
  %4 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.constant_pad_nd %arg1, %4, %int0 : !torch.vtensor<[1,2,297],i1>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,300],i1>
  %6 = torch.prim.ListConstruct %int1, %int2, %int5, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.reshape %5, %6 : !torch.vtensor<[1,2,300],i1>, !torch.list<int> -> !torch.vtensor<[1,2,5,60],i1>
  %8 = torch.prim.ListConstruct %3, %7 : (!torch.vtensor<[1,2,5,26],i1>, !torch.vtensor<[1,2,5,60],i1>) -> !torch.list<vtensor>
  %9 = torch.aten.cat %8, %int3 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,5,86],i1>
  return %9 : !torch.vtensor<[1,2,5,86],i1>
}
