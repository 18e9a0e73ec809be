// iree-conformance graphs, format 1
// case: opinfo/isin/f32-0
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int20 = torch.constant.int 20
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int20, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[20],f32>, !torch.list<int> -> !torch.vtensor<[20,1],f32>
  %2 = torch.aten.eq.Tensor %1, %arg1 : !torch.vtensor<[20,1],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[20,5],i1>
  %int-1 = torch.constant.int -1
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.any.dims %2, %3, %false : !torch.vtensor<[20,5],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[20],i1>
  return %4 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/isin/f16-2
func.func @main(%arg0: !torch.vtensor<[20],f16>, %arg1: !torch.vtensor<[5],f16>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int20 = torch.constant.int 20
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int20, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[20],f16>, !torch.list<int> -> !torch.vtensor<[20,1],f16>
  %2 = torch.aten.eq.Tensor %1, %arg1 : !torch.vtensor<[20,1],f16>, !torch.vtensor<[5],f16> -> !torch.vtensor<[20,5],i1>
  %int-1 = torch.constant.int -1
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.any.dims %2, %3, %false : !torch.vtensor<[20,5],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[20],i1>
  return %4 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/isin/bf16-0
func.func @main(%arg0: !torch.vtensor<[20],bf16>, %arg1: !torch.vtensor<[5],bf16>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int20 = torch.constant.int 20
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int20, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[20],bf16>, !torch.list<int> -> !torch.vtensor<[20,1],bf16>
  %2 = torch.aten.eq.Tensor %1, %arg1 : !torch.vtensor<[20,1],bf16>, !torch.vtensor<[5],bf16> -> !torch.vtensor<[20,5],i1>
  %int-1 = torch.constant.int -1
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.any.dims %2, %3, %false : !torch.vtensor<[20,5],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[20],i1>
  return %4 : !torch.vtensor<[20],i1>
}

// -----
// case: opinfo/isin/i32-3
func.func @main(%arg0: !torch.vtensor<[20],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[20],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int20 = torch.constant.int 20
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int20, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[20],si32>, !torch.list<int> -> !torch.vtensor<[20,1],si32>
  %2 = torch.aten.eq.Tensor %1, %arg1 : !torch.vtensor<[20,1],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[20,5],i1>
  %int-1 = torch.constant.int -1
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.any.dims %2, %3, %false : !torch.vtensor<[20,5],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[20],i1>
  return %4 : !torch.vtensor<[20],i1>
}
