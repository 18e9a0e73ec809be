// iree-conformance graphs, format 1
// case: opinfo/dstack/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %2 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %3 = torch.prim.ListConstruct %0, %1, %2 : (!torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,1],f32>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %4 = torch.aten.cat %3, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,3],f32>
  return %4 : !torch.vtensor<[5,5,3],f32>
}

// -----
// case: opinfo/dstack/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[1,5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.unsqueeze %0, %int-1 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %2 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %3 = torch.aten.unsqueeze %2, %int-1 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %4 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %5 = torch.aten.unsqueeze %4, %int-1 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %6 = torch.prim.ListConstruct %1, %3, %5 : (!torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,5,1],f32>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %7 = torch.aten.cat %6, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,5,3],f32>
  return %7 : !torch.vtensor<[1,5,3],f32>
}

// -----
// case: opinfo/dstack/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[5,5],f16>, %arg2: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5,5,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5,5],f16>, !torch.int -> !torch.vtensor<[5,5,1],f16>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[5,5],f16>, !torch.int -> !torch.vtensor<[5,5,1],f16>
  %2 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5,5],f16>, !torch.int -> !torch.vtensor<[5,5,1],f16>
  %3 = torch.prim.ListConstruct %0, %1, %2 : (!torch.vtensor<[5,5,1],f16>, !torch.vtensor<[5,5,1],f16>, !torch.vtensor<[5,5,1],f16>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %4 = torch.aten.cat %3, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,3],f16>
  return %4 : !torch.vtensor<[5,5,3],f16>
}

// -----
// case: opinfo/dstack/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5,5],bf16>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,1],bf16>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,1],bf16>
  %2 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,1],bf16>
  %3 = torch.prim.ListConstruct %0, %1, %2 : (!torch.vtensor<[5,5,1],bf16>, !torch.vtensor<[5,5,1],bf16>, !torch.vtensor<[5,5,1],bf16>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %4 = torch.aten.cat %3, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,3],bf16>
  return %4 : !torch.vtensor<[5,5,3],bf16>
}

// -----
// case: opinfo/dstack/i32-3
func.func @main(%arg0: !torch.vtensor<[5],si32>, %arg1: !torch.vtensor<[5],si32>, %arg2: !torch.vtensor<[5],si32>) -> !torch.vtensor<[1,5,3],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],si32>, !torch.int -> !torch.vtensor<[1,5],si32>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.unsqueeze %0, %int-1 : !torch.vtensor<[1,5],si32>, !torch.int -> !torch.vtensor<[1,5,1],si32>
  %2 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[5],si32>, !torch.int -> !torch.vtensor<[1,5],si32>
  %3 = torch.aten.unsqueeze %2, %int-1 : !torch.vtensor<[1,5],si32>, !torch.int -> !torch.vtensor<[1,5,1],si32>
  %4 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[5],si32>, !torch.int -> !torch.vtensor<[1,5],si32>
  %5 = torch.aten.unsqueeze %4, %int-1 : !torch.vtensor<[1,5],si32>, !torch.int -> !torch.vtensor<[1,5,1],si32>
  %6 = torch.prim.ListConstruct %1, %3, %5 : (!torch.vtensor<[1,5,1],si32>, !torch.vtensor<[1,5,1],si32>, !torch.vtensor<[1,5,1],si32>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %7 = torch.aten.cat %6, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,5,3],si32>
  return %7 : !torch.vtensor<[1,5,3],si32>
}

// -----
// case: opinfo/dstack/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5,5,3],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5,5],i1>, !torch.int -> !torch.vtensor<[5,5,1],i1>
  %1 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[5,5],i1>, !torch.int -> !torch.vtensor<[5,5,1],i1>
  %2 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5,5],i1>, !torch.int -> !torch.vtensor<[5,5,1],i1>
  %3 = torch.prim.ListConstruct %0, %1, %2 : (!torch.vtensor<[5,5,1],i1>, !torch.vtensor<[5,5,1],i1>, !torch.vtensor<[5,5,1],i1>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %4 = torch.aten.cat %3, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,3],i1>
  return %4 : !torch.vtensor<[5,5,3],i1>
}

// -----
// case: opinfo/dstack/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[5,5,3],f32>) -> (!torch.vtensor<[5,5,3],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg3, %int2, %int0, %int1, %int1 : !torch.vtensor<[5,5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %1 = torch.aten.slice.Tensor %arg3, %int2, %int1, %int2, %int1 : !torch.vtensor<[5,5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %int3 = torch.constant.int 3
  %2 = torch.aten.slice.Tensor %arg3, %int2, %int2, %int3, %int1 : !torch.vtensor<[5,5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %int-1 = torch.constant.int -1
  %3 = torch.aten.squeeze.dim %2, %int-1 : !torch.vtensor<[5,5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %4 = torch.aten.squeeze.dim %1, %int-1 : !torch.vtensor<[5,5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.squeeze.dim %0, %int-1 : !torch.vtensor<[5,5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %6 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %7 = torch.aten.unsqueeze %arg1, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %8 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %9 = torch.prim.ListConstruct %6, %7, %8 : (!torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,1],f32>) -> !torch.list<vtensor>
  %10 = torch.aten.cat %9, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5,3],f32>
  return %10, %5, %4, %3 : !torch.vtensor<[5,5,3],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>
}
