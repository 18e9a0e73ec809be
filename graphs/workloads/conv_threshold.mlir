// iree-conformance graphs, format 1
// case: workloads/conv_threshold/compute_bound
func.func @main(%arg0: !torch.vtensor<[2,160,32,32],f16>, %arg1: !torch.vtensor<[1280,160,3,3],f16>) -> !torch.vtensor<[2,1280,32,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,160,32,32],f16>, !torch.vtensor<[1280,160,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,1280,32,32],f16>
  return %4 : !torch.vtensor<[2,1280,32,32],f16>
}

// -----
// case: workloads/conv_threshold/1x1_narrowing
func.func @main(%arg0: !torch.vtensor<[2,56,56,256],bf16>, %arg1: !torch.vtensor<[64,1,1,256],bf16>) -> !torch.vtensor<[2,56,56,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,56,56,256],bf16>, !torch.list<int> -> !torch.vtensor<[2,256,56,56],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[64,1,1,256],bf16>, !torch.list<int> -> !torch.vtensor<[64,256,1,1],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,256,56,56],bf16>, !torch.vtensor<[64,256,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,56,56],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[2,64,56,56],bf16>, !torch.list<int> -> !torch.vtensor<[2,56,56,64],bf16>
  return %10 : !torch.vtensor<[2,56,56,64],bf16>
}

// -----
// case: workloads/conv_threshold/1x1_widening
func.func @main(%arg0: !torch.vtensor<[4,56,56,64],bf16>, %arg1: !torch.vtensor<[256,1,1,64],bf16>) -> !torch.vtensor<[4,56,56,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[4,56,56,64],bf16>, !torch.list<int> -> !torch.vtensor<[4,64,56,56],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[256,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[256,64,1,1],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[4,64,56,56],bf16>, !torch.vtensor<[256,64,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[4,256,56,56],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[4,256,56,56],bf16>, !torch.list<int> -> !torch.vtensor<[4,56,56,256],bf16>
  return %10 : !torch.vtensor<[4,56,56,256],bf16>
}

// -----
// case: workloads/conv_threshold/1x1_large_tiles
func.func @main(%arg0: !torch.vtensor<[8,28,28,128],bf16>, %arg1: !torch.vtensor<[512,1,1,128],bf16>) -> !torch.vtensor<[8,28,28,512],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[8,28,28,128],bf16>, !torch.list<int> -> !torch.vtensor<[8,128,28,28],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[512,1,1,128],bf16>, !torch.list<int> -> !torch.vtensor<[512,128,1,1],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[8,128,28,28],bf16>, !torch.vtensor<[512,128,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[8,512,28,28],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[8,512,28,28],bf16>, !torch.list<int> -> !torch.vtensor<[8,28,28,512],bf16>
  return %10 : !torch.vtensor<[8,28,28,512],bf16>
}

// -----
// case: workloads/conv_threshold/1x1_long_weight_sum
func.func @main(%arg0: !torch.vtensor<[32,28,28,256],bf16>, %arg1: !torch.vtensor<[32,28,28,128],bf16>, %arg2: !torch.vtensor<[256,1,1,128],bf16>) -> !torch.vtensor<[256,1,1,128],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[32,28,28,128],bf16>, !torch.list<int> -> !torch.vtensor<[32,128,28,28],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[256,1,1,128],bf16>, !torch.list<int> -> !torch.vtensor<[256,128,1,1],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[32,28,28,256],bf16>, !torch.list<int> -> !torch.vtensor<[32,256,28,28],bf16>
  %int256 = torch.constant.int 256
  %6 = torch.prim.ListConstruct %int256 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[32,256,28,28],bf16>, !torch.vtensor<[32,128,28,28],bf16>, !torch.vtensor<[256,128,1,1],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[256,128,1,1],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[256,128,1,1],bf16>, !torch.list<int> -> !torch.vtensor<[256,1,1,128],bf16>
  return %13 : !torch.vtensor<[256,1,1,128],bf16>
}

// -----
// case: workloads/conv_threshold/stem_input
func.func @main(%arg0: !torch.vtensor<[2,16,16,32],bf16>, %arg1: !torch.vtensor<[2,32,32,3],bf16>, %arg2: !torch.vtensor<[32,7,7,3],bf16>) -> !torch.vtensor<[2,32,32,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,32,32,3],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,32,32],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[32,7,7,3],bf16>, !torch.list<int> -> !torch.vtensor<[32,3,7,7],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,16,16,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,16,16],bf16>
  %int32 = torch.constant.int 32
  %6 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,32,16,16],bf16>, !torch.vtensor<[2,3,32,32],bf16>, !torch.vtensor<[32,3,7,7],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,3,32,32],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,3,32,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,32,3],bf16>
  return %13 : !torch.vtensor<[2,32,32,3],bf16>
}
