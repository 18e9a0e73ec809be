// iree-conformance graphs, format 1
// case: workloads/linear_dynamic_tokens/f16
func.func @main(%arg0: !torch.vtensor<[1,?,512],f16>, %arg1: !torch.vtensor<[1024,512],f16>) -> !torch.vtensor<[1,?,1024],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "256*s79" {min_val = 0, max_val = 131072} : !torch.int
  %1 = torch.symbolic_int "s79" {min_val = 2, max_val = 512} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (1, s0 * 256, 512)> : !torch.vtensor<[1,?,512],f16>
  %int5 = torch.constant.int 5
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg0, %int5, %false, %false, %none : !torch.vtensor<[1,?,512],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,?,512],f16>
  torch.bind_symbolic_shape %2, [%1], affine_map<()[s0] -> (1, s0 * 256, 512)> : !torch.vtensor<[1,?,512],f16>
  %3 = torch.aten.to.dtype %arg1, %int5, %false, %false, %none : !torch.vtensor<[1024,512],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1024,512],f16>
  %4 = torch.aten.linear %2, %3, %none : !torch.vtensor<[1,?,512],f16>, !torch.vtensor<[1024,512],f16>, !torch.none -> !torch.vtensor<[1,?,1024],f16>
  torch.bind_symbolic_shape %4, [%1], affine_map<()[s0] -> (1, s0 * 256, 1024)> : !torch.vtensor<[1,?,1024],f16>
  return %4 : !torch.vtensor<[1,?,1024],f16>
}

// -----
// case: workloads/linear_dynamic_tokens/bf16
func.func @main(%arg0: !torch.vtensor<[1,?,512],bf16>, %arg1: !torch.vtensor<[1024,512],bf16>) -> !torch.vtensor<[1,?,1024],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "256*s79" {min_val = 0, max_val = 131072} : !torch.int
  %1 = torch.symbolic_int "s79" {min_val = 2, max_val = 512} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (1, s0 * 256, 512)> : !torch.vtensor<[1,?,512],bf16>
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg0, %int15, %false, %false, %none : !torch.vtensor<[1,?,512],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,?,512],bf16>
  torch.bind_symbolic_shape %2, [%1], affine_map<()[s0] -> (1, s0 * 256, 512)> : !torch.vtensor<[1,?,512],bf16>
  %3 = torch.aten.to.dtype %arg1, %int15, %false, %false, %none : !torch.vtensor<[1024,512],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1024,512],bf16>
  %4 = torch.aten.linear %2, %3, %none : !torch.vtensor<[1,?,512],bf16>, !torch.vtensor<[1024,512],bf16>, !torch.none -> !torch.vtensor<[1,?,1024],bf16>
  torch.bind_symbolic_shape %4, [%1], affine_map<()[s0] -> (1, s0 * 256, 1024)> : !torch.vtensor<[1,?,1024],bf16>
  return %4 : !torch.vtensor<[1,?,1024],bf16>
}

// -----
// case: workloads/linear_dynamic_tokens/f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[1,?,512],f8E4M3FNUZ>, %arg1: !torch.vtensor<[1024,512],f8E4M3FNUZ>) -> !torch.vtensor<[1,?,1024],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "256*s79" {min_val = 0, max_val = 131072} : !torch.int
  %1 = torch.symbolic_int "s79" {min_val = 2, max_val = 512} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (1, s0 * 256, 512)> : !torch.vtensor<[1,?,512],f8E4M3FNUZ>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[1,?,512],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,?,512],f32>
  torch.bind_symbolic_shape %2, [%1], affine_map<()[s0] -> (1, s0 * 256, 512)> : !torch.vtensor<[1,?,512],f32>
  %3 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[1024,512],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1024,512],f32>
  %4 = torch.aten.linear %2, %3, %none : !torch.vtensor<[1,?,512],f32>, !torch.vtensor<[1024,512],f32>, !torch.none -> !torch.vtensor<[1,?,1024],f32>
  torch.bind_symbolic_shape %4, [%1], affine_map<()[s0] -> (1, s0 * 256, 1024)> : !torch.vtensor<[1,?,1024],f32>
  return %4 : !torch.vtensor<[1,?,1024],f32>
}
