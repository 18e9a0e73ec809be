// iree-conformance graphs, format 1
// case: opinfo/as_strided_copy/f32-0
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[2,2,2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_copy %arg0, %0, %1, %int0 : !torch.vtensor<[16],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,2,2,2],f32>
  return %2 : !torch.vtensor<[2,2,2,2],f32>
}

// -----
// case: opinfo/as_strided_copy/f32-1
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[2,1,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int2, %int1, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %1 = torch.prim.ListConstruct %int1, %int7, %int7, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_copy %arg0, %0, %1, %int0 : !torch.vtensor<[16],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,1,1,2],f32>
  return %2 : !torch.vtensor<[2,1,1,2],f32>
}

// -----
// case: opinfo/as_strided_copy/f16-2
func.func @main(%arg0: !torch.vtensor<[3,3],f16>) -> !torch.vtensor<[2,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.as_strided_copy %arg0, %0, %1, %int1 : !torch.vtensor<[3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,2],f16>
  return %2 : !torch.vtensor<[2,2],f16>
}

// -----
// case: opinfo/as_strided_copy/bf16-0
func.func @main(%arg0: !torch.vtensor<[16],bf16>) -> !torch.vtensor<[2,2,2,2],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_copy %arg0, %0, %1, %int0 : !torch.vtensor<[16],bf16>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,2,2,2],bf16>
  return %2 : !torch.vtensor<[2,2,2,2],bf16>
}

// -----
// case: opinfo/as_strided_copy/i32-3
func.func @main(%arg0: !torch.vtensor<[1],si32>) -> !torch.vtensor<[1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_copy %arg0, %0, %1, %int0 : !torch.vtensor<[1],si32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[1],si32>
  return %2 : !torch.vtensor<[1],si32>
}

// -----
// case: opinfo/as_strided_copy/bool-0
func.func @main(%arg0: !torch.vtensor<[16],i1>) -> !torch.vtensor<[2,2,2,2],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_copy %arg0, %0, %1, %int0 : !torch.vtensor<[16],i1>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,2,2,2],i1>
  return %2 : !torch.vtensor<[2,2,2,2],i1>
}

// -----
// case: opinfo/as_strided_copy/f32-plain
func.func @main(%arg0: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[2,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.aten.as_strided_copy %arg0, %0, %1, %int0 : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,2],f32>
  return %2 : !torch.vtensor<[2,2],f32>
}

// -----
// case: opinfo/as_strided_copy/f32-grad
func.func @main(%arg0: !torch.vtensor<[16],f32>, %arg1: !torch.vtensor<[2,2,2,2],f32>) -> (!torch.vtensor<[2,2,2,2],f32>, !torch.vtensor<[16],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.prim.ListConstruct %int16 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.aten.new_zeros %arg1, %0, %none, %none, %none, %none : !torch.vtensor<[2,2,2,2],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[16],f32>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %2 = torch.aten.arange.start %int0, %int16, %int4, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[16],si64>
  %3 = torch.vtensor.literal(dense_resource<w_a42aaecd3dacc050> : tensor<2x2x2x2xsi64>) : !torch.vtensor<[2,2,2,2],si64>
  %4 = torch.prim.ListConstruct %3 : (!torch.vtensor<[2,2,2,2],si64>) -> !torch.list<optional<vtensor>>
  %5 = torch.aten.index.Tensor %2, %4 : !torch.vtensor<[16],si64>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2,2,2],si64>
  %int-1 = torch.constant.int -1
  %6 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %7 = torch.aten.view %arg1, %6 : !torch.vtensor<[2,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[16],f32>
  %8 = torch.aten.clone %5, %int0 : !torch.vtensor<[2,2,2,2],si64>, !torch.int -> !torch.vtensor<[2,2,2,2],si64>
  %9 = torch.prim.ListConstruct %int16 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten._unsafe_view %8, %9 : !torch.vtensor<[2,2,2,2],si64>, !torch.list<int> -> !torch.vtensor<[16],si64>
  %11 = torch.prim.ListConstruct %10 : (!torch.vtensor<[16],si64>) -> !torch.list<optional<vtensor>>
  %true = torch.constant.bool true
  %12 = torch.aten.index_put %1, %11, %7, %true : !torch.vtensor<[16],f32>, !torch.list<optional<vtensor>>, !torch.vtensor<[16],f32>, !torch.bool -> !torch.vtensor<[16],f32>
  %int2 = torch.constant.int 2
  %13 = torch.prim.ListConstruct %int2, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %14 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.as_strided_copy %arg0, %13, %14, %int0 : !torch.vtensor<[16],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,2,2,2],f32>
  %16 = torch.vtensor.literal(dense_resource<w_dac2b720c9d61199> : tensor<16xsi64>) : !torch.vtensor<[16],si64>
  %17 = torch.prim.ListConstruct %16 : (!torch.vtensor<[16],si64>) -> !torch.list<optional<vtensor>>
  %18 = torch.aten.index.Tensor %12, %17 : !torch.vtensor<[16],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[16],f32>
  return %15, %18 : !torch.vtensor<[2,2,2,2],f32>, !torch.vtensor<[16],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_a42aaecd3dacc050: "0x080000000000000000000000010000000000000001000000000000000200000000000000010000000000000002000000000000000200000000000000030000000000000001000000000000000200000000000000020000000000000003000000000000000200000000000000030000000000000003000000000000000400000000000000",
      w_dac2b720c9d61199: "0x0800000000000000000000000100000000000000020000000000000003000000000000000400000000000000050000000000000006000000000000000700000000000000080000000000000009000000000000000A000000000000000B000000000000000C000000000000000D000000000000000E000000000000000F00000000000000"
    }
  }
#-}
