// iree-conformance graphs, format 1
// case: workloads/conv_bias_relu/3x3_stride2-fusilli
func.func @main(%arg0: !torch.tensor<[2,7,9,64],bf16>, %arg1: !torch.vtensor<[2,14,18,32],bf16>, %arg2: !torch.vtensor<[64,3,3,32],bf16>, %arg3: !torch.vtensor<[64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,9,64],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,14,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %5 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %arg3, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.vtensor<[64],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,7,9],bf16>
  %10 = torch.aten.relu %9 : !torch.vtensor<[2,64,7,9],bf16> -> !torch.vtensor<[2,64,7,9],bf16>
  %11 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.permute %10, %11 : !torch.vtensor<[2,64,7,9],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,9,64],bf16>
  %13 = torch.aten.copy %0, %12, %false : !torch.vtensor<[2,7,9,64],bf16>, !torch.vtensor<[2,7,9,64],bf16>, !torch.bool -> !torch.vtensor<[2,7,9,64],bf16>
  torch.overwrite.tensor.contents %13 overwrites %arg0 : !torch.vtensor<[2,7,9,64],bf16>, !torch.tensor<[2,7,9,64],bf16>
  return
}

// -----
// case: workloads/conv_bias_relu/3x3_stride2-boo
func.func @main(%arg0: !torch.vtensor<[2,14,18,32],bf16>, %arg1: !torch.vtensor<[64,3,3,32],bf16>, %arg2: !torch.vtensor<[64],bf16>) -> !torch.vtensor<[2,7,9,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,14,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %4 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %arg2, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.vtensor<[64],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,7,9],bf16>
  %9 = torch.aten.relu %8 : !torch.vtensor<[2,64,7,9],bf16> -> !torch.vtensor<[2,64,7,9],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,64,7,9],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,9,64],bf16>
  return %11 : !torch.vtensor<[2,7,9,64],bf16>
}

// -----
// case: workloads/conv_bias_relu/3x3_stride2-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,14,18],f16>, %arg1: !torch.vtensor<[64,32,3,3],f16>, %arg2: !torch.vtensor<[64],f16>) -> !torch.vtensor<[2,64,7,9],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %arg2, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,32,14,18],f16>, !torch.vtensor<[64,32,3,3],f16>, !torch.vtensor<[64],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,7,9],f16>
  %5 = torch.aten.relu %4 : !torch.vtensor<[2,64,7,9],f16> -> !torch.vtensor<[2,64,7,9],f16>
  return %5 : !torch.vtensor<[2,64,7,9],f16>
}

// -----
// case: workloads/conv_bias_relu/1x1-fusilli
func.func @main(%arg0: !torch.tensor<[2,8,12,128],bf16>, %arg1: !torch.vtensor<[2,8,12,64],bf16>, %arg2: !torch.vtensor<[128,1,1,64],bf16>, %arg3: !torch.vtensor<[128],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,12,128],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[128,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[128,64,1,1],bf16>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %arg3, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.vtensor<[128],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,128,8,12],bf16>
  %10 = torch.aten.relu %9 : !torch.vtensor<[2,128,8,12],bf16> -> !torch.vtensor<[2,128,8,12],bf16>
  %11 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.permute %10, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,128],bf16>
  %13 = torch.aten.copy %0, %12, %false : !torch.vtensor<[2,8,12,128],bf16>, !torch.vtensor<[2,8,12,128],bf16>, !torch.bool -> !torch.vtensor<[2,8,12,128],bf16>
  torch.overwrite.tensor.contents %13 overwrites %arg0 : !torch.vtensor<[2,8,12,128],bf16>, !torch.tensor<[2,8,12,128],bf16>
  return
}

// -----
// case: workloads/conv_bias_relu/1x1-boo
func.func @main(%arg0: !torch.vtensor<[2,8,12,64],bf16>, %arg1: !torch.vtensor<[128,1,1,64],bf16>, %arg2: !torch.vtensor<[128],bf16>) -> !torch.vtensor<[2,8,12,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[128,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[128,64,1,1],bf16>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %arg2, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.vtensor<[128],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,128,8,12],bf16>
  %9 = torch.aten.relu %8 : !torch.vtensor<[2,128,8,12],bf16> -> !torch.vtensor<[2,128,8,12],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,128,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,128],bf16>
  return %11 : !torch.vtensor<[2,8,12,128],bf16>
}

// -----
// case: workloads/conv_bias_relu/1x1-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,8,12],f16>, %arg1: !torch.vtensor<[128,64,1,1],f16>, %arg2: !torch.vtensor<[128],f16>) -> !torch.vtensor<[2,128,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %arg2, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,64,8,12],f16>, !torch.vtensor<[128,64,1,1],f16>, !torch.vtensor<[128],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,128,8,12],f16>
  %5 = torch.aten.relu %4 : !torch.vtensor<[2,128,8,12],f16> -> !torch.vtensor<[2,128,8,12],f16>
  return %5 : !torch.vtensor<[2,128,8,12],f16>
}
