// iree-conformance graphs, format 1
// case: workloads/gemm_threshold/ukernel_f16
func.func @main(%arg0: !torch.vtensor<[1024,512],f16>, %arg1: !torch.vtensor<[1024,512],f16>) -> !torch.vtensor<[1024,1024],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[1024,512],f16>, !torch.int, !torch.int -> !torch.vtensor<[512,1024],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[1024,512],f16>, !torch.vtensor<[512,1024],f16> -> !torch.vtensor<[1024,1024],f16>
  return %1 : !torch.vtensor<[1024,1024],f16>
}

// -----
// case: workloads/gemm_threshold/ukernel_bf16
func.func @main(%arg0: !torch.vtensor<[1024,512],bf16>, %arg1: !torch.vtensor<[1024,512],bf16>) -> !torch.vtensor<[1024,1024],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[1024,512],bf16>, !torch.int, !torch.int -> !torch.vtensor<[512,1024],bf16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[1024,512],bf16>, !torch.vtensor<[512,1024],bf16> -> !torch.vtensor<[1024,1024],bf16>
  return %1 : !torch.vtensor<[1024,1024],bf16>
}

// -----
// case: workloads/gemm_threshold/data_tiled_ukernel_f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[512,512],f8E4M3FNUZ>, %arg1: !torch.vtensor<[2048,512],f8E4M3FNUZ>, %arg2: !torch.vtensor<[2048],f32>) -> !torch.vtensor<[512,2048],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[512,512],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512,512],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[2048,512],f8E4M3FNUZ>, !torch.int, !torch.int -> !torch.vtensor<[512,2048],f8E4M3FNUZ>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[512,2048],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512,2048],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[512,512],f32>, !torch.vtensor<[512,2048],f32> -> !torch.vtensor<[512,2048],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[512,2048],f32>, !torch.vtensor<[2048],f32> -> !torch.vtensor<[512,2048],f32>
  %int15 = torch.constant.int 15
  %5 = torch.aten.to.dtype %4, %int15, %false, %false, %none : !torch.vtensor<[512,2048],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512,2048],bf16>
  return %5 : !torch.vtensor<[512,2048],bf16>
}

// -----
// case: workloads/gemm_threshold/data_tiled_ukernel_f8e4m3fn
func.func @main(%arg0: !torch.vtensor<[2048,256],f8E4M3FN>, %arg1: !torch.vtensor<[8192,256],f8E4M3FN>, %arg2: !torch.vtensor<[8192],f32>) -> !torch.vtensor<[2048,8192],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2048,256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2048,256],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[8192,256],f8E4M3FN>, !torch.int, !torch.int -> !torch.vtensor<[256,8192],f8E4M3FN>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[256,8192],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256,8192],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[2048,256],f32>, !torch.vtensor<[256,8192],f32> -> !torch.vtensor<[2048,8192],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[2048,8192],f32>, !torch.vtensor<[8192],f32> -> !torch.vtensor<[2048,8192],f32>
  %int15 = torch.constant.int 15
  %5 = torch.aten.to.dtype %4, %int15, %false, %false, %none : !torch.vtensor<[2048,8192],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2048,8192],bf16>
  return %5 : !torch.vtensor<[2048,8192],bf16>
}

// -----
// case: workloads/gemm_threshold/widest_fp8_instruction
func.func @main(%arg0: !torch.vtensor<[128,512],f8E4M3FN>, %arg1: !torch.vtensor<[256,512],f8E4M3FN>, %arg2: !torch.vtensor<[256],f32>) -> !torch.vtensor<[128,256],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[128,512],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,512],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,512],f8E4M3FN>, !torch.int, !torch.int -> !torch.vtensor<[512,256],f8E4M3FN>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[512,256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512,256],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[128,512],f32>, !torch.vtensor<[512,256],f32> -> !torch.vtensor<[128,256],f32>
  %4 = torch.aten.mul.Tensor %3, %arg2 : !torch.vtensor<[128,256],f32>, !torch.vtensor<[256],f32> -> !torch.vtensor<[128,256],f32>
  %int15 = torch.constant.int 15
  %5 = torch.aten.to.dtype %4, %int15, %false, %false, %none : !torch.vtensor<[128,256],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,256],bf16>
  return %5 : !torch.vtensor<[128,256],bf16>
}

// -----
// case: workloads/gemm_threshold/compute_bound
func.func @main(%arg0: !torch.vtensor<[1536,1536],f16>, %arg1: !torch.vtensor<[1536,1536],f16>) -> !torch.vtensor<[1536,1536],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[1536,1536],f16>, !torch.int, !torch.int -> !torch.vtensor<[1536,1536],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[1536,1536],f16>, !torch.vtensor<[1536,1536],f16> -> !torch.vtensor<[1536,1536],f16>
  return %1 : !torch.vtensor<[1536,1536],f16>
}

// -----
// case: workloads/gemm_threshold/split_matvec
func.func @main(%arg0: !torch.vtensor<[4,4096],f16>, %arg1: !torch.vtensor<[256,4096],f16>) -> !torch.vtensor<[4,256],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,4096],f16>, !torch.int, !torch.int -> !torch.vtensor<[4096,256],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[4,4096],f16>, !torch.vtensor<[4096,256],f16> -> !torch.vtensor<[4,256],f16>
  return %1 : !torch.vtensor<[4,256],f16>
}

// -----
// case: workloads/gemm_threshold/unsplit_matvec
func.func @main(%arg0: !torch.vtensor<[4,512],f16>, %arg1: !torch.vtensor<[4096,512],f16>) -> !torch.vtensor<[4,4096],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[4096,512],f16>, !torch.int, !torch.int -> !torch.vtensor<[512,4096],f16>
  %1 = torch.aten.mm %arg0, %0 : !torch.vtensor<[4,512],f16>, !torch.vtensor<[512,4096],f16> -> !torch.vtensor<[4,4096],f16>
  return %1 : !torch.vtensor<[4,4096],f16>
}
