// iree-conformance graphs, format 1
// case: opinfo/atleast_3d/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[5],f32>, %arg4: !torch.vtensor<[],f32>) -> (!torch.vtensor<[5,5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,1,1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.unsqueeze %arg3, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %2 = torch.aten.unsqueeze %1, %int-1 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %arg4, %3 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1],f32>
  return %arg0, %arg1, %0, %2, %4 : !torch.vtensor<[5,5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,1,1],f32>
}

// -----
// case: opinfo/atleast_3d/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>) -> !torch.vtensor<[5,5,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5,5,5],f32>
}

// -----
// case: opinfo/atleast_3d/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[5,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  return %arg0 : !torch.vtensor<[5,5,5],f16>
}

// -----
// case: opinfo/atleast_3d/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],bf16>, %arg1: !torch.vtensor<[5,5,5],bf16>, %arg2: !torch.vtensor<[5,5],bf16>, %arg3: !torch.vtensor<[5],bf16>, %arg4: !torch.vtensor<[],bf16>) -> (!torch.vtensor<[5,5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,1],bf16>, !torch.vtensor<[1,5,1],bf16>, !torch.vtensor<[1,1,1],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5,5],bf16>, !torch.int -> !torch.vtensor<[5,5,1],bf16>
  %int0 = torch.constant.int 0
  %1 = torch.aten.unsqueeze %arg3, %int0 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[1,5],bf16>
  %2 = torch.aten.unsqueeze %1, %int-1 : !torch.vtensor<[1,5],bf16>, !torch.int -> !torch.vtensor<[1,5,1],bf16>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %arg4, %3 : !torch.vtensor<[],bf16>, !torch.list<int> -> !torch.vtensor<[1,1,1],bf16>
  return %arg0, %arg1, %0, %2, %4 : !torch.vtensor<[5,5,5,5],bf16>, !torch.vtensor<[5,5,5],bf16>, !torch.vtensor<[5,5,1],bf16>, !torch.vtensor<[1,5,1],bf16>, !torch.vtensor<[1,1,1],bf16>
}

// -----
// case: opinfo/atleast_3d/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>) -> !torch.vtensor<[5,5,1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5,5],si32>, !torch.int -> !torch.vtensor<[5,5,1],si32>
  return %0 : !torch.vtensor<[5,5,1],si32>
}

// -----
// case: opinfo/atleast_3d/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],i1>, %arg1: !torch.vtensor<[5,5,5],i1>, %arg2: !torch.vtensor<[5,5],i1>, %arg3: !torch.vtensor<[5],i1>, %arg4: !torch.vtensor<[],i1>) -> (!torch.vtensor<[5,5,5,5],i1>, !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,1],i1>, !torch.vtensor<[1,5,1],i1>, !torch.vtensor<[1,1,1],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5,5],i1>, !torch.int -> !torch.vtensor<[5,5,1],i1>
  %int0 = torch.constant.int 0
  %1 = torch.aten.unsqueeze %arg3, %int0 : !torch.vtensor<[5],i1>, !torch.int -> !torch.vtensor<[1,5],i1>
  %2 = torch.aten.unsqueeze %1, %int-1 : !torch.vtensor<[1,5],i1>, !torch.int -> !torch.vtensor<[1,5,1],i1>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %arg4, %3 : !torch.vtensor<[],i1>, !torch.list<int> -> !torch.vtensor<[1,1,1],i1>
  return %arg0, %arg1, %0, %2, %4 : !torch.vtensor<[5,5,5,5],i1>, !torch.vtensor<[5,5,5],i1>, !torch.vtensor<[5,5,1],i1>, !torch.vtensor<[1,5,1],i1>, !torch.vtensor<[1,1,1],i1>
}

// -----
// case: opinfo/atleast_3d/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[1,5,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.unsqueeze %0, %int-1 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  return %1 : !torch.vtensor<[1,5,1],f32>
}

// -----
// case: opinfo/atleast_3d/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>, %arg1: !torch.vtensor<[5,5,5],f32>, %arg2: !torch.vtensor<[5,5],f32>, %arg3: !torch.vtensor<[5],f32>, %arg4: !torch.vtensor<[],f32>, %arg5: !torch.vtensor<[5,5,5,5],f32>, %arg6: !torch.vtensor<[5,5,5],f32>, %arg7: !torch.vtensor<[5,5,1],f32>, %arg8: !torch.vtensor<[1,5,1],f32>, %arg9: !torch.vtensor<[1,1,1],f32>) -> (!torch.vtensor<[5,5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[5,5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.view %arg9, %0 : !torch.vtensor<[1,1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.aten.squeeze.dim %arg8, %int-1 : !torch.vtensor<[1,5,1],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %int0 = torch.constant.int 0
  %3 = torch.aten.squeeze.dim %2, %int0 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %4 = torch.aten.squeeze.dim %arg7, %int-1 : !torch.vtensor<[5,5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %5 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %6 = torch.aten.unsqueeze %arg3, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %7 = torch.aten.unsqueeze %6, %int-1 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %int1 = torch.constant.int 1
  %8 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %arg4, %8 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1],f32>
  return %arg0, %arg1, %5, %7, %9, %arg5, %arg6, %4, %3, %1 : !torch.vtensor<[5,5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[1,5,1],f32>, !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[5,5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32>
}
