// iree-conformance graphs, format 1
// case: opinfo/einsum/f32-0
func.func @main(%arg0: !torch.vtensor<[1,3,4],f32>, %arg1: !torch.vtensor<[4,4],f32>) -> !torch.vtensor<[1,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "aij,jk->aik"
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[1,3,4],f32>, !torch.vtensor<[4,4],f32>) -> !torch.list<vtensor>
  %none = torch.constant.none
  %1 = torch.aten.einsum %str, %0, %none : !torch.str, !torch.list<vtensor>, !torch.none -> !torch.vtensor<[1,3,4],f32>
  return %1 : !torch.vtensor<[1,3,4],f32>
}

// -----
// case: opinfo/einsum/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[1,3],f32>) -> !torch.vtensor<[2,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "ij,kj->ik"
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %none = torch.constant.none
  %1 = torch.aten.einsum %str, %0, %none : !torch.str, !torch.list<vtensor>, !torch.none -> !torch.vtensor<[2,1],f32>
  return %1 : !torch.vtensor<[2,1],f32>
}

// -----
// case: opinfo/einsum/f16-2
func.func @main(%arg0: !torch.vtensor<[3],f16>, %arg1: !torch.vtensor<[4],f16>) -> !torch.vtensor<[3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "i,j->ij"
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[3],f16>, !torch.vtensor<[4],f16>) -> !torch.list<vtensor>
  %none = torch.constant.none
  %1 = torch.aten.einsum %str, %0, %none : !torch.str, !torch.list<vtensor>, !torch.none -> !torch.vtensor<[3,4],f16>
  return %1 : !torch.vtensor<[3,4],f16>
}

// -----
// case: opinfo/einsum/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,3,4],bf16>, %arg1: !torch.vtensor<[4,4],bf16>) -> !torch.vtensor<[1,3,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "aij,jk->aik"
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[1,3,4],bf16>, !torch.vtensor<[4,4],bf16>) -> !torch.list<vtensor>
  %none = torch.constant.none
  %1 = torch.aten.einsum %str, %0, %none : !torch.str, !torch.list<vtensor>, !torch.none -> !torch.vtensor<[1,3,4],bf16>
  return %1 : !torch.vtensor<[1,3,4],bf16>
}

// -----
// case: opinfo/einsum/i32-3
func.func @main(%arg0: !torch.vtensor<[1,2,3],si32>, %arg1: !torch.vtensor<[1,3,4],si32>) -> !torch.vtensor<[1,2,4],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "aij,ajk->aik"
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[1,2,3],si32>, !torch.vtensor<[1,3,4],si32>) -> !torch.list<vtensor>
  %none = torch.constant.none
  %1 = torch.aten.einsum %str, %0, %none : !torch.str, !torch.list<vtensor>, !torch.none -> !torch.vtensor<[1,2,4],si32>
  return %1 : !torch.vtensor<[1,2,4],si32>
}

// -----
// case: opinfo/einsum/f32-plain
func.func @main(%arg0: !torch.vtensor<[3],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "i->"
  %0 = torch.prim.ListConstruct %arg0 : (!torch.vtensor<[3],f32>) -> !torch.list<vtensor>
  %none = torch.constant.none
  %1 = torch.aten.einsum %str, %0, %none : !torch.str, !torch.list<vtensor>, !torch.none -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/einsum/f32-4
func.func @main(%arg0: !torch.vtensor<[1,3,1],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "iji->j"
  %0 = torch.prim.ListConstruct %arg0 : (!torch.vtensor<[1,3,1],f32>) -> !torch.list<vtensor>
  %none = torch.constant.none
  %1 = torch.aten.einsum %str, %0, %none : !torch.str, !torch.list<vtensor>, !torch.none -> !torch.vtensor<[3],f32>
  return %1 : !torch.vtensor<[3],f32>
}

// -----
// case: opinfo/einsum/f32-5
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[4,4],f32>) -> !torch.vtensor<[2,3,4,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %str = torch.constant.str "ij,Ab->ijAb"
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[4,4],f32>) -> !torch.list<vtensor>
  %none = torch.constant.none
  %1 = torch.aten.einsum %str, %0, %none : !torch.str, !torch.list<vtensor>, !torch.none -> !torch.vtensor<[2,3,4,4],f32>
  return %1 : !torch.vtensor<[2,3,4,4],f32>
}

// -----
// case: opinfo/einsum/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,3,4],f32>, %arg1: !torch.vtensor<[4,4],f32>, %arg2: !torch.vtensor<[1,3,4],f32>) -> (!torch.vtensor<[1,3,4],f32>, !torch.vtensor<[1,3,4],f32>, !torch.vtensor<[4,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,3,4],f32>, !torch.none -> !torch.vtensor<[1,3,4],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[4,4],f32>
  %int3 = torch.constant.int 3
  %2 = torch.aten.unsqueeze %0, %int3 : !torch.vtensor<[1,3,4],f32>, !torch.int -> !torch.vtensor<[1,3,4,1],f32>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int0, %int1, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %2, %3 : !torch.vtensor<[1,3,4,1],f32>, !torch.list<int> -> !torch.vtensor<[1,3,1,4],f32>
  %5 = torch.aten.unsqueeze %1, %int2 : !torch.vtensor<[4,4],f32>, !torch.int -> !torch.vtensor<[4,4,1],f32>
  %6 = torch.aten.unsqueeze %5, %int3 : !torch.vtensor<[4,4,1],f32>, !torch.int -> !torch.vtensor<[4,4,1,1],f32>
  %7 = torch.prim.ListConstruct %int2, %int3, %int1, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.permute %6, %7 : !torch.vtensor<[4,4,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,1,4,4],f32>
  %9 = torch.prim.ListConstruct %int1, %int3, %int0, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %4, %9 : !torch.vtensor<[1,3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4,1,1],f32>
  %int4 = torch.constant.int 4
  %11 = torch.prim.ListConstruct %int1, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %10, %11 : !torch.vtensor<[3,4,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,3,4],f32>
  %13 = torch.prim.ListConstruct %int3, %int0, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.aten.permute %8, %13 : !torch.vtensor<[1,1,4,4],f32>, !torch.list<int> -> !torch.vtensor<[4,1,4,1],f32>
  %15 = torch.prim.ListConstruct %int1, %int4, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.view %14, %15 : !torch.vtensor<[4,1,4,1],f32>, !torch.list<int> -> !torch.vtensor<[1,4,4],f32>
  %17 = torch.prim.ListConstruct %int1, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.view %arg2, %17 : !torch.vtensor<[1,3,4],f32>, !torch.list<int> -> !torch.vtensor<[1,3,4,1],f32>
  %19 = torch.prim.ListConstruct %int1, %int3, %int0, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.permute %18, %19 : !torch.vtensor<[1,3,4,1],f32>, !torch.list<int> -> !torch.vtensor<[3,1,1,4],f32>
  %21 = torch.prim.ListConstruct %int1, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %20, %21 : !torch.vtensor<[3,1,1,4],f32>, !torch.list<int> -> !torch.vtensor<[1,3,4],f32>
  %23 = torch.aten.transpose.int %12, %int1, %int2 : !torch.vtensor<[1,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,4,3],f32>
  %24 = torch.aten.bmm %23, %22 : !torch.vtensor<[1,4,3],f32>, !torch.vtensor<[1,3,4],f32> -> !torch.vtensor<[1,4,4],f32>
  %25 = torch.aten.transpose.int %16, %int1, %int2 : !torch.vtensor<[1,4,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,4,4],f32>
  %26 = torch.aten.bmm %22, %25 : !torch.vtensor<[1,3,4],f32>, !torch.vtensor<[1,4,4],f32> -> !torch.vtensor<[1,3,4],f32>
  %27 = torch.prim.ListConstruct %int4, %int1, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.view %24, %27 : !torch.vtensor<[1,4,4],f32>, !torch.list<int> -> !torch.vtensor<[4,1,4,1],f32>
  %29 = torch.prim.ListConstruct %int1, %int3, %int2, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.aten.permute %28, %29 : !torch.vtensor<[4,1,4,1],f32>, !torch.list<int> -> !torch.vtensor<[1,1,4,4],f32>
  %31 = torch.prim.ListConstruct %int3, %int4, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.view %26, %31 : !torch.vtensor<[1,3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4,1,1],f32>
  %33 = torch.prim.ListConstruct %int2, %int0, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %34 = torch.aten.permute %32, %33 : !torch.vtensor<[3,4,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,3,1,4],f32>
  %35 = torch.prim.ListConstruct %int3, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %36 = torch.aten.permute %30, %35 : !torch.vtensor<[1,1,4,4],f32>, !torch.list<int> -> !torch.vtensor<[4,4,1,1],f32>
  %37 = torch.aten.squeeze.dim %36, %int3 : !torch.vtensor<[4,4,1,1],f32>, !torch.int -> !torch.vtensor<[4,4,1],f32>
  %38 = torch.aten.squeeze.dim %37, %int2 : !torch.vtensor<[4,4,1],f32>, !torch.int -> !torch.vtensor<[4,4],f32>
  %39 = torch.prim.ListConstruct %int0, %int1, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten.permute %34, %39 : !torch.vtensor<[1,3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[1,3,4,1],f32>
  %41 = torch.aten.squeeze.dim %40, %int3 : !torch.vtensor<[1,3,4,1],f32>, !torch.int -> !torch.vtensor<[1,3,4],f32>
  %str = torch.constant.str "aij,jk->aik"
  %42 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[1,3,4],f32>, !torch.vtensor<[4,4],f32>) -> !torch.list<vtensor>
  %43 = torch.aten.einsum %str, %42, %none : !torch.str, !torch.list<vtensor>, !torch.none -> !torch.vtensor<[1,3,4],f32>
  return %43, %41, %38 : !torch.vtensor<[1,3,4],f32>, !torch.vtensor<[1,3,4],f32>, !torch.vtensor<[4,4],f32>
}
