// iree-conformance graphs, format 1
// case: opinfo/__getitem__/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %1 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %none = torch.constant.none
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %3 = torch.aten.clone %1, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %4 = torch.prim.ListConstruct %none, %2, %none, %3 : (!torch.none, !torch.vtensor<[2],si64>, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %5 = torch.aten.index.Tensor %arg0, %4 : !torch.vtensor<[5,5,5,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,5,5],f32>
  return %5 : !torch.vtensor<[2,5,5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_0ee326487c9810b4: "0x0800000000000000000000000100000000000000"
    }
  }
#-}

// -----
// case: opinfo/__getitem__/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_cf77bf92baa148c8> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
  %1 = torch.vtensor.literal(dense_resource<w_5918a0a0790989c8> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
  %2 = torch.vtensor.literal(dense_resource<w_fc1d118c7fcb4e20> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
  %none = torch.constant.none
  %3 = torch.aten.clone %0, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[3],si64>
  %4 = torch.aten.clone %1, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[3],si64>
  %5 = torch.aten.clone %2, %none : !torch.vtensor<[3],si64>, !torch.none -> !torch.vtensor<[3],si64>
  %6 = torch.prim.ListConstruct %3, %4, %5 : (!torch.vtensor<[3],si64>, !torch.vtensor<[3],si64>, !torch.vtensor<[3],si64>) -> !torch.list<optional<vtensor>>
  %7 = torch.aten.index.Tensor %arg0, %6 : !torch.vtensor<[5,5,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[3],f32>
  return %7 : !torch.vtensor<[3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_cf77bf92baa148c8: "0x08000000000000000000000002000000000000000300000000000000",
      w_5918a0a0790989c8: "0x08000000010000000000000003000000000000000300000000000000",
      w_fc1d118c7fcb4e20: "0x08000000000000000000000000000000000000000200000000000000"
    }
  }
#-}

// -----
// case: opinfo/__getitem__/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> !torch.vtensor<[2,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_d4c50ba8e769af2a> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %none = torch.constant.none
  %1 = torch.aten.clone %0, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %2 = torch.prim.ListConstruct %1 : (!torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %arg0, %2 : !torch.vtensor<[5,5,5],f16>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,5,5],f16>
  return %3 : !torch.vtensor<[2,5,5],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_d4c50ba8e769af2a: "0x0800000001000000000000000200000000000000"
    }
  }
#-}

// -----
// case: opinfo/__getitem__/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],bf16>) -> !torch.vtensor<[2,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %1 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %none = torch.constant.none
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %3 = torch.aten.clone %1, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %4 = torch.prim.ListConstruct %none, %2, %none, %3 : (!torch.none, !torch.vtensor<[2],si64>, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %5 = torch.aten.index.Tensor %arg0, %4 : !torch.vtensor<[5,5,5,5],bf16>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,5,5],bf16>
  return %5 : !torch.vtensor<[2,5,5],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_0ee326487c9810b4: "0x0800000000000000000000000100000000000000"
    }
  }
#-}

// -----
// case: opinfo/__getitem__/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[3,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int3, %int1 : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5,5],si32>
  %1 = torch.aten.select.int %0, %int1, %int1 : !torch.vtensor<[3,5,5],si32>, !torch.int, !torch.int -> !torch.vtensor<[3,5],si32>
  return %1 : !torch.vtensor<[3,5],si32>
}

// -----
// case: opinfo/__getitem__/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],i1>) -> !torch.vtensor<[2,5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %1 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %none = torch.constant.none
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %3 = torch.aten.clone %1, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %4 = torch.prim.ListConstruct %none, %2, %none, %3 : (!torch.none, !torch.vtensor<[2],si64>, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %5 = torch.aten.index.Tensor %arg0, %4 : !torch.vtensor<[5,5,5,5],i1>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,5,5],i1>
  return %5 : !torch.vtensor<[2,5,5],i1>
}

{-#
  dialect_resources: {
    builtin: {
      w_0ee326487c9810b4: "0x0800000000000000000000000100000000000000"
    }
  }
#-}

// -----
// case: opinfo/__getitem__/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[3,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int0, %int0, %int3, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5,5],f32>
  return %0 : !torch.vtensor<[3,5,5],f32>
}

// -----
// case: opinfo/__getitem__/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,5,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_fba7de1c778b84ed> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %none = torch.constant.none
  %1 = torch.aten.clone %0, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %2 = torch.prim.ListConstruct %none, %none, %1 : (!torch.none, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %arg0, %2 : !torch.vtensor<[5,5,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[5,5,2],f32>
  return %3 : !torch.vtensor<[5,5,2],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_fba7de1c778b84ed: "0x0800000000000000000000000300000000000000"
    }
  }
#-}

// -----
// case: opinfo/__getitem__/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_fba7de1c778b84ed> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %1 = torch.vtensor.literal(dense_resource<w_d4c50ba8e769af2a> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %none = torch.constant.none
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %3 = torch.aten.clone %1, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %4 = torch.prim.ListConstruct %2, %3 : (!torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %5 = torch.aten.index.Tensor %arg0, %4 : !torch.vtensor<[5,5,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,5],f32>
  return %5 : !torch.vtensor<[2,5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_fba7de1c778b84ed: "0x0800000000000000000000000300000000000000",
      w_d4c50ba8e769af2a: "0x0800000001000000000000000200000000000000"
    }
  }
#-}

// -----
// case: opinfo/__getitem__/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[5,5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %1 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %2 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %none = torch.constant.none
  %3 = torch.aten.clone %2, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %4 = torch.vtensor.literal(dense_resource<w_0ee326487c9810b4> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %5 = torch.aten.clone %4, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %int5 = torch.constant.int 5
  %6 = torch.prim.ListConstruct %int5, %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %7 = torch.aten.new_zeros %arg1, %6, %int6, %int0, %cpu, %none : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,5,5,5],f32>
  %8 = torch.prim.ListConstruct %none, %3, %none, %5 : (!torch.none, !torch.vtensor<[2],si64>, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %9 = torch.aten.index_put %7, %8, %arg1, %true : !torch.vtensor<[5,5,5,5],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[2,5,5],f32>, !torch.bool -> !torch.vtensor<[5,5,5,5],f32>
  %10 = torch.aten.clone %0, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %11 = torch.aten.clone %1, %none : !torch.vtensor<[2],si64>, !torch.none -> !torch.vtensor<[2],si64>
  %12 = torch.prim.ListConstruct %none, %10, %none, %11 : (!torch.none, !torch.vtensor<[2],si64>, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %13 = torch.aten.index.Tensor %arg0, %12 : !torch.vtensor<[5,5,5,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,5,5],f32>
  return %13, %9 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[5,5,5,5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_0ee326487c9810b4: "0x0800000000000000000000000100000000000000"
    }
  }
#-}
