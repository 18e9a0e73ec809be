// iree-conformance graphs, format 1
// case: opinfo/as_strided.partial_views/f32-0
func.func @main(%arg0: !torch.vtensor<[10],f32>) -> !torch.vtensor<[2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_8426dae46f0c1678> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  %1 = torch.prim.ListConstruct %0 : (!torch.vtensor<[2,2],si64>) -> !torch.list<optional<vtensor>>
  %2 = torch.aten.index.Tensor %arg0, %1 : !torch.vtensor<[10],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2],f32>
  return %2 : !torch.vtensor<[2,2],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_8426dae46f0c1678: "0x080000000000000000000000020000000000000001000000000000000300000000000000"
    }
  }
#-}

// -----
// case: opinfo/as_strided.partial_views/f32-1
func.func @main(%arg0: !torch.vtensor<[10],f32>) -> !torch.vtensor<[2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_8426dae46f0c1678> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  %1 = torch.prim.ListConstruct %0 : (!torch.vtensor<[2,2],si64>) -> !torch.list<optional<vtensor>>
  %2 = torch.aten.index.Tensor %arg0, %1 : !torch.vtensor<[10],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2],f32>
  return %2 : !torch.vtensor<[2,2],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_8426dae46f0c1678: "0x080000000000000000000000020000000000000001000000000000000300000000000000"
    }
  }
#-}

// -----
// case: opinfo/as_strided.partial_views/bf16-0
func.func @main(%arg0: !torch.vtensor<[10],bf16>) -> !torch.vtensor<[2,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_8426dae46f0c1678> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  %1 = torch.prim.ListConstruct %0 : (!torch.vtensor<[2,2],si64>) -> !torch.list<optional<vtensor>>
  %2 = torch.aten.index.Tensor %arg0, %1 : !torch.vtensor<[10],bf16>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2],bf16>
  return %2 : !torch.vtensor<[2,2],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_8426dae46f0c1678: "0x080000000000000000000000020000000000000001000000000000000300000000000000"
    }
  }
#-}

// -----
// case: opinfo/as_strided.partial_views/i32-3
func.func @main(%arg0: !torch.vtensor<[10],si32>) -> !torch.vtensor<[2,2],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_8426dae46f0c1678> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  %1 = torch.prim.ListConstruct %0 : (!torch.vtensor<[2,2],si64>) -> !torch.list<optional<vtensor>>
  %2 = torch.aten.index.Tensor %arg0, %1 : !torch.vtensor<[10],si32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2],si32>
  return %2 : !torch.vtensor<[2,2],si32>
}

{-#
  dialect_resources: {
    builtin: {
      w_8426dae46f0c1678: "0x080000000000000000000000020000000000000001000000000000000300000000000000"
    }
  }
#-}

// -----
// case: opinfo/as_strided.partial_views/bool-0
func.func @main(%arg0: !torch.vtensor<[10],i1>) -> !torch.vtensor<[2,2],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_8426dae46f0c1678> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  %1 = torch.prim.ListConstruct %0 : (!torch.vtensor<[2,2],si64>) -> !torch.list<optional<vtensor>>
  %2 = torch.aten.index.Tensor %arg0, %1 : !torch.vtensor<[10],i1>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2],i1>
  return %2 : !torch.vtensor<[2,2],i1>
}

{-#
  dialect_resources: {
    builtin: {
      w_8426dae46f0c1678: "0x080000000000000000000000020000000000000001000000000000000300000000000000"
    }
  }
#-}

// -----
// case: opinfo/as_strided.partial_views/f32-grad
func.func @main(%arg0: !torch.vtensor<[10],f32>, %arg1: !torch.vtensor<[2,2],f32>) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.aten.new_zeros %arg1, %0, %none, %none, %none, %none : !torch.vtensor<[2,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[10],f32>
  %2 = torch.vtensor.literal(dense_resource<w_8426dae46f0c1678> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  %3 = torch.prim.ListConstruct %2 : (!torch.vtensor<[2,2],si64>) -> !torch.list<optional<vtensor>>
  %4 = torch.aten.index.Tensor %1, %3 : !torch.vtensor<[10],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2],f32>
  %false = torch.constant.bool false
  %5 = torch.aten.copy %4, %arg1, %false : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.bool -> !torch.vtensor<[2,2],f32>
  %int2 = torch.constant.int 2
  %6 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %7 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %8 = torch.aten.as_strided_scatter %1, %5, %6, %7, %int0 : !torch.vtensor<[10],f32>, !torch.vtensor<[2,2],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[10],f32>
  %9 = torch.vtensor.literal(dense_resource<w_8426dae46f0c1678> : tensor<2x2xsi64>) : !torch.vtensor<[2,2],si64>
  %10 = torch.prim.ListConstruct %9 : (!torch.vtensor<[2,2],si64>) -> !torch.list<optional<vtensor>>
  %11 = torch.aten.index.Tensor %arg0, %10 : !torch.vtensor<[10],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2],f32>
  %12 = torch.vtensor.literal(dense_resource<w_9a7558cbfcd10e5f> : tensor<10xsi64>) : !torch.vtensor<[10],si64>
  %13 = torch.prim.ListConstruct %12 : (!torch.vtensor<[10],si64>) -> !torch.list<optional<vtensor>>
  %14 = torch.aten.index.Tensor %8, %13 : !torch.vtensor<[10],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10],f32>
  return %11, %14 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_8426dae46f0c1678: "0x080000000000000000000000020000000000000001000000000000000300000000000000",
      w_9a7558cbfcd10e5f: "0x080000000000000000000000010000000000000002000000000000000300000000000000040000000000000005000000000000000600000000000000070000000000000008000000000000000900000000000000"
    }
  }
#-}
