// iree-conformance graphs, format 1
// case: opinfo/_unsafe_masked_index_put_accumulate/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int-5, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int-5, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %int0 = torch.constant.int 0
  %3 = torch.aten.masked_fill.Scalar %arg4, %2, %int0 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],f32>
  %4 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<vtensor>
  %true = torch.constant.bool true
  %5 = torch.aten._unsafe_index_put.hacked_twin %arg0, %4, %3, %true : !torch.vtensor<[5,5],f32>, !torch.list<vtensor>, !torch.vtensor<[10,10],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %5 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],f16>) -> !torch.vtensor<[5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int-5, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int-5, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %int0 = torch.constant.int 0
  %3 = torch.aten.masked_fill.Scalar %arg4, %2, %int0 : !torch.vtensor<[10,10],f16>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],f16>
  %4 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<vtensor>
  %true = torch.constant.bool true
  %5 = torch.aten._unsafe_index_put.hacked_twin %arg0, %4, %3, %true : !torch.vtensor<[5,5],f16>, !torch.list<vtensor>, !torch.vtensor<[10,10],f16>, !torch.bool -> !torch.vtensor<[5,5],f16>
  return %5 : !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int-5, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int-5, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %int0 = torch.constant.int 0
  %3 = torch.aten.masked_fill.Scalar %arg4, %2, %int0 : !torch.vtensor<[10,10],bf16>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],bf16>
  %4 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<vtensor>
  %true = torch.constant.bool true
  %5 = torch.aten._unsafe_index_put.hacked_twin %arg0, %4, %3, %true : !torch.vtensor<[5,5],bf16>, !torch.list<vtensor>, !torch.vtensor<[10,10],bf16>, !torch.bool -> !torch.vtensor<[5,5],bf16>
  return %5 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],si32>) -> !torch.vtensor<[5,5],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int-5, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int-5, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %int0 = torch.constant.int 0
  %3 = torch.aten.masked_fill.Scalar %arg4, %2, %int0 : !torch.vtensor<[10,10],si32>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],si32>
  %4 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<vtensor>
  %true = torch.constant.bool true
  %5 = torch.aten._unsafe_index_put.hacked_twin %arg0, %4, %3, %true : !torch.vtensor<[5,5],si32>, !torch.list<vtensor>, !torch.vtensor<[10,10],si32>, !torch.bool -> !torch.vtensor<[5,5],si32>
  return %5 : !torch.vtensor<[5,5],si32>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],i1>) -> !torch.vtensor<[5,5],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-5 = torch.constant.int -5
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int-5, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int-5, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %int0 = torch.constant.int 0
  %3 = torch.aten.masked_fill.Scalar %arg4, %2, %int0 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],i1>
  %4 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<vtensor>
  %true = torch.constant.bool true
  %5 = torch.aten._unsafe_index_put.hacked_twin %arg0, %4, %3, %true : !torch.vtensor<[5,5],i1>, !torch.list<vtensor>, !torch.vtensor<[10,10],i1>, !torch.bool -> !torch.vtensor<[5,5],i1>
  return %5 : !torch.vtensor<[5,5],i1>
}

// -----
// case: opinfo/_unsafe_masked_index_put_accumulate/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],f32>, %arg5: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,10],i1>, !torch.none -> !torch.vtensor<[10,10],i1>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[10,1],si64>, !torch.none -> !torch.vtensor<[10,1],si64>
  %2 = torch.aten.clone %arg3, %none : !torch.vtensor<[1,10],si64>, !torch.none -> !torch.vtensor<[1,10],si64>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %3 = torch.aten.clamp %1, %int0, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %4 = torch.aten.clamp %2, %int0, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %5 = torch.prim.ListConstruct %3, %4 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %6 = torch.aten.index.Tensor %arg5, %5 : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10,10],f32>
  %7 = torch.aten.bitwise_not %0 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %8 = torch.aten.masked_fill.Scalar %6, %7, %int0 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],f32>
  %int-5 = torch.constant.int -5
  %9 = torch.aten.clamp %arg2, %int-5, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %10 = torch.aten.clamp %arg3, %int-5, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %11 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %12 = torch.aten.masked_fill.Scalar %arg4, %11, %int0 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],f32>
  %13 = torch.prim.ListConstruct %9, %10 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<vtensor>
  %true = torch.constant.bool true
  %14 = torch.aten._unsafe_index_put.hacked_twin %arg0, %13, %12, %true : !torch.vtensor<[5,5],f32>, !torch.list<vtensor>, !torch.vtensor<[10,10],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  return %14, %arg5, %8 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[10,10],f32>
}
