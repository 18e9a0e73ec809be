// iree-conformance graphs, format 1
// case: opinfo/_unsafe_masked_index/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int0, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int0, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %arg0, %2 : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10,10],f32>
  %4 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %float3.272230e-01 = torch.constant.float 0.32722306251525879
  %5 = torch.aten.masked_fill.Scalar %3, %4, %float3.272230e-01 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1>, !torch.float -> !torch.vtensor<[10,10],f32>
  return %5 : !torch.vtensor<[10,10],f32>
}

// -----
// case: opinfo/_unsafe_masked_index/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int0, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int0, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %arg0, %2 : !torch.vtensor<[5,5],f16>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10,10],f16>
  %4 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %float-7.925780e00 = torch.constant.float -7.92578125
  %5 = torch.aten.masked_fill.Scalar %3, %4, %float-7.925780e00 : !torch.vtensor<[10,10],f16>, !torch.vtensor<[10,10],i1>, !torch.float -> !torch.vtensor<[10,10],f16>
  return %5 : !torch.vtensor<[10,10],f16>
}

// -----
// case: opinfo/_unsafe_masked_index/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int0, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int0, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %arg0, %2 : !torch.vtensor<[5,5],bf16>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10,10],bf16>
  %4 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %float-5.593750e00 = torch.constant.float -5.593750e+00
  %5 = torch.aten.masked_fill.Scalar %3, %4, %float-5.593750e00 : !torch.vtensor<[10,10],bf16>, !torch.vtensor<[10,10],i1>, !torch.float -> !torch.vtensor<[10,10],bf16>
  return %5 : !torch.vtensor<[10,10],bf16>
}

// -----
// case: opinfo/_unsafe_masked_index/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int0, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int0, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %arg0, %2 : !torch.vtensor<[5,5],si32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10,10],si32>
  %4 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %int7 = torch.constant.int 7
  %5 = torch.aten.masked_fill.Scalar %3, %4, %int7 : !torch.vtensor<[10,10],si32>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],si32>
  return %5 : !torch.vtensor<[10,10],si32>
}

// -----
// case: opinfo/_unsafe_masked_index/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>) -> !torch.vtensor<[10,10],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %0 = torch.aten.clamp %arg2, %int0, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %1 = torch.aten.clamp %arg3, %int0, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %2 = torch.prim.ListConstruct %0, %1 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %3 = torch.aten.index.Tensor %arg0, %2 : !torch.vtensor<[5,5],i1>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10,10],i1>
  %4 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %true = torch.constant.bool true
  %5 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %6 = torch.aten.masked_fill.Scalar %3, %4, %5 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],i1>
  return %6 : !torch.vtensor<[10,10],i1>
}

// -----
// case: opinfo/_unsafe_masked_index/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[10,1],si64>, %arg3: !torch.vtensor<[1,10],si64>, %arg4: !torch.vtensor<[10,10],f32>) -> (!torch.vtensor<[10,10],f32>, !torch.vtensor<[5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,10],i1>, !torch.none -> !torch.vtensor<[10,10],i1>
  %1 = torch.aten.clone %arg2, %none : !torch.vtensor<[10,1],si64>, !torch.none -> !torch.vtensor<[10,1],si64>
  %2 = torch.aten.clone %arg3, %none : !torch.vtensor<[1,10],si64>, !torch.none -> !torch.vtensor<[1,10],si64>
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %4 = torch.aten.new_zeros %arg4, %3, %int6, %int0, %cpu, %none : !torch.vtensor<[10,10],f32>, !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,5],f32>
  %int-5 = torch.constant.int -5
  %int4 = torch.constant.int 4
  %5 = torch.aten.clamp %1, %int-5, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %6 = torch.aten.clamp %2, %int-5, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %7 = torch.aten.bitwise_not %0 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %8 = torch.aten.masked_fill.Scalar %arg4, %7, %int0 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1>, !torch.int -> !torch.vtensor<[10,10],f32>
  %9 = torch.prim.ListConstruct %5, %6 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<vtensor>
  %true = torch.constant.bool true
  %10 = torch.aten._unsafe_index_put.hacked_twin %4, %9, %8, %true : !torch.vtensor<[5,5],f32>, !torch.list<vtensor>, !torch.vtensor<[10,10],f32>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %11 = torch.aten.clamp %arg2, %int0, %int4 : !torch.vtensor<[10,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[10,1],si64>
  %12 = torch.aten.clamp %arg3, %int0, %int4 : !torch.vtensor<[1,10],si64>, !torch.int, !torch.int -> !torch.vtensor<[1,10],si64>
  %13 = torch.prim.ListConstruct %11, %12 : (!torch.vtensor<[10,1],si64>, !torch.vtensor<[1,10],si64>) -> !torch.list<optional<vtensor>>
  %14 = torch.aten.index.Tensor %arg0, %13 : !torch.vtensor<[5,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[10,10],f32>
  %15 = torch.aten.bitwise_not %arg1 : !torch.vtensor<[10,10],i1> -> !torch.vtensor<[10,10],i1>
  %float-7.432250e00 = torch.constant.float -7.4322528839111328
  %16 = torch.aten.masked_fill.Scalar %14, %15, %float-7.432250e00 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1>, !torch.float -> !torch.vtensor<[10,10],f32>
  return %16, %10 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[5,5],f32>
}
