// iree-conformance graphs, format 1
// case: opinfo/linalg.slogdet/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5,5],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %sign, %logabsdet = torch.aten.linalg_slogdet %arg0 : !torch.vtensor<[3,5,5],f32> -> !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
  return %sign, %logabsdet : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
}

// -----
// case: opinfo/linalg.slogdet/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %sign, %logabsdet = torch.aten.linalg_slogdet %arg0 : !torch.vtensor<[5,5],f32> -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %sign, %logabsdet : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linalg.slogdet/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,5,5],f32>, %arg1: !torch.vtensor<[3],f32>, %arg2: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,5,5],f32>, !torch.none -> !torch.vtensor<[3,5,5],f32>
  %1:4 = torch.operator "torch.aten._linalg_slogdet"(%0) : (!torch.vtensor<[3,5,5],f32>) -> (!torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>, !torch.vtensor<[3,5],si32>) 
  %int-1 = torch.constant.int -1
  %2 = torch.aten.unsqueeze %arg2, %int-1 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3,1],f32>
  %int3 = torch.constant.int 3
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int3, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %2, %3, %false : !torch.vtensor<[3,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %5 = torch.aten.diag_embed %4, %int0, %int-2, %int-1 : !torch.vtensor<[3,5],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5,5],f32>
  %6 = torch.aten.transpose.int %5, %int-2, %int-1 : !torch.vtensor<[3,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,5,5],f32>
  %true = torch.constant.bool true
  %7 = torch.operator "torch.aten.linalg_lu_solve"(%1#2, %1#3, %6, %true, %false) : (!torch.vtensor<[3,5,5],f32>, !torch.vtensor<[3,5],si32>, !torch.vtensor<[3,5,5],f32>, !torch.bool, !torch.bool) -> !torch.vtensor<[3,5,5],f32> 
  %sign, %logabsdet = torch.aten.linalg_slogdet %arg0 : !torch.vtensor<[3,5,5],f32> -> !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
  return %sign, %logabsdet, %7 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3,5,5],f32>
}
