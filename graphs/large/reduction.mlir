// iree-conformance graphs, format 1
// case: large/reduction/sum-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %false, %none : !torch.vtensor<[2,3,4099],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f32>
  return %1 : !torch.vtensor<[2,3],f32>
}

// -----
// case: large/reduction/sum-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f16>) -> !torch.vtensor<[2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %false, %none : !torch.vtensor<[2,3,4099],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f16>
  return %1 : !torch.vtensor<[2,3],f16>
}

// -----
// case: large/reduction/sum-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],bf16>) -> !torch.vtensor<[2,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %false, %none : !torch.vtensor<[2,3,4099],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3],bf16>
  return %1 : !torch.vtensor<[2,3],bf16>
}

// -----
// case: large/reduction/mean-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.mean.dim %arg0, %0, %false, %none : !torch.vtensor<[2,3,4099],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f32>
  return %1 : !torch.vtensor<[2,3],f32>
}

// -----
// case: large/reduction/mean-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f16>) -> !torch.vtensor<[2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.mean.dim %arg0, %0, %false, %none : !torch.vtensor<[2,3,4099],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f16>
  return %1 : !torch.vtensor<[2,3],f16>
}

// -----
// case: large/reduction/mean-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],bf16>) -> !torch.vtensor<[2,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.mean.dim %arg0, %0, %false, %none : !torch.vtensor<[2,3,4099],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3],bf16>
  return %1 : !torch.vtensor<[2,3],bf16>
}

// -----
// case: large/reduction/var-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.var.dim %arg0, %0, %true, %false : !torch.vtensor<[2,3,4096],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],f32>
  return %1 : !torch.vtensor<[2,3],f32>
}

// -----
// case: large/reduction/var-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> !torch.vtensor<[2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.var.dim %arg0, %0, %true, %false : !torch.vtensor<[2,3,4096],f16>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],f16>
  return %1 : !torch.vtensor<[2,3],f16>
}

// -----
// case: large/reduction/var-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> !torch.vtensor<[2,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.var.dim %arg0, %0, %true, %false : !torch.vtensor<[2,3,4096],bf16>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],bf16>
  return %1 : !torch.vtensor<[2,3],bf16>
}

// -----
// case: large/reduction/std-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.std.dim %arg0, %0, %true, %false : !torch.vtensor<[2,3,4096],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],f32>
  return %1 : !torch.vtensor<[2,3],f32>
}

// -----
// case: large/reduction/std-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> !torch.vtensor<[2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.std.dim %arg0, %0, %true, %false : !torch.vtensor<[2,3,4096],f16>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],f16>
  return %1 : !torch.vtensor<[2,3],f16>
}

// -----
// case: large/reduction/std-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> !torch.vtensor<[2,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %1 = torch.aten.std.dim %arg0, %0, %true, %false : !torch.vtensor<[2,3,4096],bf16>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],bf16>
  return %1 : !torch.vtensor<[2,3],bf16>
}

// -----
// case: large/reduction/var_mean-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.var_mean.dim %arg0, %0, %true, %false : !torch.vtensor<[2,3,4096],f32>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>
  return %result0, %result1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>
}

// -----
// case: large/reduction/var_mean-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> (!torch.vtensor<[2,3],f16>, !torch.vtensor<[2,3],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.var_mean.dim %arg0, %0, %true, %false : !torch.vtensor<[2,3,4096],f16>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],f16>, !torch.vtensor<[2,3],f16>
  return %result0, %result1 : !torch.vtensor<[2,3],f16>, !torch.vtensor<[2,3],f16>
}

// -----
// case: large/reduction/var_mean-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> (!torch.vtensor<[2,3],bf16>, !torch.vtensor<[2,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.var_mean.dim %arg0, %0, %true, %false : !torch.vtensor<[2,3,4096],bf16>, !torch.list<int>, !torch.bool, !torch.bool -> !torch.vtensor<[2,3],bf16>, !torch.vtensor<[2,3],bf16>
  return %result0, %result1 : !torch.vtensor<[2,3],bf16>, !torch.vtensor<[2,3],bf16>
}

// -----
// case: large/reduction/vector_norm-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %false, %none : !torch.vtensor<[2,3,4099],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f32>
  return %1 : !torch.vtensor<[2,3],f32>
}

// -----
// case: large/reduction/vector_norm-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f16>) -> !torch.vtensor<[2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %false, %none : !torch.vtensor<[2,3,4099],f16>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f16>
  return %1 : !torch.vtensor<[2,3],f16>
}

// -----
// case: large/reduction/vector_norm-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],bf16>) -> !torch.vtensor<[2,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int2, %0, %false, %none : !torch.vtensor<[2,3,4099],bf16>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3],bf16>
  return %1 : !torch.vtensor<[2,3],bf16>
}

// -----
// case: large/reduction/norm-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.norm.ScalarOpt_dim %arg0, %int2, %0, %false : !torch.vtensor<[2,3,4099],f32>, !torch.int, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3],f32>
  return %1 : !torch.vtensor<[2,3],f32>
}

// -----
// case: large/reduction/norm-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f16>) -> !torch.vtensor<[2,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.norm.ScalarOpt_dim %arg0, %int2, %0, %false : !torch.vtensor<[2,3,4099],f16>, !torch.int, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3],f16>
  return %1 : !torch.vtensor<[2,3],f16>
}

// -----
// case: large/reduction/norm-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],bf16>) -> !torch.vtensor<[2,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.norm.ScalarOpt_dim %arg0, %int2, %0, %false : !torch.vtensor<[2,3,4099],bf16>, !torch.int, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,3],bf16>
  return %1 : !torch.vtensor<[2,3],bf16>
}

// -----
// case: large/reduction/mse_loss-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,3,4099],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,3,4099],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f32>
  %2 = torch.aten.mse_loss %0, %1, %int1 : !torch.vtensor<[3,4099],f32>, !torch.vtensor<[3,4099],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}

// -----
// case: large/reduction/mse_loss-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,3,4099],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,3,4099],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f16>
  %2 = torch.aten.mse_loss %0, %1, %int1 : !torch.vtensor<[3,4099],f16>, !torch.vtensor<[3,4099],f16>, !torch.int -> !torch.vtensor<[],f16>
  return %2 : !torch.vtensor<[],f16>
}

// -----
// case: large/reduction/mse_loss-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,3,4099],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],bf16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,3,4099],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],bf16>
  %2 = torch.aten.mse_loss %0, %1, %int1 : !torch.vtensor<[3,4099],bf16>, !torch.vtensor<[3,4099],bf16>, !torch.int -> !torch.vtensor<[],bf16>
  return %2 : !torch.vtensor<[],bf16>
}

// -----
// case: large/reduction/l1_loss-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,3,4099],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,3,4099],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f32>
  %2 = torch.aten.l1_loss %0, %1, %int1 : !torch.vtensor<[3,4099],f32>, !torch.vtensor<[3,4099],f32>, !torch.int -> !torch.vtensor<[],f32>
  return %2 : !torch.vtensor<[],f32>
}

// -----
// case: large/reduction/l1_loss-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,3,4099],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,3,4099],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f16>
  %2 = torch.aten.l1_loss %0, %1, %int1 : !torch.vtensor<[3,4099],f16>, !torch.vtensor<[3,4099],f16>, !torch.int -> !torch.vtensor<[],f16>
  return %2 : !torch.vtensor<[],f16>
}

// -----
// case: large/reduction/l1_loss-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,3,4099],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],bf16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,3,4099],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],bf16>
  %2 = torch.aten.l1_loss %0, %1, %int1 : !torch.vtensor<[3,4099],bf16>, !torch.vtensor<[3,4099],bf16>, !torch.int -> !torch.vtensor<[],bf16>
  return %2 : !torch.vtensor<[],bf16>
}

// -----
// case: large/reduction/cosine_similarity-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f32>) -> !torch.vtensor<[3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,3,4099],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,3,4099],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f32>
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %2 = torch.aten.cosine_similarity %0, %1, %int1, %float1.000000e-08 : !torch.vtensor<[3,4099],f32>, !torch.vtensor<[3,4099],f32>, !torch.int, !torch.float -> !torch.vtensor<[3],f32>
  return %2 : !torch.vtensor<[3],f32>
}

// -----
// case: large/reduction/cosine_similarity-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],f16>) -> !torch.vtensor<[3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,3,4099],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,3,4099],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],f16>
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %2 = torch.aten.cosine_similarity %0, %1, %int1, %float1.000000e-08 : !torch.vtensor<[3,4099],f16>, !torch.vtensor<[3,4099],f16>, !torch.int, !torch.float -> !torch.vtensor<[3],f16>
  return %2 : !torch.vtensor<[3],f16>
}

// -----
// case: large/reduction/cosine_similarity-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4099],bf16>) -> !torch.vtensor<[3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[2,3,4099],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],bf16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.select.int %arg0, %int0, %int1 : !torch.vtensor<[2,3,4099],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,4099],bf16>
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %2 = torch.aten.cosine_similarity %0, %1, %int1, %float1.000000e-08 : !torch.vtensor<[3,4099],bf16>, !torch.vtensor<[3,4099],bf16>, !torch.int, !torch.float -> !torch.vtensor<[3],bf16>
  return %2 : !torch.vtensor<[3],bf16>
}
