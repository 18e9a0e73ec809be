// iree-conformance graphs, format 1
// case: workloads/full_size/llama_kv_prefill
func.func @main(%arg0: !torch.vtensor<[128,4096],f16>, %arg1: !torch.vtensor<[1024,4096],f16>) -> !torch.vtensor<[128,1024],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[1024,4096],f16>, !torch.int, !torch.int -> !torch.vtensor<[4096,1024],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[128,4096],f16>, !torch.vtensor<[4096,1024],f16> -> !torch.vtensor<[128,1024],f16>
  return %1 : !torch.vtensor<[128,1024],f16>
}

// -----
// case: workloads/full_size/llama_kv_prefill_fp8
func.func @main(%arg0: !torch.vtensor<[128,4096],f8E4M3FNUZ>, %arg1: !torch.vtensor<[1024,4096],f8E4M3FNUZ>, %arg2: !torch.vtensor<[1024],f32>) -> !torch.vtensor<[128,1024],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[128,4096],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,4096],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[1024,4096],f8E4M3FNUZ>, !torch.int, !torch.int -> !torch.vtensor<[4096,1024],f8E4M3FNUZ>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[4096,1024],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096,1024],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[128,4096],f32>, !torch.vtensor<[4096,1024],f32> -> !torch.vtensor<[128,1024],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[128,1024],f32>, !torch.vtensor<[1024],f32> -> !torch.vtensor<[128,1024],f32>
  %int15 = torch.constant.int 15
  %5 = torch.aten.to.dtype %4, %int15, %false, %false, %none : !torch.vtensor<[128,1024],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,1024],bf16>
  return %5 : !torch.vtensor<[128,1024],bf16>
}

// -----
// case: workloads/full_size/llama_kv_decode
func.func @main(%arg0: !torch.vtensor<[1,4096],f16>, %arg1: !torch.vtensor<[1024,4096],f16>) -> !torch.vtensor<[1,1024],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[1024,4096],f16>, !torch.int, !torch.int -> !torch.vtensor<[4096,1024],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[1,4096],f16>, !torch.vtensor<[4096,1024],f16> -> !torch.vtensor<[1,1024],f16>
  return %1 : !torch.vtensor<[1,1024],f16>
}

// -----
// case: workloads/full_size/llama_attention_decode
func.func @main(%arg0: !torch.vtensor<[1,32,1,128],f16>, %arg1: !torch.vtensor<[19,2,8,32,128],f16>, %arg2: !torch.vtensor<[1,16],si64>, %arg3: !torch.vtensor<[1,1,1,512],f16>) -> !torch.vtensor<[1,32,1,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[1,16],si64>, !torch.int, !torch.int -> !torch.vtensor<[16],si64>
  %1 = torch.aten.index_select %arg1, %int0, %0 : !torch.vtensor<[19,2,8,32,128],f16>, !torch.int, !torch.vtensor<[16],si64> -> !torch.vtensor<[16,2,8,32,128],f16>
  %int1 = torch.constant.int 1
  %int16 = torch.constant.int 16
  %2 = torch.prim.ListConstruct %int1, %int16 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.unflatten.int %1, %int0, %2 : !torch.vtensor<[16,2,8,32,128],f16>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,16,2,8,32,128],f16>
  %int2 = torch.constant.int 2
  %4 = torch.aten.select.int %3, %int2, %int0 : !torch.vtensor<[1,16,2,8,32,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,16,8,32,128],f16>
  %5 = torch.aten.transpose.int %4, %int1, %int2 : !torch.vtensor<[1,16,8,32,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,8,16,32,128],f16>
  %int3 = torch.constant.int 3
  %6 = torch.aten.flatten.using_ints %5, %int2, %int3 : !torch.vtensor<[1,8,16,32,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,8,512,128],f16>
  %7 = torch.aten.select.int %3, %int2, %int1 : !torch.vtensor<[1,16,2,8,32,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,16,8,32,128],f16>
  %8 = torch.aten.transpose.int %7, %int1, %int2 : !torch.vtensor<[1,16,8,32,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,8,16,32,128],f16>
  %9 = torch.aten.flatten.using_ints %8, %int2, %int3 : !torch.vtensor<[1,8,16,32,128],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,8,512,128],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %10 = torch.aten.scaled_dot_product_attention %arg0, %6, %9, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[1,32,1,128],f16>, !torch.vtensor<[1,8,512,128],f16>, !torch.vtensor<[1,8,512,128],f16>, !torch.vtensor<[1,1,1,512],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,32,1,128],f16>
  return %10 : !torch.vtensor<[1,32,1,128],f16>
}

// -----
// case: workloads/full_size/sdxl_cross_projection
func.func @main(%arg0: !torch.vtensor<[154,2048],f16>, %arg1: !torch.vtensor<[640,2048],f16>) -> !torch.vtensor<[154,640],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[640,2048],f16>, !torch.int, !torch.int -> !torch.vtensor<[2048,640],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[154,2048],f16>, !torch.vtensor<[2048,640],f16> -> !torch.vtensor<[154,640],f16>
  return %1 : !torch.vtensor<[154,640],f16>
}

// -----
// case: workloads/full_size/sdxl_projection
func.func @main(%arg0: !torch.vtensor<[1024,1280],f16>, %arg1: !torch.vtensor<[1280,1280],f16>, %arg2: !torch.vtensor<[1280],f16>) -> !torch.vtensor<[1024,1280],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[1280,1280],f16>, !torch.int, !torch.int -> !torch.vtensor<[1280,1280],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[1024,1280],f16>, !torch.vtensor<[1280,1280],f16> -> !torch.vtensor<[1024,1280],f16>
  %int1 = torch.constant.int 1
  %2 = torch.aten.add.Tensor %1, %arg2, %int1 : !torch.vtensor<[1024,1280],f16>, !torch.vtensor<[1280],f16>, !torch.int -> !torch.vtensor<[1024,1280],f16>
  return %2 : !torch.vtensor<[1024,1280],f16>
}

// -----
// case: workloads/full_size/sdxl_conv_out
func.func @main(%arg0: !torch.vtensor<[1,320,128,128],f16>, %arg1: !torch.vtensor<[4,320,3,3],f16>, %arg2: !torch.vtensor<[4],f16>) -> !torch.vtensor<[1,4,128,128],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.convolution %arg0, %arg1, %arg2, %0, %1, %2, %false, %3, %int1 : !torch.vtensor<[1,320,128,128],f16>, !torch.vtensor<[4,320,3,3],f16>, !torch.vtensor<[4],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,4,128,128],f16>
  return %4 : !torch.vtensor<[1,4,128,128],f16>
}

// -----
// case: workloads/full_size/resnet_stem
func.func @main(%arg0: !torch.vtensor<[1,224,224,3],bf16>, %arg1: !torch.vtensor<[64,7,7,3],bf16>) -> !torch.vtensor<[1,112,112,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[1,224,224,3],bf16>, !torch.list<int> -> !torch.vtensor<[1,3,224,224],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[64,7,7,3],bf16>, !torch.list<int> -> !torch.vtensor<[64,3,7,7],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[1,3,224,224],bf16>, !torch.vtensor<[64,3,7,7],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,64,112,112],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[1,64,112,112],bf16>, !torch.list<int> -> !torch.vtensor<[1,112,112,64],bf16>
  return %10 : !torch.vtensor<[1,112,112,64],bf16>
}

// -----
// case: workloads/full_size/resnet_1x1
func.func @main(%arg0: !torch.tensor<[4,14,14,256],bf16>, %arg1: !torch.vtensor<[4,14,14,1024],bf16>, %arg2: !torch.vtensor<[256,1,1,1024],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[4,14,14,256],bf16>
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.permute %arg1, %1 : !torch.vtensor<[4,14,14,1024],bf16>, !torch.list<int> -> !torch.vtensor<[4,1024,14,14],bf16>
  %3 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.permute %arg2, %3 : !torch.vtensor<[256,1,1,1024],bf16>, !torch.list<int> -> !torch.vtensor<[256,1024,1,1],bf16>
  %none = torch.constant.none
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.convolution %2, %4, %none, %5, %6, %7, %false, %8, %int1 : !torch.vtensor<[4,1024,14,14],bf16>, !torch.vtensor<[256,1024,1,1],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[4,256,14,14],bf16>
  %10 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.permute %9, %10 : !torch.vtensor<[4,256,14,14],bf16>, !torch.list<int> -> !torch.vtensor<[4,14,14,256],bf16>
  %12 = torch.aten.copy %0, %11, %false : !torch.vtensor<[4,14,14,256],bf16>, !torch.vtensor<[4,14,14,256],bf16>, !torch.bool -> !torch.vtensor<[4,14,14,256],bf16>
  torch.overwrite.tensor.contents %12 overwrites %arg0 : !torch.vtensor<[4,14,14,256],bf16>, !torch.tensor<[4,14,14,256],bf16>
  return
}

// -----
// case: workloads/full_size/resnet_3x3
func.func @main(%arg0: !torch.vtensor<[2,56,56,64],bf16>, %arg1: !torch.vtensor<[64,3,3,64],bf16>) -> !torch.vtensor<[2,56,56,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,56,56,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,56,56],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg1, %2 : !torch.vtensor<[64,3,3,64],bf16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],bf16>
  %none = torch.constant.none
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.convolution %1, %3, %none, %4, %5, %6, %false, %7, %int1 : !torch.vtensor<[2,64,56,56],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,64,56,56],bf16>
  %9 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.permute %8, %9 : !torch.vtensor<[2,64,56,56],bf16>, !torch.list<int> -> !torch.vtensor<[2,56,56,64],bf16>
  return %10 : !torch.vtensor<[2,56,56,64],bf16>
}

// -----
// case: workloads/full_size/resnet_3x3_input
func.func @main(%arg0: !torch.vtensor<[2,56,56,64],bf16>, %arg1: !torch.vtensor<[2,56,56,64],bf16>, %arg2: !torch.vtensor<[64,3,3,64],bf16>) -> !torch.vtensor<[2,56,56,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,56,56,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,56,56],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[64,3,3,64],bf16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,56,56,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,56,56],bf16>
  %int64 = torch.constant.int 64
  %6 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %true, %false, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,56,56],bf16>, !torch.vtensor<[2,64,56,56],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,64,56,56],bf16>, !torch.none, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result0, %12 : !torch.vtensor<[2,64,56,56],bf16>, !torch.list<int> -> !torch.vtensor<[2,56,56,64],bf16>
  return %13 : !torch.vtensor<[2,56,56,64],bf16>
}

// -----
// case: workloads/full_size/resnet_3x3_weight
func.func @main(%arg0: !torch.vtensor<[2,56,56,64],bf16>, %arg1: !torch.vtensor<[2,56,56,64],bf16>, %arg2: !torch.vtensor<[64,3,3,64],bf16>) -> !torch.vtensor<[64,3,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg1, %0 : !torch.vtensor<[2,56,56,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,56,56],bf16>
  %2 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.permute %arg2, %2 : !torch.vtensor<[64,3,3,64],bf16>, !torch.list<int> -> !torch.vtensor<[64,64,3,3],bf16>
  %4 = torch.prim.ListConstruct %int0, %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.permute %arg0, %4 : !torch.vtensor<[2,56,56,64],bf16>, !torch.list<int> -> !torch.vtensor<[2,64,56,56],bf16>
  %int64 = torch.constant.int 64
  %6 = torch.prim.ListConstruct %int64 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.prim.ListConstruct %false, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %5, %1, %3, %6, %7, %8, %9, %false, %10, %int1, %11 : !torch.vtensor<[2,64,56,56],bf16>, !torch.vtensor<[2,64,56,56],bf16>, !torch.vtensor<[64,64,3,3],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.none, !torch.vtensor<[64,64,3,3],bf16>, !torch.none
  %12 = torch.prim.ListConstruct %int0, %int2, %int3, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.permute %result1, %12 : !torch.vtensor<[64,64,3,3],bf16>, !torch.list<int> -> !torch.vtensor<[64,3,3,64],bf16>
  return %13 : !torch.vtensor<[64,3,3,64],bf16>
}
