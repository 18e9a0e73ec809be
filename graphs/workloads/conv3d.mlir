// iree-conformance graphs, format 1
// case: workloads/conv3d/3x3x3-forward-fusilli
func.func @main(%arg0: !torch.tensor<[1,4,6,8,32],bf16>, %arg1: !torch.vtensor<[1,4,6,8,16],bf16>, %arg2: !torch.vtensor<[32,3,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,4,6,8,32],bf16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[1,4,6,8,16],bf16>, !torch.list<int> -> !torch.vtensor<[1,16,4,6,8],bf16>
  %3 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,3,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,3,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[1,16,4,6,8],bf16>, !torch.vtensor<[32,16,3,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,32,4,6,8],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[1,32,4,6,8],bf16>, !torch.list<int> -> !torch.vtensor<[1,4,6,8,32],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[1,4,6,8,32],bf16>, !torch.vtensor<[1,4,6,8,32],bf16>, !torch.bool -> !torch.vtensor<[1,4,6,8,32],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[1,4,6,8,32],bf16>, !torch.tensor<[1,4,6,8,32],bf16>
  return
}

// -----
// case: workloads/conv3d/3x3x3-forward-nchw
func.func @main(%arg0: !torch.vtensor<[1,16,4,6,8],f16>, %arg1: !torch.vtensor<[32,16,3,3,3],f16>) -> !torch.vtensor<[1,32,4,6,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[1,16,4,6,8],f16>, !torch.vtensor<[32,16,3,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,32,4,6,8],f16>
  return %4 : !torch.vtensor<[1,32,4,6,8],f16>
}

// -----
// case: workloads/conv3d/3x3x3-input-fusilli
func.func @main(%arg0: !torch.tensor<[1,4,6,8,16],bf16>, %arg1: !torch.vtensor<[1,4,6,8,32],bf16>, %arg2: !torch.vtensor<[32,3,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,4,6,8,16],bf16>
  %int1 = torch.constant.int 1
  %int16 = torch.constant.int 16
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int1, %int16, %int4, %int6, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[1,16,4,6,8],bf16>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,3,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,3,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[1,4,6,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[1,32,4,6,8],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[1,32,4,6,8],bf16>, !torch.vtensor<[1,16,4,6,8],bf16>, !torch.vtensor<[32,16,3,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[1,16,4,6,8],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[1,16,4,6,8],bf16>, !torch.list<int> -> !torch.vtensor<[1,4,6,8,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[1,4,6,8,16],bf16>, !torch.vtensor<[1,4,6,8,16],bf16>, !torch.bool -> !torch.vtensor<[1,4,6,8,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[1,4,6,8,16],bf16>, !torch.tensor<[1,4,6,8,16],bf16>
  return
}

// -----
// case: workloads/conv3d/3x3x3-input-nchw
func.func @main(%arg0: !torch.vtensor<[1,32,4,6,8],f16>, %arg1: !torch.vtensor<[1,16,4,6,8],f16>, %arg2: !torch.vtensor<[32,16,3,3,3],f16>) -> !torch.vtensor<[1,16,4,6,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[1,32,4,6,8],f16>, !torch.vtensor<[1,16,4,6,8],f16>, !torch.vtensor<[32,16,3,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[1,16,4,6,8],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[1,16,4,6,8],f16>
}

// -----
// case: workloads/conv3d/3x3x3-weight-fusilli
func.func @main(%arg0: !torch.tensor<[32,3,3,3,16],bf16>, %arg1: !torch.vtensor<[1,4,6,8,32],bf16>, %arg2: !torch.vtensor<[1,4,6,8,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[32,3,3,3,16],bf16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[1,4,6,8,16],bf16>, !torch.list<int> -> !torch.vtensor<[1,16,4,6,8],bf16>
  %int32 = torch.constant.int 32
  %int16 = torch.constant.int 16
  %3 = torch.prim.ListConstruct %int32, %int16, %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[32,16,3,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[1,4,6,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[1,32,4,6,8],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[1,32,4,6,8],bf16>, !torch.vtensor<[1,16,4,6,8],bf16>, !torch.vtensor<[32,16,3,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,3,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[32,16,3,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[32,3,3,3,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[32,3,3,3,16],bf16>, !torch.vtensor<[32,3,3,3,16],bf16>, !torch.bool -> !torch.vtensor<[32,3,3,3,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[32,3,3,3,16],bf16>, !torch.tensor<[32,3,3,3,16],bf16>
  return
}

// -----
// case: workloads/conv3d/3x3x3-weight-nchw
func.func @main(%arg0: !torch.vtensor<[1,32,4,6,8],f16>, %arg1: !torch.vtensor<[1,16,4,6,8],f16>, %arg2: !torch.vtensor<[32,16,3,3,3],f16>) -> !torch.vtensor<[32,16,3,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[1,32,4,6,8],f16>, !torch.vtensor<[1,16,4,6,8],f16>, !torch.vtensor<[32,16,3,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,3,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[32,16,3,3,3],f16>
}

// -----
// case: workloads/conv3d/1x3x3_stride2-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,3,5,6,32],bf16>, %arg1: !torch.vtensor<[2,3,9,12,16],bf16>, %arg2: !torch.vtensor<[32,1,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,3,5,6,32],bf16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,3,9,12,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,3,9,12],bf16>
  %3 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,1,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,1,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,16,3,9,12],bf16>, !torch.vtensor<[32,16,1,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,3,5,6],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,32,3,5,6],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,5,6,32],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,3,5,6,32],bf16>, !torch.vtensor<[2,3,5,6,32],bf16>, !torch.bool -> !torch.vtensor<[2,3,5,6,32],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,3,5,6,32],bf16>, !torch.tensor<[2,3,5,6,32],bf16>
  return
}

// -----
// case: workloads/conv3d/1x3x3_stride2-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,16,3,9,12],f16>, %arg1: !torch.vtensor<[32,16,1,3,3],f16>) -> !torch.vtensor<[2,32,3,5,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,16,3,9,12],f16>, !torch.vtensor<[32,16,1,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,32,3,5,6],f16>
  return %4 : !torch.vtensor<[2,32,3,5,6],f16>
}

// -----
// case: workloads/conv3d/1x3x3_stride2-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,3,9,12,16],bf16>, %arg1: !torch.vtensor<[2,3,5,6,32],bf16>, %arg2: !torch.vtensor<[32,1,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,3,9,12,16],bf16>
  %int2 = torch.constant.int 2
  %int16 = torch.constant.int 16
  %int3 = torch.constant.int 3
  %int9 = torch.constant.int 9
  %int12 = torch.constant.int 12
  %1 = torch.prim.ListConstruct %int2, %int16, %int3, %int9, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,16,3,9,12],bf16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,1,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,1,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,3,5,6,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,3,5,6],bf16>
  %7 = torch.prim.ListConstruct %int1, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,32,3,5,6],bf16>, !torch.vtensor<[2,16,3,9,12],bf16>, !torch.vtensor<[32,16,1,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,16,3,9,12],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,16,3,9,12],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,9,12,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,3,9,12,16],bf16>, !torch.vtensor<[2,3,9,12,16],bf16>, !torch.bool -> !torch.vtensor<[2,3,9,12,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,3,9,12,16],bf16>, !torch.tensor<[2,3,9,12,16],bf16>
  return
}

// -----
// case: workloads/conv3d/1x3x3_stride2-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,3,5,6],f16>, %arg1: !torch.vtensor<[2,16,3,9,12],f16>, %arg2: !torch.vtensor<[32,16,1,3,3],f16>) -> !torch.vtensor<[2,16,3,9,12],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int1, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,32,3,5,6],f16>, !torch.vtensor<[2,16,3,9,12],f16>, !torch.vtensor<[32,16,1,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,16,3,9,12],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,16,3,9,12],f16>
}

// -----
// case: workloads/conv3d/1x3x3_stride2-weight-fusilli
func.func @main(%arg0: !torch.tensor<[32,1,3,3,16],bf16>, %arg1: !torch.vtensor<[2,3,5,6,32],bf16>, %arg2: !torch.vtensor<[2,3,9,12,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[32,1,3,3,16],bf16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,3,9,12,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,3,9,12],bf16>
  %int32 = torch.constant.int 32
  %int16 = torch.constant.int 16
  %3 = torch.prim.ListConstruct %int32, %int16, %int1, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[32,16,1,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,3,5,6,32],bf16>, !torch.list<int> -> !torch.vtensor<[2,32,3,5,6],bf16>
  %7 = torch.prim.ListConstruct %int1, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,32,3,5,6],bf16>, !torch.vtensor<[2,16,3,9,12],bf16>, !torch.vtensor<[32,16,1,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,1,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[32,16,1,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[32,1,3,3,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[32,1,3,3,16],bf16>, !torch.vtensor<[32,1,3,3,16],bf16>, !torch.bool -> !torch.vtensor<[32,1,3,3,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[32,1,3,3,16],bf16>, !torch.tensor<[32,1,3,3,16],bf16>
  return
}

// -----
// case: workloads/conv3d/1x3x3_stride2-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,32,3,5,6],f16>, %arg1: !torch.vtensor<[2,16,3,9,12],f16>, %arg2: !torch.vtensor<[32,16,1,3,3],f16>) -> !torch.vtensor<[32,16,1,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int1, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,32,3,5,6],f16>, !torch.vtensor<[2,16,3,9,12],f16>, !torch.vtensor<[32,16,1,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,1,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[32,16,1,3,3],f16>
}

// -----
// case: workloads/conv3d/3x1x1_dilated-forward-fusilli
func.func @main(%arg0: !torch.tensor<[2,7,4,6,16],bf16>, %arg1: !torch.vtensor<[2,7,4,6,24],bf16>, %arg2: !torch.vtensor<[16,3,1,1,24],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,4,6,16],bf16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,7,4,6,24],bf16>, !torch.list<int> -> !torch.vtensor<[2,24,7,4,6],bf16>
  %3 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[16,3,1,1,24],bf16>, !torch.list<int> -> !torch.vtensor<[16,24,3,1,1],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int2, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int2, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,24,7,4,6],bf16>, !torch.vtensor<[16,24,3,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,16,7,4,6],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,16,7,4,6],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,4,6,16],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,7,4,6,16],bf16>, !torch.vtensor<[2,7,4,6,16],bf16>, !torch.bool -> !torch.vtensor<[2,7,4,6,16],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,7,4,6,16],bf16>, !torch.tensor<[2,7,4,6,16],bf16>
  return
}

// -----
// case: workloads/conv3d/3x1x1_dilated-forward-nchw
func.func @main(%arg0: !torch.vtensor<[2,24,7,4,6],f16>, %arg1: !torch.vtensor<[16,24,3,1,1],f16>) -> !torch.vtensor<[2,16,7,4,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int2, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int2, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[2,24,7,4,6],f16>, !torch.vtensor<[16,24,3,1,1],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,16,7,4,6],f16>
  return %4 : !torch.vtensor<[2,16,7,4,6],f16>
}

// -----
// case: workloads/conv3d/3x1x1_dilated-input-fusilli
func.func @main(%arg0: !torch.tensor<[2,7,4,6,24],bf16>, %arg1: !torch.vtensor<[2,7,4,6,16],bf16>, %arg2: !torch.vtensor<[16,3,1,1,24],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,4,6,24],bf16>
  %int2 = torch.constant.int 2
  %int24 = torch.constant.int 24
  %int7 = torch.constant.int 7
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %1 = torch.prim.ListConstruct %int2, %int24, %int7, %int4, %int6 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,24,7,4,6],bf16>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[16,3,1,1,24],bf16>, !torch.list<int> -> !torch.vtensor<[16,24,3,1,1],bf16>
  %5 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,4,6,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,7,4,6],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int2, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int2, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,16,7,4,6],bf16>, !torch.vtensor<[2,24,7,4,6],bf16>, !torch.vtensor<[16,24,3,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,24,7,4,6],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,24,7,4,6],bf16>, !torch.list<int> -> !torch.vtensor<[2,7,4,6,24],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,7,4,6,24],bf16>, !torch.vtensor<[2,7,4,6,24],bf16>, !torch.bool -> !torch.vtensor<[2,7,4,6,24],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,7,4,6,24],bf16>, !torch.tensor<[2,7,4,6,24],bf16>
  return
}

// -----
// case: workloads/conv3d/3x1x1_dilated-input-nchw
func.func @main(%arg0: !torch.vtensor<[2,16,7,4,6],f16>, %arg1: !torch.vtensor<[2,24,7,4,6],f16>, %arg2: !torch.vtensor<[16,24,3,1,1],f16>) -> !torch.vtensor<[2,24,7,4,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.prim.ListConstruct %int16 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int2, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int2, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,16,7,4,6],f16>, !torch.vtensor<[2,24,7,4,6],f16>, !torch.vtensor<[16,24,3,1,1],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,24,7,4,6],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[2,24,7,4,6],f16>
}

// -----
// case: workloads/conv3d/3x1x1_dilated-weight-fusilli
func.func @main(%arg0: !torch.tensor<[16,3,1,1,24],bf16>, %arg1: !torch.vtensor<[2,7,4,6,16],bf16>, %arg2: !torch.vtensor<[2,7,4,6,24],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[16,3,1,1,24],bf16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,7,4,6,24],bf16>, !torch.list<int> -> !torch.vtensor<[2,24,7,4,6],bf16>
  %int16 = torch.constant.int 16
  %int24 = torch.constant.int 24
  %3 = torch.prim.ListConstruct %int16, %int24, %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[16,24,3,1,1],bf16>
  %5 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,4,6,16],bf16>, !torch.list<int> -> !torch.vtensor<[2,16,7,4,6],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int2, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int2, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,16,7,4,6],bf16>, !torch.vtensor<[2,24,7,4,6],bf16>, !torch.vtensor<[16,24,3,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[16,24,3,1,1],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[16,24,3,1,1],bf16>, !torch.list<int> -> !torch.vtensor<[16,3,1,1,24],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[16,3,1,1,24],bf16>, !torch.vtensor<[16,3,1,1,24],bf16>, !torch.bool -> !torch.vtensor<[16,3,1,1,24],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[16,3,1,1,24],bf16>, !torch.tensor<[16,3,1,1,24],bf16>
  return
}

// -----
// case: workloads/conv3d/3x1x1_dilated-weight-nchw
func.func @main(%arg0: !torch.vtensor<[2,16,7,4,6],f16>, %arg1: !torch.vtensor<[2,24,7,4,6],f16>, %arg2: !torch.vtensor<[16,24,3,1,1],f16>) -> !torch.vtensor<[16,24,3,1,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int16 = torch.constant.int 16
  %0 = torch.prim.ListConstruct %int16 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int2, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int2, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int1, %5 : !torch.vtensor<[2,16,7,4,6],f16>, !torch.vtensor<[2,24,7,4,6],f16>, !torch.vtensor<[16,24,3,1,1],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[16,24,3,1,1],f16>, !torch.none
  return %result1 : !torch.vtensor<[16,24,3,1,1],f16>
}

// -----
// case: workloads/conv3d/2x3x3_grouped-forward-fusilli
func.func @main(%arg0: !torch.tensor<[1,3,6,8,32],bf16>, %arg1: !torch.vtensor<[1,4,6,8,32],bf16>, %arg2: !torch.vtensor<[32,2,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,3,6,8,32],bf16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[1,4,6,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[1,32,4,6,8],bf16>
  %3 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,2,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,2,3,3],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int2 : !torch.vtensor<[1,32,4,6,8],bf16>, !torch.vtensor<[32,16,2,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,32,3,6,8],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[1,32,3,6,8],bf16>, !torch.list<int> -> !torch.vtensor<[1,3,6,8,32],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[1,3,6,8,32],bf16>, !torch.vtensor<[1,3,6,8,32],bf16>, !torch.bool -> !torch.vtensor<[1,3,6,8,32],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[1,3,6,8,32],bf16>, !torch.tensor<[1,3,6,8,32],bf16>
  return
}

// -----
// case: workloads/conv3d/2x3x3_grouped-forward-nchw
func.func @main(%arg0: !torch.vtensor<[1,32,4,6,8],f16>, %arg1: !torch.vtensor<[32,16,2,3,3],f16>) -> !torch.vtensor<[1,32,3,6,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int2 : !torch.vtensor<[1,32,4,6,8],f16>, !torch.vtensor<[32,16,2,3,3],f16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,32,3,6,8],f16>
  return %4 : !torch.vtensor<[1,32,3,6,8],f16>
}

// -----
// case: workloads/conv3d/2x3x3_grouped-input-fusilli
func.func @main(%arg0: !torch.tensor<[1,4,6,8,32],bf16>, %arg1: !torch.vtensor<[1,3,6,8,32],bf16>, %arg2: !torch.vtensor<[32,2,3,3,16],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[1,4,6,8,32],bf16>
  %int1 = torch.constant.int 1
  %int32 = torch.constant.int 32
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int1, %int32, %int4, %int6, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[1,32,4,6,8],bf16>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[32,2,3,3,16],bf16>, !torch.list<int> -> !torch.vtensor<[32,16,2,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[1,3,6,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[1,32,3,6,8],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int2, %11 : !torch.vtensor<[1,32,3,6,8],bf16>, !torch.vtensor<[1,32,4,6,8],bf16>, !torch.vtensor<[32,16,2,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[1,32,4,6,8],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[1,32,4,6,8],bf16>, !torch.list<int> -> !torch.vtensor<[1,4,6,8,32],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[1,4,6,8,32],bf16>, !torch.vtensor<[1,4,6,8,32],bf16>, !torch.bool -> !torch.vtensor<[1,4,6,8,32],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[1,4,6,8,32],bf16>, !torch.tensor<[1,4,6,8,32],bf16>
  return
}

// -----
// case: workloads/conv3d/2x3x3_grouped-input-nchw
func.func @main(%arg0: !torch.vtensor<[1,32,3,6,8],f16>, %arg1: !torch.vtensor<[1,32,4,6,8],f16>, %arg2: !torch.vtensor<[32,16,2,3,3],f16>) -> !torch.vtensor<[1,32,4,6,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int2, %5 : !torch.vtensor<[1,32,3,6,8],f16>, !torch.vtensor<[1,32,4,6,8],f16>, !torch.vtensor<[32,16,2,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[1,32,4,6,8],f16>, !torch.none, !torch.none
  return %result0 : !torch.vtensor<[1,32,4,6,8],f16>
}

// -----
// case: workloads/conv3d/2x3x3_grouped-weight-fusilli
func.func @main(%arg0: !torch.tensor<[32,2,3,3,16],bf16>, %arg1: !torch.vtensor<[1,3,6,8,32],bf16>, %arg2: !torch.vtensor<[1,4,6,8,32],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[32,2,3,3,16],bf16>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[1,4,6,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[1,32,4,6,8],bf16>
  %int32 = torch.constant.int 32
  %int16 = torch.constant.int 16
  %3 = torch.prim.ListConstruct %int32, %int16, %int2, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int15, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[32,16,2,3,3],bf16>
  %5 = torch.prim.ListConstruct %int0, %int4, %int1, %int2, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[1,3,6,8,32],bf16>, !torch.list<int> -> !torch.vtensor<[1,32,3,6,8],bf16>
  %7 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int2, %11 : !torch.vtensor<[1,32,3,6,8],bf16>, !torch.vtensor<[1,32,4,6,8],bf16>, !torch.vtensor<[32,16,2,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,2,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int4, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[32,16,2,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[32,2,3,3,16],bf16>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[32,2,3,3,16],bf16>, !torch.vtensor<[32,2,3,3,16],bf16>, !torch.bool -> !torch.vtensor<[32,2,3,3,16],bf16>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[32,2,3,3,16],bf16>, !torch.tensor<[32,2,3,3,16],bf16>
  return
}

// -----
// case: workloads/conv3d/2x3x3_grouped-weight-nchw
func.func @main(%arg0: !torch.vtensor<[1,32,3,6,8],f16>, %arg1: !torch.vtensor<[1,32,4,6,8],f16>, %arg2: !torch.vtensor<[32,16,2,3,3],f16>) -> !torch.vtensor<[32,16,2,3,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int32 = torch.constant.int 32
  %0 = torch.prim.ListConstruct %int32 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.prim.ListConstruct %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %true = torch.constant.bool true
  %5 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg0, %arg1, %arg2, %0, %1, %2, %3, %false, %4, %int2, %5 : !torch.vtensor<[1,32,3,6,8],f16>, !torch.vtensor<[1,32,4,6,8],f16>, !torch.vtensor<[32,16,2,3,3],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[32,16,2,3,3],f16>, !torch.none
  return %result1 : !torch.vtensor<[32,16,2,3,3],f16>
}
