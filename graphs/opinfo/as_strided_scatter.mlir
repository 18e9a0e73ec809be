// iree-conformance graphs, format 1
// case: opinfo/as_strided_scatter/f32-0
func.func @main(%arg0: !torch.vtensor<[16],f32>, %arg1: !torch.vtensor<[2,2,2,2],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int8, %int4, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_scatter %arg0, %arg1, %0, %1, %int0 : !torch.vtensor<[16],f32>, !torch.vtensor<[2,2,2,2],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[16],f32>
  return %2 : !torch.vtensor<[16],f32>
}

// -----
// case: opinfo/as_strided_scatter/f32-1
func.func @main(%arg0: !torch.vtensor<[16],f32>, %arg1: !torch.vtensor<[2,1,1,2],f32>) -> !torch.vtensor<[16],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int2, %int1, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int1, %int2, %int4, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_scatter %arg0, %arg1, %0, %1, %int0 : !torch.vtensor<[16],f32>, !torch.vtensor<[2,1,1,2],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[16],f32>
  return %2 : !torch.vtensor<[16],f32>
}

// -----
// case: opinfo/as_strided_scatter/f16-2
func.func @main(%arg0: !torch.vtensor<[3,3],f16>, %arg1: !torch.vtensor<[2,2],f16>) -> !torch.vtensor<[3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_scatter %arg0, %arg1, %0, %1, %int0 : !torch.vtensor<[3,3],f16>, !torch.vtensor<[2,2],f16>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[3,3],f16>
  return %2 : !torch.vtensor<[3,3],f16>
}

// -----
// case: opinfo/as_strided_scatter/bf16-0
func.func @main(%arg0: !torch.vtensor<[16],bf16>, %arg1: !torch.vtensor<[2,2,2,2],bf16>) -> !torch.vtensor<[16],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int8, %int4, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_scatter %arg0, %arg1, %0, %1, %int0 : !torch.vtensor<[16],bf16>, !torch.vtensor<[2,2,2,2],bf16>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[16],bf16>
  return %2 : !torch.vtensor<[16],bf16>
}

// -----
// case: opinfo/as_strided_scatter/i32-3
func.func @main(%arg0: !torch.vtensor<[1],si32>, %arg1: !torch.vtensor<[1],si32>) -> !torch.vtensor<[1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_scatter %arg0, %arg1, %0, %1, %int0 : !torch.vtensor<[1],si32>, !torch.vtensor<[1],si32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[1],si32>
  return %2 : !torch.vtensor<[1],si32>
}

// -----
// case: opinfo/as_strided_scatter/bool-0
func.func @main(%arg0: !torch.vtensor<[16],i1>, %arg1: !torch.vtensor<[2,2,2,2],i1>) -> !torch.vtensor<[16],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int8, %int4, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_scatter %arg0, %arg1, %0, %1, %int0 : !torch.vtensor<[16],i1>, !torch.vtensor<[2,2,2,2],i1>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[16],i1>
  return %2 : !torch.vtensor<[16],i1>
}

// -----
// case: opinfo/as_strided_scatter/f32-plain
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_scatter %arg0, %arg1, %0, %1, %int0 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[2,2],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[3,3],f32>
  return %2 : !torch.vtensor<[3,3],f32>
}

// -----
// case: opinfo/as_strided_scatter/f32-grad
func.func @main(%arg0: !torch.vtensor<[16],f32>, %arg1: !torch.vtensor<[2,2,2,2],f32>, %arg2: !torch.vtensor<[16],f32>) -> (!torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[2,2,2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_dac2b720c9d61199> : tensor<2x2x2x2xsi64>) : !torch.vtensor<[2,2,2,2],si64>
  %1 = torch.prim.ListConstruct %0 : (!torch.vtensor<[2,2,2,2],si64>) -> !torch.list<optional<vtensor>>
  %2 = torch.aten.index.Tensor %arg2, %1 : !torch.vtensor<[16],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2,2,2],f32>
  %int16 = torch.constant.int 16
  %3 = torch.prim.ListConstruct %int16 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %4 = torch.aten.new_zeros %arg2, %3, %none, %none, %none, %none : !torch.vtensor<[16],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[16],f32>
  %5 = torch.vtensor.literal(dense_resource<w_dac2b720c9d61199> : tensor<2x2x2x2xsi64>) : !torch.vtensor<[2,2,2,2],si64>
  %6 = torch.prim.ListConstruct %5 : (!torch.vtensor<[2,2,2,2],si64>) -> !torch.list<optional<vtensor>>
  %7 = torch.aten.index.Tensor %4, %6 : !torch.vtensor<[16],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2,2,2],f32>
  %false = torch.constant.bool false
  %8 = torch.aten.copy %7, %2, %false : !torch.vtensor<[2,2,2,2],f32>, !torch.vtensor<[2,2,2,2],f32>, !torch.bool -> !torch.vtensor<[2,2,2,2],f32>
  %int2 = torch.constant.int 2
  %9 = torch.prim.ListConstruct %int2, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %10 = torch.prim.ListConstruct %int8, %int4, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %11 = torch.aten.as_strided_scatter %4, %8, %9, %10, %int0 : !torch.vtensor<[16],f32>, !torch.vtensor<[2,2,2,2],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[16],f32>
  %12 = torch.vtensor.literal(dense_resource<w_dac2b720c9d61199> : tensor<2x2x2x2xsi64>) : !torch.vtensor<[2,2,2,2],si64>
  %13 = torch.prim.ListConstruct %12 : (!torch.vtensor<[2,2,2,2],si64>) -> !torch.list<optional<vtensor>>
  %14 = torch.aten.index.Tensor %arg2, %13 : !torch.vtensor<[16],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2,2,2],f32>
  %15 = torch.prim.ListConstruct %int2, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.prim.ListConstruct %int8, %int4, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.as_strided_scatter %arg0, %arg1, %15, %16, %int0 : !torch.vtensor<[16],f32>, !torch.vtensor<[2,2,2,2],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[16],f32>
  %18 = torch.vtensor.literal(dense_resource<w_dac2b720c9d61199> : tensor<16xsi64>) : !torch.vtensor<[16],si64>
  %19 = torch.prim.ListConstruct %18 : (!torch.vtensor<[16],si64>) -> !torch.list<optional<vtensor>>
  %20 = torch.aten.index.Tensor %11, %19 : !torch.vtensor<[16],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[16],f32>
  return %17, %20, %14 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[2,2,2,2],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_dac2b720c9d61199: "0x0800000000000000000000000100000000000000020000000000000003000000000000000400000000000000050000000000000006000000000000000700000000000000080000000000000009000000000000000A000000000000000B000000000000000C000000000000000D000000000000000E000000000000000F00000000000000"
    }
  }
#-}
