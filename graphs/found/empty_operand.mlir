// iree-conformance graphs, format 1
// case: found/empty_operand/cat
func.func @main(%arg0: !torch.vtensor<[0,2],f32>) -> !torch.vtensor<[0,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.prim.ListConstruct %arg0, %arg0 : (!torch.vtensor<[0,2],f32>, !torch.vtensor<[0,2],f32>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %1 = torch.aten.cat %0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[0,2],f32>
  return %1 : !torch.vtensor<[0,2],f32>
}

// -----
// case: found/empty_operand/view
func.func @main(%arg0: !torch.vtensor<[0,2,1],f32>) -> !torch.vtensor<[0,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int0, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[0,2,1],f32>, !torch.list<int> -> !torch.vtensor<[0,4],f32>
  return %1 : !torch.vtensor<[0,4],f32>
}

// -----
// case: found/empty_operand/index_put
func.func @main(%arg0: !torch.vtensor<[0,2],f32>) -> !torch.vtensor<[0,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1> : tensor<1xsi64>) : !torch.vtensor<[1],si64>
  %none = torch.constant.none
  %1 = torch.aten.clone %0, %none : !torch.vtensor<[1],si64>, !torch.none -> !torch.vtensor<[1],si64>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %2 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int1, %int1 : !torch.vtensor<[0,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[0,1],f32>
  %3 = torch.prim.ListConstruct %none, %1 : (!torch.none, !torch.vtensor<[1],si64>) -> !torch.list<optional<vtensor>>
  %false = torch.constant.bool false
  %4 = torch.aten.index_put %arg0, %3, %2, %false : !torch.vtensor<[0,2],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[0,1],f32>, !torch.bool -> !torch.vtensor<[0,2],f32>
  return %4 : !torch.vtensor<[0,2],f32>
}
