// iree-conformance graphs, format 1
// case: regressions/broadcast_add_dynamic/nothing
func.func @main(%arg0: !torch.vtensor<[?,?],f32>, %arg1: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s87" {min_val = 0, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s85" {min_val = 0, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?,1],f32>
  torch.bind_symbolic_shape %2, [%0], affine_map<()[s0] -> (s0, 1)> : !torch.vtensor<[?,1],f32>
  %3 = torch.aten.add.Tensor %arg0, %2, %int1 : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,1],f32>, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %3, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  return %3 : !torch.vtensor<[?,?],f32>
}

// -----
// case: regressions/broadcast_add_dynamic/merged
func.func @main(%arg0: !torch.vtensor<[?,?],f32>, %arg1: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s87" {min_val = 0, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s85" {min_val = 0, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?,1],f32>
  torch.bind_symbolic_shape %2, [%0], affine_map<()[s0] -> (s0, 1)> : !torch.vtensor<[?,1],f32>
  %3 = torch.aten.add.Tensor %arg0, %2, %int1 : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,1],f32>, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %3, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  %int-1 = torch.constant.int -1
  %4 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.reshape %3, %4 : !torch.vtensor<[?,?],f32>, !torch.list<int> -> !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %5, [%1, %0], affine_map<()[s0, s1] -> (s0 * s1)> : !torch.vtensor<[?],f32>
  %int2 = torch.constant.int 2
  %6 = torch.aten.mul.Scalar %5, %int2 : !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %6, [%1, %0], affine_map<()[s0, s1] -> (s0 * s1)> : !torch.vtensor<[?],f32>
  return %6 : !torch.vtensor<[?],f32>
}

// -----
// case: regressions/broadcast_add_dynamic/split
func.func @main(%arg0: !torch.vtensor<[?,?],f32>, %arg1: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?,2,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s87" {min_val = 0, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "2*s44" {min_val = 0, max_val = 9223372036854775807} : !torch.int
  %2 = torch.symbolic_int "s44" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%2, %0], affine_map<()[s0, s1] -> (s1, s0 * 2)> : !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  %int0 = torch.constant.int 0
  %3 = torch.aten.size.int %arg1, %int0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %int1 = torch.constant.int 1
  %4 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?,1],f32>
  torch.bind_symbolic_shape %4, [%0], affine_map<()[s0] -> (s0, 1)> : !torch.vtensor<[?,1],f32>
  %5 = torch.aten.add.Tensor %arg0, %4, %int1 : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,1],f32>, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %5, [%2, %0], affine_map<()[s0, s1] -> (s1, s0 * 2)> : !torch.vtensor<[?,?],f32>
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %6 = torch.prim.ListConstruct %3, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.reshape %5, %6 : !torch.vtensor<[?,?],f32>, !torch.list<int> -> !torch.vtensor<[?,2,?],f32>
  torch.bind_symbolic_shape %7, [%2, %0], affine_map<()[s0, s1] -> (s1, 2, s0)> : !torch.vtensor<[?,2,?],f32>
  %8 = torch.aten.mul.Scalar %7, %int2 : !torch.vtensor<[?,2,?],f32>, !torch.int -> !torch.vtensor<[?,2,?],f32>
  torch.bind_symbolic_shape %8, [%2, %0], affine_map<()[s0, s1] -> (s1, 2, s0)> : !torch.vtensor<[?,2,?],f32>
  return %8 : !torch.vtensor<[?,2,?],f32>
}

// -----
// case: regressions/broadcast_add_dynamic/split_then_merged
func.func @main(%arg0: !torch.vtensor<[?,?],f32>, %arg1: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s87" {min_val = 0, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "2*s44" {min_val = 0, max_val = 9223372036854775807} : !torch.int
  %2 = torch.symbolic_int "s44" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%2, %0], affine_map<()[s0, s1] -> (s1, s0 * 2)> : !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %arg1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  %int0 = torch.constant.int 0
  %3 = torch.aten.size.int %arg1, %int0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %int1 = torch.constant.int 1
  %4 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?,1],f32>
  torch.bind_symbolic_shape %4, [%0], affine_map<()[s0] -> (s0, 1)> : !torch.vtensor<[?,1],f32>
  %5 = torch.aten.add.Tensor %arg0, %4, %int1 : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,1],f32>, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %5, [%2, %0], affine_map<()[s0, s1] -> (s1, s0 * 2)> : !torch.vtensor<[?,?],f32>
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %6 = torch.prim.ListConstruct %3, %int2, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.reshape %5, %6 : !torch.vtensor<[?,?],f32>, !torch.list<int> -> !torch.vtensor<[?,2,?],f32>
  torch.bind_symbolic_shape %7, [%2, %0], affine_map<()[s0, s1] -> (s1, 2, s0)> : !torch.vtensor<[?,2,?],f32>
  %8 = torch.aten.mul.Scalar %7, %int2 : !torch.vtensor<[?,2,?],f32>, !torch.int -> !torch.vtensor<[?,2,?],f32>
  torch.bind_symbolic_shape %8, [%2, %0], affine_map<()[s0, s1] -> (s1, 2, s0)> : !torch.vtensor<[?,2,?],f32>
  %9 = torch.aten.mul.int %3, %int2 : !torch.int, !torch.int -> !torch.int
  %10 = torch.prim.ListConstruct %9, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.reshape %8, %10 : !torch.vtensor<[?,2,?],f32>, !torch.list<int> -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %11, [%2, %0], affine_map<()[s0, s1] -> (s1 * 2, s0)> : !torch.vtensor<[?,?],f32>
  %12 = torch.aten.add.Scalar %11, %int1, %int1 : !torch.vtensor<[?,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %12, [%2, %0], affine_map<()[s0, s1] -> (s1 * 2, s0)> : !torch.vtensor<[?,?],f32>
  return %12 : !torch.vtensor<[?,?],f32>
}
