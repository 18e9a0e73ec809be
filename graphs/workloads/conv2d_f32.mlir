// iree-conformance graphs, format 1
// case: workloads/conv2d_f32/3x3-forward
func.func @main(%arg0: !torch.tensor<[2,8,8,64],f32>, %arg1: !torch.vtensor<[2,8,8,64],f32>, %arg2: !torch.vtensor<[64,3,3,64],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,8,64],f32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,8,8,64],f32>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],f32>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,64],f32>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],f32>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,64,8,8],f32>, !torch.vtensor<[64,64,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,8,8],f32>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,64,8,8],f32>, !torch.list<int> -> !torch.vtensor<[2,8,8,64],f32>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,8,8,64],f32>, !torch.vtensor<[2,8,8,64],f32>, !torch.bool -> !torch.vtensor<[2,8,8,64],f32>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,8,8,64],f32>, !torch.tensor<[2,8,8,64],f32>
  return
}

// -----
// case: workloads/conv2d_f32/3x3-input
func.func @main(%arg0: !torch.tensor<[2,8,8,64],f32>, %arg1: !torch.vtensor<[2,8,8,64],f32>, %arg2: !torch.vtensor<[64,3,3,64],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,8,8,64],f32>
  %int2 = torch.constant.int 2
  %int64 = torch.constant.int 64
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int2, %int64, %int8, %int8 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int6, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,64,8,8],f32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,64],f32>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],f32>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,8,64],f32>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],f32>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,8,8],f32>, !torch.vtensor<[2,64,8,8],f32>, !torch.vtensor<[64,64,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,8,8],f32>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,8,8],f32>, !torch.list<int> -> !torch.vtensor<[2,8,8,64],f32>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,8,8,64],f32>, !torch.vtensor<[2,8,8,64],f32>, !torch.bool -> !torch.vtensor<[2,8,8,64],f32>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,8,8,64],f32>, !torch.tensor<[2,8,8,64],f32>
  return
}

// -----
// case: workloads/conv2d_f32/3x3-weight
func.func @main(%arg0: !torch.tensor<[64,3,3,64],f32>, %arg1: !torch.vtensor<[2,8,8,64],f32>, %arg2: !torch.vtensor<[2,8,8,64],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[64,3,3,64],f32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,8,8,64],f32>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],f32>
  %int64 = torch.constant.int 64
  %3 = torch.prim.ListConstruct %int64, %int64, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int6, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[64,64,3,3],f32>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,8,8,64],f32>, !torch.list<int> -> !torch.vtensor<[2,64,8,8],f32>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,8,8],f32>, !torch.vtensor<[2,64,8,8],f32>, !torch.vtensor<[64,64,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,64,3,3],f32>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[64,64,3,3],f32>, !torch.list<int> -> !torch.vtensor<[64,3,3,64],f32>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[64,3,3,64],f32>, !torch.vtensor<[64,3,3,64],f32>, !torch.bool -> !torch.vtensor<[64,3,3,64],f32>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[64,3,3,64],f32>, !torch.tensor<[64,3,3,64],f32>
  return
}

// -----
// case: workloads/conv2d_f32/3x3_stride2-forward
func.func @main(%arg0: !torch.tensor<[2,7,9,64],f32>, %arg1: !torch.vtensor<[2,14,18,32],f32>, %arg2: !torch.vtensor<[64,3,3,32],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,7,9,64],f32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[2,14,18,32],f32>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],f32>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,32],f32>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],f32>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[2,32,14,18],f32>, !torch.vtensor<[64,32,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,7,9],f32>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[2,64,7,9],f32>, !torch.list<int> -> !torch.vtensor<[2,7,9,64],f32>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[2,7,9,64],f32>, !torch.vtensor<[2,7,9,64],f32>, !torch.bool -> !torch.vtensor<[2,7,9,64],f32>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[2,7,9,64],f32>, !torch.tensor<[2,7,9,64],f32>
  return
}

// -----
// case: workloads/conv2d_f32/3x3_stride2-input
func.func @main(%arg0: !torch.tensor<[2,14,18,32],f32>, %arg1: !torch.vtensor<[2,7,9,64],f32>, %arg2: !torch.vtensor<[64,3,3,32],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[2,14,18,32],f32>
  %int2 = torch.constant.int 2
  %int32 = torch.constant.int 32
  %int14 = torch.constant.int 14
  %int18 = torch.constant.int 18
  %1 = torch.prim.ListConstruct %int2, %int32, %int14, %int18 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.empty.memory_format %1, %int6, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[2,32,14,18],f32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[64,3,3,32],f32>, !torch.list<int> -> !torch.vtensor<[64,32,3,3],f32>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,9,64],f32>, !torch.list<int> -> !torch.vtensor<[2,64,7,9],f32>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,7,9],f32>, !torch.vtensor<[2,32,14,18],f32>, !torch.vtensor<[64,32,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,32,14,18],f32>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,32,14,18],f32>, !torch.list<int> -> !torch.vtensor<[2,14,18,32],f32>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[2,14,18,32],f32>, !torch.vtensor<[2,14,18,32],f32>, !torch.bool -> !torch.vtensor<[2,14,18,32],f32>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[2,14,18,32],f32>, !torch.tensor<[2,14,18,32],f32>
  return
}

// -----
// case: workloads/conv2d_f32/3x3_stride2-weight
func.func @main(%arg0: !torch.tensor<[64,3,3,32],f32>, %arg1: !torch.vtensor<[2,7,9,64],f32>, %arg2: !torch.vtensor<[2,14,18,32],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[64,3,3,32],f32>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg2, %1 : !torch.vtensor<[2,14,18,32],f32>, !torch.list<int> -> !torch.vtensor<[2,32,14,18],f32>
  %int64 = torch.constant.int 64
  %int32 = torch.constant.int 32
  %3 = torch.prim.ListConstruct %int64, %int32, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %4 = torch.aten.empty.memory_format %3, %int6, %none, %cpu, %false, %none : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool, !torch.none -> !torch.vtensor<[64,32,3,3],f32>
  %5 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.permute %arg1, %5 : !torch.vtensor<[2,7,9,64],f32>, !torch.list<int> -> !torch.vtensor<[2,64,7,9],f32>
  %7 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %6, %2, %4, %none, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,7,9],f32>, !torch.vtensor<[2,32,14,18],f32>, !torch.vtensor<[64,32,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,32,3,3],f32>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[64,32,3,3],f32>, !torch.list<int> -> !torch.vtensor<[64,3,3,32],f32>
  %14 = torch.aten.copy %0, %13, %false : !torch.vtensor<[64,3,3,32],f32>, !torch.vtensor<[64,3,3,32],f32>, !torch.bool -> !torch.vtensor<[64,3,3,32],f32>
  torch.overwrite.tensor.contents %14 overwrites %arg0 : !torch.vtensor<[64,3,3,32],f32>, !torch.tensor<[64,3,3,32],f32>
  return
}
