// iree-conformance graphs, format 1
// case: large/dynamic/sum
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.sum.dim_IntList %arg0, %2, %false, %none : !torch.vtensor<[2,?,?],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %3, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  return %3 : !torch.vtensor<[2,?],f32>
}

// -----
// case: large/dynamic/mean
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.mean.dim %arg0, %2, %false, %none : !torch.vtensor<[2,?,?],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %3, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  return %3 : !torch.vtensor<[2,?],f32>
}

// -----
// case: large/dynamic/var
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %3 = torch.aten.var.dim %arg0, %2, %true, %false : !torch.vtensor<[2,?,?],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %3, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  return %3 : !torch.vtensor<[2,?],f32>
}

// -----
// case: large/dynamic/std
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %3 = torch.aten.std.dim %arg0, %2, %true, %false : !torch.vtensor<[2,?,?],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %3, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  return %3 : !torch.vtensor<[2,?],f32>
}

// -----
// case: large/dynamic/var_mean
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> (!torch.vtensor<[2,?],f32>, !torch.vtensor<[2,?],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.var_mean.dim %arg0, %2, %true, %false : !torch.vtensor<[2,?,?],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,?],f32>, !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %result0, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %result1, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  return %result0, %result1 : !torch.vtensor<[2,?],f32>, !torch.vtensor<[2,?],f32>
}

// -----
// case: large/dynamic/vector_norm
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %3 = torch.aten.linalg_vector_norm %arg0, %int2, %2, %false, %none : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %3, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  return %3 : !torch.vtensor<[2,?],f32>
}

// -----
// case: large/dynamic/norm
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.norm.ScalarOpt_dim %arg0, %int2, %2, %false : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %3, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  return %3 : !torch.vtensor<[2,?],f32>
}

// -----
// case: large/dynamic/mse_loss
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %2, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %3, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  %4 = torch.aten.mse_loss %2, %3, %int1 : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %4 : !torch.vtensor<[],f32>
}

// -----
// case: large/dynamic/l1_loss
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %2, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %3, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  %4 = torch.aten.l1_loss %2, %3, %int1 : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %4 : !torch.vtensor<[],f32>
}

// -----
// case: large/dynamic/cosine_similarity
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %2, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  %int1 = torch.constant.int 1
  %3 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,?],f32>
  torch.bind_symbolic_shape %3, [%1, %0], affine_map<()[s0, s1] -> (s1, s0)> : !torch.vtensor<[?,?],f32>
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %4 = torch.aten.cosine_similarity %2, %3, %int1, %float1.000000e-08 : !torch.vtensor<[?,?],f32>, !torch.vtensor<[?,?],f32>, !torch.int, !torch.float -> !torch.vtensor<[?],f32>
  torch.bind_symbolic_shape %4, [%0], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  return %4 : !torch.vtensor<[?],f32>
}

// -----
// case: large/dynamic/softmax
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %2 = torch.aten.softmax.int %arg0, %int-1, %none : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,?,?],f32>
  torch.bind_symbolic_shape %2, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  return %2 : !torch.vtensor<[2,?,?],f32>
}

// -----
// case: large/dynamic/log_softmax
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %2 = torch.aten.log_softmax.int %arg0, %int-1, %none : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,?,?],f32>
  torch.bind_symbolic_shape %2, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  return %2 : !torch.vtensor<[2,?,?],f32>
}

// -----
// case: large/dynamic/amax
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.amax %arg0, %2, %false : !torch.vtensor<[2,?,?],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,?],f32>
  torch.bind_symbolic_shape %3, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],f32>
  return %3 : !torch.vtensor<[2,?],f32>
}

// -----
// case: large/dynamic/argmax
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %2 = torch.aten.argmax %arg0, %int-1, %false : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.bool -> !torch.vtensor<[2,?],si64>
  torch.bind_symbolic_shape %2, [%0], affine_map<()[s0] -> (2, s0)> : !torch.vtensor<[2,?],si64>
  return %2 : !torch.vtensor<[2,?],si64>
}

// -----
// case: large/dynamic/cumsum
func.func @main(%arg0: !torch.vtensor<[2,?,?],f32>) -> !torch.vtensor<[2,?,?],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.symbolic_int "s85" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  %1 = torch.symbolic_int "s68" {min_val = 2, max_val = 9223372036854775807} : !torch.int
  torch.bind_symbolic_shape %arg0, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %2 = torch.aten.cumsum %arg0, %int-1, %none : !torch.vtensor<[2,?,?],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,?,?],f32>
  torch.bind_symbolic_shape %2, [%1, %0], affine_map<()[s0, s1] -> (2, s1, s0)> : !torch.vtensor<[2,?,?],f32>
  return %2 : !torch.vtensor<[2,?,?],f32>
}
