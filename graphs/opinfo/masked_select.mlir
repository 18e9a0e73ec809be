// iree-conformance graphs, format 1
// case: opinfo/masked_select/f32-0
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10,10],i1>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 100} : !torch.int
  %1 = torch.aten.masked_select %arg0, %arg1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1> -> !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %1 : !torch.vtensor<[?],f32>
}

// -----
// case: opinfo/masked_select/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 9223372036854775806} : !torch.int
  %1 = torch.aten.masked_select %arg0, %arg1 : !torch.vtensor<[],f32>, !torch.vtensor<[],i1> -> !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %1 : !torch.vtensor<[?],f32>
}

// -----
// case: opinfo/masked_select/f16-2
func.func @main(%arg0: !torch.vtensor<[10,1,10],f16>, %arg1: !torch.vtensor<[10,10],i1>) -> !torch.vtensor<[?],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 100} : !torch.int
  %1 = torch.aten.masked_select %arg0, %arg1 : !torch.vtensor<[10,1,10],f16>, !torch.vtensor<[10,10],i1> -> !torch.vtensor<[?],f16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f16>
  return %1 : !torch.vtensor<[?],f16>
}

// -----
// case: opinfo/masked_select/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,10],bf16>, %arg1: !torch.vtensor<[10,10],i1>) -> !torch.vtensor<[?],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 100} : !torch.int
  %1 = torch.aten.masked_select %arg0, %arg1 : !torch.vtensor<[10,10],bf16>, !torch.vtensor<[10,10],i1> -> !torch.vtensor<[?],bf16>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],bf16>
  return %1 : !torch.vtensor<[?],bf16>
}

// -----
// case: opinfo/masked_select/i32-3
func.func @main(%arg0: !torch.vtensor<[10,10],si32>, %arg1: !torch.vtensor<[10],i1>) -> !torch.vtensor<[?],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 100} : !torch.int
  %1 = torch.aten.masked_select %arg0, %arg1 : !torch.vtensor<[10,10],si32>, !torch.vtensor<[10],i1> -> !torch.vtensor<[?],si32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],si32>
  return %1 : !torch.vtensor<[?],si32>
}

// -----
// case: opinfo/masked_select/bool-0
func.func @main(%arg0: !torch.vtensor<[10,10],i1>, %arg1: !torch.vtensor<[10,10],i1>) -> !torch.vtensor<[?],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 100} : !torch.int
  %1 = torch.aten.masked_select %arg0, %arg1 : !torch.vtensor<[10,10],i1>, !torch.vtensor<[10,10],i1> -> !torch.vtensor<[?],i1>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],i1>
  return %1 : !torch.vtensor<[?],i1>
}

// -----
// case: opinfo/masked_select/f32-plain
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 100} : !torch.int
  %1 = torch.aten.masked_select %arg0, %arg1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[],i1> -> !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %1, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %1 : !torch.vtensor<[?],f32>
}

// -----
// case: opinfo/masked_select/f32-grad
func.func @main(%arg0: !torch.vtensor<[10,10],f32>, %arg1: !torch.vtensor<[10,10],i1>, %arg2: !torch.vtensor<[55],f32>) -> (!torch.vtensor<[?],f32>, !torch.vtensor<[10,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "u0" {min_val = 0, max_val = 100} : !torch.int
  %none = torch.constant.none
  %1 = torch.aten.clone %arg0, %none : !torch.vtensor<[10,10],f32>, !torch.none -> !torch.vtensor<[10,10],f32>
  %2 = torch.aten.clone %arg1, %none : !torch.vtensor<[10,10],i1>, !torch.none -> !torch.vtensor<[10,10],i1>
  %int10 = torch.constant.int 10
  %3 = torch.prim.ListConstruct %int10, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %1, %3, %false : !torch.vtensor<[10,10],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[10,10],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.zeros_like %4, %none, %none, %none, %none, %int1 : !torch.vtensor<[10,10],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[10,10],f32>
  %6 = torch.aten.masked_scatter %5, %2, %arg2 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1>, !torch.vtensor<[55],f32> -> !torch.vtensor<[10,10],f32>
  %7 = torch.aten.masked_select %arg0, %arg1 : !torch.vtensor<[10,10],f32>, !torch.vtensor<[10,10],i1> -> !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %7, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %7, %6 : !torch.vtensor<[?],f32>, !torch.vtensor<[10,10],f32>
}
