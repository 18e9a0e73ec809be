// iree-conformance graphs, format 1
// case: workloads/linear_dynamic_tokens/f16
func.func @main(%arg0: !torch.vtensor<[1,?,512],f16>, %arg1: !torch.vtensor<[1024,512],f16>) -> !torch.vtensor<[1,?,1024],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "256*s79" {min_val = 0, max_val = 131072} : !torch.int
  %1 = torch.symbolic_int "s79" {min_val = 2, max_val = 512} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (1, s0 * 256, 512)> : !torch.vtensor<[1,?,512],f16>
  %none = torch.constant.none
  %2 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[1,?,512],f16>, !torch.vtensor<[1024,512],f16>, !torch.none -> !torch.vtensor<[1,?,1024],f16>
  torch.bind_symbolic_shape %2, [%1], affine_map<()[s0] -> (1, s0 * 256, 1024)> : !torch.vtensor<[1,?,1024],f16>
  return %2 : !torch.vtensor<[1,?,1024],f16>
}

// -----
// case: workloads/linear_dynamic_tokens/bf16
func.func @main(%arg0: !torch.vtensor<[1,?,512],bf16>, %arg1: !torch.vtensor<[1024,512],bf16>) -> !torch.vtensor<[1,?,1024],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "256*s79" {min_val = 0, max_val = 131072} : !torch.int
  %1 = torch.symbolic_int "s79" {min_val = 2, max_val = 512} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (1, s0 * 256, 512)> : !torch.vtensor<[1,?,512],bf16>
  %none = torch.constant.none
  %2 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[1,?,512],bf16>, !torch.vtensor<[1024,512],bf16>, !torch.none -> !torch.vtensor<[1,?,1024],bf16>
  torch.bind_symbolic_shape %2, [%1], affine_map<()[s0] -> (1, s0 * 256, 1024)> : !torch.vtensor<[1,?,1024],bf16>
  return %2 : !torch.vtensor<[1,?,1024],bf16>
}

// -----
// case: workloads/linear_dynamic_tokens/f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[1,?,512],f8E4M3FNUZ>, %arg1: !torch.vtensor<[1024,512],f8E4M3FNUZ>) -> !torch.vtensor<[?,1024],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "256*s79" {min_val = 0, max_val = 131072} : !torch.int
  %1 = torch.symbolic_int "s79" {min_val = 2, max_val = 512} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1], affine_map<()[s0] -> (1, s0 * 256, 512)> : !torch.vtensor<[1,?,512],f8E4M3FNUZ>
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %2 = torch.aten.flatten.using_ints %arg0, %int0, %int1 : !torch.vtensor<[1,?,512],f8E4M3FNUZ>, !torch.int, !torch.int -> !torch.vtensor<[?,512],f8E4M3FNUZ>
  torch.bind_symbolic_shape %2, [%1], affine_map<()[s0] -> (s0 * 256, 512)> : !torch.vtensor<[?,512],f8E4M3FNUZ>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.to.dtype %2, %int6, %false, %false, %none : !torch.vtensor<[?,512],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?,512],f32>
  torch.bind_symbolic_shape %3, [%1], affine_map<()[s0] -> (s0 * 256, 512)> : !torch.vtensor<[?,512],f32>
  %4 = torch.aten.t %arg1 : !torch.vtensor<[1024,512],f8E4M3FNUZ> -> !torch.vtensor<[512,1024],f8E4M3FNUZ>
  %5 = torch.aten.to.dtype %4, %int6, %false, %false, %none : !torch.vtensor<[512,1024],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512,1024],f32>
  %6 = torch.aten.mm %3, %5 : !torch.vtensor<[?,512],f32>, !torch.vtensor<[512,1024],f32> -> !torch.vtensor<[?,1024],f32>
  torch.bind_symbolic_shape %6, [%1], affine_map<()[s0] -> (s0 * 256, 1024)> : !torch.vtensor<[?,1024],f32>
  return %6 : !torch.vtensor<[?,1024],f32>
}
