// iree-conformance graphs, format 1
// case: mine/weights
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,2],f32>) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[2,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_5ffb3f13f5fbcacd> : tensor<2x3xf32>) : !torch.vtensor<[2,3],f32>
  %2 = torch.aten.t %1 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,2],f32>
  %3 = torch.aten.t %2 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,3],f32>
  %4 = torch.aten.mm %arg1, %3 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %5 = torch.aten.t %arg1 : !torch.vtensor<[2,2],f32> -> !torch.vtensor<[2,2],f32>
  %6 = torch.aten.mm %5, %0 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %7 = torch.aten.t %6 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,2],f32>
  %int0 = torch.constant.int 0
  %8 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.aten.sum.dim_IntList %arg1, %8, %true, %none : !torch.vtensor<[2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2],f32>
  %int2 = torch.constant.int 2
  %10 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %12 = torch.aten.t %7 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,3],f32>
  %13 = torch.vtensor.literal(dense_resource<w_57cfa829e100f231> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %14 = torch.aten.linear %arg0, %1, %13 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2,2],f32>
  return %14, %4, %12, %11 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_5ffb3f13f5fbcacd: "0x0400000033078ABEA0849DBEF93810BC2CC27D3ED869BB3DDE49CE3D",
      w_57cfa829e100f231: "0x0400000003A3BDBE23EB123F"
    }
  }
#-}
