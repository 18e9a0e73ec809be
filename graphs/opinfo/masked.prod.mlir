// iree-conformance graphs, format 1
// case: opinfo/masked.prod/f32-0
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int6 = torch.constant.int 6
  %4 = torch.aten.to.dtype %3, %int6, %false, %false, %none : !torch.vtensor<[3,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.prod.dim_int %4, %int1, %false, %none : !torch.vtensor<[3,5],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.prod.dim_int %5, %int0, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.prod/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>, %arg1: !torch.vtensor<[3,2,1,2],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,2,1,2],i1>, !torch.vtensor<[3,2,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2,1,2],f32>
  %int6 = torch.constant.int 6
  %4 = torch.aten.to.dtype %3, %int6, %false, %false, %none : !torch.vtensor<[3,2,1,2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],f32>
  %int3 = torch.constant.int 3
  %5 = torch.aten.prod.dim_int %4, %int3, %false, %none : !torch.vtensor<[3,2,1,2],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1],f32>
  %int2 = torch.constant.int 2
  %6 = torch.aten.prod.dim_int %5, %int2, %false, %none : !torch.vtensor<[3,2,1],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3,2],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.prod.dim_int %6, %int1, %false, %none : !torch.vtensor<[3,2],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %int0 = torch.constant.int 0
  %8 = torch.aten.prod.dim_int %7, %int0, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %8 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.prod/f16-2
func.func @main(%arg0: !torch.vtensor<[2],f16>, %arg1: !torch.vtensor<[2],i1>) -> !torch.vtensor<[1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f16>) : !torch.vtensor<[],f16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f16>, !torch.none -> !torch.vtensor<[],f16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],f16>, !torch.vtensor<[],f16> -> !torch.vtensor<[2],f16>
  %int5 = torch.constant.int 5
  %4 = torch.aten.to.dtype %3, %int5, %false, %false, %none : !torch.vtensor<[2],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f16>
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %5 = torch.aten.prod.dim_int %4, %int0, %true, %none : !torch.vtensor<[2],f16>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[1],f16>
  return %5 : !torch.vtensor<[1],f16>
}

// -----
// case: opinfo/masked.prod/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,5],bf16>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[3,5],bf16>
  %int15 = torch.constant.int 15
  %4 = torch.aten.to.dtype %3, %int15, %false, %false, %none : !torch.vtensor<[3,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],bf16>
  %int1 = torch.constant.int 1
  %5 = torch.aten.prod.dim_int %4, %int1, %false, %none : !torch.vtensor<[3,5],bf16>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3],bf16>
  %int0 = torch.constant.int 0
  %6 = torch.aten.prod.dim_int %5, %int0, %false, %none : !torch.vtensor<[3],bf16>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  return %6 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/masked.prod/i32-3
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],si32>, %arg1: !torch.vtensor<[3,2,1,1],i1>) -> !torch.vtensor<[3,1],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,2,1,1],i1>, !torch.none -> !torch.vtensor<[3,2,1,1],i1>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int3, %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.broadcast_to %1, %2 : !torch.vtensor<[3,2,1,1],i1>, !torch.list<int> -> !torch.vtensor<[3,2,1,2],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %4 = torch.aten.to.dtype %3, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %6 = torch.aten.clone %0, %none : !torch.vtensor<[],si32>, !torch.none -> !torch.vtensor<[],si32>
  %7 = torch.aten.where.self %5, %arg0, %6 : !torch.vtensor<[3,2,1,2],i1>, !torch.vtensor<[3,2,1,2],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3,2,1,2],si32>
  %int4 = torch.constant.int 4
  %8 = torch.aten.to.dtype %7, %int4, %false, %false, %none : !torch.vtensor<[3,2,1,2],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],si64>
  %9 = torch.aten.prod.dim_int %8, %int3, %false, %none : !torch.vtensor<[3,2,1,2],si64>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1],si64>
  %10 = torch.aten.prod.dim_int %9, %int1, %false, %none : !torch.vtensor<[3,2,1],si64>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3,1],si64>
  return %10 : !torch.vtensor<[3,1],si64>
}

// -----
// case: opinfo/masked.prod/bool-0
func.func @main(%arg0: !torch.vtensor<[3,5],i1>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %int11 = torch.constant.int 11
  %1 = torch.prims.convert_element_type %0, %int11 : !torch.vtensor<[],ui8>, !torch.int -> !torch.vtensor<[],i1>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %3 = torch.aten.clone %1, %none : !torch.vtensor<[],i1>, !torch.none -> !torch.vtensor<[],i1>
  %4 = torch.aten.where.self %2, %arg0, %3 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[3,5],i1>
  %int4 = torch.constant.int 4
  %5 = torch.aten.to.dtype %4, %int4, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],si64>
  %int1 = torch.constant.int 1
  %6 = torch.aten.prod.dim_int %5, %int1, %false, %none : !torch.vtensor<[3,5],si64>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3],si64>
  %int0 = torch.constant.int 0
  %7 = torch.aten.prod.dim_int %6, %int0, %false, %none : !torch.vtensor<[3],si64>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  return %7 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/masked.prod/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %int0 = torch.constant.int 0
  %1 = torch.aten.prod.dim_int %0, %int0, %false, %none : !torch.vtensor<[2],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.prod/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int6 = torch.constant.int 6
  %4 = torch.aten.to.dtype %3, %int6, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.prod.dim_int %4, %int0, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.prod/f32-5
func.func @main(%arg0: !torch.vtensor<[3,2,1,2],f32>, %arg1: !torch.vtensor<[3,1,1,2],i1>) -> !torch.vtensor<[3,2,1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,1,1,2],i1>, !torch.none -> !torch.vtensor<[3,1,1,2],i1>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int3, %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.broadcast_to %1, %2 : !torch.vtensor<[3,1,1,2],i1>, !torch.list<int> -> !torch.vtensor<[3,2,1,2],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %4 = torch.aten.to.dtype %3, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[3,2,1,2],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],i1>
  %6 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %5, %arg0, %6 : !torch.vtensor<[3,2,1,2],i1>, !torch.vtensor<[3,2,1,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2,1,2],f32>
  %int6 = torch.constant.int 6
  %8 = torch.aten.to.dtype %7, %int6, %false, %false, %none : !torch.vtensor<[3,2,1,2],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],f32>
  %true = torch.constant.bool true
  %9 = torch.aten.prod.dim_int %8, %int2, %true, %none : !torch.vtensor<[3,2,1,2],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1,2],f32>
  return %9 : !torch.vtensor<[3,2,1,2],f32>
}

// -----
// case: opinfo/masked.prod/f32-grad
// export-error: the exported graph disagrees with its source: output 1, nan

// -----
// case: opinfo/masked.prod/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[3,5],f32>, %arg1: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<1.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[3,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,5],f32>
  %int6 = torch.constant.int 6
  %4 = torch.aten.to.dtype %3, %int6, %false, %false, %none : !torch.vtensor<[3,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.prod.dim_int %4, %int1, %false, %none : !torch.vtensor<[3,5],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %int0 = torch.constant.int 0
  %6 = torch.aten.prod.dim_int %5, %int0, %false, %none : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %6 : !torch.vtensor<[],f32>
}
