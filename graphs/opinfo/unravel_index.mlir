// iree-conformance graphs, format 1
// case: opinfo/unravel_index/i32-3
func.func @main(%arg0: !torch.vtensor<[4],si32>) -> (!torch.vtensor<[4],si64>, !torch.vtensor<[4],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_0c17bfc23f52a1d9> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %1 = torch.vtensor.literal(dense_resource<w_f5d2ca286ef7933c> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %int-1 = torch.constant.int -1
  %2 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[4],si32>, !torch.int -> !torch.vtensor<[4,1],si32>
  %none = torch.constant.none
  %3 = torch.aten.clone %0, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %4 = torch.aten.floor_divide %2, %3 : !torch.vtensor<[4,1],si32>, !torch.vtensor<[2],si64> -> !torch.vtensor<[4,2],si64>
  %5 = torch.aten.clone %1, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %6 = torch.aten.remainder.Tensor %4, %5 : !torch.vtensor<[4,2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[4,2],si64>
  %7 = torch.aten.unbind.int %6, %int-1 : !torch.vtensor<[4,2],si64>, !torch.int -> !torch.list<vtensor>
  %8:2 = torch.prim.ListUnpack %7 : !torch.list<vtensor> -> !torch.vtensor<[4],si64>, !torch.vtensor<[4],si64>
  return %8#0, %8#1 : !torch.vtensor<[4],si64>, !torch.vtensor<[4],si64>
}

{-#
  dialect_resources: {
    builtin: {
      w_0c17bfc23f52a1d9: "0x0800000004000000000000000100000000000000",
      w_f5d2ca286ef7933c: "0x0800000002000000000000000400000000000000"
    }
  }
#-}
