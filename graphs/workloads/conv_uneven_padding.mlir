// iree-conformance graphs, format 1
// case: workloads/conv_uneven_padding/downsample-boo
func.func @main(%arg0: !torch.vtensor<[2,12,16,32],bf16>, %arg1: !torch.vtensor<[64,3,3,32],bf16>) -> !torch.vtensor<[2,6,8,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int0, %int0, %int1, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[2,12,16,32],bf16>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,13,17,32],bf16>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %1, %2 : !torch.vtensor<[2,13,17,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,13,17],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg1, %4 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %none = torch.constant.none
  %6 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %9 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.convolution %3, %5, %none, %6, %7, %8, %false, %9, %int1 : !torch.vtensor<[2,32,13,17],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,6,8],bf16>
  %11 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.permute %10, %11 : !torch.vtensor<[2,64,6,8],bf16>, !torch.list<int> -> !torch.vtensor<[2,6,8,64],bf16>
  return %12 : !torch.vtensor<[2,6,8,64],bf16>
}

// -----
// case: workloads/conv_uneven_padding/downsample-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,12,16],f16>, %arg1: !torch.vtensor<[64,32,3,3],f16>) -> !torch.vtensor<[2,64,6,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[2,32,12,16],f16>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,13,17],f16>
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.convolution %1, %arg1, %none, %2, %3, %4, %false, %5, %int1 : !torch.vtensor<[2,32,13,17],f16>, !torch.vtensor<[64,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,6,8],f16>
  return %6 : !torch.vtensor<[2,64,6,8],f16>
}

// -----
// case: workloads/conv_uneven_padding/even_filter-boo
func.func @main(%arg0: !torch.vtensor<[2,9,12,16],bf16>, %arg1: !torch.vtensor<[32,2,4,16],bf16>) -> !torch.vtensor<[2,9,12,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int0, %int1, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[2,9,12,16],bf16>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,10,15,16],bf16>
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %1, %2 : !torch.vtensor<[2,10,15,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,10,15],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg1, %4 : !torch.vtensor<[32,2,4,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,2,4],bf16>
  %none = torch.constant.none
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %9 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.convolution %3, %5, %none, %6, %7, %8, %false, %9, %int1 : !torch.vtensor<[2,16,10,15],bf16>, !torch.vtensor<[32,16,2,4],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,9,12],bf16>
  %11 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.permute %10, %11 : !torch.vtensor<[2,32,9,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,9,12,32],bf16>
  return %12 : !torch.vtensor<[2,9,12,32],bf16>
}

// -----
// case: workloads/conv_uneven_padding/even_filter-nchw
func.func @main(%arg0: !torch.vtensor<[2,16,9,12],f16>, %arg1: !torch.vtensor<[32,16,2,4],f16>) -> !torch.vtensor<[2,32,9,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int2, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[2,16,9,12],f16>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,16,10,15],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.convolution %1, %arg1, %none, %2, %3, %4, %false, %5, %int1 : !torch.vtensor<[2,16,10,15],f16>, !torch.vtensor<[32,16,2,4],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,9,12],f16>
  return %6 : !torch.vtensor<[2,32,9,12],f16>
}

// -----
// case: workloads/conv_uneven_padding/causal_3d-boo
func.func @main(%arg0: !torch.vtensor<[1,4,6,8,16],bf16>, %arg1: !torch.vtensor<[32,3,3,3,16],bf16>) -> !torch.vtensor<[1,4,6,8,32],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int0, %int1, %int1, %int1, %int1, %int2, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[1,4,6,8,16],bf16>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,6,8,10,16],bf16>
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %1, %2 : !torch.vtensor<[1,6,8,10,16],bf16>, !torch.list<int> -> !torch.vtensor<[1,16,6,8,10],bf16>
  %4 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg1, %4 : !torch.vtensor<[32,3,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,3,3,3],bf16>
  %none = torch.constant.none
  %6 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %9 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.convolution %3, %5, %none, %6, %7, %8, %false, %9, %int1 : !torch.vtensor<[1,16,6,8,10],bf16>, !torch.vtensor<[32,16,3,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,32,4,6,8],bf16>
  %11 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.permute %10, %11 : !torch.vtensor<[1,32,4,6,8],bf16>, !torch.list<int> -> !torch.vtensor<[1,4,6,8,32],bf16>
  return %12 : !torch.vtensor<[1,4,6,8,32],bf16>
}

// -----
// case: workloads/conv_uneven_padding/causal_3d-nchw
func.func @main(%arg0: !torch.vtensor<[1,16,4,6,8],f16>, %arg1: !torch.vtensor<[32,16,3,3,3],f16>) -> !torch.vtensor<[1,32,4,6,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int2, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[1,16,4,6,8],f16>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,16,6,8,10],f16>
  %none = torch.constant.none
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.convolution %1, %arg1, %none, %2, %3, %4, %false, %5, %int1 : !torch.vtensor<[1,16,6,8,10],f16>, !torch.vtensor<[32,16,3,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,32,4,6,8],f16>
  return %6 : !torch.vtensor<[1,32,4,6,8],f16>
}
