// iree-conformance graphs, format 1
// case: workloads/conv2d/3x3-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,8,8,64],bf16>, %arg1: !torch.vtensor<[2,8,8,64],bf16>, %arg2: !torch.vtensor<[64,3,3,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,8,64],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,64],bf16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,8,8],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,64,8,8],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,8,64],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,8,8,64],bf16>, !torch.vtensor<[2,8,8,64],bf16>, !torch.bool -> !torch.vtensor<[2,8,8,64],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,8,8,64],bf16>, !torch.tensor<[2,8,8,64],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,8,8],f16>, %arg1: !torch.vtensor<[64,64,3,3],f16>) -> !torch.vtensor<[2,64,8,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,64,8,8],f16>, !torch.vtensor<[64,64,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,8,8],f16>
  return %4 : !torch.vtensor<[2,64,8,8],f16>
}

// -----
// case: workloads/conv2d/3x3-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,8,8,64],bf16>, %arg1: !torch.vtensor<[2,8,8,64],bf16>, %arg2: !torch.vtensor<[64,3,3,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,8,64],bf16>
  %int2 = torch.constant.int 2
  %int64 = torch.constant.int 64
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int2, %int64, %int8, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,64,8,8],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,64],bf16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,8],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,8],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,8,64],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,8,8,64],bf16>, !torch.vtensor<[2,8,8,64],bf16>, !torch.bool -> !torch.vtensor<[2,8,8,64],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,8,8,64],bf16>, !torch.tensor<[2,8,8,64],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,8,8],f16>, %arg1: !torch.vtensor<[2,64,8,8],f16>, %arg2: !torch.vtensor<[64,64,3,3],f16>) -> !torch.vtensor<[2,64,8,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int64 = torch.constant.int 64
  %0 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,64,8,8],f16>, !torch.vtensor<[2,64,8,8],f16>, !torch.vtensor<[64,64,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,8],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,64,8,8],f16>
}

// -----
// case: workloads/conv2d/3x3-weight-fusilli
func.func @main(%arg0: !torch.tensor<[64,3,3,64],bf16>, %arg1: !torch.vtensor<[2,8,8,64],bf16>, %arg2: !torch.vtensor<[2,8,8,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[64,3,3,64],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %int64 = torch.constant.int 64
  %3 = torch.prim.ListConstruct %int64, %int64, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[64,64,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,8,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[2,64,8,8],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,64,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[64,64,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[64,3,3,64],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[64,3,3,64],bf16>, !torch.vtensor<[64,3,3,64],bf16>, !torch.bool -> !torch.vtensor<[64,3,3,64],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[64,3,3,64],bf16>, !torch.tensor<[64,3,3,64],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,8,8],f16>, %arg1: !torch.vtensor<[2,64,8,8],f16>, %arg2: !torch.vtensor<[64,64,3,3],f16>) -> !torch.vtensor<[64,64,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int64 = torch.constant.int 64
  %0 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,64,8,8],f16>, !torch.vtensor<[2,64,8,8],f16>, !torch.vtensor<[64,64,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,64,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[64,64,3,3],f16>
}

// -----
// case: workloads/conv2d/3x3_unpadded-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,8,16,64],bf16>, %arg1: !torch.vtensor<[2,10,18,32],bf16>, %arg2: !torch.vtensor<[64,3,3,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,16,64],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,10,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,10,18],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,32,10,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,8,16],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,64,8,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,16,64],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,8,16,64],bf16>, !torch.vtensor<[2,8,16,64],bf16>, !torch.bool -> !torch.vtensor<[2,8,16,64],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,8,16,64],bf16>, !torch.tensor<[2,8,16,64],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_unpadded-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,10,18],f16>, %arg1: !torch.vtensor<[64,32,3,3],f16>) -> !torch.vtensor<[2,64,8,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,32,10,18],f16>, !torch.vtensor<[64,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,8,16],f16>
  return %4 : !torch.vtensor<[2,64,8,16],f16>
}

// -----
// case: workloads/conv2d/3x3_unpadded-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,10,18,32],bf16>, %arg1: !torch.vtensor<[2,8,16,64],bf16>, %arg2: !torch.vtensor<[64,3,3,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,10,18,32],bf16>
  %int2 = torch.constant.int 2
  %int32 = torch.constant.int 32
  %int10 = torch.constant.int 10
  %int18 = torch.constant.int 18
  %1 = torch.prim.ListConstruct %int2, %int32, %int10, %int18 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,32,10,18],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,16,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,16],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,8,16],bf16>, !torch.vtensor<[2,32,10,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,10,18],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,10,18],bf16>, !torch.list<int> -> !torch.vtensor<[2,10,18,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,10,18,32],bf16>, !torch.vtensor<[2,10,18,32],bf16>, !torch.bool -> !torch.vtensor<[2,10,18,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,10,18,32],bf16>, !torch.tensor<[2,10,18,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_unpadded-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,8,16],f16>, %arg1: !torch.vtensor<[2,32,10,18],f16>, %arg2: !torch.vtensor<[64,32,3,3],f16>) -> !torch.vtensor<[2,32,10,18],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int64 = torch.constant.int 64
  %0 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,64,8,16],f16>, !torch.vtensor<[2,32,10,18],f16>, !torch.vtensor<[64,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,10,18],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,32,10,18],f16>
}

// -----
// case: workloads/conv2d/3x3_unpadded-weight-fusilli
func.func @main(%arg0: !torch.tensor<[64,3,3,32],bf16>, %arg1: !torch.vtensor<[2,8,16,64],bf16>, %arg2: !torch.vtensor<[2,10,18,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[64,3,3,32],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,10,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,10,18],bf16>
  %int64 = torch.constant.int 64
  %int32 = torch.constant.int 32
  %3 = torch.prim.ListConstruct %int64, %int32, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[64,32,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,16,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,16],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,8,16],bf16>, !torch.vtensor<[2,32,10,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,32,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[64,32,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[64,3,3,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[64,3,3,32],bf16>, !torch.vtensor<[64,3,3,32],bf16>, !torch.bool -> !torch.vtensor<[64,3,3,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[64,3,3,32],bf16>, !torch.tensor<[64,3,3,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_unpadded-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,8,16],f16>, %arg1: !torch.vtensor<[2,32,10,18],f16>, %arg2: !torch.vtensor<[64,32,3,3],f16>) -> !torch.vtensor<[64,32,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int64 = torch.constant.int 64
  %0 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,64,8,16],f16>, !torch.vtensor<[2,32,10,18],f16>, !torch.vtensor<[64,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,32,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[64,32,3,3],f16>
}

// -----
// case: workloads/conv2d/3x3_ragged-forward-fusilli
func.func @main(%arg0: !torch.tensor<[3,9,13,40],bf16>, %arg1: !torch.vtensor<[3,9,13,20],bf16>, %arg2: !torch.vtensor<[40,3,3,20],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[3,9,13,40],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[3,9,13,20],bf16>, !torch.list<int> -> !torch.vtensor<[3,20,9,13],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[40,3,3,20],bf16>, !torch.list<int> -> !torch.vtensor<[40,20,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[3,20,9,13],bf16>, !torch.vtensor<[40,20,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[3,40,9,13],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[3,40,9,13],bf16>, !torch.list<int> -> !torch.vtensor<[3,9,13,40],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[3,9,13,40],bf16>, !torch.vtensor<[3,9,13,40],bf16>, !torch.bool -> !torch.vtensor<[3,9,13,40],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[3,9,13,40],bf16>, !torch.tensor<[3,9,13,40],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_ragged-forward-nchw
func.func @main(%arg0: !torch.vtensor<[3,20,9,13],f16>, %arg1: !torch.vtensor<[40,20,3,3],f16>) -> !torch.vtensor<[3,40,9,13],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[3,20,9,13],f16>, !torch.vtensor<[40,20,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[3,40,9,13],f16>
  return %4 : !torch.vtensor<[3,40,9,13],f16>
}

// -----
// case: workloads/conv2d/3x3_ragged-input-fusilli
func.func @main(%arg0: !torch.tensor<[3,9,13,20],bf16>, %arg1: !torch.vtensor<[3,9,13,40],bf16>, %arg2: !torch.vtensor<[40,3,3,20],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[3,9,13,20],bf16>
  %int3 = torch.constant.int 3
  %int20 = torch.constant.int 20
  %int9 = torch.constant.int 9
  %int13 = torch.constant.int 13
  %1 = torch.prim.ListConstruct %int3, %int20, %int9, %int13 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[3,20,9,13],bf16>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[40,3,3,20],bf16>, !torch.list<int> -> !torch.vtensor<[40,20,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[3,9,13,40],bf16>, !torch.list<int> -> !torch.vtensor<[3,40,9,13],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[3,40,9,13],bf16>, !torch.vtensor<[3,20,9,13],bf16>, !torch.vtensor<[40,20,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[3,20,9,13],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[3,20,9,13],bf16>, !torch.list<int> -> !torch.vtensor<[3,9,13,20],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[3,9,13,20],bf16>, !torch.vtensor<[3,9,13,20],bf16>, !torch.bool -> !torch.vtensor<[3,9,13,20],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[3,9,13,20],bf16>, !torch.tensor<[3,9,13,20],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_ragged-input-nchw
func.func @main(%arg0: !torch.vtensor<[3,40,9,13],f16>, %arg1: !torch.vtensor<[3,20,9,13],f16>, %arg2: !torch.vtensor<[40,20,3,3],f16>) -> !torch.vtensor<[3,20,9,13],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int40 = torch.constant.int 40
  %0 = torch.prim.ListConstruct %int40 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[3,40,9,13],f16>, !torch.vtensor<[3,20,9,13],f16>, !torch.vtensor<[40,20,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[3,20,9,13],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[3,20,9,13],f16>
}

// -----
// case: workloads/conv2d/3x3_ragged-weight-fusilli
func.func @main(%arg0: !torch.tensor<[40,3,3,20],bf16>, %arg1: !torch.vtensor<[3,9,13,40],bf16>, %arg2: !torch.vtensor<[3,9,13,20],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[40,3,3,20],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[3,9,13,20],bf16>, !torch.list<int> -> !torch.vtensor<[3,20,9,13],bf16>
  %int40 = torch.constant.int 40
  %int20 = torch.constant.int 20
  %3 = torch.prim.ListConstruct %int40, %int20, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[40,20,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[3,9,13,40],bf16>, !torch.list<int> -> !torch.vtensor<[3,40,9,13],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[3,40,9,13],bf16>, !torch.vtensor<[3,20,9,13],bf16>, !torch.vtensor<[40,20,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[40,20,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[40,20,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[40,3,3,20],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[40,3,3,20],bf16>, !torch.vtensor<[40,3,3,20],bf16>, !torch.bool -> !torch.vtensor<[40,3,3,20],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[40,3,3,20],bf16>, !torch.tensor<[40,3,3,20],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_ragged-weight-nchw
func.func @main(%arg0: !torch.vtensor<[3,40,9,13],f16>, %arg1: !torch.vtensor<[3,20,9,13],f16>, %arg2: !torch.vtensor<[40,20,3,3],f16>) -> !torch.vtensor<[40,20,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int40 = torch.constant.int 40
  %0 = torch.prim.ListConstruct %int40 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[3,40,9,13],f16>, !torch.vtensor<[3,20,9,13],f16>, !torch.vtensor<[40,20,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[40,20,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[40,20,3,3],f16>
}

// -----
// case: workloads/conv2d/3x3_stride2-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,7,9,64],bf16>, %arg1: !torch.vtensor<[2,14,18,32],bf16>, %arg2: !torch.vtensor<[64,3,3,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,9,64],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,14,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,7,9],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,64,7,9],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,9,64],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,7,9,64],bf16>, !torch.vtensor<[2,7,9,64],bf16>, !torch.bool -> !torch.vtensor<[2,7,9,64],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,7,9,64],bf16>, !torch.tensor<[2,7,9,64],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_stride2-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,14,18],f16>, %arg1: !torch.vtensor<[64,32,3,3],f16>) -> !torch.vtensor<[2,64,7,9],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,32,14,18],f16>, !torch.vtensor<[64,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,7,9],f16>
  return %4 : !torch.vtensor<[2,64,7,9],f16>
}

// -----
// case: workloads/conv2d/3x3_stride2-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,14,18,32],bf16>, %arg1: !torch.vtensor<[2,7,9,64],bf16>, %arg2: !torch.vtensor<[64,3,3,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,14,18,32],bf16>
  %int2 = torch.constant.int 2
  %int32 = torch.constant.int 32
  %int14 = torch.constant.int 14
  %int18 = torch.constant.int 18
  %1 = torch.prim.ListConstruct %int2, %int32, %int14, %int18 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,32,14,18],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,9,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,7,9],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,7,9],bf16>, !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,14,18],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,14,18],bf16>, !torch.list<int> -> !torch.vtensor<[2,14,18,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,14,18,32],bf16>, !torch.vtensor<[2,14,18,32],bf16>, !torch.bool -> !torch.vtensor<[2,14,18,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,14,18,32],bf16>, !torch.tensor<[2,14,18,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_stride2-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,7,9],f16>, %arg1: !torch.vtensor<[2,32,14,18],f16>, %arg2: !torch.vtensor<[64,32,3,3],f16>) -> !torch.vtensor<[2,32,14,18],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int64 = torch.constant.int 64
  %0 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,64,7,9],f16>, !torch.vtensor<[2,32,14,18],f16>, !torch.vtensor<[64,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,14,18],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,32,14,18],f16>
}

// -----
// case: workloads/conv2d/3x3_stride2-weight-fusilli
func.func @main(%arg0: !torch.tensor<[64,3,3,32],bf16>, %arg1: !torch.vtensor<[2,7,9,64],bf16>, %arg2: !torch.vtensor<[2,14,18,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[64,3,3,32],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,14,18,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],bf16>
  %int64 = torch.constant.int 64
  %int32 = torch.constant.int 32
  %3 = torch.prim.ListConstruct %int64, %int32, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[64,32,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,9,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,7,9],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,7,9],bf16>, !torch.vtensor<[2,32,14,18],bf16>, !torch.vtensor<[64,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,32,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[64,32,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[64,3,3,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[64,3,3,32],bf16>, !torch.vtensor<[64,3,3,32],bf16>, !torch.bool -> !torch.vtensor<[64,3,3,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[64,3,3,32],bf16>, !torch.tensor<[64,3,3,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_stride2-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,7,9],f16>, %arg1: !torch.vtensor<[2,32,14,18],f16>, %arg2: !torch.vtensor<[64,32,3,3],f16>) -> !torch.vtensor<[64,32,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int64 = torch.constant.int 64
  %0 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,64,7,9],f16>, !torch.vtensor<[2,32,14,18],f16>, !torch.vtensor<[64,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,32,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[64,32,3,3],f16>
}

// -----
// case: workloads/conv2d/3x3_stride2x1-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,7,10,32],bf16>, %arg1: !torch.vtensor<[2,13,10,16],bf16>, %arg2: !torch.vtensor<[32,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,10,32],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,13,10,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,13,10],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,16,13,10],bf16>, !torch.vtensor<[32,16,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,7,10],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,32,7,10],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,10,32],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,7,10,32],bf16>, !torch.vtensor<[2,7,10,32],bf16>, !torch.bool -> !torch.vtensor<[2,7,10,32],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,7,10,32],bf16>, !torch.tensor<[2,7,10,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_stride2x1-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,16,13,10],f16>, %arg1: !torch.vtensor<[32,16,3,3],f16>) -> !torch.vtensor<[2,32,7,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,16,13,10],f16>, !torch.vtensor<[32,16,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,7,10],f16>
  return %4 : !torch.vtensor<[2,32,7,10],f16>
}

// -----
// case: workloads/conv2d/3x3_stride2x1-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,13,10,16],bf16>, %arg1: !torch.vtensor<[2,7,10,32],bf16>, %arg2: !torch.vtensor<[32,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,13,10,16],bf16>
  %int2 = torch.constant.int 2
  %int16 = torch.constant.int 16
  %int13 = torch.constant.int 13
  %int10 = torch.constant.int 10
  %1 = torch.prim.ListConstruct %int2, %int16, %int13, %int10 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,16,13,10],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,10,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,7,10],bf16>
  %7 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,32,7,10],bf16>, !torch.vtensor<[2,16,13,10],bf16>, !torch.vtensor<[32,16,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,16,13,10],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,16,13,10],bf16>, !torch.list<int> -> !torch.vtensor<[2,13,10,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,13,10,16],bf16>, !torch.vtensor<[2,13,10,16],bf16>, !torch.bool -> !torch.vtensor<[2,13,10,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,13,10,16],bf16>, !torch.tensor<[2,13,10,16],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_stride2x1-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,7,10],f16>, %arg1: !torch.vtensor<[2,16,13,10],f16>, %arg2: !torch.vtensor<[32,16,3,3],f16>) -> !torch.vtensor<[2,16,13,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,32,7,10],f16>, !torch.vtensor<[2,16,13,10],f16>, !torch.vtensor<[32,16,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,16,13,10],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,16,13,10],f16>
}

// -----
// case: workloads/conv2d/3x3_stride2x1-weight-fusilli
func.func @main(%arg0: !torch.tensor<[32,3,3,16],bf16>, %arg1: !torch.vtensor<[2,7,10,32],bf16>, %arg2: !torch.vtensor<[2,13,10,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[32,3,3,16],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,13,10,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,13,10],bf16>
  %int32 = torch.constant.int 32
  %int16 = torch.constant.int 16
  %3 = torch.prim.ListConstruct %int32, %int16, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[32,16,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,10,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,7,10],bf16>
  %7 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,32,7,10],bf16>, !torch.vtensor<[2,16,13,10],bf16>, !torch.vtensor<[32,16,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[32,16,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[32,3,3,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[32,3,3,16],bf16>, !torch.vtensor<[32,3,3,16],bf16>, !torch.bool -> !torch.vtensor<[32,3,3,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[32,3,3,16],bf16>, !torch.tensor<[32,3,3,16],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_stride2x1-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,7,10],f16>, %arg1: !torch.vtensor<[2,16,13,10],f16>, %arg2: !torch.vtensor<[32,16,3,3],f16>) -> !torch.vtensor<[32,16,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,32,7,10],f16>, !torch.vtensor<[2,16,13,10],f16>, !torch.vtensor<[32,16,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[32,16,3,3],f16>
}

// -----
// case: workloads/conv2d/3x3_dilated-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,12,16,48],bf16>, %arg1: !torch.vtensor<[2,12,16,32],bf16>, %arg2: !torch.vtensor<[48,3,3,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,12,16,48],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,12,16,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,12,16],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[48,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,32,12,16],bf16>, !torch.vtensor<[48,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,12,16],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,48,12,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,12,16,48],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,12,16,48],bf16>, !torch.vtensor<[2,12,16,48],bf16>, !torch.bool -> !torch.vtensor<[2,12,16,48],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,12,16,48],bf16>, !torch.tensor<[2,12,16,48],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_dilated-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,12,16],f16>, %arg1: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,48,12,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,32,12,16],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,12,16],f16>
  return %4 : !torch.vtensor<[2,48,12,16],f16>
}

// -----
// case: workloads/conv2d/3x3_dilated-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,12,16,32],bf16>, %arg1: !torch.vtensor<[2,12,16,48],bf16>, %arg2: !torch.vtensor<[48,3,3,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,12,16,32],bf16>
  %int2 = torch.constant.int 2
  %int32 = torch.constant.int 32
  %int12 = torch.constant.int 12
  %int16 = torch.constant.int 16
  %1 = torch.prim.ListConstruct %int2, %int32, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,32,12,16],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[48,3,3,32],bf16>, !torch.list<int> -> !torch.vtensor<[48,32,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,12,16,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,12,16],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,12,16],bf16>, !torch.vtensor<[2,32,12,16],bf16>, !torch.vtensor<[48,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,12,16],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,12,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,12,16,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,12,16,32],bf16>, !torch.vtensor<[2,12,16,32],bf16>, !torch.bool -> !torch.vtensor<[2,12,16,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,12,16,32],bf16>, !torch.tensor<[2,12,16,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_dilated-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,48,12,16],f16>, %arg1: !torch.vtensor<[2,32,12,16],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[2,32,12,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,48,12,16],f16>, !torch.vtensor<[2,32,12,16],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,12,16],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,32,12,16],f16>
}

// -----
// case: workloads/conv2d/3x3_dilated-weight-fusilli
func.func @main(%arg0: !torch.tensor<[48,3,3,32],bf16>, %arg1: !torch.vtensor<[2,12,16,48],bf16>, %arg2: !torch.vtensor<[2,12,16,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[48,3,3,32],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,12,16,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,12,16],bf16>
  %int48 = torch.constant.int 48
  %int32 = torch.constant.int 32
  %3 = torch.prim.ListConstruct %int48, %int32, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[48,32,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,12,16,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,12,16],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,12,16],bf16>, !torch.vtensor<[2,32,12,16],bf16>, !torch.vtensor<[48,32,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[48,32,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[48,3,3,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[48,3,3,32],bf16>, !torch.vtensor<[48,3,3,32],bf16>, !torch.bool -> !torch.vtensor<[48,3,3,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[48,3,3,32],bf16>, !torch.tensor<[48,3,3,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_dilated-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,48,12,16],f16>, %arg1: !torch.vtensor<[2,32,12,16],f16>, %arg2: !torch.vtensor<[48,32,3,3],f16>) -> !torch.vtensor<[48,32,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,48,12,16],f16>, !torch.vtensor<[2,32,12,16],f16>, !torch.vtensor<[48,32,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[48,32,3,3],f16>
}

// -----
// case: workloads/conv2d/3x3_grouped-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,8,12,128],bf16>, %arg1: !torch.vtensor<[2,8,12,64],bf16>, %arg2: !torch.vtensor<[128,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,12,128],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[128,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[128,16,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int4 : !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,16,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,128,8,12],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,128,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,128],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,8,12,128],bf16>, !torch.vtensor<[2,8,12,128],bf16>, !torch.bool -> !torch.vtensor<[2,8,12,128],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,8,12,128],bf16>, !torch.tensor<[2,8,12,128],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_grouped-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,8,12],f16>, %arg1: !torch.vtensor<[128,16,3,3],f16>) -> !torch.vtensor<[2,128,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int4 : !torch.vtensor<[2,64,8,12],f16>, !torch.vtensor<[128,16,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,128,8,12],f16>
  return %4 : !torch.vtensor<[2,128,8,12],f16>
}

// -----
// case: workloads/conv2d/3x3_grouped-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,8,12,64],bf16>, %arg1: !torch.vtensor<[2,8,12,128],bf16>, %arg2: !torch.vtensor<[128,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,12,64],bf16>
  %int2 = torch.constant.int 2
  %int64 = torch.constant.int 64
  %int8 = torch.constant.int 8
  %int12 = torch.constant.int 12
  %1 = torch.prim.ListConstruct %int2, %int64, %int8, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,64,8,12],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[128,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[128,16,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int4, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,16,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,12],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,64],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,8,12,64],bf16>, !torch.vtensor<[2,8,12,64],bf16>, !torch.bool -> !torch.vtensor<[2,8,12,64],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.tensor<[2,8,12,64],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_grouped-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,128,8,12],f16>, %arg1: !torch.vtensor<[2,64,8,12],f16>, %arg2: !torch.vtensor<[128,16,3,3],f16>) -> !torch.vtensor<[2,64,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int128 = torch.constant.int 128
  %0 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int4, %5 : !torch.vtensor<[2,128,8,12],f16>, !torch.vtensor<[2,64,8,12],f16>, !torch.vtensor<[128,16,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,12],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,64,8,12],f16>
}

// -----
// case: workloads/conv2d/3x3_grouped-weight-fusilli
func.func @main(%arg0: !torch.tensor<[128,3,3,16],bf16>, %arg1: !torch.vtensor<[2,8,12,128],bf16>, %arg2: !torch.vtensor<[2,8,12,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[128,3,3,16],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %int128 = torch.constant.int 128
  %int16 = torch.constant.int 16
  %3 = torch.prim.ListConstruct %int128, %int16, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[128,16,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int4, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,16,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[128,16,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[128,16,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[128,3,3,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[128,3,3,16],bf16>, !torch.vtensor<[128,3,3,16],bf16>, !torch.bool -> !torch.vtensor<[128,3,3,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[128,3,3,16],bf16>, !torch.tensor<[128,3,3,16],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_grouped-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,128,8,12],f16>, %arg1: !torch.vtensor<[2,64,8,12],f16>, %arg2: !torch.vtensor<[128,16,3,3],f16>) -> !torch.vtensor<[128,16,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int128 = torch.constant.int 128
  %0 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int4, %5 : !torch.vtensor<[2,128,8,12],f16>, !torch.vtensor<[2,64,8,12],f16>, !torch.vtensor<[128,16,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[128,16,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[128,16,3,3],f16>
}

// -----
// case: workloads/conv2d/3x3_narrow_groups-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,5,7,32],bf16>, %arg1: !torch.vtensor<[2,10,14,32],bf16>, %arg2: !torch.vtensor<[32,3,3,4],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,5,7,32],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,10,14,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,10,14],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,3,3,4],bf16>, !torch.list<int> -> !torch.vtensor<[32,4,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int8 : !torch.vtensor<[2,32,10,14],bf16>, !torch.vtensor<[32,4,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,5,7],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,32,5,7],bf16>, !torch.list<int> -> !torch.vtensor<[2,5,7,32],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,5,7,32],bf16>, !torch.vtensor<[2,5,7,32],bf16>, !torch.bool -> !torch.vtensor<[2,5,7,32],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,5,7,32],bf16>, !torch.tensor<[2,5,7,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_narrow_groups-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,10,14],f16>, %arg1: !torch.vtensor<[32,4,3,3],f16>) -> !torch.vtensor<[2,32,5,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int8 : !torch.vtensor<[2,32,10,14],f16>, !torch.vtensor<[32,4,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,5,7],f16>
  return %4 : !torch.vtensor<[2,32,5,7],f16>
}

// -----
// case: workloads/conv2d/3x3_narrow_groups-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,10,14,32],bf16>, %arg1: !torch.vtensor<[2,5,7,32],bf16>, %arg2: !torch.vtensor<[32,3,3,4],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,10,14,32],bf16>
  %int2 = torch.constant.int 2
  %int32 = torch.constant.int 32
  %int10 = torch.constant.int 10
  %int14 = torch.constant.int 14
  %1 = torch.prim.ListConstruct %int2, %int32, %int10, %int14 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,32,10,14],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,3,3,4],bf16>, !torch.list<int> -> !torch.vtensor<[32,4,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,5,7,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,5,7],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int8, %11 : !torch.vtensor<[2,32,5,7],bf16>, !torch.vtensor<[2,32,10,14],bf16>, !torch.vtensor<[32,4,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,10,14],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,10,14],bf16>, !torch.list<int> -> !torch.vtensor<[2,10,14,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,10,14,32],bf16>, !torch.vtensor<[2,10,14,32],bf16>, !torch.bool -> !torch.vtensor<[2,10,14,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,10,14,32],bf16>, !torch.tensor<[2,10,14,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_narrow_groups-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,5,7],f16>, %arg1: !torch.vtensor<[2,32,10,14],f16>, %arg2: !torch.vtensor<[32,4,3,3],f16>) -> !torch.vtensor<[2,32,10,14],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int8, %5 : !torch.vtensor<[2,32,5,7],f16>, !torch.vtensor<[2,32,10,14],f16>, !torch.vtensor<[32,4,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,10,14],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,32,10,14],f16>
}

// -----
// case: workloads/conv2d/3x3_narrow_groups-weight-fusilli
func.func @main(%arg0: !torch.tensor<[32,3,3,4],bf16>, %arg1: !torch.vtensor<[2,5,7,32],bf16>, %arg2: !torch.vtensor<[2,10,14,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[32,3,3,4],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,10,14,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,10,14],bf16>
  %int32 = torch.constant.int 32
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int32, %int4, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[32,4,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,5,7,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,5,7],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int8, %11 : !torch.vtensor<[2,32,5,7],bf16>, !torch.vtensor<[2,32,10,14],bf16>, !torch.vtensor<[32,4,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,4,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[32,4,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[32,3,3,4],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[32,3,3,4],bf16>, !torch.vtensor<[32,3,3,4],bf16>, !torch.bool -> !torch.vtensor<[32,3,3,4],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[32,3,3,4],bf16>, !torch.tensor<[32,3,3,4],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_narrow_groups-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,5,7],f16>, %arg1: !torch.vtensor<[2,32,10,14],f16>, %arg2: !torch.vtensor<[32,4,3,3],f16>) -> !torch.vtensor<[32,4,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int8, %5 : !torch.vtensor<[2,32,5,7],f16>, !torch.vtensor<[2,32,10,14],f16>, !torch.vtensor<[32,4,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,4,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[32,4,3,3],f16>
}

// -----
// case: workloads/conv2d/3x3_depthwise-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,10,14,48],bf16>, %arg1: !torch.vtensor<[2,10,14,48],bf16>, %arg2: !torch.vtensor<[48,3,3,1],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,10,14,48],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[48,3,3,1],bf16>, !torch.list<int> -> !torch.vtensor<[48,1,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int48 = torch.constant.int 48
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int48 : !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[48,1,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,10,14],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,48,10,14],bf16>, !torch.list<int> -> !torch.vtensor<[2,10,14,48],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,10,14,48],bf16>, !torch.vtensor<[2,10,14,48],bf16>, !torch.bool -> !torch.vtensor<[2,10,14,48],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,10,14,48],bf16>, !torch.tensor<[2,10,14,48],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_depthwise-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,48,10,14],f16>, %arg1: !torch.vtensor<[48,1,3,3],f16>) -> !torch.vtensor<[2,48,10,14],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int48 = torch.constant.int 48
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int48 : !torch.vtensor<[2,48,10,14],f16>, !torch.vtensor<[48,1,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,10,14],f16>
  return %4 : !torch.vtensor<[2,48,10,14],f16>
}

// -----
// case: workloads/conv2d/3x3_depthwise-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,10,14,48],bf16>, %arg1: !torch.vtensor<[2,10,14,48],bf16>, %arg2: !torch.vtensor<[48,3,3,1],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,10,14,48],bf16>
  %int2 = torch.constant.int 2
  %int48 = torch.constant.int 48
  %int10 = torch.constant.int 10
  %int14 = torch.constant.int 14
  %1 = torch.prim.ListConstruct %int2, %int48, %int10, %int14 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,48,10,14],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[48,3,3,1],bf16>, !torch.list<int> -> !torch.vtensor<[48,1,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int48, %11 : !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[48,1,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,48,10,14],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,48,10,14],bf16>, !torch.list<int> -> !torch.vtensor<[2,10,14,48],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,10,14,48],bf16>, !torch.vtensor<[2,10,14,48],bf16>, !torch.bool -> !torch.vtensor<[2,10,14,48],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,10,14,48],bf16>, !torch.tensor<[2,10,14,48],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_depthwise-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,48,10,14],f16>, %arg1: !torch.vtensor<[2,48,10,14],f16>, %arg2: !torch.vtensor<[48,1,3,3],f16>) -> !torch.vtensor<[2,48,10,14],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int48, %5 : !torch.vtensor<[2,48,10,14],f16>, !torch.vtensor<[2,48,10,14],f16>, !torch.vtensor<[48,1,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,48,10,14],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,48,10,14],f16>
}

// -----
// case: workloads/conv2d/3x3_depthwise-weight-fusilli
func.func @main(%arg0: !torch.tensor<[48,3,3,1],bf16>, %arg1: !torch.vtensor<[2,10,14,48],bf16>, %arg2: !torch.vtensor<[2,10,14,48],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[48,3,3,1],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %int48 = torch.constant.int 48
  %3 = torch.prim.ListConstruct %int48, %int1, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[48,1,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,10,14,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,10,14],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int48, %11 : !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[2,48,10,14],bf16>, !torch.vtensor<[48,1,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,1,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[48,1,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[48,3,3,1],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[48,3,3,1],bf16>, !torch.vtensor<[48,3,3,1],bf16>, !torch.bool -> !torch.vtensor<[48,3,3,1],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[48,3,3,1],bf16>, !torch.tensor<[48,3,3,1],bf16>
  return
}

// -----
// case: workloads/conv2d/3x3_depthwise-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,48,10,14],f16>, %arg1: !torch.vtensor<[2,48,10,14],f16>, %arg2: !torch.vtensor<[48,1,3,3],f16>) -> !torch.vtensor<[48,1,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int48, %5 : !torch.vtensor<[2,48,10,14],f16>, !torch.vtensor<[2,48,10,14],f16>, !torch.vtensor<[48,1,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,1,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[48,1,3,3],f16>
}

// -----
// case: workloads/conv2d/5x5_depthwise_stride2-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,7,8,32],bf16>, %arg1: !torch.vtensor<[2,13,16,16],bf16>, %arg2: !torch.vtensor<[32,5,5,1],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,8,32],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,13,16,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,13,16],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,5,5,1],bf16>, !torch.list<int> -> !torch.vtensor<[32,1,5,5],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int16 = torch.constant.int 16
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int16 : !torch.vtensor<[2,16,13,16],bf16>, !torch.vtensor<[32,1,5,5],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,7,8],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,32,7,8],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,8,32],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,7,8,32],bf16>, !torch.vtensor<[2,7,8,32],bf16>, !torch.bool -> !torch.vtensor<[2,7,8,32],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,7,8,32],bf16>, !torch.tensor<[2,7,8,32],bf16>
  return
}

// -----
// case: workloads/conv2d/5x5_depthwise_stride2-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,16,13,16],f16>, %arg1: !torch.vtensor<[32,1,5,5],f16>) -> !torch.vtensor<[2,32,7,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int16 = torch.constant.int 16
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int16 : !torch.vtensor<[2,16,13,16],f16>, !torch.vtensor<[32,1,5,5],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,7,8],f16>
  return %4 : !torch.vtensor<[2,32,7,8],f16>
}

// -----
// case: workloads/conv2d/5x5_depthwise_stride2-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,13,16,16],bf16>, %arg1: !torch.vtensor<[2,7,8,32],bf16>, %arg2: !torch.vtensor<[32,5,5,1],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,13,16,16],bf16>
  %int2 = torch.constant.int 2
  %int16 = torch.constant.int 16
  %int13 = torch.constant.int 13
  %1 = torch.prim.ListConstruct %int2, %int16, %int13, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,16,13,16],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,5,5,1],bf16>, !torch.list<int> -> !torch.vtensor<[32,1,5,5],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,7,8],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int16, %11 : !torch.vtensor<[2,32,7,8],bf16>, !torch.vtensor<[2,16,13,16],bf16>, !torch.vtensor<[32,1,5,5],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,16,13,16],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,16,13,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,13,16,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,13,16,16],bf16>, !torch.vtensor<[2,13,16,16],bf16>, !torch.bool -> !torch.vtensor<[2,13,16,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,13,16,16],bf16>, !torch.tensor<[2,13,16,16],bf16>
  return
}

// -----
// case: workloads/conv2d/5x5_depthwise_stride2-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,7,8],f16>, %arg1: !torch.vtensor<[2,16,13,16],f16>, %arg2: !torch.vtensor<[32,1,5,5],f16>) -> !torch.vtensor<[2,16,13,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int16 = torch.constant.int 16
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int16, %5 : !torch.vtensor<[2,32,7,8],f16>, !torch.vtensor<[2,16,13,16],f16>, !torch.vtensor<[32,1,5,5],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,16,13,16],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,16,13,16],f16>
}

// -----
// case: workloads/conv2d/5x5_depthwise_stride2-weight-fusilli
func.func @main(%arg0: !torch.tensor<[32,5,5,1],bf16>, %arg1: !torch.vtensor<[2,7,8,32],bf16>, %arg2: !torch.vtensor<[2,13,16,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[32,5,5,1],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,13,16,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,13,16],bf16>
  %int32 = torch.constant.int 32
  %int5 = torch.constant.int 5
  %3 = torch.prim.ListConstruct %int32, %int1, %int5, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[32,1,5,5],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,7,8],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int16 = torch.constant.int 16
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int16, %11 : !torch.vtensor<[2,32,7,8],bf16>, !torch.vtensor<[2,16,13,16],bf16>, !torch.vtensor<[32,1,5,5],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,1,5,5],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[32,1,5,5],bf16>, !torch.list<int> -> !torch.vtensor<[32,5,5,1],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[32,5,5,1],bf16>, !torch.vtensor<[32,5,5,1],bf16>, !torch.bool -> !torch.vtensor<[32,5,5,1],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[32,5,5,1],bf16>, !torch.tensor<[32,5,5,1],bf16>
  return
}

// -----
// case: workloads/conv2d/5x5_depthwise_stride2-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,7,8],f16>, %arg1: !torch.vtensor<[2,16,13,16],f16>, %arg2: !torch.vtensor<[32,1,5,5],f16>) -> !torch.vtensor<[32,1,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int16 = torch.constant.int 16
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int16, %5 : !torch.vtensor<[2,32,7,8],f16>, !torch.vtensor<[2,16,13,16],f16>, !torch.vtensor<[32,1,5,5],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,1,5,5],f16>, !torch.none
  return %result1 : !torch.vtensor<[32,1,5,5],f16>
}

// -----
// case: workloads/conv2d/1x1-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,8,12,128],bf16>, %arg1: !torch.vtensor<[2,8,12,64],bf16>, %arg2: !torch.vtensor<[128,1,1,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,12,128],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[128,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[128,64,1,1],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,128,8,12],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,128,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,128],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,8,12,128],bf16>, !torch.vtensor<[2,8,12,128],bf16>, !torch.bool -> !torch.vtensor<[2,8,12,128],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,8,12,128],bf16>, !torch.tensor<[2,8,12,128],bf16>
  return
}

// -----
// case: workloads/conv2d/1x1-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,8,12],f16>, %arg1: !torch.vtensor<[128,64,1,1],f16>) -> !torch.vtensor<[2,128,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,64,8,12],f16>, !torch.vtensor<[128,64,1,1],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,128,8,12],f16>
  return %4 : !torch.vtensor<[2,128,8,12],f16>
}

// -----
// case: workloads/conv2d/1x1-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,8,12,64],bf16>, %arg1: !torch.vtensor<[2,8,12,128],bf16>, %arg2: !torch.vtensor<[128,1,1,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,12,64],bf16>
  %int2 = torch.constant.int 2
  %int64 = torch.constant.int 64
  %int8 = torch.constant.int 8
  %int12 = torch.constant.int 12
  %1 = torch.prim.ListConstruct %int2, %int64, %int8, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,64,8,12],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[128,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[128,64,1,1],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,12],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,8,12,64],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,8,12,64],bf16>, !torch.vtensor<[2,8,12,64],bf16>, !torch.bool -> !torch.vtensor<[2,8,12,64],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,8,12,64],bf16>, !torch.tensor<[2,8,12,64],bf16>
  return
}

// -----
// case: workloads/conv2d/1x1-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,128,8,12],f16>, %arg1: !torch.vtensor<[2,64,8,12],f16>, %arg2: !torch.vtensor<[128,64,1,1],f16>) -> !torch.vtensor<[2,64,8,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int128 = torch.constant.int 128
  %0 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,128,8,12],f16>, !torch.vtensor<[2,64,8,12],f16>, !torch.vtensor<[128,64,1,1],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,12],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,64,8,12],f16>
}

// -----
// case: workloads/conv2d/1x1-weight-fusilli
func.func @main(%arg0: !torch.tensor<[128,1,1,64],bf16>, %arg1: !torch.vtensor<[2,8,12,128],bf16>, %arg2: !torch.vtensor<[2,8,12,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[128,1,1,64],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,8,12,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,8,12],bf16>
  %int128 = torch.constant.int 128
  %int64 = torch.constant.int 64
  %3 = torch.prim.ListConstruct %int128, %int64, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[128,64,1,1],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,12,128],bf16>, !torch.list<int> -> !torch.vtensor<[2,128,8,12],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,128,8,12],bf16>, !torch.vtensor<[2,64,8,12],bf16>, !torch.vtensor<[128,64,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[128,64,1,1],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[128,64,1,1],bf16>, !torch.list<int> -> !torch.vtensor<[128,1,1,64],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[128,1,1,64],bf16>, !torch.vtensor<[128,1,1,64],bf16>, !torch.bool -> !torch.vtensor<[128,1,1,64],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[128,1,1,64],bf16>, !torch.tensor<[128,1,1,64],bf16>
  return
}

// -----
// case: workloads/conv2d/1x1-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,128,8,12],f16>, %arg1: !torch.vtensor<[2,64,8,12],f16>, %arg2: !torch.vtensor<[128,64,1,1],f16>) -> !torch.vtensor<[128,64,1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int128 = torch.constant.int 128
  %0 = torch.prim.ListConstruct %int128 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,128,8,12],f16>, !torch.vtensor<[2,64,8,12],f16>, !torch.vtensor<[128,64,1,1],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[128,64,1,1],f16>, !torch.none
  return %result1 : !torch.vtensor<[128,64,1,1],f16>
}

// -----
// case: workloads/conv2d/1x1_stride2-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,7,5,96],bf16>, %arg1: !torch.vtensor<[2,14,10,64],bf16>, %arg2: !torch.vtensor<[96,1,1,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,5,96],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,14,10,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,14,10],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[96,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[96,64,1,1],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,64,14,10],bf16>, !torch.vtensor<[96,64,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,96,7,5],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,96,7,5],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,5,96],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,7,5,96],bf16>, !torch.vtensor<[2,7,5,96],bf16>, !torch.bool -> !torch.vtensor<[2,7,5,96],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,7,5,96],bf16>, !torch.tensor<[2,7,5,96],bf16>
  return
}

// -----
// case: workloads/conv2d/1x1_stride2-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,14,10],f16>, %arg1: !torch.vtensor<[96,64,1,1],f16>) -> !torch.vtensor<[2,96,7,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,64,14,10],f16>, !torch.vtensor<[96,64,1,1],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,96,7,5],f16>
  return %4 : !torch.vtensor<[2,96,7,5],f16>
}

// -----
// case: workloads/conv2d/1x1_stride2-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,14,10,64],bf16>, %arg1: !torch.vtensor<[2,7,5,96],bf16>, %arg2: !torch.vtensor<[96,1,1,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,14,10,64],bf16>
  %int2 = torch.constant.int 2
  %int64 = torch.constant.int 64
  %int14 = torch.constant.int 14
  %int10 = torch.constant.int 10
  %1 = torch.prim.ListConstruct %int2, %int64, %int14, %int10 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,64,14,10],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[96,1,1,64],bf16>, !torch.list<int> -> !torch.vtensor<[96,64,1,1],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,5,96],bf16>, !torch.list<int> -> !torch.vtensor<[2,96,7,5],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,96,7,5],bf16>, !torch.vtensor<[2,64,14,10],bf16>, !torch.vtensor<[96,64,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,14,10],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,14,10],bf16>, !torch.list<int> -> !torch.vtensor<[2,14,10,64],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,14,10,64],bf16>, !torch.vtensor<[2,14,10,64],bf16>, !torch.bool -> !torch.vtensor<[2,14,10,64],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,14,10,64],bf16>, !torch.tensor<[2,14,10,64],bf16>
  return
}

// -----
// case: workloads/conv2d/1x1_stride2-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,96,7,5],f16>, %arg1: !torch.vtensor<[2,64,14,10],f16>, %arg2: !torch.vtensor<[96,64,1,1],f16>) -> !torch.vtensor<[2,64,14,10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int96 = torch.constant.int 96
  %0 = torch.prim.ListConstruct %int96 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,96,7,5],f16>, !torch.vtensor<[2,64,14,10],f16>, !torch.vtensor<[96,64,1,1],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,14,10],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,64,14,10],f16>
}

// -----
// case: workloads/conv2d/1x1_stride2-weight-fusilli
func.func @main(%arg0: !torch.tensor<[96,1,1,64],bf16>, %arg1: !torch.vtensor<[2,7,5,96],bf16>, %arg2: !torch.vtensor<[2,14,10,64],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[96,1,1,64],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,14,10,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,14,10],bf16>
  %int96 = torch.constant.int 96
  %int64 = torch.constant.int 64
  %3 = torch.prim.ListConstruct %int96, %int64, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[96,64,1,1],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,5,96],bf16>, !torch.list<int> -> !torch.vtensor<[2,96,7,5],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,96,7,5],bf16>, !torch.vtensor<[2,64,14,10],bf16>, !torch.vtensor<[96,64,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[96,64,1,1],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[96,64,1,1],bf16>, !torch.list<int> -> !torch.vtensor<[96,1,1,64],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[96,1,1,64],bf16>, !torch.vtensor<[96,1,1,64],bf16>, !torch.bool -> !torch.vtensor<[96,1,1,64],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[96,1,1,64],bf16>, !torch.tensor<[96,1,1,64],bf16>
  return
}

// -----
// case: workloads/conv2d/1x1_stride2-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,96,7,5],f16>, %arg1: !torch.vtensor<[2,64,14,10],f16>, %arg2: !torch.vtensor<[96,64,1,1],f16>) -> !torch.vtensor<[96,64,1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int96 = torch.constant.int 96
  %0 = torch.prim.ListConstruct %int96 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,96,7,5],f16>, !torch.vtensor<[2,64,14,10],f16>, !torch.vtensor<[96,64,1,1],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[96,64,1,1],f16>, !torch.none
  return %result1 : !torch.vtensor<[96,64,1,1],f16>
}

// -----
// case: workloads/conv2d/1x1_1024_channels-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,7,7,64],bf16>, %arg1: !torch.vtensor<[2,7,7,1024],bf16>, %arg2: !torch.vtensor<[64,1,1,1024],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,7,64],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,7,7,1024],bf16>, !torch.list<int> -> !torch.vtensor<[2,1024,7,7],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,1,1,1024],bf16>, !torch.list<int> -> !torch.vtensor<[64,1024,1,1],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,1024,7,7],bf16>, !torch.vtensor<[64,1024,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,7,7],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,64,7,7],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,7,64],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,7,7,64],bf16>, !torch.vtensor<[2,7,7,64],bf16>, !torch.bool -> !torch.vtensor<[2,7,7,64],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,7,7,64],bf16>, !torch.tensor<[2,7,7,64],bf16>
  return
}

// -----
// case: workloads/conv2d/1x1_1024_channels-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,1024,7,7],f16>, %arg1: !torch.vtensor<[64,1024,1,1],f16>) -> !torch.vtensor<[2,64,7,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,1024,7,7],f16>, !torch.vtensor<[64,1024,1,1],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,7,7],f16>
  return %4 : !torch.vtensor<[2,64,7,7],f16>
}

// -----
// case: workloads/conv2d/1x1_1024_channels-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,7,7,1024],bf16>, %arg1: !torch.vtensor<[2,7,7,64],bf16>, %arg2: !torch.vtensor<[64,1,1,1024],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,7,1024],bf16>
  %int2 = torch.constant.int 2
  %int1024 = torch.constant.int 1024
  %int7 = torch.constant.int 7
  %1 = torch.prim.ListConstruct %int2, %int1024, %int7, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,1024,7,7],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,1,1,1024],bf16>, !torch.list<int> -> !torch.vtensor<[64,1024,1,1],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,7,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,7,7],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,7,7],bf16>, !torch.vtensor<[2,1024,7,7],bf16>, !torch.vtensor<[64,1024,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,1024,7,7],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,1024,7,7],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,7,1024],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,7,7,1024],bf16>, !torch.vtensor<[2,7,7,1024],bf16>, !torch.bool -> !torch.vtensor<[2,7,7,1024],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,7,7,1024],bf16>, !torch.tensor<[2,7,7,1024],bf16>
  return
}

// -----
// case: workloads/conv2d/1x1_1024_channels-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,7,7],f16>, %arg1: !torch.vtensor<[2,1024,7,7],f16>, %arg2: !torch.vtensor<[64,1024,1,1],f16>) -> !torch.vtensor<[2,1024,7,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int64 = torch.constant.int 64
  %0 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,64,7,7],f16>, !torch.vtensor<[2,1024,7,7],f16>, !torch.vtensor<[64,1024,1,1],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,1024,7,7],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,1024,7,7],f16>
}

// -----
// case: workloads/conv2d/1x1_1024_channels-weight-fusilli
func.func @main(%arg0: !torch.tensor<[64,1,1,1024],bf16>, %arg1: !torch.vtensor<[2,7,7,64],bf16>, %arg2: !torch.vtensor<[2,7,7,1024],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[64,1,1,1024],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,7,7,1024],bf16>, !torch.list<int> -> !torch.vtensor<[2,1024,7,7],bf16>
  %int64 = torch.constant.int 64
  %int1024 = torch.constant.int 1024
  %3 = torch.prim.ListConstruct %int64, %int1024, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[64,1024,1,1],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,7,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,7,7],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,7,7],bf16>, !torch.vtensor<[2,1024,7,7],bf16>, !torch.vtensor<[64,1024,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,1024,1,1],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[64,1024,1,1],bf16>, !torch.list<int> -> !torch.vtensor<[64,1,1,1024],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[64,1,1,1024],bf16>, !torch.vtensor<[64,1,1,1024],bf16>, !torch.bool -> !torch.vtensor<[64,1,1,1024],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[64,1,1,1024],bf16>, !torch.tensor<[64,1,1,1024],bf16>
  return
}

// -----
// case: workloads/conv2d/1x1_1024_channels-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,64,7,7],f16>, %arg1: !torch.vtensor<[2,1024,7,7],f16>, %arg2: !torch.vtensor<[64,1024,1,1],f16>) -> !torch.vtensor<[64,1024,1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int64 = torch.constant.int 64
  %0 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,64,7,7],f16>, !torch.vtensor<[2,1024,7,7],f16>, !torch.vtensor<[64,1024,1,1],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,1024,1,1],f16>, !torch.none
  return %result1 : !torch.vtensor<[64,1024,1,1],f16>
}

// -----
// case: workloads/conv2d/1x7-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,9,17,48],bf16>, %arg1: !torch.vtensor<[2,9,17,32],bf16>, %arg2: !torch.vtensor<[48,1,7,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,9,17,48],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,9,17,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,9,17],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[48,1,7,32],bf16>, !torch.list<int> -> !torch.vtensor<[48,32,1,7],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,32,9,17],bf16>, !torch.vtensor<[48,32,1,7],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,9,17],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,48,9,17],bf16>, !torch.list<int> -> !torch.vtensor<[2,9,17,48],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,9,17,48],bf16>, !torch.vtensor<[2,9,17,48],bf16>, !torch.bool -> !torch.vtensor<[2,9,17,48],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,9,17,48],bf16>, !torch.tensor<[2,9,17,48],bf16>
  return
}

// -----
// case: workloads/conv2d/1x7-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,9,17],f16>, %arg1: !torch.vtensor<[48,32,1,7],f16>) -> !torch.vtensor<[2,48,9,17],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,32,9,17],f16>, !torch.vtensor<[48,32,1,7],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,9,17],f16>
  return %4 : !torch.vtensor<[2,48,9,17],f16>
}

// -----
// case: workloads/conv2d/1x7-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,9,17,32],bf16>, %arg1: !torch.vtensor<[2,9,17,48],bf16>, %arg2: !torch.vtensor<[48,1,7,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,9,17,32],bf16>
  %int2 = torch.constant.int 2
  %int32 = torch.constant.int 32
  %int9 = torch.constant.int 9
  %int17 = torch.constant.int 17
  %1 = torch.prim.ListConstruct %int2, %int32, %int9, %int17 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,32,9,17],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[48,1,7,32],bf16>, !torch.list<int> -> !torch.vtensor<[48,32,1,7],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,9,17,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,9,17],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,9,17],bf16>, !torch.vtensor<[2,32,9,17],bf16>, !torch.vtensor<[48,32,1,7],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,9,17],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,9,17],bf16>, !torch.list<int> -> !torch.vtensor<[2,9,17,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,9,17,32],bf16>, !torch.vtensor<[2,9,17,32],bf16>, !torch.bool -> !torch.vtensor<[2,9,17,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,9,17,32],bf16>, !torch.tensor<[2,9,17,32],bf16>
  return
}

// -----
// case: workloads/conv2d/1x7-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,48,9,17],f16>, %arg1: !torch.vtensor<[2,32,9,17],f16>, %arg2: !torch.vtensor<[48,32,1,7],f16>) -> !torch.vtensor<[2,32,9,17],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,48,9,17],f16>, !torch.vtensor<[2,32,9,17],f16>, !torch.vtensor<[48,32,1,7],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,9,17],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,32,9,17],f16>
}

// -----
// case: workloads/conv2d/1x7-weight-fusilli
func.func @main(%arg0: !torch.tensor<[48,1,7,32],bf16>, %arg1: !torch.vtensor<[2,9,17,48],bf16>, %arg2: !torch.vtensor<[2,9,17,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[48,1,7,32],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,9,17,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,9,17],bf16>
  %int48 = torch.constant.int 48
  %int32 = torch.constant.int 32
  %int7 = torch.constant.int 7
  %3 = torch.prim.ListConstruct %int48, %int32, %int1, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[48,32,1,7],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,9,17,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,9,17],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,9,17],bf16>, !torch.vtensor<[2,32,9,17],bf16>, !torch.vtensor<[48,32,1,7],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,1,7],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[48,32,1,7],bf16>, !torch.list<int> -> !torch.vtensor<[48,1,7,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[48,1,7,32],bf16>, !torch.vtensor<[48,1,7,32],bf16>, !torch.bool -> !torch.vtensor<[48,1,7,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[48,1,7,32],bf16>, !torch.tensor<[48,1,7,32],bf16>
  return
}

// -----
// case: workloads/conv2d/1x7-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,48,9,17],f16>, %arg1: !torch.vtensor<[2,32,9,17],f16>, %arg2: !torch.vtensor<[48,32,1,7],f16>) -> !torch.vtensor<[48,32,1,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,48,9,17],f16>, !torch.vtensor<[2,32,9,17],f16>, !torch.vtensor<[48,32,1,7],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,32,1,7],f16>, !torch.none
  return %result1 : !torch.vtensor<[48,32,1,7],f16>
}

// -----
// case: workloads/conv2d/3x2_dilated2x1-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,12,8,32],bf16>, %arg1: !torch.vtensor<[2,12,9,16],bf16>, %arg2: !torch.vtensor<[32,3,2,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,12,8,32],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,12,9,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,12,9],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,3,2,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,3,2],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,16,12,9],bf16>, !torch.vtensor<[32,16,3,2],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,12,8],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,32,12,8],bf16>, !torch.list<int> -> !torch.vtensor<[2,12,8,32],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,12,8,32],bf16>, !torch.vtensor<[2,12,8,32],bf16>, !torch.bool -> !torch.vtensor<[2,12,8,32],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,12,8,32],bf16>, !torch.tensor<[2,12,8,32],bf16>
  return
}

// -----
// case: workloads/conv2d/3x2_dilated2x1-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,16,12,9],f16>, %arg1: !torch.vtensor<[32,16,3,2],f16>) -> !torch.vtensor<[2,32,12,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,16,12,9],f16>, !torch.vtensor<[32,16,3,2],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,12,8],f16>
  return %4 : !torch.vtensor<[2,32,12,8],f16>
}

// -----
// case: workloads/conv2d/3x2_dilated2x1-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,12,9,16],bf16>, %arg1: !torch.vtensor<[2,12,8,32],bf16>, %arg2: !torch.vtensor<[32,3,2,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,12,9,16],bf16>
  %int2 = torch.constant.int 2
  %int16 = torch.constant.int 16
  %int12 = torch.constant.int 12
  %int9 = torch.constant.int 9
  %1 = torch.prim.ListConstruct %int2, %int16, %int12, %int9 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,16,12,9],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,3,2,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,3,2],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,12,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,12,8],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,32,12,8],bf16>, !torch.vtensor<[2,16,12,9],bf16>, !torch.vtensor<[32,16,3,2],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,16,12,9],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,16,12,9],bf16>, !torch.list<int> -> !torch.vtensor<[2,12,9,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,12,9,16],bf16>, !torch.vtensor<[2,12,9,16],bf16>, !torch.bool -> !torch.vtensor<[2,12,9,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,12,9,16],bf16>, !torch.tensor<[2,12,9,16],bf16>
  return
}

// -----
// case: workloads/conv2d/3x2_dilated2x1-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,12,8],f16>, %arg1: !torch.vtensor<[2,16,12,9],f16>, %arg2: !torch.vtensor<[32,16,3,2],f16>) -> !torch.vtensor<[2,16,12,9],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,32,12,8],f16>, !torch.vtensor<[2,16,12,9],f16>, !torch.vtensor<[32,16,3,2],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,16,12,9],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,16,12,9],f16>
}

// -----
// case: workloads/conv2d/3x2_dilated2x1-weight-fusilli
func.func @main(%arg0: !torch.tensor<[32,3,2,16],bf16>, %arg1: !torch.vtensor<[2,12,8,32],bf16>, %arg2: !torch.vtensor<[2,12,9,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[32,3,2,16],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,12,9,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,12,9],bf16>
  %int32 = torch.constant.int 32
  %int16 = torch.constant.int 16
  %3 = torch.prim.ListConstruct %int32, %int16, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[32,16,3,2],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,12,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,12,8],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,32,12,8],bf16>, !torch.vtensor<[2,16,12,9],bf16>, !torch.vtensor<[32,16,3,2],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,3,2],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[32,16,3,2],bf16>, !torch.list<int> -> !torch.vtensor<[32,3,2,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[32,3,2,16],bf16>, !torch.vtensor<[32,3,2,16],bf16>, !torch.bool -> !torch.vtensor<[32,3,2,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[32,3,2,16],bf16>, !torch.tensor<[32,3,2,16],bf16>
  return
}

// -----
// case: workloads/conv2d/3x2_dilated2x1-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,12,8],f16>, %arg1: !torch.vtensor<[2,16,12,9],f16>, %arg2: !torch.vtensor<[32,16,3,2],f16>) -> !torch.vtensor<[32,16,3,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,32,12,8],f16>, !torch.vtensor<[2,16,12,9],f16>, !torch.vtensor<[32,16,3,2],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,3,2],f16>, !torch.none
  return %result1 : !torch.vtensor<[32,16,3,2],f16>
}

// -----
// case: workloads/conv2d/7x7_3_channels-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,12,16,32],bf16>, %arg1: !torch.vtensor<[2,24,32,3],bf16>, %arg2: !torch.vtensor<[32,7,7,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,12,16,32],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,24,32,3],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,24,32],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,7,7,3],bf16>, !torch.list<int> -> !torch.vtensor<[32,3,7,7],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,3,24,32],bf16>, !torch.vtensor<[32,3,7,7],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,12,16],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,32,12,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,12,16,32],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,12,16,32],bf16>, !torch.vtensor<[2,12,16,32],bf16>, !torch.bool -> !torch.vtensor<[2,12,16,32],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,12,16,32],bf16>, !torch.tensor<[2,12,16,32],bf16>
  return
}

// -----
// case: workloads/conv2d/7x7_3_channels-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,3,24,32],f16>, %arg1: !torch.vtensor<[32,3,7,7],f16>) -> !torch.vtensor<[2,32,12,16],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,3,24,32],f16>, !torch.vtensor<[32,3,7,7],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,12,16],f16>
  return %4 : !torch.vtensor<[2,32,12,16],f16>
}

// -----
// case: workloads/conv2d/7x7_3_channels-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,24,32,3],bf16>, %arg1: !torch.vtensor<[2,12,16,32],bf16>, %arg2: !torch.vtensor<[32,7,7,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,24,32,3],bf16>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int24 = torch.constant.int 24
  %int32 = torch.constant.int 32
  %1 = torch.prim.ListConstruct %int2, %int3, %int24, %int32 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,3,24,32],bf16>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,7,7,3],bf16>, !torch.list<int> -> !torch.vtensor<[32,3,7,7],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,12,16,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,12,16],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,32,12,16],bf16>, !torch.vtensor<[2,3,24,32],bf16>, !torch.vtensor<[32,3,7,7],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,3,24,32],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,3,24,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,24,32,3],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,24,32,3],bf16>, !torch.vtensor<[2,24,32,3],bf16>, !torch.bool -> !torch.vtensor<[2,24,32,3],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,24,32,3],bf16>, !torch.tensor<[2,24,32,3],bf16>
  return
}

// -----
// case: workloads/conv2d/7x7_3_channels-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,12,16],f16>, %arg1: !torch.vtensor<[2,3,24,32],f16>, %arg2: !torch.vtensor<[32,3,7,7],f16>) -> !torch.vtensor<[2,3,24,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,32,12,16],f16>, !torch.vtensor<[2,3,24,32],f16>, !torch.vtensor<[32,3,7,7],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,3,24,32],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,3,24,32],f16>
}

// -----
// case: workloads/conv2d/7x7_3_channels-weight-fusilli
func.func @main(%arg0: !torch.tensor<[32,7,7,3],bf16>, %arg1: !torch.vtensor<[2,12,16,32],bf16>, %arg2: !torch.vtensor<[2,24,32,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[32,7,7,3],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,24,32,3],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,24,32],bf16>
  %int32 = torch.constant.int 32
  %int7 = torch.constant.int 7
  %3 = torch.prim.ListConstruct %int32, %int3, %int7, %int7 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[32,3,7,7],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,12,16,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,12,16],bf16>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,32,12,16],bf16>, !torch.vtensor<[2,3,24,32],bf16>, !torch.vtensor<[32,3,7,7],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,3,7,7],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[32,3,7,7],bf16>, !torch.list<int> -> !torch.vtensor<[32,7,7,3],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[32,7,7,3],bf16>, !torch.vtensor<[32,7,7,3],bf16>, !torch.bool -> !torch.vtensor<[32,7,7,3],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[32,7,7,3],bf16>, !torch.tensor<[32,7,7,3],bf16>
  return
}

// -----
// case: workloads/conv2d/7x7_3_channels-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,12,16],f16>, %arg1: !torch.vtensor<[2,3,24,32],f16>, %arg2: !torch.vtensor<[32,3,7,7],f16>) -> !torch.vtensor<[32,3,7,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %2 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,32,12,16],f16>, !torch.vtensor<[2,3,24,32],f16>, !torch.vtensor<[32,3,7,7],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,3,7,7],f16>, !torch.none
  return %result1 : !torch.vtensor<[32,3,7,7],f16>
}

// -----
// case: workloads/conv2d/4x4_patches-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,6,8,48],bf16>, %arg1: !torch.vtensor<[2,24,32,3],bf16>, %arg2: !torch.vtensor<[48,4,4,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,6,8,48],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,24,32,3],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,24,32],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[48,4,4,3],bf16>, !torch.list<int> -> !torch.vtensor<[48,3,4,4],bf16>
  %none = torch.constant.none
  %int4 = torch.constant.int 4
  %5 = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,3,24,32],bf16>, !torch.vtensor<[48,3,4,4],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,6,8],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,48,6,8],bf16>, !torch.list<int> -> !torch.vtensor<[2,6,8,48],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,6,8,48],bf16>, !torch.vtensor<[2,6,8,48],bf16>, !torch.bool -> !torch.vtensor<[2,6,8,48],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,6,8,48],bf16>, !torch.tensor<[2,6,8,48],bf16>
  return
}

// -----
// case: workloads/conv2d/4x4_patches-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,3,24,32],f16>, %arg1: !torch.vtensor<[48,3,4,4],f16>) -> !torch.vtensor<[2,48,6,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,3,24,32],f16>, !torch.vtensor<[48,3,4,4],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,48,6,8],f16>
  return %4 : !torch.vtensor<[2,48,6,8],f16>
}

// -----
// case: workloads/conv2d/4x4_patches-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,24,32,3],bf16>, %arg1: !torch.vtensor<[2,6,8,48],bf16>, %arg2: !torch.vtensor<[48,4,4,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,24,32,3],bf16>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int24 = torch.constant.int 24
  %int32 = torch.constant.int 32
  %1 = torch.prim.ListConstruct %int2, %int3, %int24, %int32 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,3,24,32],bf16>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[48,4,4,3],bf16>, !torch.list<int> -> !torch.vtensor<[48,3,4,4],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,6,8,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,6,8],bf16>
  %int4 = torch.constant.int 4
  %7 = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,6,8],bf16>, !torch.vtensor<[2,3,24,32],bf16>, !torch.vtensor<[48,3,4,4],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,3,24,32],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,3,24,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,24,32,3],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,24,32,3],bf16>, !torch.vtensor<[2,24,32,3],bf16>, !torch.bool -> !torch.vtensor<[2,24,32,3],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,24,32,3],bf16>, !torch.tensor<[2,24,32,3],bf16>
  return
}

// -----
// case: workloads/conv2d/4x4_patches-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,48,6,8],f16>, %arg1: !torch.vtensor<[2,3,24,32],f16>, %arg2: !torch.vtensor<[48,3,4,4],f16>) -> !torch.vtensor<[2,3,24,32],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,48,6,8],f16>, !torch.vtensor<[2,3,24,32],f16>, !torch.vtensor<[48,3,4,4],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,3,24,32],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,3,24,32],f16>
}

// -----
// case: workloads/conv2d/4x4_patches-weight-fusilli
func.func @main(%arg0: !torch.tensor<[48,4,4,3],bf16>, %arg1: !torch.vtensor<[2,6,8,48],bf16>, %arg2: !torch.vtensor<[2,24,32,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[48,4,4,3],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,24,32,3],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,24,32],bf16>
  %int48 = torch.constant.int 48
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int48, %int3, %int4, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[48,3,4,4],bf16>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,6,8,48],bf16>, !torch.list<int> -> !torch.vtensor<[2,48,6,8],bf16>
  %7 = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,48,6,8],bf16>, !torch.vtensor<[2,3,24,32],bf16>, !torch.vtensor<[48,3,4,4],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,3,4,4],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[48,3,4,4],bf16>, !torch.list<int> -> !torch.vtensor<[48,4,4,3],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[48,4,4,3],bf16>, !torch.vtensor<[48,4,4,3],bf16>, !torch.bool -> !torch.vtensor<[48,4,4,3],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[48,4,4,3],bf16>, !torch.tensor<[48,4,4,3],bf16>
  return
}

// -----
// case: workloads/conv2d/4x4_patches-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,48,6,8],f16>, %arg1: !torch.vtensor<[2,3,24,32],f16>, %arg2: !torch.vtensor<[48,3,4,4],f16>) -> !torch.vtensor<[48,3,4,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int48 = torch.constant.int 48
  %0 = torch.prim.ListConstruct %int48 : (!torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int4, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,48,6,8],f16>, !torch.vtensor<[2,3,24,32],f16>, !torch.vtensor<[48,3,4,4],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[48,3,4,4],f16>, !torch.none
  return %result1 : !torch.vtensor<[48,3,4,4],f16>
}
